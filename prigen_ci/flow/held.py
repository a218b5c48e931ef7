"""Which places hold the data at one point of a walk."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from prigen_ci.flow.taint import Taint, join
from prigen_ci.flow.values import Place

Changes = Mapping[Place, Taint | None]
"""What some statements did: the places that they filled or emptied."""


class Held:
    """A branch is walked and then undone, so it costs time for what it changes and not for all that is held."""

    def __init__(self, start: Mapping[Place, Taint]) -> None:
        self.values = dict(start)
        self.get = self.values.get
        self._undo: list[tuple[Place, Taint | None]] = []
        self._dropped: list[tuple[Place, Taint]] = []
        """What was overwritten or undone. A jump or an exception can leave while it is still there."""

    def put(self, place: Place, value: Taint | None) -> None:
        old = self.values.get(place)
        if old is not value:
            self._undo.append((place, old))
            self._replace(place, value)

    def _replace(self, place: Place, value: Taint | None) -> None:
        old = self.values.pop(place, None)
        if value:
            self.values[place] = value
        if old and (not value or value.parts != old.parts):
            self._dropped.append((place, old))

    def mark(self) -> tuple[int, int]:
        return len(self._undo), len(self._dropped)

    def undo(self, mark: tuple[int, int]) -> Changes:
        """Goes back to the mark, and gives what had changed since."""
        later = self._undo[mark[0] :]
        del self._undo[mark[0] :]
        changes = {place: self.values.get(place) for place, _ in later}
        for place, old in dict(reversed(later)).items():
            self._replace(place, old)
        return changes

    def dropped_since(self, mark: tuple[int, int]) -> Changes:
        """What has been held at some point since the mark, beside what is held now."""
        dropped: dict[Place, Taint | None] = {}
        for place, value in self._dropped[mark[1] :]:
            dropped[place] = join([dropped.get(place) or self.values.get(place), value])
        return dropped

    def merge(self, alternatives: Sequence[Changes]) -> None:
        """Applies whichever of the alternatives ran. One that leaves a place alone keeps its value."""
        outcomes: dict[Place, list[Taint | None]] = {}
        for changes in alternatives:
            for place, value in changes.items():
                outcomes.setdefault(place, []).append(value)
        for place, values in outcomes.items():
            self.put(place, join(values if len(values) == len(alternatives) else [self.values.get(place), *values]))

    def add(self, *alternatives: Changes) -> bool:
        """Applies what may have run, and tells whether a place holds more than before."""
        places: Iterable[Place] = [place for changes in alternatives for place in changes]
        before = {place: self.values.get(place) for place in places}
        self.merge([{}, *alternatives])
        return any(grew(old, self.values.get(place)) for place, old in before.items())


def grew(old: Taint | None, new: Taint | None) -> bool:
    return bool(new and (not old or old.parts != new.parts))
