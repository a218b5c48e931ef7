"""Records the questions that a result asked of the index, so that a later run can tell whether it still holds."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import ParamSpec, TypeVar

from prigen_ci.symbols.index import Question

P = ParamSpec("P")
T = TypeVar("T")


class Asked:
    """The questions of some work, and those of each remembered result that it used. Sharing these keeps a use cheap."""

    __slots__ = ("parts",)

    def __init__(self, parts: Iterable[Question | Asked]) -> None:
        self.parts = tuple(parts)

    def questions(self) -> list[Question]:
        seen, pending = set[Question | Asked](), [self]
        for asked in pending:
            for part in asked.parts:
                if part not in seen:
                    seen.add(part)
                    if isinstance(part, Asked):
                        pending.append(part)
        return [part for part in seen if isinstance(part, tuple)]


_NOTHING = Asked(())


class Tracker:
    """Whatever holds a part of a file has asked for that file. A memo must keep that true, so it is made by `cache`."""

    def __init__(self) -> None:
        self.asked: set[Question | Asked] = set()
        """That of the work which is being recorded."""

    def record(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> tuple[T, Asked]:
        """The work's result and its questions. They count for the work round it too."""
        outer = self.asked
        inner = self.asked = set()
        try:
            result = work(*args, **kwargs)
        finally:
            asked = _NOTHING
            if inner:
                only = next(iter(inner))
                asked = only if len(inner) == 1 and isinstance(only, Asked) else Asked(inner)
                outer.add(asked)
            self.asked = outer
        return result, asked

    def replay(self, asked: Asked) -> None:
        self.asked.add(asked)

    def cache(self, work: Callable[P, T]) -> Callable[P, T]:
        """Like functools.cache, but a remembered result brings its questions along."""
        results: dict[Hashable, tuple[T, Asked]] = {}

        def cached(*args: P.args, **kwargs: P.kwargs) -> T:
            known = results.get(args)
            if known is None:
                known = results[args] = self.record(work, *args, **kwargs)
            elif known[1] is not _NOTHING:
                self.asked.add(known[1])
            return known[0]

        return cached
