"""Holds each version of each source file once, with an index of their words. Base and head share it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, partial
from operator import call
from typing import Any, NamedTuple

from prigen_ci.errors import CannotJudge
from prigen_ci.limits import MAX_FILE_BYTES, TOO_LARGE
from prigen_ci.program.files import Files, SourceFile, source_text
from prigen_ci.program.postings import Postings
from prigen_ci.program.word_index import Run, WordIndex
from prigen_ci.repo.scope import NotAnalyzed
from prigen_ci.repo.trees import MISSING, Tree


class Index(NamedTuple):
    files: list[tuple[str, str, str]]
    """Path, version and package."""
    postings: tuple[Any, ...]


class Shelf:
    def __init__(self, index: Index | None = None, run: Run = call) -> None:
        """`run` is given the work with numpy that the first search has to wait for."""
        self._index = index or Index([], ())
        self._numbers = {file[:2]: number for number, file in enumerate(self._index.files)}
        self._by_number: dict[int, SourceFile] = {}
        self._files: dict[tuple[str, str], SourceFile] = {}
        self._words = WordIndex(Postings(*self._index.postings), len(self._index.files), run)
        self._holding = cache(self._words.holding)
        self.catch_up = self._words.catch_up

    @property
    def unindexed(self) -> int:
        """How many files the stored index lacks."""
        return self._words.count - len(self._index.files)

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
        return Files([*filter(None, map(files.get, keys))], self._search, partial(self._fill, tree)), skipped

    def _read(self, tree: Tree, paths: Sequence[str]) -> Iterator[NotAnalyzed]:
        load = partial(_text, tree)
        for path, data in tree.read(paths):
            if data is None or len(data) > MAX_FILE_BYTES:
                yield NotAnalyzed(path, MISSING if data is None else TOO_LARGE)
                continue
            file = self._files[path, tree.entries[path].blob] = SourceFile(path, tree.entries[path].blob, load)
            file.text = source_text(path, data)
            self._by_number[self._words.add(file.text)] = file

    def _fill(self, tree: Tree, paths: Sequence[str]) -> None:
        files = {path: self._files[path, tree.entries[path].blob] for path in paths}
        for path, data in tree.read([path for path, file in files.items() if not file.is_read]):
            if data is not None:
                files[path].text = source_text(path, data)

    def _search(self, words: Sequence[bytes]) -> Iterator[SourceFile]:
        rarest, *others = sorted(map(self._holding, words), key=len)
        return filter(None, map(self._by_number.get, rarest.intersection(*others) if others else rarest))

    def packed(self, run: Run = call) -> Index:
        """An index of the files on the shelf. Their numbers close the gaps that files which are gone have left."""
        files = [(file.path, file.version, file.package) for file in self._by_number.values()]
        return Index(files, tuple(self._words.packed({old: new for new, old in enumerate(self._by_number)}, run)))


def _text(tree: Tree, file: SourceFile) -> bytes:
    data = tree.read_one(file.path)
    if data is None:
        raise CannotJudge(f"{file.path} is {MISSING}: repair the repository or clone it again")
    return source_text(file.path, data)
