"""The types that library calls give, which Java code would have written down."""

from __future__ import annotations

from prigen_ci.facts.code import Expr, Function, statements_in
from prigen_ci.program.binding.context import Context
from prigen_ci.program.classes import Type

STATE = "androidx.compose.runtime.State"


def typed(context: Context, call: Expr, written: Type | None = None) -> Expr:
    """`written` is the call's last type argument."""
    found = _result(context, call, written)
    return context.typed(call, found) if found else call


def _result(context: Context, call: Expr, written: Type | None) -> Type | None:
    known, name = context.known, call.name
    receiver = context.type(call.target) if call.target else Type()
    last = call.args[-1] if call.args else None
    if written:
        return Type("kotlin.Iterable", args=(written,)) if name in known.of_elements else written
    if given := known.returns.get(f"{receiver.simple}.{name}") or known.returns.get(name):
        return Type(given)
    if name in known.same_type or (name in known.elements and not receiver.args and not call.args and receiver.classes):
        return receiver
    if receiver.args and (name in known.elements or name.startswith("component")):
        return receiver.args[0] if name == "component1" else receiver.args[-1]
    if name in known.states:
        return Type(STATE, args=receiver.args[-1:])
    if last and last.kind == "lambda" and name in known.mappers:
        return Type("kotlin.Iterable", args=(returned(context, last.functions[0]),), exact=False)
    if last and last.kind == "block" and not call.target:
        return _built(context, name, last.functions[0])
    return None


def returned(context: Context, function: Function) -> Type:
    values = [each for s in statements_in(function.body, nested=False) if s.kind == "return" for each in s.exprs]
    return next((found for each in values if (found := context.type(each)).name), Type())


def _built(context: Context, name: str, function: Function) -> Type | None:
    """A flow holds what was emitted. A suspended call gives what it was resumed with."""
    builder = function.body[-1].exprs[0].variable
    given = [call.args[0] for call in builder.calls if call.name in _YIELDS and call.args] if builder else []
    element = next((found for each in given if (found := context.type(each)).name), Type())
    return Type("kotlin.Iterable", args=(element,), exact=False) if name in context.known.of_elements else element


_YIELDS = ("emit", "send", "trySend", "trySendBlocking", "offer", "yield", "add", "resume")
