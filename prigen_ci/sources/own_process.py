"""Tells a look for the app's own process or service from a read of what else runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from prigen_ci.facts.code import Expr, Statement, parts_of, returned_by, statements_in
from prigen_ci.facts.declarations import Method

_ITSELF = ("myPid", "myUid", "getPackageName", "APPLICATION_ID", "getProcessName", "getClass")
_PICKS = ("find", "findLast", "first", "firstOrNull", "last", "lastOrNull", "single", "singleOrNull", "filter", "any")
_TESTS = ("none", "anyMatch", "noneMatch", "count")
_KEEPS = ("stream", "orEmpty", "asSequence", "toList", "iterator")


def only_finds_itself(method: Method, read: Expr) -> bool:
    """Whether every use of the list is a search for the entry that equals the app's own id, package or class."""
    parents = {part: expr for expr in method.exprs for part in (expr.target, *expr.args) if part}
    uses = list(_uses(method, read, parents))
    return bool(uses) and all(_is_search(method, use) for use in uses)


def _uses(method: Method, value: Expr, parents: dict[Expr, Expr]) -> Iterator[Expr]:
    """What takes the list, past variables, null checks and views of it."""
    user = parents.get(value)
    if user and user.kind == "assign" and user.target and user.target.variable:
        if user.target is not value:
            mentions = [
                expr for expr in method.exprs if expr.variable is user.target.variable and expr.line >= user.line
            ]
            for mention in mentions:
                if (taker := parents.get(mention)) is None or taker.kind != "assign":
                    yield from _uses(method, mention, parents)
    elif user and (user.kind in ("cast", "choice") or user.name in _KEEPS):
        yield from _uses(method, user, parents)
    elif not user or not (any(part.name == "null" for part in user.args) or user.name in ("isEmpty", "isNullOrEmpty")):
        yield user or value


def _is_search(method: Method, use: Expr) -> bool:
    if use.kind == "call" and use.name in (*_PICKS, *_TESTS) and use.args and use.args[-1].functions:
        return all(map(_is_itself, returned_by(use.args[-1].functions[0]) or _values(use.args[-1].functions[0].body)))
    if use.kind != "element":
        return False
    loop = method.statement_of(use)
    body = [statement for statement in loop.blocks[0] if not _declares(statement)] if loop.kind == "loop" else []
    return bool(body) and all(
        s.kind == "if" and s.blocks[0] and not s.blocks[1] and _is_itself(s.exprs[0]) for s in body
    )


def _values(body: Sequence[Statement]) -> list[Expr]:
    return [expr for statement in statements_in(body, nested=False) for expr in statement.exprs]


def _declares(statement: Statement) -> bool:
    """A statement that only gives a local name to a part of the entry."""
    return statement.kind == "do" and all(
        e.kind == "assign" and e.name == "=" and e.target and e.target.variable and len(e.target.variable.values) == 1
        for e in statement.exprs
    )


def _is_itself(test: Expr) -> bool:
    if test.name == "&&":
        return any(map(_is_itself, test.args))
    return test.name in ("==", "equals", "equalsIgnoreCase") and any(map(_names_itself, _with_values(test)))


def _with_values(test: Expr) -> list[Expr]:
    parts = list(parts_of([test]))
    return [*parts, *parts_of(value for part in parts if part.variable for value in part.variable.values)]


def _names_itself(expr: Expr) -> bool:
    is_class = expr.kind == "class" or bool(expr.variable and expr.variable.type and expr.variable.type.name == "Class")
    return is_class or (
        expr.name in _ITSELF and not (expr.name == "getProcessName" and expr.target and expr.target.variable)
    )
