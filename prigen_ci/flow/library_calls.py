"""Calls whose code is not in the repository. catalog/libraries.yml says what they do."""

from __future__ import annotations

from prigen_ci.facts.code import ARRAY, Expr, root_of
from prigen_ci.flow import handovers, heap, members
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import KEYS, MEMBER, Arguments, Taint, join
from prigen_ci.program.classes import BUILDER
from prigen_ci.program.resolver import is_constant_name

_KEYED_PUTS = ("put", "addProperty", "accumulate")
_MADE_OF_PAIRS = ("HashMap", "Bundle", "ContentValues", "Data")
_KEYS = ("getKey", "keySet", "keys", "component1")
_VALUES = ("get", "getValue", "values", "getOrDefault", "getOrPut", "getOrElse", "remove", "component2")
_KEYED_GETS = ("get", "opt", "remove")


def evaluate(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> Taint | None:
    libraries, name, given = state.libraries, call.name, join(arguments)
    if libraries.gives_nothing(name, state.entry.data):
        state.touch(call, "metadata" if receiver and not given else "query")
        return receiver if name in libraries.failures else None
    state.touch(call, "library" if given else "use")
    if receiver and name in _VALUES:
        receiver = receiver.without(KEYS)
    elif receiver and name in _KEYS:
        receiver = receiver.under(KEYS) or (receiver if name == "component1" else receiver.member("first"))
    if receiver and not call.args and call.kind == "call":
        receiver = members.read(state, call, receiver)
    if receiver and len(call.args) == 1 + name.startswith("put") and name in libraries.overwriters:
        _forget_key(state, call)
    if name in libraries.comparisons:
        state.touch(call, "compare")
    if _fill(state, call, receiver, arguments):
        return None
    if given and call.kind == "call" and not call.target and name in libraries.mutators:
        state.initialized = join([state.initialized, state.through_here(given)])
    if given and call.kind != "new" and has_object(state, call) and _keeps(state, call):
        return join([receiver, _mutate(state, call, arguments)])
    if name.startswith(_KEYED_GETS) and call.args and has_object(state, call) and (receiver or name in _KEYED_GETS):
        return state.look_up(receiver, call.args[0]) if receiver else through_table(state, call, given)
    if (
        arguments[:1] != [None]
        and given
        and any(not access.writes for access in state.channels.accesses(state.site(call)))
    ):
        given = join(arguments[1:])  # What is stored under a key is not the key.
    result = join([receiver, _keyed(state, call, arguments) if call.kind == "new" else given])
    if result and name in libraries.comparisons:
        return None if result.fields else result.whole()
    return _serialized(result, name in libraries.mappers) if result and name in libraries.serializers else result


def through_table(state: State, lookup: Expr, index: Taint | None) -> Taint | None:
    """A constant table turns the data into other words, as a table of hex digits does."""
    table = lookup.target
    if not index or index.parts or not table:
        return None
    if table.variable:
        values = [root_of(value) for value in table.variable.values]
        is_table = bool(values) and all(
            value.kind == "text" or (value.kind == "list" and value.args) for value in values
        )
    else:
        is_table = root_of(table).kind == "text" or is_constant_name(table.name)
        if not is_table and table.kind in ("name", "member") and (field := state.resolver.field(table, state.scope)):
            is_table = field.final and bool(field.value) and root_of(field.value or table).kind == "text"
    return index if is_table else None


def _keyed(state: State, made: Expr, arguments: Arguments) -> Taint | None:
    """`mapOf("k" to v)` and `bundleOf("k" to v)` have the data under its key."""
    if not made.type or made.type.name not in _MADE_OF_PAIRS:
        return members.made(state, made, arguments)
    keyed = []
    for pair, value in zip(made.args, arguments, strict=False):
        is_pair = pair.kind == "new" and pair.type and pair.type.name == "Pair" and len(pair.args) == 2
        second = value.member("second") if value else None
        keyed.append(state.under_key(second, pair.args[0]) if second and is_pair else second)
        keyed.append(value.under(f"{MEMBER}first") if value else None)
    return join(keyed)


def _forget_key(state: State, call: Expr) -> None:
    """A local map no longer has what was under a key that is removed or given another value."""
    variable = call.target.variable if call.target else None
    held = state.held.get(variable) if variable else None
    if variable and held and (key := state.channels.keys.of(state.site(call.args[0]))):
        state.held.put(variable, held.without(key))


def _serialized(value: Taint, can_be_parsed: bool) -> Taint:
    """JSON that is parsed again gives an object with the data in the same fields."""
    return value.unkeyed() if can_be_parsed else value.whole()


def after_sink(state: State, call: Expr, receiver: Taint | None, arguments: Arguments, carries: bool) -> Taint | None:
    """A request that is being built holds the data. A response does not."""
    given = join(arguments)
    if given and call.target and call.name in state.libraries.stores:
        heap.put_into(state, call.target, given)
    if not carries:
        return None
    if given and call.kind != "new" and call.target and root_of(call.target).variable:
        heap.put_into(state, call.target, given.whole())
    return join([receiver, given.whole() if given else None])


def _keeps(state: State, call: Expr) -> bool:
    receiver = state.resolver.call(call, state.scope).receiver
    if call.name == "format":  # Only a stream keeps what it formats.
        return receiver.name.endswith(("Writer", "Stream", "java.util.Formatter"))
    return call.name in state.libraries.mutators or receiver.name == BUILDER


def has_object(state: State, call: Expr) -> bool:
    return call.target is not None and not state.resolver.type(call.target, state.scope).static


def _mutate(state: State, call: Expr, arguments: Arguments) -> Taint | None:
    value = join(arguments)
    assert value and call.target
    if call.name.startswith(_KEYED_PUTS) and len(call.args) == 2 and not arguments[0]:
        value = state.under_key(value, call.args[0])
    elif call.name == "put" and len(call.args) == 2 and arguments[0]:
        value = join([arguments[0].inside(KEYS), arguments[1]]) or value
    elif call.name in state.libraries.serializers:
        value = value.whole()
    else:
        value = members.set_on_message(state, call, value)
    if not _is_service(state, call.target):
        state.touch(call, "put")
        heap.put_into(state, call.target, value)
        if call.name in state.libraries.publishers and call.target.variable:
            state.keep_late(call.target.variable, value)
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
    return expr.kind in ("this", "super") or heap.holds_nothing(state, state.resolver.type(expr, state.scope))


def _is_array(state: State, expr: Expr) -> bool:
    found = state.resolver.type(expr, state.scope)
    return found.name == ARRAY or (found.exact and found.name.startswith("kotlin.") and found.name.endswith("Array"))


def _fill(state: State, call: Expr, receiver: Taint | None, arguments: Arguments) -> bool:
    position = 0 if call.name == "addAll" and not has_object(state, call) else state.libraries.fills.get(call.name)
    if call.name == "get" and receiver and call.args and _is_array(state, call.args[0]):
        position = 0  # A buffer's bulk read.
    if position is None or position >= len(call.args):
        return False
    if value := join([receiver, *arguments[:position], *arguments[position + 1 :]]):
        handovers.record_write(state, call, call.args[position], value)
        heap.put_into(state, call.args[position], value.whole())
        if call in state.flow.handovers:
            _into_files(state, call.args[position], value)
    return True
