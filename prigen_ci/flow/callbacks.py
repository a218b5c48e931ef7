"""Functions and listeners that are given to the repository's own methods.

A helper that calls its parameter with the data does not call every function that was ever given to it. Its summary
notes the call, and each caller runs its own argument. A function counts as holding what it returns.
"""

from __future__ import annotations

from collections.abc import Iterable

from prigen_ci.facts.code import EXTENSION_FUNCTION, FUNCTION, Expr, Function, Variable
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import Arguments, Taint, join
from prigen_ci.flow.trail import Trail
from prigen_ci.flow.values import Callback, parts_of_each, taints_of
from prigen_ci.program.dispatch import CALLS_OF_FUNCTIONS
from prigen_ci.program.usages import Site

_FUNCTION_TYPES = (FUNCTION, EXTENSION_FUNCTION, "Consumer", "BiConsumer")
_SUPPLIERS = ("Function", "Supplier", "Callable", "Provider", "Lazy")
_NO_VALUES = ("void", "boolean", "Boolean")


def parameter_called(state: State, call: Expr) -> int | None:
    """The position of the parameter that a call runs as a function or tells as a listener."""
    position = _position(state, call.target)
    if position is None or not call.target:
        return None
    if function_parameter(state, call.target) is not None:
        return position if call.name in CALLS_OF_FUNCTIONS else None
    named = [method.function for method in state.resolver.call(call, state.scope).methods]
    if not named or not all(function.abstract and function.returns == ("void", ()) for function in named):
        return None
    callees = state.program.dispatch.callees(state.site(call))
    return position if sum(function is not method.function for method, function in callees) > 1 else None


def function_parameter(state: State, expr: Expr) -> int | None:
    """The position of the parameter that an expression is, if that is a function."""
    position = _position(state, expr)
    found = state.resolver.type(expr, state.scope) if position is not None else None
    return position if found and found.simple in _FUNCTION_TYPES and not found.classes else None


def _position(state: State, expr: Expr | None) -> int | None:
    """Which parameter an expression is, if it still has the value that the caller at hand gave it."""
    variable = expr.variable if expr and state.entry.called else None
    if not variable or variable.parameter_of is not state.method.function:
        return None
    is_kept = all(value.kind == "lambda" for value in variable.values)  # A default value leaves it the caller's.
    return state.method.function.position_of(variable) if is_kept else None


def leave_to_caller(state: State, position: int, call: Site, arguments: Arguments) -> None:
    if any(arguments):
        state.callbacks.add(Callback(position, call, parts_of_each(arguments)))


def run(state: State, call: Expr, callbacks: Iterable[Callback], trail: Trail) -> list[Taint | None]:
    """Makes the calls that a callee makes on its arguments, and gives what each argument then returns."""
    groups: dict[tuple[int, str], list[Callback]] = {}
    for callback in sorted(callbacks, key=lambda made: (made.position, made.call.method.order, made.call.expr.line)):
        if callback.position < len(call.args):
            groups.setdefault((callback.position, callback.call.expr.name), []).append(callback)
    results: list[Taint | None] = [None] * len(call.args)
    for (position, _), group in groups.items():
        returned = _run(state, call, group[0], _joined_arguments(group, trail))
        if gives_value(state, call, position):
            results[position] = join([results[position], returned])
    return results


def gives_value(state: State, call: Expr, position: int) -> bool:
    """Whether a parameter is a function whose result is more than a decision."""
    for method in state.resolver.call(call, state.scope).methods[:1]:
        for parameter in method.function.parameters[position : position + 1]:
            if parameter.type and parameter.type.name.endswith(_SUPPLIERS):
                return all(result.name not in _NO_VALUES for result in parameter.type.args[-1:])
    return False


def _joined_arguments(callbacks: list[Callback], trail: Trail) -> Arguments:
    rows = [taints_of(callback.arguments, trail) for callback in callbacks]
    return [join(row[position] for row in rows if position < len(row)) for position in range(max(map(len, rows)))]


def _run(state: State, call: Expr, callback: Callback, arguments: Arguments) -> Taint | None:
    given, name = call.args[callback.position], callback.call.expr.name
    if given.kind == "reference":
        return state.call_reference(given, join(arguments))
    literals = [function for function in given.functions if function.name in ("", name)]
    if literals and given.kind != "call":
        state.touch(call, "callback")
        return join([state.run_function(literal, arguments) for literal in literals])
    if (position := _position(state, given)) is not None:
        leave_to_caller(state, position, callback.call, arguments)
    elif given.kind != "constant":
        state.invoke("listener", call, state.program.dispatch.on_argument(callback.call, state.site(given)), arguments)
        return join(arguments)
    return None


def is_kept(state: State, function: Function) -> bool:
    """Whether the method that takes a lambda stores it, to run it later."""
    call = function.host
    if not call or call.kind != "call":
        return False
    for method in state.resolver.call(call, state.scope).methods:
        for argument, parameter in zip(call.args, method.function.parameters, strict=False):
            if function in argument.functions and any(_stores(expr, parameter) for expr in method.exprs):
                return True
    return False


def _stores(expr: Expr, parameter: Variable) -> bool:
    return (expr.kind == "assign" or expr.name == "add") and any(value.variable is parameter for value in expr.args)
