"""Source files that are read and parsed only when something needs them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from prigen_ci.facts.declarations import File, Method
from prigen_ci.program.mentions import whole_word
from prigen_ci.program.tracking import Tracker

_PACKAGE = re.compile(rb"^[ \t]*(?:/\*.*?\*/\s*)?package\s+(\w+(?:\s*\.\s*\w+)*)\s*(?:;|$)", re.MULTILINE)


class SourceFile:
    def __init__(self, path: str, version: str, load: Callable[[SourceFile], bytes]) -> None:
        self.path = path
        self.version = version
        self._load = load

    @cached_property
    def stem(self) -> str:
        return self.path.rpartition("/")[2].partition(".")[0]

    @cached_property
    def text(self) -> bytes:
        return self._load(self)

    @cached_property
    def package(self) -> str:
        match = _PACKAGE.search(self.text)
        return "".join(match[1].decode().split()) if match else ""

    @cached_property
    def facts(self) -> File:
        from prigen_ci.java.outline import read_java

        return read_java(self.path, self.text)

    @property
    def is_parsed(self) -> bool:
        return "facts" in self.__dict__

    def methods_with(self, word: str) -> list[Method]:
        encoded = word.encode()
        whole = whole_word(encoded).search
        return [method for method in self.facts.methods if encoded in method.text and whole(method.text)]


class Files:
    """The source files of one tree."""

    def __init__(self, files: Iterable[SourceFile], search: Callable[[bytes], Iterable[SourceFile]]) -> None:
        """`search` may also give files of other trees."""
        self.by_path = {file.path: file for file in files}
        self.tracker = Tracker()
        self._search = search
        self._by_word: dict[str, Sequence[SourceFile]] = {}

    def __iter__(self) -> Iterator[SourceFile]:
        return iter(self.by_path.values())

    def with_word(self, word: str) -> Sequence[SourceFile]:
        self.tracker.note(word)
        return self.holding(word)

    def holding(self, word: str) -> Sequence[SourceFile]:
        """As `with_word`, for a look that only narrows another search and so adds no need."""
        if word not in self._by_word:
            found = [each for each in self._search(word.encode()) if self.by_path.get(each.path) is each]
            self._by_word[word] = sorted(found, key=lambda file: file.path)
        return self._by_word[word]

    def with_words(self, word: str, others: Iterable[str]) -> list[SourceFile]:
        """The files that hold the word and at least one of the others."""
        files = self.with_word(word)
        wanted = {file for other in others for file in self.holding(other)} if files else ()
        return [file for file in files if file in wanted]

    @cached_property
    def by_package(self) -> dict[str, list[SourceFile]]:
        found: dict[str, list[SourceFile]] = {}
        for file in self:
            found.setdefault(file.package, []).append(file)
        return found
