"""An operator that the repository defines becomes a call of its function. Any other stays what it is in Java."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.facts.code import Expr
from prigen_ci.facts.operators import BINARY, COMPARISONS, UNARY
from prigen_ci.program.binding import forwarding, invocations, overloads
from prigen_ci.program.binding.context import Context
from prigen_ci.program.binding.overloads import Match
from prigen_ci.program.classes import Type

_NUMBERS = ("int", "long", "short", "byte", "float", "double", "char")
_BASES = ("Object", "CharSequence", "Number", "Comparable")


def own(context: Context, name: str, target: Expr, args: Sequence[Expr], line: int) -> Expr | None:
    """Gives the call of the repository's function for these operands, of which only lambdas are unbound."""
    call = Expr("call", name, line=line)
    owner = context.type(target)
    if owner.classes:
        receiver = forwarding.delegate(context, owner, target, name, args) or target
        match = overloads.member(context, context.type(receiver), name, args)
        if match and match.call.methods[0].may_be_operator:
            return invocations.own_call(context, name, receiver, match, call)
    match = overloads.extension(context, context.extension_holders(name), name, [target, *args])
    if match and match.call.methods[0].may_be_operator and _is_meant(context, match):
        return invocations.own_call(context, name, None, match, call)
    return None


def _is_meant(context: Context, match: Match) -> bool:
    """An extension needs an operand that vouches for it, since most `+` and `[]` are the language's or a library's."""
    method = match.call.methods[0]
    function = method.function
    given = [context.type(operand) for operand in match.args[function.contexts :]]
    wanted = [context.classes.resolve(p.type, method.owner) for p in function.parameters[function.contexts :]]
    pairs = list(zip(given, wanted, strict=False))
    if given[0].simple == "String" and method.name == "plus":
        return False  # A string's own `plus` takes anything, and a member wins over an extension.
    if any(_cannot_be(context, *pair) for pair in pairs):
        return False
    is_on_string = given[0].simple == wanted[0].simple == "String"
    return is_on_string or any(context.is_a(ours, theirs) and not _family(theirs) for ours, theirs in pairs)


def _cannot_be(context: Context, given: Type, wanted: Type) -> bool:
    if not given.exact or len(given.name) < 2 or len(wanted.name) < 2 or wanted.simple in _BASES:
        return False
    return _family(given) != _family(wanted) or (bool(wanted.classes) and not context.is_a(given, wanted))


def _family(found: Type) -> str:
    """Tells numbers and strings from all other types."""
    return "number" if found.name in _NUMBERS else "text" if found.simple == "String" else ""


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
