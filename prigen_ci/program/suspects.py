"""Narrows a search for a member to the methods whose text may use it, and tells the tracker what it looked for."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from prigen_ci.facts.declarations import Class, Method
from prigen_ci.program.classes import Classes
from prigen_ci.program.files import SourceFile, holders_in
from prigen_ci.program.mentions import Member, Standing, may_extend_anonymously
from prigen_ci.program.namespaces import Namespaces, inside, namespace_of
from prigen_ci.program.search import Suspect
from prigen_ci.program.tracking import MemberSearch

_FEW = 4
_FEW_INFERRING = 10
"""In fewer Kotlin files than this, every mention of a name is looked at, since types are seldom written."""


class _Family(NamedTuple):
    """A class with those that it inherits from, and its heirs."""

    names: frozenset[str]
    holders: frozenset[bytes]
    files: set[SourceFile]
    """Those that have one of the names."""
    homes: set[SourceFile]
    """Those that may declare one of the classes, or an anonymous heir."""


class Suspects:
    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._files = classes.files
        self._tracker = classes.files.tracker
        self._namespaces = Namespaces(self._files)
        self._reach = cache(self._find_reach)
        self._family = cache(self._find_family)
        self._heirs = self._tracker.cache(self._find_heirs)
        self._holders = cache(self._find_holders)
        self._anonymous_heirs = cache(self._find_anonymous_heirs)

    def of(self, member: Member, owner: Class, at_home: bool) -> list[Suspect]:
        name = member.name
        if not at_home:
            return self.among(self._files.holding(name), member, owner)
        self._tracker.note(MemberSearch(name, frozenset(), home=owner.file.path))
        return self.noted(name, self._files.by_path[owner.file.path].methods_with(name))

    def among(self, files: Sequence[SourceFile], member: Member, owner: Class) -> list[Suspect]:
        """Many files only use another member of that name."""
        name, reach = member.name, self._reach(owner)
        files = self._files.with_text(inside(files, reach))
        if len(files) < _FEW or owner is owner.file.facade:
            self._tracker.note(MemberSearch(name, reach))
            return self.noted(name, [method for file in files for method in file.methods_with(name)])
        family = self._family(owner)
        self._tracker.note(MemberSearch(name, reach, family.names, family.holders))
        member = member._replace(holders=family.holders)
        few_infer = sum(file.kotlin for file in files) < _FEW_INFERRING
        methods: list[Method] = []
        for file in files:
            unsifted = few_infer and file.kotlin
            methods += file.methods_with(name) if unsifted else file.users(member, _standing(file, member, family))
        return self.noted(name, methods)

    def noted(self, name: str, methods: Sequence[Method]) -> list[Suspect]:
        for method in methods:
            self._tracker.note(method)
        return [(method, name) for method in methods]

    def heirs(self, owner: Class) -> dict[str, list[SourceFile]]:
        """The classes that may inherit from it, going by names alone, each with its files."""
        return self._heirs(owner.name, self._reach(owner))

    def holders(self, class_name: str, owner: Class) -> set[bytes]:
        """Of a class that is kin to the owner."""
        return self._holders(class_name, self._reach(owner))

    def _find_reach(self, owner: Class) -> frozenset[str]:
        """The namespaces where an object of the class can turn up, under its own type or one that it inherits."""
        packages = {self._files.by_path[each.file.path].package for each in self._classes.lineage(owner)}
        return frozenset[str]().union(*[self._namespaces.dependents(namespace_of(package)) for package in packages])

    def _find_family(self, owner: Class) -> _Family:
        heirs, _ = self._tracker.record(self.heirs, owner)  # A search needs only the holders.
        names = frozenset([*(each.name for each in self._classes.lineage(owner)), *heirs])
        itself = frozenset(each.encode() for each, inner in owner.inner.items() if inner is owner)
        holders = itself.union(*[self.holders(each, owner) for each in names])
        homes = {self._files.by_path[each.file.path] for each in self._classes.lineage(owner)}
        homes = homes.union(*heirs.values(), *[self._anonymous_heirs(each, self._reach(owner)) for each in names])
        return _Family(names, holders, self._files.holding_any(names), homes)

    def _find_anonymous_heirs(self, class_name: str, reach: frozenset[str]) -> list[SourceFile]:
        name = class_name.encode()
        return [file for file in self._naming(class_name, reach) if may_extend_anonymously(file.text, name)]

    def _find_holders(self, class_name: str, reach: frozenset[str]) -> set[bytes]:
        return holders_in(self._naming(class_name, reach), class_name)

    def _find_heirs(self, class_name: str, reach: frozenset[str]) -> dict[str, list[SourceFile]]:
        found: dict[str, list[SourceFile]] = {}
        parents = [class_name]
        for parent in parents:
            for file in self._naming(parent, reach):
                for name in sorted(file.heirs(parent)):
                    parents += [name] * (name not in found and name != class_name)
                    found.setdefault(name, []).append(file)
        self._tracker.note(MemberSearch("", reach, holders=frozenset(map(str.encode, parents))))
        return found

    def _naming(self, class_name: str, reach: frozenset[str]) -> Sequence[SourceFile]:
        return self._files.with_text(inside(self._files.holding(class_name), reach))


def _standing(file: SourceFile, member: Member, family: _Family) -> Standing:
    if file not in family.files:
        return "apart"
    is_inside = member.form == "any" or file in family.homes or not family.names.isdisjoint(file.static_imports)
    return "inside" if is_inside else "names"
