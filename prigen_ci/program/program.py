"""One tree's source files with everything that can be asked about them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.facts.code import Statement
from prigen_ci.facts.declarations import Method
from prigen_ci.program.binding.binder import bind
from prigen_ci.program.binding.top_level import TopLevel
from prigen_ci.program.classes import Classes
from prigen_ci.program.dispatch import Dispatch
from prigen_ci.program.files import Files
from prigen_ci.program.injection import Injection
from prigen_ci.program.marks import Marks
from prigen_ci.program.parsing import Parsed, parse
from prigen_ci.program.resolver import Resolver
from prigen_ci.program.subscribers import Subscribers
from prigen_ci.program.usages import Usages
from prigen_ci.symbols.index import Index


class Program:
    def __init__(self, index: Index, catalog: Catalog, parse: Callable[[str, bytes], Parsed] = parse) -> None:
        """Programs that are given one memo of `parse` share what they have parsed."""
        self.index = index
        self.files = Files(index, self._bind, parse)
        self.tracker = self.files.tracker
        self.catalog = catalog
        self.classes = Classes(self.files, catalog)
        self.resolver = Resolver(self.classes)
        self.usages = Usages(self.resolver)
        self.injection = Injection(self.resolver, self.usages)
        self.dispatch = Dispatch(self.resolver, self.usages, self.injection)
        self.subscribers = Subscribers(self.classes)
        self.marks = Marks(self.resolver, self.usages)
        self._top_level = TopLevel(self.classes)

    def _bind(self, method: Method, body: Sequence[Statement]) -> Sequence[Statement]:
        """Whoever reads the body later depends on all that binding it asked."""
        bound, asked = self.tracker.record(bind, self.resolver, self._top_level, method, body)
        method.function.on_read = partial(self.tracker.replay, asked)
        return bound
