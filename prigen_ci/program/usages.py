"""Who calls a method, reads or writes a field, or extends a class."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from prigen_ci.facts.code import root_of
from prigen_ci.facts.declarations import CONSTRUCTOR, Field, Method
from prigen_ci.facts.properties import capitalized, getter_name
from prigen_ci.program.files import SourceFile
from prigen_ci.program.mentions import Member, may_assign, may_call
from prigen_ci.program.resolver import Resolver
from prigen_ci.program.search import Search, Site, Suspect
from prigen_ci.program.suspects import Suspects


class Usages:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._classes = resolver.classes
        self._files = resolver.classes.files
        self._suspects = Suspects(resolver.classes)
        self.overridden = self._files.tracker.cache(self._overridden)
        self.overriders = self._files.tracker.cache(self._overriders)
        self.callers = self._files.tracker.cache(self._callers)
        self.readers = self._files.tracker.cache(self._readers)
        self.writes = self._files.tracker.cache(self._writes)

    def sites(self, name: str, files: Iterable[SourceFile]) -> Iterator[Site]:
        """Each expression of that name, whatever it resolves to."""
        self._files.tracker.note(name)
        suspects = self._suspects.noted(name, [method for file in files for method in file.methods_with(name)])
        return (Site(expr, method) for method, _ in suspects for expr in method.named.get(name, ()))

    def _overridden(self, method: Method) -> Sequence[Method]:
        """The method, and those in the repository that it overrides."""
        if method.name == CONSTRUCTOR or method.function.private:
            return [method]
        inherited = self._classes.methods(method.owner, method.name)
        return [
            each for each in inherited if each is method or (each.owner is not method.owner and _alike(each, method))
        ]

    def _overriders(self, method: Method) -> Sequence[Method]:
        if method.name == CONSTRUCTOR or method.function.private or method.function.static:
            return ()
        heirs = self._suspects.heirs(method.owner)
        holding = set(self._files.holding(method.name)) if heirs else set()
        files = dict.fromkeys(file for each in heirs.values() for file in each if file.kotlin or file in holding)
        defining = [file for file in files if file.may_define(method.name)]
        children = [each for file in defining for each in file.facts.classes if method.name in each.methods]
        below = [each for each in children if method.owner in self._classes.lineage(each)[1:]]
        return [each for child in below for each in child.methods[method.name] if _alike(each, method)]

    def may_call(self, site: Site, method: Method) -> bool:
        if site.expr.kind not in ("call", "new", "reference"):
            return False
        receiver, named = self._resolver.call(site.expr, site.method.owner)
        if method in named:
            return True
        is_super = site.expr.target and site.expr.target.kind == "super"
        if is_super or self._resolver.is_on_anonymous(site.expr, site.method.owner):
            return False
        lineage = self._classes.lineage(method.owner)
        return any(each in self.overridden(method) for each in named) and any(c in lineage for c in receiver.classes)

    def _callers(self, method: Method) -> Search:
        name = method.owner.name if method.name == CONSTRUCTOR else method.name
        suspects: list[Suspect] = []
        if method.callable:
            called = method.owner.file.kotlin and not method.is_accessor
            member = Member(name, "any" if method.name == CONSTRUCTOR else "method", called)
            suspects = self._suspects.of(member, method.owner, method.function.private)
            if method.function.operator:
                suspects += self._nameless_callers(method)
        return Search(suspects, lambda site, _: self.may_call(site, method))

    def _nameless_callers(self, operator: Method) -> list[Suspect]:
        """`useCase(x)` and `cache[key]` do not have the name of the function that they call."""
        self._files.tracker.note("invoke")
        owners = dict.fromkeys(each.owner.name for each in self.overridden(operator))
        files = dict.fromkeys(file for name in owners for file in self._files.with_word(name))
        holders = [word for name in owners for word in self._suspects.holders(name, operator.owner)]
        words = {operator.name, *(word.decode(errors="replace") for word in holders)}
        return self._suspects.noted(
            operator.name, [m for file in files for w in sorted(words) for m in file.methods_with(w)]
        )

    def _readers(self, field: Field) -> Search:
        """Every mention of the field, writes too, and the calls of a getter that is generated for it."""
        getters = self._generated_getters(field)
        member = Member(field.name, "any" if field.name in getters else "field")
        suspects = self._suspects.of(member, field.owner, field.private)
        for name, files in getters.items():
            suspects += self._suspects.among(files, Member(name, "method"), field.owner)

        def is_use(site: Site, name: str) -> bool:
            fits = name in getters if site.expr.kind == "call" else name == field.name
            return fits and self._field_at(site) is field

        return Search(suspects, is_use, "" if field.name in getters else field.name)

    def _generated_getters(self, field: Field) -> dict[str, Sequence[SourceFile]]:
        """Each with the files that may call it. Java reads a Kotlin property through its getter."""
        if field.owner.file.kotlin and not field.private:
            name = getter_name(field.name)
            return {name: [file for file in self._files.holding(name) if not file.kotlin]}
        if field.component or self._files.by_path[field.owner.file.path].generates_getters:
            capital = capitalized(field.name)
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
            search = Search(
                self._suspects.of(Member(field.name), field.owner, True), lambda site, _: self._field_at(site) is field
            )
        else:
            search = self.readers(field)
        writers = [each for each in search.suspects if _may_write(each, field, calls)]
        ours = {site.expr: method for method in writers for site in search.within(method)}
        return [
            Site(expr, method)
            for method in dict.fromkeys(ours.values())
            for expr in method.exprs
            if (expr.kind == "assign" or (expr.kind == "call" and expr.name in calls))
            and expr.target
            and root_of(expr.target) in ours
        ]


def _may_write(method: Method, field: Field, calls: Iterable[str]) -> bool:
    if method.owner.file.kotlin or field.component or method is field.initializer:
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
