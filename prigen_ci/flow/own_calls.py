"""Calls of the repository's own methods."""

from __future__ import annotations

from itertools import zip_longest

from prigen_ci.facts.code import Expr, Function
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field
from prigen_ci.flow import callbacks, handovers, heap
from prigen_ci.flow.held import grew
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import Arguments, Taint, join
from prigen_ci.flow.values import RECEIVER, RESULT, THROWN, ExitKind, Outcome, Summary
from prigen_ci.program.dispatch import Callee, Callees


def is_own(state: State, call: Expr) -> bool:
    if state.resolver.call(call, state.scope).methods or callbacks.parameter_called(state, call) is not None:
        return True
    return bool(state.program.dispatch.callees(state.site(call)) or _accessed(state, call))


def _accessed(state: State, call: Expr) -> Field | None:
    return state.resolver.accessed_field(call, state.scope) if call.kind != "new" else None


def gives_value(function: Function) -> bool:
    return not function.returns or function.returns.name not in ("void", "boolean", "Boolean")


def outcome(state: State, call: Expr) -> Taint | None:
    """What a call gives back because an earlier method of the route put the data there."""
    if (CONSTRUCTOR if call.kind == "new" else call.name) not in state.watched:
        return None
    if field := _accessed(state, call):
        return None if call.args else heap.read(state, field, call, None)
    seeds = [(place, value) for place, value in state.seeds.items() if isinstance(place, Outcome)]
    ours = sorted((seed for seed in seeds if _gives(state, call, seed[0])), key=lambda seed: seed[0].slot)
    if ours:
        state.touch(call, "result")
        giver = ours[0][0].heir or ours[0][0].method.owner
        if _is_on_itself(call) and state.scope in state.program.classes.lineage(giver)[1:]:
            state.heir = giver
    return join([_take(state, call, place.slot, value) for place, value in ours])


def _gives(state: State, call: Expr, outcome: Outcome) -> bool:
    if not state.program.usages.may_call(state.site(call), outcome.method):
        return False
    if not outcome.heir:
        return True
    lineage, receivers = state.program.classes.lineage, state.resolver.call(call, state.scope).receiver.classes
    return any(owner in lineage(outcome.heir) or outcome.heir in lineage(owner) for owner in receivers)


def _is_on_itself(call: Expr) -> bool:
    return call.kind == "call" and heap.is_this(call.target) and not (call.target or call).within


def _makes(call: Expr) -> bool:
    return call.kind == "new" or (call.kind == "reference" and call.name == CONSTRUCTOR)


def _take(state: State, call: Expr, slot: int, value: Taint) -> Taint | None:
    if slot == THROWN:
        state.thrown = join([state.thrown, state.through_here(value)])
    elif slot == RECEIVER:
        return _into_receiver(state, call, value)
    elif 0 <= slot < len(call.args):
        handovers.record_write(state, call, call.args[slot], value)
        heap.put_into(state, call.args[slot], value)
    return value if slot == RESULT else None


def _into_receiver(state: State, call: Expr, value: Taint) -> Taint | None:
    """Gives the object where it is the call's value too, as with a constructor or a builder's setter."""
    if _makes(call):
        return value
    if call.target and not heap.is_this(call.target):
        heap.put_into(state, call.target, value)
    else:
        for field in value.fields:
            heap.fill_own(state, field, value.field(field) or value)
    receiver, named = state.resolver.call(call, state.scope)
    is_fluent = any(method.function.returns and method.function.returns.name == method.owner.name for method in named)
    return value if is_fluent and not receiver.static else None


