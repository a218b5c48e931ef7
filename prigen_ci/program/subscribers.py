"""Methods that a library finds by itself: an event bus's subscribers and Timber's trees."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.program.classes import Classes, Type
from prigen_ci.program.listeners import Callee

_CONVENTIONAL = ("onEvent", "onEventMainThread", "onEventBackgroundThread", "onEventAsync")


class Subscribers:
    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._all = classes.files.tracker.cache(self._find_all)
        self.log_trees = classes.files.tracker.cache(self._find_log_trees)

    def of(self, event: Type) -> list[Callee]:
        names = self._classes.names_of(event)
        return [callee for wanted, callee in self._all() if wanted in names]

    def _find_all(self) -> Sequence[tuple[str, Callee]]:
        files = self._classes.files
        found = [
            each
            for word in ("Subscribe", *_CONVENTIONAL)
            for f in files.with_word(word)
            for each in f.methods_with(word)
        ]
        return [
            (
                self._classes.resolve(method.function.parameters[0].type, method.owner).name,
                Callee(method, method.function),
            )
            for method in dict.fromkeys(found)
            if len(method.function.parameters) == 1
            and ("Subscribe" in method.function.annotations or method.name in _CONVENTIONAL)
        ]

    def _find_log_trees(self) -> Sequence[Callee]:
        files = self._classes.files.with_words("log", ["Tree", "DebugTree"])
        methods = [method for file in files for method in file.methods_with("log")]
        named = [Callee(method, method.function) for method in methods if method.name == "log"]
        made = [
            (method, expr)
            for method in methods
            for name in ("Tree", "DebugTree")
            for expr in method.named.get(name, ())
        ]
        anonymous = [Callee(method, each) for method, expr in made for each in expr.functions if each.name == "log"]
        return [callee for callee in named + anonymous if len(callee.function.parameters) == 4]
