"""An operator that the repository defines becomes a call of its function. Any other stays what it is in Java."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.facts.code import Expr
from prigen_ci.facts.operators import BINARY, COMPARISONS, UNARY
from prigen_ci.program.binding import forwarding, invocations, overloads
from prigen_ci.program.binding.context import Context
from prigen_ci.program.binding.overloads import Match

_NUMBERS = ("int", "long", "short", "byte", "float", "double", "char")


def own(context: Context, name: str, target: Expr, args: Sequence[Expr], line: int) -> Expr | None:
    """Gives the call of the repository's function for these operands, of which only lambdas are unbound."""
    call = Expr("call", name, line=line)
    owner = context.type(target)
    if owner.classes:
        receiver = forwarding.delegate(context, owner, target, name, args) or target
        match = overloads.member(context, context.type(receiver), name, args)
        if match and _is_operator(match):
            return invocations.own_call(context, name, receiver, match, call)
    match = overloads.extension(context, context.extension_holders(name), name, [target, *args])
    if match and _is_operator(match) and _is_meant(context, match):
        return invocations.own_call(context, name, None, match, call)
    return None


def _is_operator(match: Match) -> bool:
    """Java has no such modifier, so any method of the right name counts."""
    method = match.call.methods[0]
    return method.function.operator or not method.owner.file.kotlin


def _is_meant(context: Context, match: Match) -> bool:
    """An extension needs an operand that vouches for it, since most `+` and `[]` are the language's or a library's."""
    method = match.call.methods[0]
    operands = list(zip(match.args, method.function.parameters, strict=False))[method.function.contexts :]
    fits, vouches = [], []
    for position, (operand, parameter) in enumerate(operands):
        given, wanted = context.type(operand), context.classes.resolve(parameter.type, method.owner)
        is_same = context.is_a(given, wanted)
        is_known = given.exact and len(given.name) > 1 and len(wanted.name) > 1 and wanted.simple != "Object"
        is_plain = wanted.name in _NUMBERS or (wanted.simple == "String" and (position > 0 or method.name == "plus"))
        fits.append(is_same or not is_known or not (wanted.classes or is_plain) or operand.kind == "constant")
        vouches.append(is_same and not is_plain)
    return all(fits) and (any(vouches) or method.name in context.imports)


def operation(context: Context, expr: Expr) -> Expr:
    sign, operands = expr.name, invocations.arguments(context, expr.args)
    if len(operands) == 1 and sign in UNARY:
        return _unary(context, expr, operands[0])
    done = operands[:1]
    for operand in operands[1:]:
        # In `a + b + c` the left operand of the second sign is the result of the first.
        call = _binary(context, sign, done[0], operand, expr.line) if len(done) == 1 else None
        done = [call] if call else [*done, operand]
    if len(done) < len(operands) and len(done) == 1:
        return (
            Expr("operator", sign, None, [done[0], Expr("constant", "0")], expr.line)
            if sign in COMPARISONS
            else done[0]
        )
    args = [context.expr(operand) if operand.kind == "lambda" else operand for operand in done]
    return Expr("list", args=args) if sign.startswith("..") else Expr("operator", sign, None, args, expr.line)


def _binary(context: Context, sign: str, left: Expr, right: Expr, line: int) -> Expr | None:
    name = BINARY.get(sign) or COMPARISONS.get(sign)
    return own(context, name, left, [right], line) if name else None


def _unary(context: Context, expr: Expr, operand: Expr) -> Expr:
    operand = context.expr(operand) if operand.kind == "lambda" else operand
    call = own(context, UNARY[expr.name], operand, (), expr.line)
    if expr.name not in ("++", "--"):
        return call or Expr("operator", expr.name, None, [operand], expr.line)
    if call and operand.kind in ("local", "name", "member"):
        return Expr("assign", "=", operand, (call,), expr.line)
    return call or operand


def element(context: Context, whole: Expr, line: int) -> Expr:
    """Gives what a loop takes from a value, through the repository's `iterator` and `next` where it has them."""
    iterator = own(context, "iterator", whole, (), line) or whole
    return own(context, "next", iterator, (), line) or Expr("element", "", iterator, (), line)
