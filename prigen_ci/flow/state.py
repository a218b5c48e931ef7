"""The state of one walk: which places hold the data, and what has been found."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from prigen_ci.facts.code import Expr, Function, Statement, Variable
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field, Method
from prigen_ci.flow.held import Held, grew
from prigen_ci.flow.taint import ANY_KEY, Arguments, Parts, Taint, join, join_parts
from prigen_ci.flow.values import (
    RECEIVER,
    Callback,
    Entry,
    Exit,
    ExitKind,
    Flow,
    Invocation,
    Outcome,
    Place,
    Stored,
    Summary,
    Touch,
    parts_of_each,
)
from prigen_ci.program.dispatch import Callees
from prigen_ci.program.program import Program
from prigen_ci.program.usages import Site

if TYPE_CHECKING:
    from prigen_ci.flow.channels import Channels

Summarize = Callable[[Invocation], Summary]


class State:
    def __init__(
        self, program: Program, channels: Channels, method: Method, entry: Entry, summarize: Summarize
    ) -> None:
        self.program = program
        self.channels = channels
        self.resolver = program.resolver
        self.libraries = program.catalog.libraries
        self.method = method
        self.scope = method.owner
        self.entry = entry
        self.summarize = summarize
        self.flow = Flow()
        self.seeds: dict[Place, Taint] = {place: Taint(parts) for place, parts in entry.seeds}
        self.held = Held(self.seeds)
        self.outcomes: dict[int, Parts] = {}
        self.callbacks: set[Callback] = set()
        self.heir = entry.heir
        """The class that the method's own object is known to have, where it inherits the method."""
        self.late: dict[Variable, Taint] = {}
        """Variables that one function fills and another, perhaps written above it, reads."""
        self.captured: dict[Variable, Taint | None] = {}
        """The variables that a listener reads when it runs, with what they are given after it is set."""
        self.is_deferred = False
        """The function that is being walked runs later than the statements round it."""
        self.must_repeat = False
        """Something that an earlier statement reads has grown."""
        self.reads_channel = any(isinstance(place, Stored) for place in self.seeds)
        self.filling: set[Variable] = set()
        """The variables whose other names are being filled."""
        self.local_results: dict[Function, Taint] = {}
        self.initialized: Taint | None = None
        """What calls without a receiver put into the object, as in `new HashMap() {{ put(k, v); }}`."""
        self.watched = {name for place in self.seeds for name in names_of(place)}
        """Only a name in here can give data out of nothing, so no other has to be resolved."""
        self.statement = Statement("do", method.line, method.line, method.function)
        self.thrown: Taint | None = None

    def run_function(self, function: Function, arguments: Arguments = ()) -> Taint | None:
        """Walks a lambda or an anonymous class's method where it stands. Gives what it returns."""
        raise NotImplementedError

    def run_later(self, function: Function) -> Taint | None:
        """Walks a function that is kept, and so sees what its variables are given afterwards."""
        outer, self.is_deferred = self.is_deferred, True
        returned = self.run_function(function)
        self.is_deferred = outer
        return returned

    def call_reference(self, reference: Expr, value: Taint | None) -> Taint | None:
        """Calls a method reference with the value."""
        raise NotImplementedError

    def site(self, expr: Expr) -> Site:
        return Site(expr, self.method)

    def touch(self, expr: Expr, *roles: str) -> None:
        touch = self.flow.touches.get(self.statement) or self.flow.touches.setdefault(self.statement, Touch())
        touch.roles.update(roles)
        if expr not in touch.exprs:
            touch.exprs.append(expr)

    def through_here(self, value: Taint) -> Taint:
        return Taint(value.parts, value.trail.through(self.statement))

    def leave(self, kind: ExitKind, place: Place, value: Taint) -> None:
        """The data goes on to whoever uses the place."""
        known = self.flow.exits.get((self.statement, place))
        parts = join_parts(known.to[1], value.parts) if known else value.parts  # type: ignore[arg-type]
        self.flow.exits[self.statement, place] = Exit(
            kind, self.statement, self.through_here(value).trail, (place, parts)
        )

    def invoke(
        self,
        kind: ExitKind,
        call: Expr | None,
        callees: Callees,
        arguments: Arguments,
        receiver: Taint | None = None,
        owned: bool = False,
        heir: Class | None = None,
    ) -> Invocation:
        """The data goes on into the methods that a call runs."""
        parts = receiver.parts if receiver and receiver.fields else None
        invocation = Invocation(callees, self.entry.data, parts, parts_of_each(arguments), owned, heir)
        if callees and (value := join([receiver if parts else None, *arguments])):
            trail = self.through_here(value).trail
            self.flow.exits[self.statement, call, callees] = Exit(kind, self.statement, trail, invocation, call)
        return invocation

    def give_back(self, slot: int, value: Taint) -> None:
        """The data goes to the caller, in the result, an exception, the receiver or a parameter."""
        self.outcomes[slot] = join_parts(self.outcomes.get(slot, value.parts), value.parts)
        if slot != RECEIVER or not self.entry.called:
            self.leave("field" if slot == RECEIVER else "return", Outcome(self.method, slot, self.heir), value)

    def put(self, place: Place, value: Taint) -> None:
        """The place holds this in place of what it held."""
        value = self.through_here(value)
        self.held.put(place, value)
        if isinstance(place, Variable) and place.observed:
            self.keep_late(place, value)
        if isinstance(place, Variable) and place in self.captured:
            known = self.captured[place]
            self.captured[place] = join([known, value])
            self.must_repeat |= grew(known, self.captured[place])

    def add(self, place: Place, value: Taint) -> None:
        self.put(place, join([self.held.get(place), value]) or value)

    def keep_late(self, variable: Variable, value: Taint) -> None:
        known = self.late.get(variable)
        self.late[variable] = join([known, self.through_here(value)]) or value
        self.must_repeat |= grew(known, self.late[variable])

    def under_key(self, value: Taint, key: Expr) -> Taint:
        """The value once it is put into a map, a bundle or a JSON object."""
        if (text := self.channels.keys.of(self.site(key))) is not None:
            return value.inside(text)
        chosen_by_caller = key.variable and key.variable.parameter_of is self.method.function
        return value.inside(ANY_KEY) if chosen_by_caller else value

    def look_up(self, container: Taint, key: Expr) -> Taint | None:
        keys, text = container.keys, self.channels.keys.of(self.site(key))
        if not keys or (text is None and keys != [ANY_KEY]):
            return container
        # Which of the objects in a cache a lookup gives is not known, but each has the data in the same field.
        cached = container.under(ANY_KEY)
        return join([container.under(text) if text else None, cached if cached and cached.fields else None])


def names_of(place: Place) -> list[str]:
    """The names under which code can read the place."""
    if isinstance(place, Field):
        capital = place.name[:1].upper() + place.name[1:]
        return [place.name, f"get{capital}", f"is{capital}"]
    if isinstance(place, Outcome):
        return [place.method.name if place.method.callable else CONSTRUCTOR]
    return []
