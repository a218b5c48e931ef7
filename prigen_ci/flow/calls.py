"""Sorts a call by where its code is, and does what does not depend on that."""

from __future__ import annotations

from prigen_ci.facts.code import Expr, Function, returned_by
from prigen_ci.facts.declarations import CONSTRUCTOR
from prigen_ci.flow import callbacks, channels, handovers, heap, library_calls, own_calls, relays
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import Arguments, Taint, join
from prigen_ci.flow.values import seeds_of

_GETTERS = ("get", "is", "has", "to")


def is_callback(expr: Expr) -> bool:
    """A function written in place. It is walked by the call that takes it, which may hand it the data."""
    return expr.kind in ("lambda", "reference") or (expr.kind == "new" and _only_listens(expr))


def _only_listens(made: Expr) -> bool:
    return bool(made.functions) and not made.args and not made.functions[-1].name.startswith("<")


def evaluate(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> Taint | None:
    if call.kind == "call" and call.functions:
        return _local_call(state, call, arguments)
    given = own_calls.outcome(state, call) or (channels.read(state, call) if state.reads_channel else None)
    if call.kind == "new" and call.functions:
        given = join([given, _anonymous_class(state, call)])
    if not receiver and state.entry.owned and heap.is_this(call.target):
        receiver = heap.own_object(state) if call.kind == "call" and own_calls.is_own(state, call) else None
    if any(argument.kind == "lambda" for argument in call.args):
        arguments = [
            state.run_function(call.args[position].functions[0]) if _supplies(state, call, position) else value
            for position, value in enumerate(arguments)
        ]
    if not receiver and not any(arguments):
        return join([given, _callbacks(state, call, None)])
    return join([given, _with_data(state, call, receiver, arguments)])


def _supplies(state: State, call: Expr, position: int) -> bool:
    """Whether an argument is a lambda that stands for what it gives, as for a logger or the repository's own method."""
    argument = call.args[position]
    if argument.kind != "lambda" or (call.kind == "call" and call.functions) or not returned_by(argument.functions[0]):
        return False
    if state.libraries.is_logger(state.resolver.call(call, state.scope).receiver.name):
        return not argument.functions[0].parameters
    return callbacks.gives_value(state, call, position)


def _with_data(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> Taint | None:
    channels.write(state, call, arguments)
    taken = handovers.record(state, call, receiver, arguments)
    if taken is not None:
        _callbacks(state, call, None)
        return library_calls.after_sink(state, call, receiver, arguments, carries=taken)
    if own_calls.is_own(state, call):
        result = own_calls.evaluate(state, call, receiver, arguments)
        _callbacks(state, call, None)
        return result
    relays.pass_on(state, call, receiver, arguments)
    result = library_calls.evaluate(state, call, receiver, arguments)
    if call.name in state.libraries.combiners and (combiner := _combiner(state, call)):
        state.touch(call, "callback")
        return state.run_function(combiner, [receiver, *arguments[:-1]][-len(combiner.parameters) :])
    handed = None if call.name in state.libraries.failures else receiver or join(arguments)
    returned = _callbacks(state, call, handed)
    if call.name in state.libraries.transforms and any(map(is_callback, call.args)):
        return returned
    if call.args and (position := callbacks.function_parameter(state, call.args[-1])) is not None:
        callbacks.leave_to_caller(state, position, state.site(call), [receiver if handed else None])
        result = arguments[-1] if call.name in state.libraries.transforms else result
    return join([result, returned]) if call.name in state.libraries.inserters else result


def _combiner(state: State, call: Expr) -> Function | None:
    """The lambda of `combine(a, b) { x, y -> }`, if it has a parameter for each stream."""
    if not call.args or call.args[-1].kind != "lambda" or any(map(is_callback, call.args[:-1])):
        return None
    function = call.args[-1].functions[0]
    streams = len(call.args) - 1 + library_calls.has_object(state, call)
    return function if len(function.parameters) == streams > 1 else None


def _callbacks(state: State, call: Expr, value: Taint | None) -> Taint | None:
    """Walks the functions among the arguments. Gives what a supplier or a transformation returns."""
    returned: list[Taint | None] = []
    for position, argument in enumerate(call.args):
        if is_callback(argument) and not _supplies(state, call, position):
            is_for_errors = call.name in state.libraries.subscribers and any(map(is_callback, call.args[:position]))
            gets = None if is_for_errors else value
            outer, state.initialized = state.initialized, None
            result = _callback(state, argument, gets)
            emitted, state.initialized = state.initialized, outer
            if call.name in state.libraries.inserters:
                returned.append(emitted)
            else:
                state.initialized = join([outer, emitted])
            supplies = all(not function.parameters for function in argument.functions) and call.kind == "call"
            if call.name in state.libraries.emitters:
                returned += [
                    state.held.get(each) for function in argument.functions for each in function.parameters[:1]
                ]
            returned.append(result if supplies or call.name in state.libraries.transforms else None)
    return join(returned)


def _callback(state: State, expr: Expr, value: Taint | None) -> Taint | None:
    if expr.kind == "reference":
        return reference(state, expr, value)
    failures = state.libraries.failures
    return join([_run(state, each, None if each.name in failures else value) for each in expr.functions])


def _run(state: State, function: Function, value: Taint | None) -> Taint | None:
    if value and function.host:
        state.touch(function.host, "callback")
    return state.run_function(function, [value] * len(function.parameters))


def reference(state: State, expr: Expr, value: Taint | None) -> Taint | None:
    """A method reference is a call with the value as its argument or, for `Type::method`, its receiver."""
    source = state.entry.source
    if source and expr in source.exprs:
        state.touch(expr, "source")
        value = state.through_here(Taint())
        if expr.name in source.rule.calls:
            return value
    if value is None:
        return own_calls.outcome(state, expr)
    owner, methods = state.resolver.call(expr, state.scope)
    fields = [state.program.classes.field(declaring, expr.name) for declaring in owner.classes]
    if owner.static and not methods and (field := next(filter(None, fields), None)):
        return value.field(field)  # A property, as in `map(Person::number)`.
    takes_none = not any(each.function.parameters for each in methods) if methods else expr.name.startswith(_GETTERS)
    on_value = owner.static and takes_none and expr.name != CONSTRUCTOR
    return _with_data(state, expr, value, []) if on_value else _with_data(state, expr, None, [value])


def _anonymous_class(state: State, made: Expr) -> Taint | None:
    """What the methods return stays inside the object, such as the parameters of a request."""
    gives = []
    for function in made.functions:
        state.initialized = None
        returned = state.run_function(function)
        gives.append(state.initialized if function.name.startswith("<") else returned if _is_getter(function) else None)
    return join(gives)


def _is_getter(function: Function) -> bool:
    return function.name.startswith("get") or function.name == "call"


def _local_call(state: State, call: Expr, arguments: Arguments) -> Taint | None:
    """A call of one method of an anonymous class from another."""
    function = call.functions[0]
    for parameter, value in seeds_of(function, arguments):
        state.touch(call, "argument")
        state.keep_late(parameter, value)
    _callbacks(state, call, None)
    return join([*arguments, state.local_results.get(function)]) if own_calls.gives_value(function) else None


def on_return(state: State, function: Function, expr: Expr, value: Taint) -> None:
    """A method that the framework calls may hand its result on, or to a sink."""
    if function.name:
        if function is not state.method.function:
            state.local_results[function] = state.through_here(value)
        handovers.record_returned(state, function, expr, value)
        relays.pass_result(state, function, value)
