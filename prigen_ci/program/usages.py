"""Who calls a method, reads or writes a field, or makes an object."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from prigen_ci.facts.code import Expr, Variable, root_of
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field, Method
from prigen_ci.facts.properties import capitalized
from prigen_ci.program.hierarchy import Hierarchy
from prigen_ci.program.resolver import Resolver


class Site(NamedTuple):
    """An expression, and the method that holds it."""

    expr: Expr
    method: Method


class Usages:
    """The index gives the methods that could hold a use. Each is then bound, and the resolver decides."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._classes = resolver.classes
        self._files = resolver.classes.files
        self.hierarchy = Hierarchy(resolver.classes)
        remembered = self._files.tracker.cache
        self.callers = remembered(self._callers)
        self.readers = remembered(self._readers)
        self.writes = remembered(self._writes)
        self.naming = remembered(self._naming)

    def _naming(self, owner: Class, keywords: tuple[str, ...]) -> Sequence[Site]:
        """Each `new` of the class and each class literal. With keywords, only in the methods that have one."""
        sites = _sites(self._mentioning(owner, keywords), [owner.name])
        return [
            site
            for site in sites
            if site.expr.kind in ("new", "class")
            and owner in self._classes.resolve(site.expr.type, site.method.owner).classes
        ]

    def _mentioning(self, owner: Class, keywords: tuple[str, ...] = ()) -> list[Method]:
        """A nested class is reached by way of the one round it."""
        methods = self._files.methods_naming(owner.name, [owner.nested_name] if owner.outer else ())
        return [method for method in methods if not keywords or not self._files.names_in(method).isdisjoint(keywords)]

    def may_call(self, site: Site, method: Method) -> bool:
        """A `new` also runs the initializers of its class's fields."""
        if site.expr.kind not in ("call", "new", "reference"):
            return False
        receiver, named = self._resolver.call(site.expr, site.method.owner)
        if not method.callable:
            return site.expr.kind == "new" and method.owner in receiver.classes
        if method in named:
            return True
        is_super = site.expr.target and site.expr.target.kind == "super"
        if not named or is_super or self._resolver.is_on_anonymous(site.expr, site.method.owner):
            return False
        overridden = self.hierarchy.overridden(method)
        return any(
            method in self.hierarchy.implementations(declared, owner)
            for declared in named
            if declared in overridden
            for owner in self.hierarchy.receivers(declared, receiver.classes)
        )

    def given_for(self, parameter: Variable, method: Method) -> list[Site]:
        """The argument that each caller of the method gives for one of its parameters."""
        at = method.function.position_of(parameter)
        return [Site(given, caller) for call, caller in self.callers(method) for given in call.args[at : at + 1]]

    def _callers(self, method: Method) -> Sequence[Site]:
        if not method.callable:
            return ()
        if method.name == CONSTRUCTOR:
            candidates, names = self._constructing(method), [method.owner.name, CONSTRUCTOR]
        else:
            candidates, names = self._calling(method), [method.name]
        return [site for site in _sites(candidates, names) if self.may_call(site, method)]

    def _constructing(self, constructor: Method) -> list[Method]:
        """A constructor calls another without the name of its class."""
        owner = constructor.owner
        if constructor.function.private:
            return list(owner.file.methods)
        children = [heir for heir in self.hierarchy.heirs(owner) if owner in self._classes.lineage(heir)[:2]]
        delegating = [method for child in (owner, *children) for method in child.methods.get(CONSTRUCTOR, ())]
        return self._mentioning(owner) + delegating

    def _calling(self, method: Method) -> list[Method]:
        function, files = method.function, self._files
        types = [declared.owner.nested_name for declared in self.hierarchy.overridden(method)]
        is_nameless = function.operator
        if function.private:
            return list(method.owner.file.methods) if is_nameless else files.methods_in(method.owner.file, method.name)
        if is_nameless:  # An extension's receiver can be a literal or a library's result, which names no type.
            return files.methods_reaching(types) + (files.methods_seeing(method) if function.receiver else [])
        is_free = function.receiver or method.owner is method.owner.file.facade
        naming = files.methods_naming(method.name, () if is_free else types)
        return naming + (files.methods_reaching(types, ".kt") if method.may_be_operator else [])

    def _readers(self, field: Field) -> Sequence[Site]:
        """Every mention of the field, writes too, and the calls of accessors that are generated for it."""
        capital, file = capitalized(field.name), field.owner.file
        accessors = [name for name in (f"get{capital}", f"is{capital}") if name not in field.owner.methods]
        types = () if field.extension or field.owner is file.facade else [field.owner.nested_name]
        candidates = self._files.methods_in(file, field.name)
        if not field.private or (field.component and not file.kotlin):
            candidates += self._files.methods_naming(field.name, types)
        if field in field.owner.delegates.values():  # A forwarded call reads it without its name.
            candidates += self._files.methods_reaching(types, ".kt")
        if not (field.private and file.kotlin):
            candidates += [method for name in accessors for method in self._files.methods_naming(name, types)]
        return [site for site in _sites(candidates, [field.name, *accessors]) if self._field_at(site) is field]

    def _field_at(self, site: Site) -> Field | None:
        if site.expr.kind == "call":
            return self._resolver.accessed_field(site.expr, site.method.owner)
        return self._resolver.field(site.expr, site.method.owner) if site.expr.kind in ("name", "member") else None

    def _writes(self, field: Field, at_home: bool = False) -> Sequence[Site]:
        """The assignments to a field, and the calls whose chain of receivers starts at it."""
        if at_home:
            methods = [*self._files.methods_in(field.owner.file, field.name), *field.owner.methods.get(CONSTRUCTOR, ())]
            sites = _sites(methods, [field.name])
            mentions = {site.expr: site.method for site in sites if self._field_at(site) is field}
        else:
            mentions = dict(self.readers(field))
        return [
            Site(expr, method)
            for method in dict.fromkeys(mentions.values())
            for expr in method.exprs
            if expr.kind in ("assign", "call") and expr.target and root_of(expr.target) in mentions
        ]


def _sites(methods: Iterable[Method], names: Sequence[str]) -> list[Site]:
    ordered = sorted(set(methods), key=lambda method: method.order)
    return [Site(expr, method) for method in ordered for name in names for expr in method.named.get(name, ())]
