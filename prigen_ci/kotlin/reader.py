"""What reading one body keeps track of: the names in scope, and the statements made so far.

Kotlin has statements inside expressions. They are emitted before the statement that holds them, and a
variable without a name carries their value, which is how the same code is written in Java.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from tree_sitter import Node

from prigen_ci.facts.code import Expr, Function, Statement, StatementKind, TypeName, Variable
from prigen_ci.kotlin.syntax import Syntax, child, children, first_line, last_line


@dataclass
class Result:
    """The variable that gets a value. After an early exit, a later value adds to the earlier one."""

    variable: Variable
    operator: str = "="


Goal = Result | Literal["return", "do"]
"""What becomes of an expression's value."""


@dataclass(frozen=True)
class Scope:
    names: Mapping[str, Expr]
    """What each local name stands for."""
    receivers: Sequence[tuple[str, Expr]]
    """What `this` may be, with its label, innermost first."""
    exits: Mapping[str, Goal]
    """Where `return@label` sends its value, for the lambdas that are read in place."""
    functions: Mapping[str, Sequence[Function]]
    narrowed: Mapping[str, TypeName]
    """The types that `is` has shown."""
    in_context: Sequence[Expr] = ()
    """The receivers and the other values that a context parameter may be given, innermost first."""


class Reader(ABC):
    def __init__(self, syntax: Syntax, function: Function) -> None:
        self.syntax = syntax
        self.function = function
        self.scope = Scope({}, (), {}, {}, {})
        self.out: list[Statement] = []
        self.used: set[Variable | None] = set()
        self.first_block_line = 0
        """Where the current statement's first lambda of several lines, or object, opens."""

    @abstractmethod
    def expr(self, node: Node | None) -> Expr: ...

    @abstractmethod
    def emit(self, node: Node | None, goal: Goal = "do") -> None: ...

    @contextmanager
    def inner(self) -> Iterator[list[Statement]]:
        """A block: its statements are collected apart, and its names end with it."""
        outer = self.scope, self.out
        self.out = []
        yield self.out
        self.scope, self.out = outer

    def block(self, node: Node | None, goal: Goal = "do") -> list[Statement]:
        with self.inner() as statements:
            self.emit(node, goal)
        return statements

    def sequence(self, nodes: Sequence[Node], goal: Goal) -> None:
        for node in nodes:
            self.emit(node, goal if node is nodes[-1] else "do")

    def statement(
        self, kind: StatementKind, node: Node, read: Callable[[], Sequence[Expr]], head: Node | None = None
    ) -> Statement:
        """Emits a statement that ends with `head`, or where a long lambda or an object inside it opens."""
        outer, self.first_block_line = self.first_block_line, 0
        exprs = read()
        end_line = max(self.first_block_line or last_line(head or node), first_line(node))
        self.first_block_line = outer
        statement = Statement(kind, first_line(node), end_line, self.function, exprs, in_context=self.scope.in_context)
        if kind != "do" or any(each.kind not in ("local", "constant", "this") for each in exprs):
            self.out.append(statement)
        return statement

    def deliver(self, node: Node, read: Callable[[], Expr], goal: Goal) -> None:
        if isinstance(goal, Result):
            self.statement("do", node, lambda: [assignment(local(goal.variable, node), read(), goal.operator)])
        else:
            self.statement(goal, node, lambda: [read()])

    def held(self, node: Node, read: Callable[[], Expr]) -> Expr:
        """The value, in a form that can be repeated."""
        variable, value = Variable("", None), []

        def kept() -> list[Expr]:
            value.append(read())
            return [] if _is_repeatable(value[0]) else [assignment(local(variable, node), value[0])]

        return local(variable, node) if self.statement("do", node, kept).exprs else value[0]

    def name(self, name: str, meaning: Expr) -> None:
        self.scope = replace(self.scope, names={**self.scope.names, name: meaning})
        self.narrow(name, None)

    def narrow(self, name: str, shown: TypeName | None) -> None:
        others = {key: value for key, value in self.scope.narrowed.items() if key != name}
        if shown or name in self.scope.narrowed:
            self.scope = replace(self.scope, narrowed=others | ({name: shown} if shown else {}))

    def declare(self, variable: Variable) -> Variable:
        self.name(variable.name, Expr("local", variable=variable))
        return variable

    def receive(self, label: str, receiver: Expr) -> None:
        self.scope = replace(self.scope, receivers=[(label, receiver), *self.scope.receivers])
        self.offer(receiver)

    def offer(self, value: Expr) -> None:
        """Lets the calls in this scope pass the value for a context parameter."""
        self.scope = replace(self.scope, in_context=[value, *self.scope.in_context])

    def implicit(self) -> Expr:
        receivers = [receiver for _, receiver in self.scope.receivers]
        shown = self.scope.narrowed.get("this")
        extended = [value for value in receivers if value.variable and value.variable.parameter_of]
        if shown and extended:
            receivers.insert(receivers.index(extended[0]), Expr("cast", target=extended[0], type=shown))
        return Expr("implicit", args=receivers)

    def within(self) -> tuple[TypeName, ...]:
        """What the nearest anonymous object extends."""
        return next((receiver.within for _, receiver in self.scope.receivers if receiver.within), ())

    def variable(self, declaration: Node) -> Variable:
        return Variable(self.syntax.name(child(declaration, "identifier")), self.syntax.type_in(declaration))

    def destructure(self, declaration: Node, whole: Expr) -> list[Expr]:
        """`val (a, b) = whole`, by position or by name."""
        found, properties = [], self.syntax.destructured_properties(declaration)
        for position, part in enumerate(children(declaration), 1):
            if properties:
                value = Expr("member", properties[position - 1], again(whole, part), line=first_line(part))
            else:
                value = Expr("call", f"component{position}", again(whole, part), line=first_line(part))
            if (variable := self.variable(part)).name != "_":
                found.append(assignment(local(self.declare(variable), part), value))
        return found


def _is_repeatable(value: Expr) -> bool:
    """Each mention of a bare name binds the receivers round it anew, which takes too long where there are many."""
    receivers = value.target.args if value.target else ()
    return value.kind in ("local", "name", "this", "field") and len(receivers) < 5


def again(expr: Expr, node: Node) -> Expr:
    """Another mention of a name or a variable."""
    return Expr(expr.kind, expr.name, expr.target, line=first_line(node), variable=expr.variable, within=expr.within)


def local(variable: Variable, node: Node) -> Expr:
    return Expr("local", variable=variable, line=first_line(node))


def assignment(target: Expr, value: Expr, operator: str = "=") -> Expr:
    return Expr("assign", operator, target, (value,), target.line)


def null() -> Expr:
    return Expr("constant", "null")


def null_test(operator: str, value: Expr, node: Node) -> Expr:
    return Expr("operator", operator, None, [again(value, node), null()], first_line(node))
