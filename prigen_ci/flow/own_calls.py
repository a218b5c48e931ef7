"""Calls of the repository's own methods."""

from __future__ import annotations

from prigen_ci.facts.code import Expr, Function, root_of
from prigen_ci.facts.declarations import CONSTRUCTOR, Field, Method
from prigen_ci.flow import handovers
from prigen_ci.flow.state import State, field_seeds, seeds_of
from prigen_ci.flow.values import RESULT, THROWN, Arguments, Entry, Flow, Outcome, Taint, join
from prigen_ci.program.listeners import Callee

_MAX_SUMMARIES = 4
"""With more implementations than this, a call's result is judged by its type. Each is still a hop."""


def is_own(state: State, call: Expr) -> bool:
    site = state.site(call)
    named = state.resolver.call(call, state.scope).methods
    return bool(named or state.program.listeners.callees(site) or _accessed(state, call))


def _accessed(state: State, call: Expr) -> Field | None:
    return state.resolver.accessed_field(call, state.scope) if call.kind != "new" else None


def gives_value(function: Function) -> bool:
    return not function.returns or function.returns.name not in ("void", "boolean", "Boolean")


def outcome(state: State, call: Expr) -> Taint | None:
    """What a call gives back because an earlier hop put the data there."""
    if (CONSTRUCTOR if call.kind == "new" else call.name) not in state.watched:
        return None
    if field := _accessed(state, call):
        return None if call.args else state.read_field(field, call, None)
    seeds = [(place, value) for place, value in state.held.items() if isinstance(place, Outcome)]
    ours = [(p.slot, value) for p, value in seeds if state.program.usages.may_call(state.site(call), p.method)]
    if ours:
        state.touch(call, "result")
    return join([_take(state, call, slot, value) for slot, value in ours])


def _take(state: State, call: Expr, slot: int, value: Taint) -> Taint | None:
    if slot == THROWN:
        state.thrown = join([state.thrown, state.through_here(value)])
    elif 0 <= slot < len(call.args):
        handovers.record_write(state, call, call.args[slot], value)
        state.put_into(call.args[slot], value)
    return value if slot == RESULT else None


def evaluate(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> Taint | None:
    if field := _accessed(state, call):
        return _generated_accessor(state, call, field, receiver, join(arguments))
    if any(arguments):
        state.touch(call, "argument")
    callees = state.program.listeners.callees(state.site(call))
    flows = [_enter(state, call, callee, receiver, arguments, len(callees) <= _MAX_SUMMARIES) for callee in callees]
    carried = join([receiver, *arguments])
    assert carried
    results = [_after(state, call, c.method, f, carried) for c, f in zip(callees, flows, strict=True) if f]
    named = [method.function for method in state.resolver.call(call, state.scope).methods]
    unseen = not callees or any(flow is None for flow in flows)
    if (unseen or (receiver and not receiver.parts)) and any(map(gives_value, named)):
        results.append(_unseen_result(call, receiver, arguments, any(f.abstract for f in named) and not callees))
    elif unseen and not named and call.name == "invoke" and state.resolver.type(call, state.scope).name != "void":
        results.append(join(arguments))
    return join(results)


def _unseen_result(call: Expr, receiver: Taint | None, arguments: Arguments, generated: bool) -> Taint | None:
    """Without the callee's code, a result holds its arguments, unless it is a lookup that a tool generates."""
    whole = receiver if receiver and not receiver.parts else None
    given = None if generated else join(arguments)
    return join([whole, given])


def _generated_accessor(
    state: State, call: Expr, field: Field, receiver: Taint | None, value: Taint | None
) -> Taint | None:
    if not value:
        return state.read_field(field, call, receiver)
    state.touch(call, "field")
    state.write_field(field, call.target, value)
    return None


def _enter(
    state: State, call: Expr, callee: Callee, receiver: Taint | None, arguments: Arguments, summarize: bool
) -> Flow | None:
    """Notes the way into a callee, and gives its flow if the caller needs that and may look."""
    method, function = callee
    literal = function is not method.function
    lineage = state.program.classes.lineage(method.owner)
    fields = [] if literal else [seed for seed in field_seeds(receiver) if seed[0].owner in lineage]  # type: ignore[union-attr]
    seeds = seeds_of(function, arguments) + fields
    carried = join([receiver if fields else None, *arguments])
    if not seeds or not carried:
        return Flow()
    made = call.kind == "new" and state.program.classes.is_inert(method.owner)
    owned = not literal and (bool(fields) or made or (call.kind != "new" and state.follows(call.target, method)))
    state.leave("listener" if literal else "argument", carried, seeds, method, call, owned)
    if literal or not summarize:
        return None
    state.flow.looks = state.flow.looks or 1
    if not state.summarize:
        return None
    if not owned and call.kind != "new" and not _may_give_back(function, seeds_count=len(seeds)):
        return Flow()
    flow = state.summarize(method, Entry(state.entry.data, frozenset(seeds), owned=owned))
    state.flow.looks = max(state.flow.looks, flow.looks + 1)
    return flow


_IMMUTABLE = {"String", "int", "long", "double", "float", "boolean", "Context", "Throwable", "Exception", "Activity"}


def _may_give_back(function: Function, seeds_count: int) -> bool:
    """Whether a callee has a result, an object to fill or an exception. If not, nothing here depends on it."""
    objects = [each for each in function.parameters if not each.type or each.type.name not in _IMMUTABLE]
    returns = function.returns is None or function.returns.name != "void"
    return returns or function.throws or (bool(objects) and len(function.parameters) > seeds_count)


def _after(state: State, call: Expr, callee: Method, flow: Flow, carried: Taint) -> Taint | None:
    """Applies what a callee gives back. Its own statements stay in its own hop."""
    results = [_take(state, call, slot, Taint(value.parts, carried.trail)) for slot, value in flow.outcomes.items()]
    stored = join(Taint(value.parts, carried.trail).inside(field) for field, value in flow.stored.items())
    if stored and call.kind == "new":
        results.append(stored)
    elif stored and call.target and root_of(call.target).variable:
        state.put_into(call.target, stored)
    elif stored and (call.target is None or call.target.kind in ("this", "super")) and state.entry.owned:
        for field, value in flow.stored.items():
            state.write_field(field, None, Taint(value.parts, carried.trail))
    if flow.outcomes:
        state.touch(call, "result")
    if call.kind == "call" and callee.function.returns and callee.function.returns.name == callee.owner.name:
        results.append(stored if call.target and state.is_fresh(call.target) else None)
    return join(results)