def evaluate(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> Taint | None:
    if field := _accessed(state, call):
        return _generated_accessor(state, call, field, receiver, join(arguments))
    if any(arguments):
        state.touch(call, "argument")
    elif receiver and receiver.fields:
        state.touch(call)
    if (position := callbacks.parameter_called(state, call)) is not None:
        callbacks.leave_to_caller(state, position, state.site(call), arguments)
        return receiver
    callees = _callees(state, call)
    is_literal = [function is not method.function for method, function in callees[:1] + callees[-1:]]
    kind: ExitKind = "listener" if is_literal and all(is_literal) else "argument"
    results = [_run(state, kind, call, callees, receiver, arguments)] if callees else []
    if not callees or any(is_literal):
        results.append(_by_types(state, call, receiver, arguments))
    elif receiver and not receiver.parts:
        results.append(_by_types(state, call, receiver, ()))
    if not callees and any(arguments):
        _note_if_lost(state, call)
    return join(results)


def _is_followed(state: State, call: Expr) -> bool:
    named = state.resolver.call(call, state.scope).methods
    if _makes(call):
        return not any(state.program.classes.is_shared(method.owner) for method in named)
    return bool(named) and all(heap.follows(state, call.target, method) for method in named)


def _run(
    state: State, kind: ExitKind, call: Expr, callees: Callees, receiver: Taint | None, arguments: Arguments
) -> Taint | None:
    """What a function among the arguments returns goes back into the callees, until it brings nothing new."""
    owned, heir = _is_followed(state, call), _heir(state, call, callees)
    while True:
        carried = join([receiver, *arguments])
        assert carried
        summary = state.summarize(state.invoke(kind, call, callees, arguments, receiver, owned, heir))
        returned = callbacks.run(state, call, summary.callbacks, carried.trail)
        grown = [join(values) for values in zip_longest(arguments, returned)]
        if not any(grew(old, new) for old, new in zip_longest(arguments, grown)):
            return _apply(state, call, summary, carried)
        arguments = grown


def _callees(state: State, call: Expr) -> Callees:
    if state.heir and _is_on_itself(call) and not (call.target and call.target.kind == "super"):
        return state.program.dispatch.on_heir(state.site(call), state.heir)
    return state.program.dispatch.callees(state.site(call))


def _heir(state: State, call: Expr, callees: Callees) -> Class | None:
    """The receiver's class, where the call runs a method that it inherits from an abstract class."""
    if len(callees) != 1 or not state.program.dispatch.has_template(owner := callees[0].method.owner):
        return None
    receivers = state.resolver.call(call, state.scope).receiver.classes
    if _is_on_itself(call) and owner in state.program.classes.lineage(state.scope):
        receivers = (state.heir or state.scope,)
    is_heir = len(receivers) == 1 and owner in state.program.classes.lineage(receivers[0])[1:]
    calls_itself = any(_is_on_itself(expr) and expr.name in owner.methods for expr in callees[0].method.exprs)
    return receivers[0] if is_heir and calls_itself else None


def run_initializers(state: State) -> None:
    """A Kotlin constructor also runs the initializers of its properties, which may read its parameters."""
    for field in state.scope.fields.values():
        initializer, made = field.initializer, heap.own_object(state)
        if not made or not initializer or field.static:
            continue
        if not state.program.files.names_in(initializer).isdisjoint(filled.name for filled in made.fields):
            callees = state.program.dispatch.together([Callee(initializer, initializer.function)])
            summary = state.summarize(state.invoke("argument", None, callees, [], made, owned=True))
            for slot, parts in summary.outcomes:
                if slot == RECEIVER and (value := Taint(parts, made.trail).field(field)):
                    heap.fill_own(state, field, value)


def _by_types(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> Taint | None:
    """Without the callee's code, a result holds its arguments, unless it is a lookup that a tool generates."""
    named = [method.function for method in state.resolver.call(call, state.scope).methods]
    if not named:
        has_result = call.name == "invoke" and state.resolver.type(call, state.scope).name != "void"
        return join([receiver, *arguments]) if has_result else None
    if not any(map(gives_value, named)):
        return None
    is_generated = any(function.abstract for function in named) and not state.program.dispatch.callees(state.site(call))
    return join([receiver if receiver and not receiver.parts else None, None if is_generated else join(arguments)])


def _note_if_lost(state: State, call: Expr) -> None:
    """An annotation or a getter's name shows what a tool generates. Any other method could do anything."""
    for method in state.resolver.call(call, state.scope).methods:
        if method.function.abstract and not method.function.annotations.keys() - {"Override", "Throws"}:
            state.flow.lost[state.statement] = f"no implementation of {method!r} was found"


def _generated_accessor(
    state: State, call: Expr, field: Field, receiver: Taint | None, value: Taint | None
) -> Taint | None:
    if value:
        state.touch(call, "field")
        heap.write(state, field, call.target, value)
    elif call.args:
        heap.clear(state, field, call.target)
    else:
        return heap.read(state, field, call, receiver)
    return None


def _apply(state: State, call: Expr, summary: Summary, carried: Taint) -> Taint | None:
    """Does for the caller what the callees do. Their own statements stay in their own steps."""
    for slot, field in summary.cleared:
        if call.kind == "call" and slot < len(call.args):
            heap.clear(state, field, call.target if slot == RECEIVER else call.args[slot])
    outcomes = sorted(summary.outcomes, key=lambda pair: pair[0])
    if any(slot != RECEIVER for slot, _ in outcomes):
        state.touch(call, "result")
    return join([_take(state, call, slot, Taint(parts, carried.trail)) for slot, parts in outcomes])
