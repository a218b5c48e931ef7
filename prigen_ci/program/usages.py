"""Who calls a method, reads or writes a field, or extends a class."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from prigen_ci.facts.code import Expr, root_of
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field, Method
from prigen_ci.facts.properties import getter_name
from prigen_ci.program.files import SourceFile
from prigen_ci.program.resolver import Resolver

_GENERATES_GETTERS = re.compile(rb"@(?:lombok\.)?(?:Getter|Data|Value)\b")
_OPERATORS = ("invoke", "get", "set")
_FEW = 4
_FEW_INFERRING = 10
"""In fewer Kotlin files than this, every mention of a name is looked at, since types are seldom written."""


class Site(NamedTuple):
    """An expression, and the method that holds it."""

    expr: Expr
    method: Method


class Usages:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._classes = resolver.classes
        self._files = resolver.classes.files
        self.overridden = self._files.tracker.cache(self._overridden)
        self.overriders = self._files.tracker.cache(self._overriders)
        self.subclasses = self._files.tracker.cache(self._subclasses)
        self.callers = self._files.tracker.cache(self._callers)
        self.readers = self._files.tracker.cache(self._readers)
        self._holders = self._files.tracker.cache(self._find_holders)
        self.writes = self._files.tracker.cache(self._writes)

    def sites(self, name: str, files: Iterable[SourceFile] | None = None) -> Iterator[Site]:
        """Each expression of that name, whatever it resolves to."""
        self._files.tracker.note(name)
        for file in self._files.holding(name) if files is None else files:
            for method in file.methods_with(name):
                self._files.tracker.note(method)
                yield from (Site(expr, method) for expr in method.named.get(name, ()))

    def _home(self, owner: Class) -> list[SourceFile]:
        return [self._files.by_path[owner.file.path]]

    def _uses(self, name: str, owner: Class, files: Sequence[SourceFile], called: bool = False) -> Iterator[Site]:
        """The expressions that may mean this class's member. Many files only use another of that name."""
        if len(files) < _FEW or owner is owner.file.facade:
            yield from self.sites(name, files)
            return
        # The family only narrows the search for the name, so the holders are all that it needs.
        children, _ = self._files.tracker.record(self.subclasses, owner)
        family = [each.name for each in (*self._classes.lineage(owner), *children)]
        holders = frozenset[bytes]().union(*map(self._holders, family))
        holders |= {each.encode() for each, inner in owner.inner.items() if inner is owner}
        self._files.tracker.note(holders)
        near = set(self._files.with_words(name, family))
        few_infer = sum(file.kotlin for file in files) < _FEW_INFERRING
        for file in files:
            unsifted = few_infer and file.kotlin
            for method in file.methods_with(name) if unsifted else file.users(name, holders, file in near, called):
                self._files.tracker.note(method)
                yield from (Site(expr, method) for expr in method.named.get(name, ()))

    def _holding(self, name: str, owner: Class, private: bool = False) -> Sequence[SourceFile]:
        return self._home(owner) if private else self._files.with_word(name)

    def _find_holders(self, class_name: str) -> set[bytes]:
        """The words through which code can get at a class's members: its name, and what is declared with it."""
        word = class_name.encode()
        names = {name for file in self._files.holding(class_name) for name in file.declared_as(class_name)}
        return {word, *names, *(b"get" + name[:1].upper() + name[1:] for name in names)}

    def _overridden(self, method: Method) -> Sequence[Method]:
        """The method, and those in the repository that it overrides."""
        if method.name == CONSTRUCTOR or method.function.private:
            return [method]
        inherited = self._classes.methods(method.owner, method.name)
        return [
            each for each in inherited if each is method or (each.owner is not method.owner and _alike(each, method))
        ]

    def _subclasses(self, owner: Class) -> Sequence[Class]:
        found = [owner]
        for parent in found:
            for file in self._files.with_word(parent.name):
                if file.may_extend(parent.name):
                    found += [each for each in file.facts.classes if each not in found and self._extends(each, parent)]
        return found[1:]

    def _extends(self, child: Class, parent: Class) -> bool:
        named = any(written.name.endswith(parent.name) for written in child.supertypes)
        return named and any(parent in base.classes for base in self._classes.supertypes(child))

    def _overriders(self, method: Method) -> Sequence[Method]:
        if method.name == CONSTRUCTOR or method.function.private or method.function.static:
            return ()
        named = [each for child in self.subclasses(method.owner) for each in child.methods.get(method.name, ())]
        return [each for each in named if _alike(each, method)]

    def may_call(self, site: Site, method: Method) -> bool:
        if site.expr.kind not in ("call", "new", "reference"):
            return False
        receiver, named = self._resolver.call(site.expr, site.method.owner)
        if method in named:
            return True
        if site.expr.target and site.expr.target.kind == "super":
            return False
        lineage = self._classes.lineage(method.owner)
        return any(each in self.overridden(method) for each in named) and any(c in lineage for c in receiver.classes)

    def _callers(self, method: Method) -> Sequence[Site]:
        if not method.callable:
            return ()
        name = method.owner.name if method.name == CONSTRUCTOR else method.name
        called = method.owner.file.kotlin and not method.is_accessor
        sites = self._uses(name, method.owner, self._holding(name, method.owner, method.function.private), called)
        if method.function.operator and name in _OPERATORS:
            sites = iter(dict.fromkeys([*sites, *self._nameless_calls(method)]))
        return _in_order(site for site in sites if self.may_call(site, method))

    def _nameless_calls(self, operator: Method) -> Iterator[Site]:
        """`useCase(x)` and `cache[key]` do not have the name of the function that they call."""
        self._files.tracker.note("invoke")
        owners = dict.fromkeys(each.owner.name for each in self.overridden(operator))
        for file in dict.fromkeys(file for name in owners for file in self._files.with_word(name)):
            words = {operator.name, *(w.decode(errors="replace") for name in owners for w in self._holders(name))}
            for method in dict.fromkeys(each for word in sorted(words) for each in file.methods_with(word)):
                self._files.tracker.note(method)
                yield from (Site(expr, method) for expr in method.named.get(operator.name, ()))

    def _readers(self, field: Field) -> Sequence[Site]:
        """Every mention of the field, writes too, and the calls of a getter that is generated for it."""
        named = self._uses(field.name, field.owner, self._holding(field.name, field.owner, field.private))
        sites = [site for site in named if site.expr.kind != "call" and self._field_at(site) is field]
        if field.owner.file.kotlin and not field.private:
            sites += self._from_java(field)
        elif field.component or _GENERATES_GETTERS.search(self._home(field.owner)[0].text):
            capital = field.name[:1].upper() + field.name[1:]
            getters = [field.name] if field.component else [f"get{capital}", f"is{capital}"]
            missing = [name for name in getters if name not in field.owner.methods]
            calls = [site for name in missing for site in self._uses(name, field.owner, self._files.with_word(name))]
            sites += [site for site in calls if site.expr.kind == "call" and self._field_at(site) is field]
        return _in_order(sites)

    def _from_java(self, field: Field) -> list[Site]:
        """Java reads a Kotlin property through its getter."""
        name = getter_name(field.name)
        files = [file for file in self._files.with_word(name) if not file.kotlin]
        sites = self._uses(name, field.owner, files)
        return [site for site in sites if site.expr.kind == "call" and self._field_at(site) is field]

    def _field_at(self, site: Site) -> Field | None:
        if site.expr.kind == "call":
            return self._resolver.accessed_field(site.expr, site.method.owner)
        return self._resolver.field(site.expr, site.method.owner) if site.expr.kind in ("name", "member") else None

    def _writes(self, field: Field, at_home: bool = False) -> Sequence[Site]:
        """The assignments to a field, and the calls whose chain of receivers starts at it."""
        near = self._home(field.owner)
        mentions = self.sites(field.name, near) if at_home or field.private or field.final else self.readers(field)
        ours = {site.expr: site.method for site in mentions if self._field_at(site) is field}
        return [
            Site(expr, method)
            for method in dict.fromkeys(ours.values())
            for _, expr in method.code
            if expr.kind in ("assign", "call") and expr.target and root_of(expr.target) in ours
        ]


def _in_order(sites: Iterable[Site]) -> list[Site]:
    return sorted(sites, key=lambda site: site.method.order)


def _alike(one: Method, other: Method) -> bool:
    """Whether two methods of one name can have the same signature. A one-letter type is a type variable."""
    ours, theirs = (
        [p.type.name.rpartition(".")[2] if p.type else "" for p in m.function.parameters] for m in (one, other)
    )
    return len(ours) == len(theirs) and all(
        a == b or min(len(a), len(b)) < 2 for a, b in zip(ours, theirs, strict=True)
    )
