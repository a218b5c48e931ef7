"""Who calls a method, reads or writes a field, or extends a class."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from prigen_ci.facts.code import root_of
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field, Method
from prigen_ci.facts.properties import getter_name
from prigen_ci.program.files import SourceFile, holders_in
from prigen_ci.program.mentions import may_assign, may_call
from prigen_ci.program.namespaces import Namespaces, inside, namespace_of
from prigen_ci.program.resolver import Resolver
from prigen_ci.program.search import Search, Site, Suspect
from prigen_ci.program.tracking import MemberSearch

_OPERATORS = ("invoke", "get", "set")
_FEW = 4
_FEW_INFERRING = 10
"""In fewer Kotlin files than this, every mention of a name is looked at, since types are seldom written."""


class Usages:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._classes = resolver.classes
        self._files = resolver.classes.files
        self.overridden = self._files.tracker.cache(self._overridden)
        self.overriders = self._files.tracker.cache(self._overriders)
        self._heirs = self._files.tracker.cache(self._find_heirs)
        self.callers = self._files.tracker.cache(self._callers)
        self.readers = self._files.tracker.cache(self._readers)
        self._holders = cache(self._find_holders)
        self._namespaces = Namespaces(self._files)
        self._reach = cache(self._find_reach)
        self._family = cache(self._find_family)
        self.writes = self._files.tracker.cache(self._writes)

    def sites(self, name: str, files: Iterable[SourceFile]) -> Iterator[Site]:
        """Each expression of that name, whatever it resolves to."""
        self._files.tracker.note(name)
        suspects = self._noted(name, [method for file in files for method in file.methods_with(name)])
        return (Site(expr, method) for method, _ in suspects for expr in method.named.get(name, ()))

    def _noted(self, name: str, methods: Sequence[Method]) -> list[Suspect]:
        for method in methods:
            self._files.tracker.note(method)
        return [(method, name) for method in methods]

    def _home(self, owner: Class) -> SourceFile:
        return self._files.by_path[owner.file.path]

    def _suspects(self, name: str, owner: Class, files: Sequence[SourceFile], called: bool = False) -> list[Suspect]:
        """The methods that may mean this class's member. Many files only use another of that name."""
        files = self._in_reach(files, self._reach(owner))
        if len(files) < _FEW or owner is owner.file.facade:
            self._files.tracker.note(MemberSearch(name, self._reach(owner)))
            return self._noted(name, [method for file in files for method in file.methods_with(name)])
        family, holders, near = self._family(owner)
        self._files.tracker.note(MemberSearch(name, self._reach(owner), family, holders))
        kotlin = sum(file.kotlin for file in files)
        methods: list[Method] = []
        for file in files:
            unsifted = file.kotlin and kotlin < _FEW_INFERRING
            methods += file.methods_with(name) if unsifted else file.users(name, holders, file in near, called)
        return self._noted(name, methods)

    def _in_reach(self, files: Sequence[SourceFile], reach: frozenset[str]) -> Sequence[SourceFile]:
        return self._files.with_text(inside(files, reach))

    def _find_reach(self, owner: Class) -> frozenset[str]:
        """The namespaces where an object of the class can turn up, under its own type or one that it inherits."""
        packages = {self._home(each).package for each in self._classes.lineage(owner)}
        return frozenset[str]().union(*[self._namespaces.dependents(namespace_of(package)) for package in packages])

    def _find_family(self, owner: Class) -> tuple[frozenset[str], frozenset[bytes], set[SourceFile]]:
        """The names of the class's kin, their holders, and the files that have such a name."""
        reach = self._reach(owner)
        heirs, _ = self._files.tracker.record(self._heirs, owner.name, reach)
        family = frozenset([*(each.name for each in self._classes.lineage(owner)), *heirs])
        itself = frozenset(each.encode() for each, inner in owner.inner.items() if inner is owner)
        return family, itself.union(*[self._holders(each, reach) for each in family]), self._files.holding_any(family)

    def _users(self, name: str, owner: Class, at_home: bool, called: bool = False) -> list[Suspect]:
        if not at_home:
            return self._suspects(name, owner, self._files.holding(name), called)
        self._files.tracker.note(MemberSearch(name, frozenset(), home=owner.file.path))
        return self._noted(name, self._home(owner).methods_with(name))

    def _find_holders(self, class_name: str, reach: frozenset[str]) -> set[bytes]:
        return holders_in(self._in_reach(self._files.holding(class_name), reach), class_name)

    def _overridden(self, method: Method) -> Sequence[Method]:
        """The method, and those in the repository that it overrides."""
        if method.name == CONSTRUCTOR or method.function.private:
            return [method]
        inherited = self._classes.methods(method.owner, method.name)
        return [
            each for each in inherited if each is method or (each.owner is not method.owner and _alike(each, method))
        ]

    def _find_heirs(self, class_name: str, reach: frozenset[str]) -> dict[str, list[SourceFile]]:
        """The classes that may inherit from one of this name, going by names alone, each with its files."""
        found: dict[str, list[SourceFile]] = {}
        parents = [class_name]
        for parent in parents:
            for file in self._in_reach(self._files.holding(parent), reach):
                for name in sorted(file.heirs(parent)):
                    parents += [name] * (name not in found and name != class_name)
                    found.setdefault(name, []).append(file)
        self._files.tracker.note(MemberSearch("", reach, holders=frozenset(map(str.encode, parents))))
        return found

    def _overriders(self, method: Method) -> Sequence[Method]:
        if method.name == CONSTRUCTOR or method.function.private or method.function.static:
            return ()
        heirs = self._heirs(method.owner.name, self._reach(method.owner))
        holding = set(self._files.holding(method.name)) if heirs else set()
        files = dict.fromkeys(file for each in heirs.values() for file in each if file.kotlin or file in holding)
        children = [each for file in files for each in file.facts.classes if method.name in each.methods]
        below = [each for each in children if method.owner in self._classes.lineage(each)[1:]]
        return [each for child in below for each in child.methods[method.name] if _alike(each, method)]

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

    def _callers(self, method: Method) -> Search:
        name = method.owner.name if method.name == CONSTRUCTOR else method.name
        suspects: list[Suspect] = []
        if method.callable:
            called = method.owner.file.kotlin and not method.is_accessor
            suspects = self._users(name, method.owner, method.function.private, called)
            if method.function.operator and name in _OPERATORS:
                suspects += self._nameless_callers(method)
        return Search(suspects, lambda site, _: self.may_call(site, method))

    def _nameless_callers(self, operator: Method) -> list[Suspect]:
        """`useCase(x)` and `cache[key]` do not have the name of the function that they call."""
        self._files.tracker.note("invoke")
        owners = dict.fromkeys(each.owner.name for each in self.overridden(operator))
        files = dict.fromkeys(file for name in owners for file in self._files.with_word(name))
        holders = [word for name in owners for word in self._holders(name, self._reach(operator.owner))]
        words = {operator.name, *(word.decode(errors="replace") for word in holders)}
        return self._noted(operator.name, [m for file in files for w in sorted(words) for m in file.methods_with(w)])

    def _readers(self, field: Field) -> Search:
        """Every mention of the field, writes too, and the calls of a getter that is generated for it."""
        suspects = self._users(field.name, field.owner, field.private)
        getters = self._generated_getters(field)
        for name, files in getters.items():
            suspects += self._suspects(name, field.owner, files)

        def is_use(site: Site, name: str) -> bool:
            fits = name in getters if site.expr.kind == "call" else name == field.name
            return fits and self._field_at(site) is field

        return Search(suspects, is_use)

    def _generated_getters(self, field: Field) -> dict[str, Sequence[SourceFile]]:
        """Each with the files that may call it. Java reads a Kotlin property through its getter."""
        if field.owner.file.kotlin and not field.private:
            name = getter_name(field.name)
            return {name: [file for file in self._files.holding(name) if not file.kotlin]}
        if field.component or self._home(field.owner).generates_getters:
            capital = field.name[:1].upper() + field.name[1:]
            getters = [field.name] if field.component else [f"get{capital}", f"is{capital}"]
            return {name: self._files.holding(name) for name in getters if name not in field.owner.methods}
        return {}

    def _field_at(self, site: Site) -> Field | None:
        if site.expr.kind == "call":
            return self._resolver.accessed_field(site.expr, site.method.owner)
        return self._resolver.field(site.expr, site.method.owner) if site.expr.kind in ("name", "member") else None

    def _writes(self, field: Field, at_home: bool = False, calls: tuple[str, ...] = ()) -> Sequence[Site]:
        """The assignments to a field and the calls of these names whose chain of receivers starts at it."""
        if at_home or field.private or field.final:
            search = Search(self._users(field.name, field.owner, True), lambda site, _: self._field_at(site) is field)
        else:
            search = self.readers(field)
        writers = [each for each in search.suspects if _may_write(each, field, calls)]
        ours = {site.expr: method for method in writers for site in search.within(method)}
        return [
            Site(expr, method)
            for method in dict.fromkeys(ours.values())
            for _, expr in method.code
            if (expr.kind == "assign" or (expr.kind == "call" and expr.name in calls))
            and expr.target
            and root_of(expr.target) in ours
        ]


def _may_write(method: Method, field: Field, calls: Iterable[str]) -> bool:
    if method.owner.file.kotlin or field.component or not method.callable:
        return True
    return may_assign(method.text, field.name.encode()) or any(may_call(method.text, each.encode()) for each in calls)


def _alike(one: Method, other: Method) -> bool:
    """Whether two methods of one name can have the same signature. A one-letter type is a type variable."""
    ours, theirs = (
        [p.type.name.rpartition(".")[2] if p.type else "" for p in m.function.parameters] for m in (one, other)
    )
    return len(ours) == len(theirs) and all(
        a == b or min(len(a), len(b)) < 2 for a, b in zip(ours, theirs, strict=True)
    )
