"""Holds each version of each source file once, with an index of their words. Base and head share it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from prigen_ci.errors import CannotJudge
from prigen_ci.limits import MAX_FILE_BYTES, TOO_LARGE
from prigen_ci.program.files import Files, SourceFile, source_text
from prigen_ci.program.postings import Part, Postings
from prigen_ci.repo.scope import NotAnalyzed
from prigen_ci.repo.trees import Tree

MISSING = "missing from the git objects"
_WORTH_SHARING = 300
"""Fewer files are indexed by this process."""

Texts = Sequence[tuple[int, bytes]]
InParts = Callable[[Callable[[Texts], list[Part]], Texts], list[list[Part]]]
"""Runs a job on parts of the texts, perhaps at once."""


class Index(NamedTuple):
    files: list[tuple[str, str, str]]
    """Path, version and package."""
    parts: list[Part]


class Shelf:
    def __init__(self, index: Index | None = None, in_parts: InParts | None = None) -> None:
        self._index = index or Index([], [])
        self._in_parts = in_parts
        self._numbers = {file[:2]: number for number, file in enumerate(self._index.files)}
        self._by_number: dict[int, SourceFile] = {}
        self._files: dict[tuple[str, str], SourceFile] = {}
        self._postings = Postings(self._index.parts)
        self.unindexed = 0
        """How many files the index lacks. They are numbered on from its last."""
        self._holding = cache(self._postings.holding)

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
        load, texts = partial(_text, tree), []
        for path, data in tree.read(paths):
            if data is None or len(data) > MAX_FILE_BYTES:
                yield NotAnalyzed(path, MISSING if data is None else TOO_LARGE)
                continue
            file, number = SourceFile(path, tree.entries[path].blob, load), len(self._index.files) + self.unindexed
            file.text = source_text(path, data)
            self._files[path, file.version] = self._by_number[number] = file
            self.unindexed += 1
            texts.append((number, file.text))
        if self._in_parts and len(texts) >= _WORTH_SHARING:
            for parts in self._in_parts(lambda some: Postings().add(some).packed(), texts):
                self._postings.parts += parts
        else:
            self._postings.add(texts)

    def _fill(self, tree: Tree, paths: Sequence[str]) -> None:
        files = {path: self._files[path, tree.entries[path].blob] for path in paths}
        for path, data in tree.read([path for path, file in files.items() if not file.is_read]):
            if data is not None:
                files[path].text = source_text(path, data)

    def _search(self, words: Sequence[bytes]) -> Iterator[SourceFile]:
        rarest, *others = sorted(map(self._holding, words), key=len)
        return filter(None, map(self._by_number.get, rarest.intersection(*others) if others else rarest))

    def packed(self) -> Index:
        """An index of the files on the shelf. Their numbers close the gaps that files which are gone have left."""
        files = [(file.path, file.version, file.package) for file in self._by_number.values()]
        moved = {old: new for new, old in enumerate(self._by_number)}
        return Index(files, [self._postings.renumbered(moved)] if self._index.files else self._postings.packed())


def _text(tree: Tree, file: SourceFile) -> bytes:
    data = tree.read_one(file.path)
    if data is None:
        raise CannotJudge(f"{file.path} is {MISSING}: repair the repository or clone it again")
    return source_text(file.path, data)
