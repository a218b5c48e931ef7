"""Where the data goes when it leaves a method."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from prigen_ci.facts.code import Expr, Statement, parts_of, statements_in
from prigen_ci.facts.declarations import Field, Method
from prigen_ci.flow.values import THROWN, Exit, Outcome, Place, Stored
from prigen_ci.program.program import Program
from prigen_ci.program.usages import Site
from prigen_ci.segments.segment import Step

_INWARD = ("argument", "listener")
_BOILERPLATE = ("equals", "hashCode", "writeToParcel")
"""These touch every field, and say nothing of what the app does with one."""


class Link(NamedTuple):
    origin: Step
    exit: Exit
    method: Method

    @property
    def inward(self) -> bool:
        """A call into the method. What it gives back is part of the caller's own flow."""
        return self.exit.kind in _INWARD


class Links:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._users = program.tracker.cache(self._find_users)

    def from_step(self, step: Step, to_callers: bool = False) -> Iterator[Link]:
        askers = step.entry.source.only_for if step.entry.source else ()
        for exit in step.flow.exits.values():
            if exit.kind == "return" and step.link in _INWARD and not to_callers:
                continue
            methods = [exit.method] if exit.method else [each for place, _ in exit.seeds for each in self._users(place)]
            for method in methods:
                if method.name not in _BOILERPLATE and (exit.kind != "return" or not askers or method in askers):
                    yield Link(step, exit, method)

    def _find_users(self, place: Place) -> Sequence[Method]:
        usages = self._program.usages
        sites: Iterable[Site] = ()
        if isinstance(place, Field):
            sites = usages.readers(place)
        elif isinstance(place, Outcome):
            sites = [each for each in usages.callers(place.method) if place.slot != THROWN or _catches(each.method)]
        elif isinstance(place, Stored):
            return sorted(self._with_key(place.key), key=lambda method: method.order)
        return list(dict.fromkeys(site.method for site in sites))

    def _with_key(self, key: str) -> set[Method]:
        """The methods that have the string, or a constant for it."""
        words = re.findall(r"[\w$]+", key)
        files = self._program.files.with_word(max(words, key=len)) if words else ()
        quoted = f'"{key}"'
        literal = {method for file in files if quoted.encode() in file.text for method in file.methods_with(quoted)}
        constants = [method.owner.fields.get(method.name) for method in literal if not method.callable]
        return literal | {site.method for each in constants if each for site in self._program.usages.readers(each)}


def _catches(method: Method) -> bool:
    return any(statement.kind == "catch" for statement in statements_in(method.function.body))


def is_plain(method: Method) -> bool:
    """Whether a method is a getter, a setter, a constructor that only stores, or a one-line delegate."""
    body = [statement for statement in method.function.body if not _is_trivial(statement)]
    while len(body) == 1 and _is_guard(body[0]):
        body = list(body[0].blocks[0])
    # A Kotlin property that only shows another, as `val state = _state.asStateFlow()` does, is a getter.
    if not (method.callable or method.owner.file.kotlin) or any(
        statement.blocks or _has_block(statement) for statement in body
    ):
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
