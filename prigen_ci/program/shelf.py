"""Holds each version of each source file once, with an index of their words. Base and head share it."""

from __future__ import annotations

import marshal
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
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
        self._indexed: dict[int, SourceFile] = {}
        self._files: dict[tuple[str, str], SourceFile] = {}
        self._by_word: dict[bytes, list[SourceFile]] = defaultdict(list)
        self.unindexed = 0
        """How many files had to be read for their words."""

    def files_of(self, tree: Tree, paths: Sequence[str]) -> tuple[Files, list[NotAnalyzed]]:
        """The files, and those that had to be left out."""
        keys = [(path, tree.entries[path].blob) for path in sorted(paths)]
        load = partial(_text, tree)
        for key in keys:
            if key not in self._files and (number := self._numbers.get(key)) is not None:
                file = self._files[key] = self._indexed[number] = SourceFile(*key, load)
                file.package = self._index.files[number][2]
        skipped = list(self._read(tree, [key[0] for key in keys if key not in self._files]))
        return Files([self._files[key] for key in keys if key in self._files], self._search), skipped

    def _read(self, tree: Tree, paths: Sequence[str]) -> Iterator[NotAnalyzed]:
        by_word, load = self._by_word, partial(_text, tree)
        for path, data in tree.read(paths):
            if data is None or len(data) > MAX_FILE_BYTES:
                yield NotAnalyzed(path, MISSING if data is None else TOO_LARGE)
                continue
            file = SourceFile(path, tree.entries[path].blob, load)
            file.text = source_text(path, data)
            self._files[path, file.version] = file
            self.unindexed += 1
            for word in words_of(file.text):
                by_word[word].append(file)

    def _search(self, word: bytes) -> list[SourceFile]:
        buckets = self._index.buckets
        numbers = marshal.loads(buckets[zlib.crc32(word) % _BUCKETS]).get(word, ()) if buckets else ()
        return [self._indexed[each] for each in numbers if each in self._indexed] + self._by_word.get(word, [])

    def packed(self, files: Files) -> Index:
        """An index of these files, from the old index and what was read since."""
        numbers = {file: number for number, file in enumerate(files.shared())}
        moved = {old: numbers[file] for old, file in self._indexed.items() if file in numbers}
        buckets: list[dict[bytes, list[int]]] = [{} for _ in range(_BUCKETS)]
        for bucket, packed in zip(buckets, self._index.buckets if moved else (), strict=False):
            kept = ((word, [moved[n] for n in old if n in moved]) for word, old in marshal.loads(packed).items())
            bucket.update(each for each in kept if each[1])
        for word, holders in self._by_word.items():
            bucket = buckets[zlib.crc32(word) % _BUCKETS]
            bucket.setdefault(word, []).extend([numbers[file] for file in holders if file in numbers])
        return Index([(file.path, file.version, file.package) for file in files], list(map(marshal.dumps, buckets)))


def _text(tree: Tree, file: SourceFile) -> bytes:
    data = tree.read_one(file.path)
    if data is None:
        raise CannotJudge(f"{file.path} is {MISSING}: repair the repository or clone it again")
    return source_text(file.path, data)
