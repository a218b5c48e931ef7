"""What a manifest's row means in Play's words."""

from __future__ import annotations

from typing import NamedTuple

from prigen_ci.play.questions import COLLECTED, SHARED
from prigen_ci.policy.manifest import Manifest, Row
from prigen_ci.policy.play_words import CHOICES, END_TO_END, NO_TYPE, SAME_AS
from prigen_ci.words import OFF_DEVICE, OTHER, PRACTICE_OF

_WAYS = {
    "server": {COLLECTED},
    "third_party": {COLLECTED, SHARED},
    "message": {COLLECTED, SHARED},
    "other_app": {SHARED},
}


class Meaning(NamedTuple):
    row: Row
    types: tuple[str, ...]
    """Play's data types. Empty if a person has yet to choose."""
    ways: tuple[str, ...]
    """Collected, shared, both or neither."""
    purposes: tuple[str, ...]
    may_leave: bool
    """The row does not say where the data goes, so it may be collected too."""

    @property
    def choices(self) -> tuple[str, ...]:
        return () if self.types else tuple(each for each in CHOICES[self.row.data] if each != NO_TYPE)

    @property
    def may_be_no_type(self) -> bool:
        return not self.types and NO_TYPE in CHOICES[self.row.data]


def meanings(manifest: Manifest) -> list[Meaning]:
    """Data that stays on the device is none of the form's business."""
    found = [_meaning(row) for row in manifest.rows if row.play.types != () and row.play.exemption != END_TO_END]
    return [each for each in found if each.ways or each.may_leave]


def _meaning(row: Row) -> Meaning:
    destinations = {*(row.destinations or ()), *["third_party"] * bool(row.recipients)}
    ways = {way for each in destinations.intersection(OFF_DEVICE) for way in _WAYS[each]}
    ways |= {SHARED} if "sharing" in row.practices else set()
    unplaced = {"collecting", "sharing"}.intersection(row.practices) - {PRACTICE_OF[each] for each in destinations}
    types = row.play.types or (() if row.data in CHOICES else (SAME_AS.get(row.data, row.data),))
    return Meaning(
        row,
        types,
        tuple(sorted(ways - {SHARED} if row.play.exemption else ways)),
        tuple(dict.fromkeys(each for each in (*row.purposes, *row.play.purposes) if each != OTHER)),
        bool(unplaced) and COLLECTED not in ways,
    )
