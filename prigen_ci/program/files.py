"""Source files that are parsed only when something needs them, and an index of their words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from prigen_ci.facts.declarations import File, Method

_PACKAGE = re.compile(rb"^[ \t]*(?:/\*.*?\*/\s*)?package\s+(\w+(?:\s*\.\s*\w+)*)\s*(?:;|$)", re.MULTILINE)
_WORD_BYTES = bytes(byte if chr(byte).isalnum() or byte in b"_$" or byte > 127 else 32 for byte in range(256))


def words_of(text: bytes) -> set[bytes]:
    return set(text.translate(_WORD_BYTES).split())


class SourceFile:
    def __init__(self, path: str, text: bytes) -> None:
        self.path = path
        self.text = text
        self.stem = path.rpartition("/")[2].partition(".")[0]

    @cached_property
    def package(self) -> str:
        match = _PACKAGE.search(self.text)
        return "".join(match[1].decode().split()) if match else ""

    @cached_property
    def facts(self) -> File:
        from prigen_ci.java.outline import read_java

        return read_java(self.path, self.text)

    @property
    def problem(self) -> str:
        """What parsing missed. A file that nothing needed has no problem."""
        return self.facts.problem if "facts" in self.__dict__ else ""

    def may_declare(self, name: str) -> bool:
        pattern = rb"(?:class|interface|enum|record)\s+%b\b" % re.escape(name.encode())
        return self.stem == name or bool(re.search(pattern, self.text))

    def may_extend(self, name: str) -> bool:
        return bool(re.search(rb"(?:extends|implements)\s[^{};]*\b%b\b" % re.escape(name.encode()), self.text))

    def methods_with(self, word: str) -> list[Method]:
        encoded = word.encode()
        return [method for method in self.facts.methods if encoded in method.text]


class Shelf:
    """Holds each version of each file once, so that base and head share what they have in common."""

    def __init__(self) -> None:
        self.files: dict[tuple[str, str], SourceFile] = {}
        self.by_word: dict[bytes, list[SourceFile]] = defaultdict(list)

    def add(self, path: str, version: str, text: bytes) -> None:
        file = self.files[path, version] = SourceFile(path, text)
        by_word = self.by_word
        for word in words_of(text):
            by_word[word].append(file)


class Files:
    """The source files of one tree."""

    def __init__(self, shelf: Shelf, versions: Iterable[tuple[str, str]]) -> None:
        self._shelf = shelf
        self.by_path = {path: shelf.files[path, version] for path, version in sorted(versions)}
        self._by_word: dict[str, Sequence[SourceFile]] = {}

    def __iter__(self) -> Iterator[SourceFile]:
        return iter(self.by_path.values())

    def with_word(self, word: str) -> Sequence[SourceFile]:
        if word not in self._by_word:
            found = [each for each in self._shelf.by_word.get(word.encode(), ()) if self.by_path.get(each.path) is each]
            self._by_word[word] = sorted(found, key=lambda file: file.path)
        return self._by_word[word]

    def with_words(self, word: str, others: Iterable[str]) -> list[SourceFile]:
        """The files that hold the word and at least one of the others."""
        wanted = {file for other in others for file in self.with_word(other)}
        return [file for file in self.with_word(word) if file in wanted]

    @cached_property
    def by_package(self) -> dict[str, list[SourceFile]]:
        found: dict[str, list[SourceFile]] = {}
        for file in self:
            found.setdefault(file.package, []).append(file)
        return found
