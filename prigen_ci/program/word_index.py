"""Which of some numbered texts hold a word. No text is looked at before it has to be."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from functools import partial
from itertools import repeat

from prigen_ci.program.mentions import words_of
from prigen_ci.program.postings import Postings

_WORTH_NUMPY = 3 * 2**20
"""The words of fewer bytes are found in less time than it takes to import."""

Run = Callable[[Callable[[], Postings]], Postings]
"""Runs a job that needs numpy."""


class WordIndex:
    def __init__(self, postings: Postings, count: int, run: Run) -> None:
        """The postings are those of the first `count` texts."""
        self.count = count
        self._postings, self._run = postings, run
        self._waiting: list[tuple[int, bytes]] = []
        self._loose: list[tuple[int, bytes]] = []
        """The texts whose words are in `_by_word` instead of the postings."""
        self._by_word: dict[bytes, list[int]] = defaultdict(list)

    def add(self, text: bytes) -> int:
        self._waiting.append((self.count, text))
        self.count += 1
        return self.count - 1

    def holding(self, word: bytes) -> set[int]:
        if self._waiting:
            self.catch_up()
        return {*self._postings.holding(word), *self._by_word.get(word, ())}

    def catch_up(self) -> None:
        texts, self._waiting = self._waiting, []
        self._loose += texts
        if sum(len(text) for _, text in texts) >= _WORTH_NUMPY:
            self._postings = self.packed({each: each for each in range(self.count)}, self._run)
            self._loose, self._by_word = [], defaultdict(list)
            return
        for number, text in texts:
            # This runs once for each word of each file, so no step of it is in Python.
            deque(map(list.append, map(self._by_word.__getitem__, words_of(text)), repeat(number)), 0)

    def packed(self, moved: Mapping[int, int], run: Run) -> Postings:
        """`moved` has the new number of each text that is kept."""
        texts = [(moved[number], text) for number, text in self._loose + self._waiting]
        if not texts and all(moved.get(each) == each for each in range(self.count)):
            return self._postings
        return run(partial(self._postings.updated, texts, moved))
