"""Data that a library carries from one method of the repository to another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

from prigen_ci.facts.code import Expr, Function
from prigen_ci.flow.state import State, field_seeds, seeds_of
from prigen_ci.flow.values import Arguments, Stored, Taint, join
from prigen_ci.program.listeners import Callee
from prigen_ci.program.tracking import Name


def pass_on(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> None:
    libraries, given = state.libraries, join(arguments)
    if given and call.name in libraries.relays:
        name, start = libraries.relays[call.name]
        _deliver(state, call, _receivers(state, call, name), arguments[start:])
    if given and call.name in libraries.buses and len(call.args) == 1:
        subscribers = state.program.subscribers.of(state.resolver.type(call.args[0], state.scope))
        _deliver(state, call, subscribers, arguments)
    if given and call.name in libraries.escapes:
        for seed in field_seeds(given):
            state.leave("field", given, [seed])
    observer = call.args[-1] if call.args and call.name in libraries.subscribers else None
    if receiver and observer and not observer.functions and observer.kind != "reference":
        _deliver(state, call, state.program.listeners.held_by(state.site(observer), libraries.observers), [receiver])
    keep(state, call, arguments)


def _receivers(state: State, call: Expr, name: str) -> Sequence[Callee]:
    if call.target:
        return state.program.listeners.held_by(state.site(call.target), [name])
    return _siblings(state, state.statement.function, name)


def _siblings(state: State, function: Function, name: str) -> list[Callee]:
    if function.host:
        return [Callee(state.method, each) for each in function.host.functions if each.name == name]
    state.program.tracker.note(Name(name))
    return [Callee(method, method.function) for method in state.scope.methods.get(name, ())]


def _deliver(state: State, call: Expr | None, callees: Iterable[Callee], arguments: Arguments) -> None:
    value = join(arguments)
    for method, function in callees if value else ():
        assert value
        seeds = seeds_of(function, arguments)
        if method is state.method and function is not method.function:
            state.late.update({place: state.through_here(value) for place, _ in seeds})  # type: ignore[misc]
        elif seeds:
            state.leave("listener", value, seeds, method, call)


def pass_result(state: State, function: Function, value: Taint) -> None:
    if function.name in state.libraries.results:
        name, position = state.libraries.results[function.name]
        _deliver(state, None, _siblings(state, function, name), [*[None] * position, value])


def to_log_trees(state: State, call: Expr, value: Taint) -> None:
    """Timber hands each line to the trees that the app planted."""
    _deliver(state, call, state.program.subscribers.log_trees(), [None, None, value, value])


def keep(state: State, call: Expr, arguments: Arguments) -> None:
    """A preference or an extra goes on to whoever reads its key."""
    value = arguments[1] if len(arguments) == 2 and call.name.startswith("put") else None
    if value and (place := _stored(state, call)):
        state.leave("field", value, [(place, value.parts)])


def read_back(state: State, call: Expr) -> Taint | None:
    if not call.args or not call.name.startswith("get") or state.watched.isdisjoint(("preference", "extra")):
        return None
    place = _stored(state, call)
    value = state.held.get(place) if place else None
    if value:
        state.touch(call, "stored")
    return value


def _stored(state: State, call: Expr) -> Stored | None:
    owner = state.resolver.call(call, state.scope).receiver.name
    store: Literal["preference", "extra"]
    if call.name.endswith("Extra") or (call.name.startswith("get") and owner == "android.content.Intent"):
        store = "extra"
    elif owner.startswith("android.content.SharedPreferences"):
        store = "preference"
    else:
        return None
    key = state.program.marks.text(state.site(call.args[0]))
    return Stored(store, key) if key else None
