"""Calls of the repository's own methods."""

from __future__ import annotations

from prigen_ci.facts.code import EXTENSION_FUNCTION, FUNCTION, Expr, Function
from prigen_ci.facts.declarations import CONSTRUCTOR, Field
from prigen_ci.flow import handovers, heap
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import Arguments, Parts, Taint, join
from prigen_ci.flow.values import RECEIVER, RESULT, THROWN, Outcome, Summary, parts_of_each, taints_of

_FUNCTION_TYPES = (FUNCTION, EXTENSION_FUNCTION, "Consumer", "BiConsumer")
_CALLS_OF_FUNCTIONS = ("invoke", "accept", "apply")


def is_own(state: State, call: Expr) -> bool:
    if state.resolver.call(call, state.scope).methods or _calls_back(state, call) is not None:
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
    ours = [(p.slot, value) for p, value in seeds if state.program.usages.may_call(state.site(call), p.method)]
    if ours:
        state.touch(call, "result")
    return join([_take(state, call, slot, value) for slot, value in sorted(ours, key=lambda pair: pair[0])])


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
    if call.kind == "new":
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
    if (position := _calls_back(state, call)) is not None:
        if any(arguments):
            state.callbacks.add((position, parts_of_each(arguments)))
        return _by_types(state, call, receiver, arguments)
    callees = state.program.dispatch.callees(state.site(call))
    is_literal = [function is not method.function for method, function in callees[:1] + callees[-1:]]
    kind = "listener" if is_literal and all(is_literal) else "argument"
    invocation = state.invoke(kind, call, callees, arguments, receiver, _is_followed(state, call))  # type: ignore[arg-type]
    carried = join([receiver, *arguments])
    assert carried
    results = [_apply(state, call, state.summarize(invocation), carried)] if callees else []
    if not callees or any(is_literal):
        results.append(_by_types(state, call, receiver, arguments))
    elif receiver and not receiver.parts:
        results.append(_by_types(state, call, receiver, ()))
    if not callees and any(arguments):
        _note_if_lost(state, call)
    return join(results)


def _is_followed(state: State, call: Expr) -> bool:
    named = state.resolver.call(call, state.scope).methods
    if call.kind == "new":
        return not any(state.program.classes.is_shared(method.owner) for method in named)
    return bool(named) and all(heap.follows(state, call.target, method) for method in named)


def _calls_back(state: State, call: Expr) -> int | None:
    """The position of the parameter that a call runs as a function. Only the caller at hand knows which that is."""
    return _function_parameter(state, call.target) if call.name in _CALLS_OF_FUNCTIONS else None


def _function_parameter(state: State, expr: Expr | None) -> int | None:
    variable = expr.variable if expr and state.entry.called else None
    if not expr or not variable or variable.parameter_of is not state.method.function:
        return None
    found = state.resolver.type(expr, state.scope)
    is_function = found.simple in _FUNCTION_TYPES and not found.classes
    is_kept = all(value.kind == "lambda" for value in variable.values)  # A default value leaves it the caller's.
    return list(state.method.function.parameters).index(variable) if is_function and is_kept else None


def _by_types(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> Taint | None:
    """Without the callee's code, a result holds its arguments, unless it is a lookup that a tool generates."""
    named = [method.function for method in state.resolver.call(call, state.scope).methods]
    if not named:
        return (
            join(arguments) if call.name == "invoke" and state.resolver.type(call, state.scope).name != "void" else None
        )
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
    results = [_take(state, call, slot, Taint(parts, carried.trail)) for slot, parts in outcomes]
    for position in sorted({position for position, _ in summary.callbacks if position < len(call.args)}):
        given = _joined_arguments([parts for at, parts in summary.callbacks if at == position], carried)
        returned = _call_back(state, call, call.args[position], given)
        results.append(returned if any(slot == RESULT for slot, _ in outcomes) else None)
    return join(results)


def _joined_arguments(calls: list[tuple[Parts | None, ...]], carried: Taint) -> Arguments:
    rows = [taints_of(parts, carried.trail) for parts in calls]
    return [join(row[position] for row in rows if position < len(row)) for position in range(max(map(len, rows)))]


def _call_back(state: State, call: Expr, function: Expr, arguments: Arguments) -> Taint | None:
    if function.kind == "reference":
        return state.call_reference(function, join(arguments))
    if function.functions and function.kind != "call":
        state.touch(call, "callback")
        return join([state.run_function(literal, arguments) for literal in function.functions])
    if (position := _function_parameter(state, function)) is not None:
        state.callbacks.add((position, parts_of_each(arguments)))
    else:
        state.invoke(
            "listener", call, state.program.dispatch.held_by(state.site(function), _CALLS_OF_FUNCTIONS), arguments
        )
    return None
