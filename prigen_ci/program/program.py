"""One tree's source files with everything that can be asked about them."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.facts.code import Statement
from prigen_ci.facts.declarations import Method
from prigen_ci.program.binding.top_level import TopLevel
from prigen_ci.program.classes import Classes
from prigen_ci.program.files import Files
from prigen_ci.program.listeners import Listeners
from prigen_ci.program.marks import Marks
from prigen_ci.program.resolver import Resolver
from prigen_ci.program.subscribers import Subscribers
from prigen_ci.program.usages import Usages


class Program:
    def __init__(self, files: Files, catalog: Catalog) -> None:
        self.files = files
        self.tracker = files.tracker
        self.catalog = catalog
        self.classes = Classes(files, catalog)
        self.resolver = Resolver(self.classes)
        files.bind = self._bind
        self.usages = Usages(self.resolver)
        self.listeners = Listeners(self.resolver, self.usages)
        self.subscribers = Subscribers(self.classes)
        self.marks = Marks(self.resolver, self.usages)
        self._top_level = TopLevel(self.classes)

    def _bind(self, method: Method, body: Sequence[Statement]) -> Sequence[Statement]:
        from prigen_ci.program.binding.binder import bind

        return bind(self.resolver, self._top_level, method, body)
