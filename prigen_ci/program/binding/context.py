"""What binding one method has at hand."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from prigen_ci.catalog.kotlin import kotlin_libraries
from prigen_ci.facts.code import Expr, Statement, Variable, root_of
from prigen_ci.facts.declarations import Class, Method
from prigen_ci.program.binding.top_level import TopLevel
from prigen_ci.program.classes import Type
from prigen_ci.program.resolver import Call, Resolver


class Context(ABC):
    def __init__(self, resolver: Resolver, top_level: TopLevel, method: Method) -> None:
        self.resolver = resolver
        self.classes = resolver.classes
        self.catalog = resolver.classes.catalog
        self.known = kotlin_libraries()
        self.top_level = top_level
        self.method = method
        self.scope = method.owner
        self.imports = method.owner.file.imports
        self.absent: set[Variable] = set()
        """The receivers of the lambdas that turned out to have none."""
        self.meanings: dict[Variable, Expr] = {}
        """Each `it` that turned out to be that of the lambda round it."""
        self.line = method.line
        """Where the current statement begins."""
        self.in_context: Sequence[Expr] = ()
        """The values that a context parameter may be given in the current statement, innermost first."""
        self.lambda_contexts: list[Expr] = []
        """The context parameters that the lambdas round it have through their types."""
        self.bound: set[Expr] = set()
        """What was bound ahead of the expression that holds it, and must not be bound again."""

    @abstractmethod
    def expr(self, expr: Expr) -> Expr: ...

    @abstractmethod
    def block(self, statements: Sequence[Statement]) -> None: ...

    def type(self, expr: Expr) -> Type:
        return self.resolver.type(expr, self.scope)

    def typed(self, expr: Expr, found: Type) -> Expr:
        self.resolver.known_types[expr] = found
        return expr

    def candidates(self, implicit: Expr) -> list[Expr]:
        return [each for each in implicit.args if each.variable not in self.absent]

    def receivers(self, implicit: Expr) -> list[Expr]:
        """What a bare name may belong to, innermost first, before the classes round it."""
        found = map(self.expr, self.candidates(implicit))
        return [each for each in found if each.kind != "this" or self.resolver.extended(each.within, self.scope)]

    def is_a(self, given: Type, wanted: Type) -> bool:
        """Whether a type is known to be another, or to inherit from it."""
        names = [name.rpartition(".")[2] for name in self.classes.names_of(given)]
        return given.exact and bool(wanted.name) and wanted.simple in names

    def is_library(self, found: Type) -> bool:
        """Whether the type may have members that the repository does not show."""
        return not found.classes or not self.classes.is_inert(found.classes[0])

    def foreign(self, receivers: Sequence[Expr], writes: bool) -> Expr | None:
        """The library object that a bare name most likely belongs to. Code fills what it makes and reads the rest."""
        found = [each for each in receivers if each.kind != "this" and self.is_library(self.type(each))]
        return next((each for each in found if self._is_filled(each) == writes), found[0] if found else None)

    def _is_filled(self, receiver: Expr) -> bool:
        values = receiver.variable.values if receiver.variable else ()
        found = self.type(receiver)
        return any(root_of(each).kind == "new" for each in values) or found.simple in ("Builder", "Editor")

    def holders(self, name: str) -> list[Class]:
        """The classes whose member a bare name, or an extension, may be."""
        return [*self.scope.outward(), *self.top_level.holders(name, self.scope.file)]

    def extension_holders(self, name: str) -> list[Class]:
        """An extension may also be a member of a receiver in scope, as in `html { +"text" }`."""
        receivers = [value for value in self.in_context if value.variable and value.variable not in self.absent]
        return [*(owner for value in receivers for owner in self.type(self.expr(value)).classes), *self.holders(name)]

    def real_name(self, name: str) -> str:
        return self.imports.get(name, name).rpartition(".")[2]

    def call(self, call: Expr, resolved: Call | None = None) -> Expr:
        """Finishes a call or a `new`."""
        if resolved:
            self.resolver.known_calls[call] = resolved
        if call.target and (variable := root_of(call.target).variable):
            variable.calls.append(call)
        return call
