"""Members that no declaration shows: those of pairs, of generated messages, and of objects whose type is lost."""

from __future__ import annotations

from prigen_ci.facts.code import Expr
from prigen_ci.facts.properties import property_name
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import MEMBER, Arguments, Taint, join

_COMPONENT = "component"


def made(state: State, new: Expr, arguments: Arguments) -> Taint | None:
    """A pair has each argument in a member of its own. Any other object of a library's holds them all."""
    names = state.libraries.tuples.get(new.type.name if new.type else "", ())
    if len(names) != len(arguments):
        return join(arguments)
    return join(value.inside(MEMBER + name) for name, value in zip(names, arguments, strict=True) if value)


def set_on_message(state: State, call: Expr, value: Taint) -> Taint:
    """`message.toBuilder().setName(x)` has x in the message's `name`."""
    builder = call.target
    while builder and builder.name not in state.libraries.message_builders:
        builder = builder.variable.values[0] if _is_plain_variable(builder) and builder.variable else builder.target
    is_setter = builder and call.name.startswith("set") and len(call.args) == 1
    return value.inside(MEMBER + property_name(call.name)) if is_setter else value


def _is_plain_variable(expr: Expr) -> bool:
    return bool(expr.variable and len(expr.variable.values) == 1 and expr.variable.values[0].line < expr.line)


def read(state: State, expr: Expr, holder: Taint) -> Taint | None:
    """What a getter without arguments, a `componentN` or a field gives, where the repository does not declare it."""
    if not holder.parts or not expr.target:
        return holder
    found = state.resolver.type(expr.target, state.scope)
    name = property_name(expr.name) if expr.kind == "call" and expr.name.startswith(("get", "is")) else expr.name
    is_known = found.exact and len(found.name) > 1
    if is_known and (names := state.libraries.tuples.get(found.simple)):
        name = {f"{_COMPONENT}{number}": member for number, member in enumerate(names, 1)}.get(name, name)
        return holder.member(name) if name in names else holder
    if expr.name in state.libraries.elements or (expr.kind == "call" and name == expr.name):
        return holder
    if is_known:
        return holder if found.args else _of_message(state, holder, name)
    fields = [state.program.classes.field(filled.owner, name) for filled in holder.fields]
    is_theirs = fields and all(fields) and name not in state.libraries.contents
    return join(holder.field(field) for field in fields if field) if is_theirs else holder


def _of_message(state: State, message: Taint, name: str) -> Taint | None:
    """A generated getter begins with its member's name, as `getCodeBytes` does. Any getter may give a pair."""
    of_pairs = {member for members in state.libraries.tuples.values() for member in members}
    meant = [member for member in message.members if name.startswith(member)]
    return message if of_pairs.intersection(message.members) else join(map(message.member, meant or [name]))
