"""The statements of one method that brought the data to a value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from prigen_ci.facts.code import Statement


class Trail:
    """A set of statements that shares its earlier ones with other trails, so a long method takes linear memory."""

    __slots__ = ("_all", "_earlier", "_last")

    def __init__(self, last: Statement | None = None, earlier: Sequence[Trail] = ()) -> None:
        self._last = last
        self._earlier = earlier
        self._all: dict[Statement, None] | None = None

    def through(self, statement: Statement) -> Trail:
        return self if statement is self._last else Trail(statement, (self,))

    def __or__(self, other: Trail) -> Trail:
        if other is self or other is NO_TRAIL:
            return self
        return other if self is NO_TRAIL else Trail(None, (self, other))

    def __iter__(self) -> Iterator[Statement]:
        return iter(self._statements())

    def __contains__(self, statement: object) -> bool:
        return statement in self._statements()

    def _statements(self) -> dict[Statement, None]:
        """The latest first. The order of a set would change from run to run."""
        if self._all is None:
            trails, seen = [self], {self}
            for trail in trails:
                unseen = [earlier for earlier in trail._earlier if earlier not in seen]
                seen.update(unseen)
                trails += unseen
            self._all = dict.fromkeys(trail._last for trail in trails if trail._last)
        return self._all


NO_TRAIL = Trail()
