"""The data in one value: which parts of the value hold it, and how it came there."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from prigen_ci.facts.declarations import Field
from prigen_ci.flow.trail import NO_TRAIL, Trail
from prigen_ci.limits import MAX_PATH_LENGTH, MAX_PATHS

AccessPath = tuple[Field | str, ...]
"""The fields and keys that lead from an object to the data. An element of a list needs no step."""
Parts = frozenset[AccessPath]
WHOLE: Parts = frozenset()
"""All of the value is the data."""
ANY_KEY = "*"
"""A key that a caller chose: the container holds the data, but no one lookup is known to give it."""
KEYS = "<keys>"
"""The step into a map's keys, where those are the data. Its values then are not."""
MEMBER = "<member>"
"""Stands before the name of a member of a library's object, such as a pair's `first`."""


class Taint(NamedTuple):
    parts: Parts = WHOLE
    trail: Trail = NO_TRAIL

    def whole(self) -> Taint:
        return Taint(WHOLE, self.trail)

    def inside(self, step: Field | str) -> Taint:
        """This value, once it is put into a field or under a key. A path ends where it would go round."""
        inner = [path[: path.index(step)] if step in path else path for path in self.parts] or [()]
        return Taint(_parts((step, *path)[:MAX_PATH_LENGTH] for path in inner), self.trail)

    def field(self, field: Field) -> Taint | None:
        """What a read of the field gives. An object that was taken out of a map has lost its key."""
        if not self.parts:
            return self
        return self._only(path[1:] for path in map(_without_keys, self.parts) if not path or path[0] is field)

    def under(self, key: str) -> Taint | None:
        return self._only(path[1:] for path in self.parts if path[0] == key)

    def member(self, name: str) -> Taint | None:
        """What a member of a library's object gives. Data that no member is known to hold may be in any."""
        unplaced = self._only(path for path in self.parts if not _is_member(path[0])) if self.parts else self
        return join([unplaced, self.under(MEMBER + name)])

    def without(self, *steps: Field | str) -> Taint | None:
        """What is left once the field or key at the end of these steps is overwritten."""
        return self._only(path for path in self.parts if path[: len(steps)] != steps) if self.parts else self

    def unkeyed(self) -> Taint:
        return Taint(_parts(map(_without_keys, self.parts)), self.trail)

    @property
    def keys(self) -> list[str]:
        return sorted({path[0] for path in self.parts if isinstance(path[0], str) and not _is_member(path[0])} - {KEYS})

    @property
    def members(self) -> list[str]:
        return sorted({str(path[0]).removeprefix(MEMBER) for path in self.parts if _is_member(path[0])})

    @property
    def fields(self) -> list[Field]:
        firsts = {path[0] for path in map(_without_keys, self.parts) if path}
        return sorted((first for first in firsts if isinstance(first, Field)), key=lambda field: field.order)

    def _only(self, paths: Iterable[AccessPath]) -> Taint | None:
        kept = list(paths)
        return Taint(_parts(kept), self.trail) if kept else None


Arguments = Sequence[Taint | None]
"""The data in each argument of a call."""


def join(values: Iterable[Taint | None]) -> Taint | None:
    found = None
    for value in values:
        if value and found is not value:
            found = Taint(join_parts(found.parts, value.parts), found.trail | value.trail) if found else value
    return found


def join_parts(one: Parts, other: Parts) -> Parts:
    if not one or not other:
        return WHOLE
    return one if other <= one else _parts(one | other)


def _parts(paths: Iterable[AccessPath]) -> Parts:
    """A path stands for all longer ones that begin with it. Too many paths give way to their first steps."""
    found = frozenset(paths)
    if len(found) > MAX_PATHS:
        found = frozenset(path[:1] for path in found)
    if len(found) > 1:
        found = frozenset(path for path in found if not any(path[:end] in found for end in range(len(path))))
    return WHOLE if () in found else found


def _is_member(step: Field | str) -> bool:
    return isinstance(step, str) and step.startswith(MEMBER)


def _without_keys(path: AccessPath) -> AccessPath:
    while path and isinstance(path[0], str):
        path = path[1:]
    return path
