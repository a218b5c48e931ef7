"""For each word, the numbers of the files that hold it. A look-up unpacks nothing, and needs no numpy."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

PIECE, LONGEST = 8, 256
"""A word is hashed in pieces of so many bytes, up to that length."""
FACTOR, SHIFT = 0x9E3779B97F4A7C15, 29
NUMBER_BITS = 20
"""A hash leaves these free for a file's number. With the other 44, two words all but never share one."""


class Postings(NamedTuple):
    """Arrays in the machine's byte order."""

    hashes: bytes = b""
    """In rising order."""
    starts: bytes = b""
    """Where the numbers of each begin, and where the last end."""
    numbers: bytes = b""
    width: Literal["H", "I"] = "H"

    def updated(self, texts: Sequence[tuple[int, bytes]], moved: Mapping[int, int]) -> Postings:
        """With further files. `moved` has the new number of each old one that is kept."""
        from prigen_ci.program.indexing import postings_of

        return postings_of(texts, self, moved)

    def holding(self, word: bytes) -> Sequence[int]:
        wanted, hashes = hash_of(word), memoryview(self.hashes).cast("Q")
        at = bisect_left(hashes, wanted)
        if at == len(hashes) or hashes[at] != wanted:
            return ()
        start, end = memoryview(self.starts).cast("I")[at : at + 2]
        return memoryview(self.numbers).cast(self.width)[start:end]


def hash_of(word: bytes) -> int:
    value = 0
    for at in range(0, min(len(word), LONGEST), PIECE):
        value = (value ^ value >> SHIFT ^ int.from_bytes(word[at : at + PIECE], "little")) * FACTOR % 2**64
    return value >> NUMBER_BITS
