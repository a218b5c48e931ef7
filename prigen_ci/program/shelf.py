"""Holds each version of each source file once, with an index of their words. Base and head share it."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import repeat
from operator import call
from typing import Any, NamedTuple

from prigen_ci.errors import CannotJudge
from prigen_ci.limits import MAX_FILE_BYTES, TOO_LARGE
from prigen_ci.program.files import Files, SourceFile, source_text
from prigen_ci.program.mentions import words_of
from prigen_ci.program.postings import Postings
from prigen_ci.repo.scope import NotAnalyzed
from prigen_ci.repo.trees import Tree

MISSING = "missing from the git objects"
_WORTH_NUMPY = 3 * 2**20
"""The words of fewer bytes are found in less time than it takes to import."""

Run = Callable[[Callable[[], Postings]], Postings]


class Index(NamedTuple):
    files: list[tuple[str, str, str]]
    """Path, version and package."""
    postings: tuple[Any, ...]


class Shelf:
    def __init__(self, index: Index | None = None, run: Run = call) -> None:
        """`run` is given the work with numpy that the first search has to wait for."""
        self._run = run
        self._index = index or Index([], ())
        self._numbers = {file[:2]: number for number, file in enumerate(self._index.files)}
        self._by_number: dict[int, SourceFile] = {}
        self._files: dict[tuple[str, str], SourceFile] = {}
        self.unindexed = 0
        """How many files the index lacks. They are numbered on from its last."""
        self._postings = Postings(*self._index.postings)
        self._waiting: list[int] = []
        """Files whose words have not been looked at yet."""
        self._loose: list[int] = []
        """Those whose words are in `_by_word` instead of the postings."""
        self._by_word: dict[bytes, list[int]] = defaultdict(list)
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
            self._waiting.append(number)

    def _note_words(self) -> None:
        numbers, self._waiting = self._waiting, []
        self._loose += numbers
        if sum(len(self._by_number[each].text) for each in numbers) >= _WORTH_NUMPY:
            self._postings = self._with_loose(
                {each: each for each in range(len(self._index.files) + self.unindexed)}, self._run
            )
            self._loose, self._by_word = [], defaultdict(list)
            return
        for number in numbers:
            # This runs once for each word of each file, so no step of it is in Python.
            lists = map(self._by_word.__getitem__, words_of(self._by_number[number].text))
            deque(map(list.append, lists, repeat(number)), 0)

    def _with_loose(self, moved: Mapping[int, int], run: Run) -> Postings:
        texts = [(moved[each], self._by_number[each].text) for each in self._loose + self._waiting]
        if not texts and not self._index.files:  # Then no number moves.
            return self._postings
        return run(partial(self._postings.updated, texts, moved))

    def _fill(self, tree: Tree, paths: Sequence[str]) -> None:
        files = {path: self._files[path, tree.entries[path].blob] for path in paths}
        for path, data in tree.read([path for path, file in files.items() if not file.is_read]):
            if data is not None:
                files[path].text = source_text(path, data)

    def _search(self, words: Sequence[bytes]) -> Iterator[SourceFile]:
        rarest, *others = sorted(map(self._holding, words), key=len)
        return filter(None, map(self._by_number.get, rarest.intersection(*others) if others else rarest))

    def _look_up(self, word: bytes) -> set[int]:
        if self._waiting:
            self._note_words()
        return {*self._postings.holding(word), *self._by_word.get(word, ())}

    def packed(self, run: Run = call) -> Index:
        """An index of the files on the shelf. Their numbers close the gaps that files which are gone have left."""
        files = [(file.path, file.version, file.package) for file in self._by_number.values()]
        return Index(files, tuple(self._with_loose({old: new for new, old in enumerate(self._by_number)}, run)))


def _text(tree: Tree, file: SourceFile) -> bytes:
    data = tree.read_one(file.path)
    if data is None:
        raise CannotJudge(f"{file.path} is {MISSING}: repair the repository or clone it again")
    return source_text(file.path, data)
