"""Source files that are read and parsed only when something needs them."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cached_property
from itertools import islice, product
from operator import attrgetter
from typing import TYPE_CHECKING

from prigen_ci.facts.code import Statement
from prigen_ci.facts.declarations import File, Method
from prigen_ci.java.escapes import unescaped
from prigen_ci.program import kotlin_mentions, mentions
from prigen_ci.program.mentions import Member, Standing
from prigen_ci.program.tracking import Tracker
from prigen_ci.repo.text import normalized

if TYPE_CHECKING:
    from prigen_ci.kotlin.members import Bind
    from prigen_ci.kotlin.syntax import Syntax

KOTLIN = ".kt"
_LOMBOK = re.compile(rb"@(?:lombok\.)?(?:Getter|Data|Value)\b")
_COMMENT = re.compile(rb"//[^\n]*|/\*.*?\*/", re.DOTALL)
_PACKAGE = re.compile(
    rb"(?:%(gap)b|@[\w.:]+(?:\([^)]*\))?)*+package%(gap)b++([\w`$\x80-\xff]+(?:%(gap)b*+\.%(gap)b*+[\w`$\x80-\xff]+)*)"
    % {b"gap": rb"(?:\s|%b)" % _COMMENT.pattern},
    re.DOTALL,
)


def source_text(path: str, data: bytes) -> bytes:
    return normalized(data) if path.endswith(KOTLIN) else unescaped(normalized(data))


class SourceFile:
    kotlin = False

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
        match = _PACKAGE.match(self.text)
        if match:
            return "".join(_COMMENT.sub(b"", match[1]).decode().replace("`", "").split())
        return self.facts.package if b"package" in self.text else ""

    @cached_property
    def facts(self) -> File:
        from prigen_ci.java.outline import read_java

        return read_java(self.path, self.text)

    @cached_property
    def generates_getters(self) -> bool:
        return bool(_LOMBOK.search(self.text))

    @cached_property
    def static_imports(self) -> set[str]:
        return mentions.static_imports(self.text)

    @property
    def is_read(self) -> bool:
        return "text" in self.__dict__

    @property
    def is_parsed(self) -> bool:
        return "facts" in self.__dict__

    def _methods_holding(self, part: bytes) -> list[Method]:
        """On bytes, `find` takes a fraction of the time of `in`."""
        if part not in self._by_part:
            self._by_part[part] = [each for each in self.facts.methods if each.text.find(part) >= 0]
        return self._by_part[part]

    @cached_property
    def _by_part(self) -> dict[bytes, list[Method]]:
        return {}

    def methods_with(self, word: str) -> list[Method]:
        encoded = word.encode()
        return [each for each in self._methods_holding(encoded) if mentions.has_word(each.text, encoded)]

    def methods_calling(self, name: str) -> list[Method]:
        encoded = name.encode()
        methods = self._methods_holding(encoded) if self.is_parsed or mentions.may_call(self.text, encoded) else []
        return [each for each in methods if mentions.may_call(each.text, encoded)]

    def users(self, member: Member, standing: Standing) -> list[Method]:
        """The methods that may use a member."""
        if not self.is_parsed and not mentions.may_use(self.text, member, standing):
            return []
        methods = self._methods_holding(member.name.encode())
        return [each for each in methods if mentions.may_use(each.text, member, standing)]

    def may_declare(self, name: str) -> bool:
        return mentions.may_declare(self.text, name.encode())

    def may_define(self, method: str) -> bool:
        return self.kotlin or self.is_parsed or mentions.may_define(self.text, method.encode())

    def heirs(self, name: str) -> set[str]:
        """The names of the classes here that may extend the named one."""
        found = mentions.heirs(self.text, name.encode())
        return self._parsed_heirs(name) if found is None else found

    def _parsed_heirs(self, name: str) -> set[str]:
        return {each.name for each in self.facts.classes if any(base.name.endswith(name) for base in each.supertypes)}

    def declared_as(self, type_name: str) -> set[bytes]:
        return mentions.declared_as(self.text, type_name.encode())

    @cached_property
    def top_level_names(self) -> set[str]:
        return set()

    @cached_property
    def kotlin_syntax(self) -> Syntax:
        from prigen_ci.kotlin.syntax import Syntax

        return Syntax(self.text)


class KotlinFile(SourceFile):
    """A Kotlin file in one tree. What its bodies mean depends on that tree, so trees share only its syntax."""

    kotlin = True

    def __init__(self, shared: SourceFile, bind: Bind) -> None:
        super().__init__(shared.path, shared.version, lambda _: shared.text)
        self._shared = shared
        self._bind = bind

    @cached_property
    def package(self) -> str:
        return self._shared.package

    @cached_property
    def facts(self) -> File:
        from prigen_ci.kotlin.outline import read_kotlin

        return read_kotlin(self.path, self._shared.kotlin_syntax, self._bind)

    @property
    def is_parsed(self) -> bool:
        return "kotlin_syntax" in self._shared.__dict__

    def methods_with(self, word: str) -> list[Method]:
        used = [
            each for each in kotlin_mentions.spellings(word) if any(kotlin_mentions.mentions(self.text, each.encode()))
        ]
        found = {method for each in used for method in SourceFile.methods_with(self, each)}
        return [method for method in self.facts.methods if method in found] if used else []

    def methods_calling(self, name: str) -> list[Method]:
        methods = self.methods_with(name) if kotlin_mentions.may_call(self.text, name.encode()) else []
        return [method for method in methods if kotlin_mentions.may_call(method.text, name.encode())]

    def users(self, member: Member, standing: Standing) -> list[Method]:
        name, _, called, holders = member
        words = [each.encode() for each in ((name,) if called else kotlin_mentions.spellings(name))]

        def may_use(text: bytes, inside: bool) -> bool:
            in_reach = inside or not holders.isdisjoint(mentions.words_of(text))
            return any(kotlin_mentions.may_use(text, word, holders, called, in_reach) for word in words)

        methods = self.methods_with(name) if may_use(self.text, standing != "apart") else []
        return [method for method in methods if may_use(method.text, _is_inside(method, holders))]

    def heirs(self, name: str) -> set[str]:
        return self._parsed_heirs(name) if kotlin_mentions.may_extend(self.text, name.encode()) else set()

    def declared_as(self, type_name: str) -> set[bytes]:
        return kotlin_mentions.declared_as(self.text, type_name.encode())

    @cached_property
    def top_level_names(self) -> set[str]:
        return kotlin_mentions.top_level_names(self.text)


def _is_inside(method: Method, names: Set[bytes]) -> bool:
    return any(each.name.encode() in names for each in method.owner.outward())


def holders_in(files: Iterable[SourceFile], class_name: str) -> set[bytes]:
    """The words through which code can get at a class's members: its name, and what is declared with it."""
    names = {name for file in files for name in file.declared_as(class_name)}
    return {class_name.encode(), *names, *(b"get" + name[:1].upper() + name[1:] for name in names)}


