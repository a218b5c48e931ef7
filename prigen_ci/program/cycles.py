"""Keeps Kotlin's type inference from depending on which body happened to be bound first."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from prigen_ci.facts.declarations import Method
from prigen_ci.program.tracking import Asked, Tracker
from prigen_ci.symbols.index import Question


class Binding:
    """The bodies that are being bound. Methods whose types are inferred from each other see each other as unknown."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._open: list[Method] = []
        self._cycles: dict[Method, set[Method]] = {}
        self._asked: dict[Method, set[Question | Asked]] = {}

    @contextmanager
    def of(self, method: Method) -> Iterator[None]:
        self._open.append(method)
        self._asked[method] = self._tracker.asked
        try:
            yield
        finally:
            self._open.pop()
            del self._asked[method]

    def may_infer_from(self, method: Method) -> bool:
        """Binds the method's body, unless that is under way. False if it needs the body that is asking."""
        if method not in self._asked:
            _ = method.function.body
        cycle = self._cycles.get(method, {method})
        first = next((position for position, opened in enumerate(self._open) if opened in cycle), None)
        if first is None:
            return True
        cycle = cycle.union(*[self._cycles.get(opened, {opened}) for opened in self._open[first:]])
        self._cycles.update(dict.fromkeys(cycle, cycle))
        for opened in self._open[first:]:  # What led into the cycle decides that there is one.
            self._tracker.replay(Asked(self._asked[opened]))
            self._tracker.asked.add(("blob", opened.owner.file.path))
        return False
