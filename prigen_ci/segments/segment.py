"""A segment, and the steps that it is made of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from prigen_ci.catalog.entries import Recipient
from prigen_ci.facts.code import Function, Statement
from prigen_ci.facts.declarations import Method
from prigen_ci.flow.values import Entry, Exit, Flow, Source
from prigen_ci.limits import MAX_HOPS


class Use(NamedTuple):
    """Data that provably reaches a catalogued sink."""

    statement: Statement
    trail: frozenset[Statement]
    destination: str
    recipient: Recipient | None = None
    provisional: bool = False
    """A request is only being built, so a later call may still show another destination."""


@dataclass(eq=False)
class Step:
    """One method on the data's way."""

    method: Method
    link: str
    """How it was reached: source, return, argument, field, listener, or caller for mere context."""
    entry: Entry
    flow: Flow
    parent: Step | None = None
    arrivals: Sequence[Exit] = ()
    """The parent's exits that lead here."""
    plain: bool = False
    """A getter, setter or one-line delegate, which uses up no hop."""
    uses: Sequence[Use] = ()
    focus: Function | None = None
    listed: bool = False
    """A segment ends here."""
    followed: set[Statement] = field(default_factory=set)
    """The statements through which the data goes on into another segment."""

    def chain(self) -> list[Step]:
        """The steps from the source to this one."""
        return [*self.parent.chain(), self] if self.parent else [self]

    @property
    def hop_count(self) -> int:
        return sum(not step.plain for step in self.chain())

    @cached_property
    def function(self) -> Function:
        """The method, or the anonymous class's method inside it, where the data first shows."""
        if self.entry.source:
            return self.entry.source.statement.function
        first = min(self.flow.touches, key=lambda statement: statement.line, default=None)
        return self.focus or (first.function if first else self.method.function)

    def has_role(self, *roles: str) -> bool:
        return any(not touch.roles.isdisjoint(roles) for touch in self.flow.touches.values())


@dataclass(eq=False)
class Segment:
    source: Source
    steps: Sequence[Step]
    """Every method from the source on, plain ones and context too."""
    travelling: Statement | None = None
    """Where the data leaves the last hop for code that is not followed."""
    shown: Sequence[Step] = field(default=())
    """The steps that are the hops, where a pointer fixes them."""

    @property
    def data(self) -> str:
        return self.source.rule.data

    @cached_property
    def hops(self) -> Sequence[Step]:
        """At most three steps. Plain ones fill what room is left, those with a sink first."""
        if self.shown:
            return self.shown
        ranked = sorted(self.steps, key=lambda step: (step.plain, not step.uses, step is not self.steps[-1]))
        return [step for step in self.steps if step in ranked[:MAX_HOPS]]

    @property
    def last(self) -> Step:
        """The last step that the data reaches."""
        return [step for step in self.steps if step.link != "caller"][-1]

    def route(self, step: Step) -> frozenset[Statement]:
        """The statements of a step that carry the data on to a later one."""
        exits = [exit for later in self.steps if later.parent is step for exit in later.arrivals]
        return frozenset().union(*[exit.trail for exit in exits])

    def uses(self) -> Iterator[tuple[Step, Use]]:
        return ((step, use) for step in self.steps for use in step.uses)