def unbound(file: SourceFile) -> SourceFile:
    """A file outside any tree, of which only the outline can be used."""
    return KotlinFile(file, _as_it_is) if file.path.endswith(KOTLIN) else file


def _as_it_is(_: Method, body: Sequence[Statement]) -> Sequence[Statement]:
    return body


class Files:
    """The source files of one tree."""

    def __init__(
        self,
        files: Sequence[SourceFile],
        search: Callable[[Sequence[bytes]], Iterable[SourceFile]],
        read: Callable[[Sequence[str]], None],
    ) -> None:
        """`files` go by path. `search` gives those that have all of some words, and maybe those of other trees."""
        self.bind: Bind = _as_it_is
        self._given = files
        self.by_path = {file.path: file for file in files}
        self._ours = dict(zip(files, files, strict=True))
        kotlin = [file for file in files if file.path.endswith(KOTLIN)]
        for file in kotlin:
            self._ours[file] = self.by_path[file.path] = KotlinFile(file, self._bound)
        self._has_kotlin = bool(kotlin)
        self.tracker = Tracker()
        self._search = search
        self._read = read
        self._by_word: dict[str, Sequence[SourceFile]] = {}

    def _bound(self, method: Method, body: Sequence[Statement]) -> Sequence[Statement]:
        return self.bind(method, body)

    def without(self, folders: tuple[str, ...]) -> Files:
        kept = list(self._given)
        for folder in folders:  # Each ends in a slash, and the next character is a zero.
            start, end = (bisect_left(kept, each, key=attrgetter("path")) for each in (folder, folder[:-1] + "0"))
            del kept[start:end]
        return Files(kept, self._search, self._read)

    def __iter__(self) -> Iterator[SourceFile]:
        return iter(self.by_path.values())

    def with_text(self, files: Sequence[SourceFile]) -> Sequence[SourceFile]:
        """Reads them in one go, which is quicker than one by one."""
        if unread := [file.path for file in files if not file.is_read]:
            self._read(unread)
        return files

    def with_word(self, word: str) -> Sequence[SourceFile]:
        self.tracker.note(word)
        return self.holding(word)

    def holding(self, word: str) -> Sequence[SourceFile]:
        """As `with_word`, for a look that only narrows another search and so adds no need."""
        if word not in self._by_word:
            self._by_word[word] = sorted(self._in_any_spelling(word), key=attrgetter("path"))
        return self._by_word[word]

    def _in_any_spelling(self, *words: str) -> set[SourceFile]:
        found = set(self.holding_all(words))
        for spelled in islice(product(*map(kotlin_mentions.spellings, words)), 1, None) if self._has_kotlin else ():
            found.update(file for file in self.holding_all(spelled) if file.kotlin)
        return found

    def holding_all(self, words: Sequence[str]) -> Iterator[SourceFile]:
        """In no order, spelled just so, and without a need."""
        return filter(None, map(self._ours.get, self._search([word.encode() for word in words])))

    def holding_in(self, package: str, word: str) -> list[SourceFile]:
        found = self.holding_all([word, *filter(None, package.split("."))])
        return sorted((file for file in found if file.package == package), key=attrgetter("path"))

    def with_words(self, word: str, others: Iterable[str]) -> list[SourceFile]:
        """The files that hold the word and at least one of the others."""
        self.tracker.note(word)
        spellings = kotlin_mentions.spellings(word) if self._has_kotlin else (word,)
        if not any(file for each in spellings for file in self.holding_all([each])):
            return []
        found = set[SourceFile]().union(*[self._in_any_spelling(word, other) for other in others])
        return sorted(found, key=attrgetter("path"))

    def holding_any(self, words: Iterable[str]) -> set[SourceFile]:
        return set[SourceFile]().union(*map(self.holding, words))

    @cached_property
    def by_package(self) -> dict[str, list[SourceFile]]:
        found: dict[str, list[SourceFile]] = {}
        for file in self:
            found.setdefault(file.package, []).append(file)
        return found
