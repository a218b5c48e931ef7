"""Notes what a result depends on, so that a later change can tell whether it still holds."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple, ParamSpec, TypeVar

from prigen_ci.facts.declarations import Method

P = ParamSpec("P")
T = TypeVar("T")


class MemberSearch(NamedTuple):
    """A search for the uses of a member. Without a family it took every mention of the name.

    Without a name it looked for the heirs of the classes that are its holders.
    """

    name: str
    namespaces: frozenset[str]
    family: frozenset[str] = frozenset()
    holders: frozenset[bytes] = frozenset()
    home: str = ""
    """The one file that it looked in, as for a private member."""


class Literal(NamedTuple):
    text: bytes


class Name(NamedTuple):
    """A member that was looked up though no body names it, as a library calls `onPostExecute`."""

    text: str


Need = Method | Name | str | Literal | MemberSearch
"""A method whose body was read, a look-up, or a search of the program for a word, a string or a member."""


class Tracker:
    def __init__(self) -> None:
        self._needs: set[Need] = set()

    def note(self, need: Need) -> None:
        self._needs.add(need)

    def record(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> tuple[T, set[Need]]:
        outer, self._needs = self._needs, set()
        try:
            return work(*args, **kwargs), self._needs
        finally:
            self._needs = outer

    def cache(self, work: Callable[P, T]) -> Callable[P, T]:
        """Like functools.cache, but an answer from the cache brings its needs along."""
        answers: dict[Hashable, tuple[T, set[Need]]] = {}

        def cached(*args: P.args, **kwargs: P.kwargs) -> T:
            if args not in answers:
                answers[args] = self.record(work, *args, **kwargs)
            answer, needs = answers[args]
            self._needs |= needs
            return answer

        return cached
