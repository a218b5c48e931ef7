"""Answers questions about all the files of one tree, without parsing any."""

from __future__ import annotations

import hashlib
import marshal
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Set
from functools import cache, cached_property
from typing import Any

from prigen_ci.symbols.declarations import Declaration
from prigen_ci.symbols.file_symbols import FileSymbols
from prigen_ci.symbols.names import all_spellings
from prigen_ci.symbols.reach import Members, Uses, backward, forward

Question = tuple[Any, ...]
"""The name of a method of Index, then its arguments. A stored result is valid while its questions' answers stay."""
Paths = tuple[str, ...]


class Index:
    def __init__(self, files: Mapping[str, FileSymbols], blobs: Mapping[str, str]) -> None:
        """`blobs` has the id of each file's content."""
        self.files = files
        self._blobs = blobs
        self.answer: Callable[[Question], Any] = cache(self._answer)
        self.fingerprint = cache(self._fingerprinted)
        self._declarations = cache(self._read_declarations)
        self._uses = cache(self._read_uses)
        self._members = cache(self._find_members)
        self._reach = cache(self._find_reach)
        self._seeing = cache(self._find_seeing)

    def _answer(self, question: Question) -> Any:
        return getattr(self, question[0])(*question[1:])

    def _fingerprinted(self, question: Question) -> tuple[Question, object]:
        """The question with its answer, or with a digest of a long one."""
        answer = self.answer(question)
        if isinstance(answer, dict):
            answer = tuple(
                sorted(
                    (holder, member, *sorted(names)) for holder in answer for member, names in answer[holder].items()
                )
            )
        if isinstance(answer, tuple) and len(answer) > 1:
            answer = hashlib.blake2b(repr(answer).encode(errors="replace"), digest_size=12).digest()
        return question, answer

    def agrees(self, fingerprint: tuple[Question, object]) -> bool:
        return self.fingerprint(fingerprint[0]) == fingerprint

    def blob(self, path: str) -> str:
        return self._blobs[path] if path in self.files else ""

    def has_package(self, package: str) -> bool:
        return package in self._packages

    def declaring_class(self, package: str, name: str) -> Paths:
        return tuple(self._classes.get((package, name), ()))

    def declaring_top_level(self, package: str, name: str) -> Paths:
        return tuple(self._top_level.get((package, name), ()))

    def extending(self, name: str) -> Paths:
        """The files with a class that extends one of this simple name."""
        return tuple(self._supertypes.get(name, ()))

    def mentioning(self, *alternatives: tuple[str, ...]) -> Paths:
        """The files that mention one name of each of the alternatives."""
        return tuple(sorted(set.intersection(*map(self._with_any, alternatives))))

    def using(self, names: tuple[str, ...], types: tuple[str, ...]) -> Paths:
        """The files that mention one of the names and may get at one of the types, going by names alone."""
        found = self._with_any(names)
        return tuple(sorted(found and found & self._seeing(types)))

    def reaching(self, names: tuple[str, ...], types: tuple[str, ...]) -> Paths:
        """The files in which an expression can have one of the types. With names, those that mention one of them."""
        found = self._with_any(names) if names else self._seeing(types)
        return tuple(sorted(path for path in found if not self._reach(path)[0].isdisjoint(types)))

    def members_used(self, path: str) -> Members:
        """The declarations that can give a type to an expression in the file."""
        return self._reach(path)[1]

    def _with_any(self, names: Iterable[str]) -> set[str]:
        return set[str]().union(*[self._mentions.get(name, ()) for name in names])

    def _find_seeing(self, types: tuple[str, ...]) -> set[str]:
        return backward(types, self._with_any, self._uses)

    def _find_reach(self, path: str) -> tuple[set[str], Members]:
        return forward(set(self.files[path].mentions.split()), self._members)

    def _find_members(self, holder: str) -> Mapping[str, Set[str]] | None:
        if holder not in self._holders:
            return None
        members: dict[str, set[str]] = {}
        for path in self._holders[holder]:
            for _, member, _, names in self._declarations(path)[holder]:
                for spelling in all_spellings(member):
                    members.setdefault(spelling, set()).update(names.split())
        return members

    def _read_declarations(self, path: str) -> Mapping[str, list[Declaration]]:
        by_holder = defaultdict(list)
        for declaration in marshal.loads(self.files[path].declarations):
            for spelling in all_spellings(declaration[0]):
                by_holder[spelling].append(declaration)
        return by_holder

    def _read_uses(self, path: str) -> Uses:
        by_name = defaultdict(list)
        for declaration in marshal.loads(self.files[path].declarations):
            for name in declaration[-1].split():
                by_name[name].append(declaration)
        return by_name

    @cached_property
    def _holders(self) -> Mapping[object, list[str]]:
        return self._inverted(lambda file: file.holders.split())

    @cached_property
    def _packages(self) -> set[str]:
        return {file.package for file in self.files.values()}

    @cached_property
    def _classes(self) -> Mapping[object, list[str]]:
        return self._inverted(lambda file: [(file.package, name) for name in file.classes.split()])

    @cached_property
    def _top_level(self) -> Mapping[object, list[str]]:
        return self._inverted(lambda file: [(file.package, name) for name in file.top_level.split()])

    @cached_property
    def _supertypes(self) -> Mapping[object, list[str]]:
        return self._inverted(lambda file: file.supertypes.split())

    @cached_property
    def _mentions(self) -> Mapping[object, list[str]]:
        return self._inverted(lambda file: file.mentions.split())

    def _inverted(self, keys_of: Callable[[FileSymbols], Iterable[object]]) -> Mapping[object, list[str]]:
        paths = defaultdict(list)
        for path in sorted(self.files):
            for key in keys_of(self.files[path]):
                paths[key].append(path)
        return paths
