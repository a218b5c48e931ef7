"""Holds each version of each source file once, with an index of their words. Base and head share it."""

from __future__ import annotations

import marshal
import zlib
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import repeat
from operator import iadd
from typing import NamedTuple

from prigen_ci.errors import CannotJudge
from prigen_ci.limits import MAX_FILE_BYTES, TOO_LARGE
from prigen_ci.program.files import Files, SourceFile, source_text
from prigen_ci.program.mentions import words_of
from prigen_ci.repo.scope import NotAnalyzed
from prigen_ci.repo.trees import Tree

MISSING = "missing from the git objects"
_BUCKETS = 4096


class Index(NamedTuple):
    """The words of some files, packed so that a look-up unpacks only a sliver."""

    files: list[tuple[str, str, str]]
    """Path, version and package."""
    buckets: list[bytes]


class Shelf:
    def __init__(self, index: Index | None = None) -> None:
        self._index = index or Index([], [])
        self._numbers = {file[:2]: number for number, file in enumerate(self._index.files)}
        self._by_number: dict[int, SourceFile] = {}
        self._files: dict[tuple[str, str], SourceFile] = {}
        self._by_word: dict[bytes, bytearray] = defaultdict(bytearray)
        """Of the files that the index lacks, which are numbered on from its last."""
        self.unindexed = 0
        self._holding = cache(self._look_up)

    def files_of(self, tree: Tree, paths: Sequence[str]) -> tuple[Files, list[NotAnalyzed]]:
        """The files, and those that had to be left out."""
        entries, files, load = tree.entries, self._files, partial(_text, tree)
        keys = [(path, entries[path].blob) for path in sorted(paths)]
        unread = []
        for key in [key for key in keys if key not in files]:
            if (number := self._numbers.get(key)) is None:
                unread.append(key[0])
            else:
                file = files[key] = self._by_number[number] = SourceFile(*key, load)
                file.package = self._index.files[number][2]
        skipped = list(self._read(tree, unread))
        self._holding.cache_clear()
        return Files(filter(None, map(files.get, keys)), self._search, partial(self._fill, tree)), skipped

    def _read(self, tree: Tree, paths: Sequence[str]) -> Iterator[NotAnalyzed]:
        load = partial(_text, tree)
        for path, data in tree.read(paths):
            if data is None or len(data) > MAX_FILE_BYTES:
                yield NotAnalyzed(path, MISSING if data is None else TOO_LARGE)
                continue
            file, number = SourceFile(path, tree.entries[path].blob, load), len(self._index.files) + self.unindexed
            file.text = source_text(path, data)
            self._files[path, file.version] = self._by_number[number] = file
            self.unindexed += 1
            # This runs once for each word of each file, so no step of it is in Python.
            deque(map(iadd, map(self._by_word.__getitem__, words_of(file.text)), repeat(_packed([number]))), 0)

    def _fill(self, tree: Tree, paths: Sequence[str]) -> None:
        files = {path: self._files[path, tree.entries[path].blob] for path in paths}
        for path, data in tree.read([path for path, file in files.items() if not file.is_read]):
            if data is not None:
                files[path].text = source_text(path, data)

    def _search(self, words: Sequence[bytes]) -> Iterator[SourceFile]:
        rarest, *others = sorted(map(self._holding, words), key=len)
        return filter(None, map(self._by_number.get, rarest.intersection(*others) if others else rarest))

    def _look_up(self, word: bytes) -> set[int]:
        buckets = self._index.buckets
        packed = marshal.loads(buckets[zlib.crc32(word) % _BUCKETS]).get(word, b"") if buckets else b""
        return set(_numbers(packed + self._by_word.get(word, b"")))

    def packed(self) -> Index:
        """An index of the files on the shelf, from the old index and what was read since."""
        files = [(file.path, file.version, file.package) for file in self._by_number.values()]
        buckets: list[dict[bytes, bytearray]] = [{} for _ in range(_BUCKETS)]
        for word, numbers in (self._with_old_words() if self._index.files else self._by_word).items():
            buckets[zlib.crc32(word) % _BUCKETS][word] = numbers
        return Index(files, list(map(marshal.dumps, buckets)))

    def _with_old_words(self) -> dict[bytes, bytearray]:
        """The numbers close the gaps that files which are gone have left."""
        moved = {old: new for new, old in enumerate(self._by_number)}
        old = {word: each for bucket in self._index.buckets for word, each in marshal.loads(bucket).items()}
        words = ((word, old.get(word, b"") + self._by_word.get(word, b"")) for word in old | self._by_word)
        return {word: kept for word, each in words if (kept := _packed(moved[n] for n in _numbers(each) if n in moved))}


def _packed(numbers: Iterable[int]) -> bytearray:
    """Each as the UTF-8 of that code point, which is short and has room for a million."""
    return bytearray("".join(map(chr, numbers)), "utf-8", "surrogatepass")


def _numbers(packed: bytes) -> Iterator[int]:
    return map(ord, packed.decode("utf-8", "surrogatepass"))


def _text(tree: Tree, file: SourceFile) -> bytes:
    data = tree.read_one(file.path)
    if data is None:
        raise CannotJudge(f"{file.path} is {MISSING}: repair the repository or clone it again")
    return source_text(file.path, data)
