"""What Dagger, Hilt, Anvil and Koin supply where code asks for a type. Qualifiers are not told apart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from prigen_ci.facts.code import Expr, Statement, TypeName, parts_of, returned_by
from prigen_ci.facts.declarations import Class, Method
from prigen_ci.program.resolver import Resolver
from prigen_ci.program.usages import Site, Usages

_ASKS = frozenset(("Inject", "AssistedInject", "ViewModelInject", "Provides", "Binds"))
_SUPPLIES = frozenset(("Provides", "Binds"))
_KOIN = ("single", "factory", "scoped", "singleOf", "factoryOf", "scopedOf")
_KOIN_ASKS = ("get", "inject", "getAll", "koinInject", "getOrNull")
_BINDS_NOTHING = frozenset(("Singleton", "Reusable", "Suppress", "SuppressLint", "SuppressWarnings", "Deprecated"))
"""Any other annotation on a class may have a tool bind it, as Anvil's and Koin's do."""


class Bindings(NamedTuple):
    classes: list[Class]
    values: list[Site]
    """What the providers of the type return."""


class Injection:
    def __init__(self, resolver: Resolver, usages: Usages) -> None:
        self._resolver = resolver
        self._classes = resolver.classes
        self._files = resolver.classes.files
        self._usages = usages
        self.bindings = self._files.tracker.cache(self._bindings)

    def supplies(self, site: Site) -> bool:
        """Whether a framework gives the expression its value."""
        expr, method = site
        if expr.variable:
            is_parameter = expr.variable.parameter_of is method.function
            return is_parameter and (not _ASKS.isdisjoint(method.function.annotations) or self._is_made_by_koin(method))
        if expr.kind in ("name", "member"):
            field = self._resolver.field(expr, method.owner)
            if not field:
                return False
            is_looked_up = field.initializer and field.value and self.supplies(Site(field.value, field.initializer))
            return "Inject" in field.annotations or bool(is_looked_up and field.value and field.value.kind == "call")
        is_lookup = expr.kind == "call" and expr.name in _KOIN_ASKS and not expr.target
        return is_lookup and not self._resolver.call(expr, method.owner).methods

    def _is_made_by_koin(self, constructor: Method) -> bool:
        """Koin fills the parameters of a class that a module names, by `get()` or by their types."""
        if constructor.function.name != constructor.owner.name:
            return False
        return bool(self._files.ask("mentioning", ("koin",), ("module",), (constructor.owner.name,)))

    def _bindings(self, wanted: Class) -> Bindings:
        heirs = self._usages.hierarchy.heirs(wanted)
        found = Bindings([heir for heir in heirs if _binds_itself(heir)], [])
        for method in self._providers(wanted):
            if method.function.abstract:
                given = [
                    self._classes.resolve(parameter.type, method.owner) for parameter in method.function.parameters
                ]
                self._add_classes(found, [owner for bound in given for owner in bound.classes])
            else:
                found.values.extend(Site(value, method) for value in returned_by(method.function))
        for definition, method in self._koin_definitions(wanted):
            for argument in definition.args[:1] if definition.name.endswith("Of") else definition.args[-1:]:
                if argument.kind == "reference" and argument.target:
                    self._add_classes(found, self._resolver.type(argument.target, method.owner).classes)
                for function in argument.functions:
                    found.values.extend(Site(value, method) for value in _last_values(function.body))
        return found

    def _add_classes(self, found: Bindings, owners: Iterable[Class]) -> None:
        for owner in owners:
            found.classes.extend(self._usages.hierarchy.heirs(owner) if owner.interface else [owner])

    def _providers(self, wanted: Class) -> Iterator[Method]:
        for file in self._files.answering("mentioning", (wanted.name,), tuple(sorted(_SUPPLIES))):
            for method in file.methods:
                if method.callable and not _SUPPLIES.isdisjoint(method.function.annotations):
                    result = self._resolver.result_type(method)
                    if any(wanted in supplied.classes for supplied in (result, *result.args)):
                        yield method

    def _koin_definitions(self, wanted: Class) -> Iterator[Site]:
        """`single<Wanted> { }`, and a definition in a statement that names the type, as with `bind` or `as`."""
        for file in self._files.answering("mentioning", (wanted.name,), ("koin",), _KOIN):
            for method in self._files.methods_in(file, wanted.name):
                for definition in (call for name in _KOIN for call in method.named.get(name, ())):
                    statement = method.statement_of(definition)
                    inner = [value for a in definition.args for f in a.functions for value in _last_values(f.body)]
                    if self._names(wanted, [*parts_of(statement.exprs), *parts_of(inner)], method):
                        yield Site(definition, method)

    def _names(self, wanted: Class, exprs: Iterable[Expr], method: Method) -> bool:
        for expr in exprs:
            if expr.kind in ("class", "cast") and self._is(wanted, expr.type, method):
                return True
            if expr.name in (*_KOIN, "bind") and wanted in self._resolver.type(expr, method.owner).classes:
                return True
        return False

    def _is(self, wanted: Class, written: TypeName | None, method: Method) -> bool:
        return wanted in self._classes.resolve(written, method.owner).classes


def _binds_itself(owner: Class) -> bool:
    return any(name not in _BINDS_NOTHING and not name.endswith("Scoped") for name in owner.annotations)


def _last_values(body: Sequence[Statement]) -> list[Expr]:
    """What a lambda ends with, in any branch. A library's lambda is not known to return it."""
    if not body:
        return []
    last = body[-1]
    return [value for block in last.blocks for value in _last_values(block)] if last.blocks else list(last.exprs)
