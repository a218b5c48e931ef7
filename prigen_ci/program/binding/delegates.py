"""A delegated property is a field that holds the value. What the delegate does besides is added here."""

from __future__ import annotations

from prigen_ci.facts.code import Expr, Statement
from prigen_ci.facts.declarations import Field
from prigen_ci.program.binding import invocations, operators, overloads
from prigen_ci.program.binding.context import Context
from prigen_ci.program.classes import Type

DELEGATE = "<delegate>"
_WRAPPERS = ("State", "MutableState", "Lazy")
_WATCHERS = ("observable", "vetoable")


def value(context: Context, delegate: Expr) -> Expr:
    """The property's first value, with the property's type."""
    if delegate.name in _WATCHERS and delegate.args and not context.method.callable:
        _give_new_value(context, overloads.plain(delegate.args)[-1])
    bound = context.expr(delegate)
    line, unused = bound.line, [Expr("constant", "null"), Expr("constant", "null")]
    bound = operators.own(context, "provideDelegate", bound, unused, line) or bound
    found = context.type(bound)
    if match := overloads.member(context, found, "getValue", unused):
        read = invocations.own_call(context, "getValue", None, match, Expr("call", line=line))
        held = Expr("choice", DELEGATE, None, [Expr("constant", "null"), bound, read], line)
        return context.typed(held, context.resolver.result_type(match.call.methods[0]))
    if found.simple in _WRAPPERS:
        return context.typed(Expr("cast", target=bound), found.args[-1] if found.args else Type())
    return bound


def _give_new_value(context: Context, watcher: Expr) -> None:
    for function in [each for each in watcher.functions if each.parameters]:
        new, line = Expr("local", variable=function.parameters[-1], line=function.line), function.line
        given = Expr("assign", "=", new, [Expr("field", context.method.name, line=line)], line)
        function._body = [Statement("do", line, line, context.method.function, [given]), *function.body]


def assigned(context: Context, field: Field, new: Expr, line: int) -> Expr:
    """The value to assign, after the `setValue` of a delegate that the repository declares has had it."""
    readable = (
        field.initializer
        and b" by " in field.initializer.text
        and context.resolver.binding.may_infer_from(field.initializer)
    )
    held = field.value if readable else None
    if not held or held.name != DELEGATE or held.kind != "choice":
        return new
    owner = context.resolver.type(held.args[1], field.owner)
    nothing = Expr("constant", "null")
    match = overloads.member(context, owner, "setValue", [nothing, nothing, new])
    if not match:
        return new
    call = invocations.own_call(context, "setValue", None, match, Expr("call", "setValue", line=line))
    return Expr("choice", args=[call, new, nothing], line=line)
