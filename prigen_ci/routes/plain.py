"""Getters, setters and one-line delegates, which tell the model little."""

from __future__ import annotations

from prigen_ci.facts.code import Expr, Statement, parts_of
from prigen_ci.facts.declarations import Method


def is_plain(method: Method) -> bool:
    """Whether a method is a getter, a setter, a constructor that only stores, or a one-line delegate."""
    # A Kotlin property that only shows another, as `val state = _state.asStateFlow()` does, is a getter.
    if not method.owner.file.kotlin and not method.callable:
        return False
    body = [statement for statement in method.function.body if not _is_trivial(statement)]
    while len(body) == 1 and _is_guard(body[0]):
        body = list(body[0].blocks[0])
    if any(statement.blocks or _has_block(statement) for statement in body):
        return False
    return len(body) <= 1 or all(_only_stores(statement) for statement in body)


def _is_trivial(statement: Statement) -> bool:
    """`return this`, or leaving early because something is null."""
    if statement.kind == "return":
        return all(expr.kind in ("this", "constant") for expr in statement.exprs)
    return statement.kind == "if" and _is_guard(statement) and all(map(_is_trivial, statement.blocks[0]))


def _is_guard(statement: Statement) -> bool:
    """A null check with no else, or a loop over listeners."""
    if statement.kind == "loop":
        return statement.exprs[0].kind == "assign"
    return statement.kind == "if" and not statement.blocks[1] and any(e.name == "null" for e in statement.exprs[0].args)


def _has_block(statement: Statement) -> bool:
    return any(len(function.body) > 1 or function.name for e in parts_of(statement.exprs) for function in e.functions)


def _only_stores(statement: Statement) -> bool:
    return all(_is_store(expr) or (expr.target and expr.target.kind == "super") for expr in statement.exprs)


def _is_store(expr: Expr) -> bool:
    return expr.kind == "assign" and expr.target is not None and expr.target.kind in ("name", "member")
