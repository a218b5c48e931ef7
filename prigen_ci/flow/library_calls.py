"""Calls whose code is not in the repository. catalog/libraries.yml says what they do."""

from __future__ import annotations

from prigen_ci.facts.code import Expr, root_of
from prigen_ci.flow import handovers
from prigen_ci.flow.state import State
from prigen_ci.flow.values import Arguments, Taint, join
from prigen_ci.program.classes import BUILDER

_KEYED_PUTS = ("put", "addProperty", "accumulate")
_KEYED_GETS = ("get", "opt", "remove")


def evaluate(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> Taint | None:
    libraries, name, given = state.libraries, call.name, join(arguments)
    if libraries.gives_nothing(name, state.entry.data):
        state.touch(call, "metadata" if receiver and not given else "query")
        return receiver if name in libraries.failures else None
    state.touch(call, "library" if given else "use")
    if name in libraries.comparisons:
        state.touch(call, "compare")
    if _fill(state, call, receiver, arguments):
        return None
    if given and call.kind == "call" and not call.target and name in libraries.mutators:
        state.initialized = join([state.initialized, state.through_here(given)])
    if given and call.kind != "new" and _has_object(state, call) and _keeps(state, call):
        return join([receiver, _mutate(state, call, arguments)])
    if name.startswith(_KEYED_GETS) and call.args and _has_object(state, call) and (receiver or name in _KEYED_GETS):
        return state.look_up(receiver, call.args[0]) if receiver else None
    result = join([receiver, given])
    return result.whole() if result and (name in libraries.serializers or name in libraries.comparisons) else result


def after_sink(state: State, call: Expr, receiver: Taint | None, arguments: Arguments, carries: bool) -> Taint | None:
    """A request that is being built holds the data. A response does not."""
    given = join(arguments)
    if not carries:
        return None
    if given and call.kind != "new" and call.target and root_of(call.target).variable:
        state.put_into(call.target, given.whole())
    return join([receiver, given.whole() if given else None])


def _keeps(state: State, call: Expr) -> bool:
    return call.name in state.libraries.mutators or state.resolver.call(call, state.scope).receiver.name == BUILDER


def _has_object(state: State, call: Expr) -> bool:
    return call.target is not None and not state.resolver.type(call.target, state.scope).static


def _mutate(state: State, call: Expr, arguments: Arguments) -> Taint | None:
    value = join(arguments)
    assert value and call.target
    if call.name.startswith(_KEYED_PUTS) and len(call.args) == 2 and not arguments[0]:
        value = state.under_key(value, call.args[0])
    elif call.name in state.libraries.serializers:
        value = value.whole()
    if not _is_service(state, call.target):
        state.touch(call, "put")
        state.put_into(call.target, value)
        if call.name in state.libraries.publishers and call.target.variable:
            state.late[call.target.variable] = state.through_here(value)
        if call in state.flow.handovers:
            _into_files(state, call.target, value)
    return value


def _into_files(state: State, stream: Expr, value: Taint) -> None:
    """What is written to a stream is in the file that the stream was opened on, which may be sent next."""
    queue = [root_of(stream)]
    for expr in queue:
        if expr.variable and state.resolver.type(expr, state.scope).name == "java.io.File":
            state.add(expr.variable, value.whole())
        elif expr.variable or expr.kind == "new":
            queue += [each for each in (expr.variable.values if expr.variable else expr.args[:1]) if each not in queue]


def _is_service(state: State, expr: Expr) -> bool:
    """A view or a manager that is given the data does not stand for it afterwards."""
    names = state.program.classes.names_of(state.resolver.type(expr, state.scope))
    serves = any(name.startswith("android.widget") or name.endswith(state.libraries.services) for name in names)
    return serves or expr.kind in ("this", "super")


def _fill(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> bool:
    position = 0 if call.name == "addAll" and not _has_object(state, call) else state.libraries.fills.get(call.name)
    if position is None or position >= len(call.args):
        return False
    if value := join([receiver, *arguments[:position], *arguments[position + 1 :]]):
        handovers.record_write(state, call, call.args[position], value)
        state.put_into(call.args[position], value.whole())
        if call in state.flow.handovers:
            _into_files(state, call.args[position], value)
    return True
