"""What a walk through a method starts from, carries and finds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from prigen_ci.catalog.entries import Recipient, SinkRule, SourceRule
from prigen_ci.facts.code import Expr, Statement, Variable, root_of
from prigen_ci.facts.declarations import Field, Method

Parts = frozenset[Field | str]
"""The fields or keys of an object that hold the data. Empty means all of it."""
WHOLE: Parts = frozenset()
ANY_KEY = "*"
"""A key that a caller chose: the container holds the data, but no one lookup is known to give it."""


class Taint(NamedTuple):
    """The data in one value, and the statements that brought it there."""

    parts: Parts = WHOLE
    trail: frozenset[Statement] = frozenset()

    def whole(self) -> Taint:
        return Taint(WHOLE, self.trail)

    def inside(self, part: Field | str) -> Taint:
        """This value, once it is put into a field or under a key."""
        return Taint(self.parts | {part}, self.trail)


Arguments = Sequence[Taint | None]
"""The data in each argument of a call."""


def join(values: Iterable[Taint | None]) -> Taint | None:
    found = [*filter(None, values)]
    if len(found) < 2:
        return found[0] if found else None
    parts = WHOLE.union(*[value.parts for value in found]) if all(value.parts for value in found) else WHOLE
    return Taint(parts, frozenset().union(*[value.trail for value in found]))


class Outcome(NamedTuple):
    """What a call of the method gives back: its result, its exception or a filled parameter."""

    method: Method
    slot: int


RESULT, THROWN = -1, -2


class Stored(NamedTuple):
    """A preference or an intent's extra, which any method can read back by its key."""

    store: Literal["preference", "extra"]
    key: str


Place = Variable | Field | Outcome | Stored


class Source(NamedTuple):
    """The reads of one data type at one place. A callback has parameters in place of expressions."""

    rule: SourceRule
    method: Method
    statement: Statement
    """The statement that reads, or the head of the callback."""
    line: int
    exprs: tuple[Expr, ...] = ()
    parameters: tuple[Variable, ...] = ()
    only_for: tuple[Method, ...] = ()
    """Where callers choose what is read: those that choose this data type."""


def read_at(rule: SourceRule, method: Method, expr: Expr) -> Source:
    """A source at an expression. Its line is where the expression's chain of calls begins."""
    statement = method.statement_of(expr)
    return Source(rule, method, statement, root_of(expr).line or expr.line or statement.line, (expr,))


class Entry(NamedTuple):
    """How data comes into a method."""

    data: str
    seeds: frozenset[tuple[Place, Parts]] = frozenset()
    source: Source | None = None
    owned: bool = False
    """The receiver is an object that the caller follows itself, so its fields are not shared state."""


class Handover(NamedTuple):
    """Data in a call that may be a sink. What the call's operands are made of decides."""

    statement: Statement
    call: Expr
    taint: Taint
    rules: Sequence[SinkRule] = ()
    sdk: Recipient | None = None


ExitKind = Literal["argument", "return", "field", "listener"]


class Exit(NamedTuple):
    """Data leaving for other methods: for `method` if that is known, else for whoever uses the seed."""

    kind: ExitKind
    statement: Statement
    trail: frozenset[Statement]
    seeds: frozenset[tuple[Place, Parts]]
    method: Method | None = None
    call: Expr | None = None
    owned: bool = False


@dataclass
class Touch:
    """What one statement does with the data, in words such as `decide` or `call:putString`."""

    roles: set[str] = field(default_factory=set)
    exprs: list[Expr] = field(default_factory=list)
    """The expressions that take or give the data, innermost first."""
    trail: frozenset[Statement] = frozenset()
    """The earlier statements of the method that bring the data here."""


@dataclass
class Flow:
    touches: dict[Statement, Touch] = field(default_factory=dict)
    handovers: dict[Expr, Handover] = field(default_factory=dict)
    exits: dict[object, Exit] = field(default_factory=dict)
    outcomes: dict[int, Taint] = field(default_factory=dict)
    stored: dict[Field, Taint] = field(default_factory=dict)
    """What the method puts into its own object."""
    looks: int = 0
    """How many calls deep the walk asked to look. With that much or more, the depth does not change the flow."""
