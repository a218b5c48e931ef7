"""Getters, setters and one-line delegates, which use up no hop."""

from __future__ import annotations

import re

from prigen_ci.facts.code import Expr, Statement, parts_of
from prigen_ci.facts.declarations import Method
from prigen_ci.java.tokens import NOT_CODE

_ONLY_JUMPS = re.compile(rb"(?:return|break|continue)\b[\s(]*[\w.]*[\s)]*\Z")
_MAY_STORE = re.compile(rb"=|super")
_TO_SEMICOLON = re.compile(rb"""(?:[^;"'/-]++|%b|/|-(?!>))*+;""" % NOT_CODE.pattern, re.DOTALL)
"""It does not get past a lambda's arrow."""


def is_plain(method: Method) -> bool:
    """Whether a method is a getter, a setter, a constructor that only stores, or a one-line delegate."""
    # A Kotlin property that only shows another, as `val state = _state.asStateFlow()` does, is a getter.
    if not method.owner.file.kotlin and (not method.callable or _reads_as_busy(method.text)):
        return False
    body = [statement for statement in method.function.body if not _is_trivial(statement)]
    while len(body) == 1 and _is_guard(body[0]):
        body = list(body[0].blocks[0])
    if any(statement.blocks or _has_block(statement) for statement in body):
        return False
    return len(body) <= 1 or all(_only_stores(statement) for statement in body)


def _reads_as_busy(java: bytes) -> bool:
    """Whether the text shows two statements, and one that is no store. That spares parsing most methods."""
    count = at = 0
    stores_only = True
    while match := _TO_SEMICOLON.match(java, at):
        at, text = match.end(), NOT_CODE.sub(b" ", match[0][:-1]).rstrip()
        if not _may_be_trivial(text):
            count += 1
            stores_only = stores_only and bool(_MAY_STORE.search(text))
        if count > 1 and not stores_only:
            return True
    return False


def _may_be_trivial(text: bytes) -> bool:
    """The text is all since the last semicolon, so it may begin with the heads of blocks."""
    return text.endswith((b"{", b"}")) or not text or bool(_ONLY_JUMPS.search(text))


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
