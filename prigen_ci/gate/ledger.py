"""The needs of an app's starts in the cache. A commit rewrites only what differs from the last full copy."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from prigen_ci.gate.cache import Cache
from prigen_ci.gate.needs import Needs
from prigen_ci.gate.version import Start
from prigen_ci.repo.trees import differing

Known = dict[str, dict[Start, Needs]]
"""What each start needs, by its file."""

_MAX_AMENDED = 100


class State(NamedTuple):
    blobs: dict[str, str]
    """The source files for which the needs hold."""
    known: Known


class Ledger:
    def __init__(self, cache: Cache, key: object) -> None:
        self._cache, self._key = cache, key

    @cached_property
    def _full(self) -> tuple[str, State]:
        """Its name ties amendments to it, whichever run wrote each."""
        name, blobs, known = self._cache.get(("needs", self._key)) or ("", {}, {})
        return name, State(blobs, _unpacked(known))

    def read(self) -> State:
        name, full = self._full
        amended, blobs, known, gone = self._cache.get(("amendments", self._key)) or (None, {}, {}, ())
        if amended != name:
            return full
        kept = {path: needs for path, needs in full.known.items() if path not in gone}
        return State({path: blob for path, blob in (full.blobs | blobs).items() if blob}, kept | _unpacked(known))

    def write(self, state: State) -> None:
        name, full = self._full
        blobs = {path: state.blobs.get(path, "") for path in differing(state.blobs, full.blobs)}
        known = {path: needs for path, needs in state.known.items() if needs != full.known.get(path)}
        gone = full.known.keys() - state.known.keys()  # Nobody keeps those up to date.
        if name and len(blobs) + len(known) + len(gone) <= _MAX_AMENDED:
            self._cache.put(("amendments", self._key), (name, blobs, _packed(known), gone))
        else:
            self._cache.put(("needs", self._key), (os.urandom(8).hex(), state.blobs, _packed(state.known)))


def _packed(known: Known) -> object:
    return {path: {start: tuple(each) for start, each in needs.items()} for path, needs in known.items()}


def _unpacked(known: Mapping[str, Mapping[Start, tuple[bytes, ...]]]) -> Known:
    return {path: {start: Needs._make(each) for start, each in needs.items()} for path, needs in known.items()}
