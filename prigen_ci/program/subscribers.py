"""Methods that a library finds by itself: an event bus's subscribers and a logger's writers."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.catalog.files import Logger
from prigen_ci.program.classes import Classes, Type
from prigen_ci.program.dispatch import Callee

_CONVENTIONAL = ("onEvent", "onEventMainThread", "onEventBackgroundThread", "onEventAsync")


class Subscribers:
    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._files = classes.files
        self.of = classes.files.tracker.cache(self._of)
        self.log_writers = classes.files.tracker.cache(self._log_writers)

    def _of(self, event: Type) -> list[Callee]:
        names = self._classes.names_of(event)
        simple = tuple(sorted({name.rpartition(".")[2] for name in names}))
        files = self._files.answering("mentioning", ("Subscribe", *_CONVENTIONAL), simple)
        return [
            Callee(method, method.function)
            for file in files
            for method in file.methods
            if len(method.function.parameters) == 1
            and ("Subscribe" in method.function.annotations or method.name in _CONVENTIONAL)
            and self._classes.resolve(method.function.parameters[0].type, method.owner).name in names
        ]

    def _log_writers(self, logger: Logger) -> Sequence[Callee]:
        found = []
        for file in self._files.answering("mentioning", (logger.method,), logger.writers):
            for method in self._files.methods_in(file, logger.method):
                made = [expr for name in logger.writers for expr in method.named.get(name, ())]
                found += [Callee(method, function) for expr in made for function in expr.functions]
                if any(name.endswith(logger.writers) for name in self._classes.ancestors(method.owner)):
                    found.append(Callee(method, method.function))
        return [
            callee
            for callee in found
            if callee.function.name == logger.method and len(callee.function.parameters) == logger.parameters
        ]
