"""For each word, the numbers of the files that hold it."""

from __future__ import annotations

import marshal
import zlib
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat
from operator import iadd

from prigen_ci.program.mentions import words_of

_BUCKETS = 4096

Part = list[bytes]
"""The postings of some files, packed so that a look-up unpacks only a sliver."""


class Postings:
    def __init__(self, parts: Iterable[Part] = ()) -> None:
        self.parts = list(parts)
        self._loose: dict[bytes, bytearray] = defaultdict(bytearray)

    def add(self, texts: Iterable[tuple[int, bytes]]) -> Postings:
        for number, text in texts:
            # This runs once for each word of each file, so no step of it is in Python.
            deque(map(iadd, map(self._loose.__getitem__, words_of(text)), repeat(_encoded([number]))), 0)
        return self

    def holding(self, word: bytes) -> set[int]:
        bucket = zlib.crc32(word) % _BUCKETS
        found = [marshal.loads(part[bucket]).get(word, b"") for part in self.parts]
        return set(_decoded(b"".join([*found, self._loose.get(word, b"")])))

    def packed(self) -> list[Part]:
        return [*self.parts, _packed(self._loose)] if self._loose else self.parts

    def renumbered(self, moved: Mapping[int, int]) -> Part:
        """All in one part, without the files that have no new number."""
        merged: dict[bytes, bytearray] = defaultdict(bytearray)
        for postings in (*(marshal.loads(bucket) for part in self.parts for bucket in part), self._loose):
            for word, numbers in postings.items():
                if kept := [moved[each] for each in _decoded(numbers) if each in moved]:
                    merged[word] += _encoded(kept)
        return _packed(merged)


def _packed(postings: Mapping[bytes, bytearray]) -> Part:
    buckets: list[dict[bytes, bytearray]] = [{} for _ in range(_BUCKETS)]
    for word, numbers in postings.items():
        buckets[zlib.crc32(word) % _BUCKETS][word] = numbers
    return list(map(marshal.dumps, buckets))


def _encoded(numbers: Iterable[int]) -> bytes:
    """Each as the UTF-8 of that code point, which is short and has room for a million."""
    return "".join(map(chr, numbers)).encode("utf-8", "surrogatepass")


def _decoded(numbers: bytes | bytearray) -> Iterator[int]:
    return map(ord, numbers.decode("utf-8", "surrogatepass"))
