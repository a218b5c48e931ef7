"""Tells a look for the app's own process or service from a read of what else runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from prigen_ci.facts.code import Expr, Statement, parts_of, returned_by, statements_in
from prigen_ci.facts.declarations import Method
from prigen_ci.program.usages import Usages

_ITSELF = ("myPid", "myUid", "getPackageName", "APPLICATION_ID", "getProcessName", "getClass")
_PICKS = ("find", "findLast", "first", "firstOrNull", "last", "lastOrNull", "single", "singleOrNull", "filter", "any")
_TESTS = ("none", "anyMatch", "noneMatch", "count")
_COUNTS = ("isEmpty", "isNullOrEmpty", "size", "getIndices")
_EQUALS = ("==", "equals", "equalsIgnoreCase")
_KEEPS = ("stream", "orEmpty", "asSequence", "toList", "iterator")


def only_finds_itself(usages: Usages, method: Method, read: Expr) -> bool:
    """Whether every use of the list is a search for the entry that equals the app's own id, package or class."""
    parents = {part: expr for expr in method.exprs for part in (expr.target, *expr.args) if part}
    uses = list(_uses(method, read, parents))
    return bool(uses) and all(map(_Search(usages, method).is_done_by, uses))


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
    elif not user or not (any(part.name == "null" for part in user.args) or user.name in _COUNTS):
        yield user or value


class _Search:
    def __init__(self, usages: Usages, method: Method) -> None:
        self._usages = usages
        self._method = method

    def is_done_by(self, use: Expr) -> bool:
        if use.kind == "call" and use.name in (*_PICKS, *_TESTS) and use.args and use.args[-1].functions:
            function = use.args[-1].functions[0]
            return all(map(self._is_itself, returned_by(function) or _values(function.body)))
        if use.kind != "element" and use.name != "get":
            return False
        statement = self._method.statement_of(use)
        loops = [loop for loop in statements_in(self._method.function.body) if loop.kind == "loop"]
        round_it = [loop for loop in loops if loop is statement or statement in statements_in(loop.blocks[0])]
        return bool(round_it) and self._skips_others(round_it[-1].blocks[0])

    def _skips_others(self, body: Sequence[Statement]) -> bool:
        """Whether a loop does nothing with an entry that is not the app's."""
        acting = [statement for statement in body if not _declares(statement) and not _counts(statement)]
        if not acting or acting[0].kind != "if":
            return False
        if not any(acting[0].blocks):  # All that the branch had was a `continue`.
            return self._is_another(acting[0].exprs[0])
        return all(s.kind == "if" and s.blocks[0] and not s.blocks[1] and self._is_itself(s.exprs[0]) for s in acting)

    def _is_itself(self, test: Expr) -> bool:
        if test.name == "&&":
            return any(map(self._is_itself, test.args))
        return test.name in _EQUALS and self._has_own_name(test)

    def _is_another(self, test: Expr) -> bool:
        if test.name == "||":
            return any(map(self._is_another, test.args))
        return self._is_itself(test.args[0]) if test.name == "!" else test.name == "!=" and self._has_own_name(test)

    def _has_own_name(self, test: Expr) -> bool:
        return any(_names_itself(part) or self._is_always_own(part) for part in _with_values(test))

    def _is_always_own(self, expr: Expr) -> bool:
        """Whether it is a parameter for which every caller gives the app's own id or name."""
        if not expr.variable or expr.variable.parameter_of is not self._method.function:
            return False
        given = [value for value, _ in self._usages.given_for(expr.variable, self._method)]
        return bool(given) and all(any(map(_names_itself, _with_values(value))) for value in given)


def _values(body: Sequence[Statement]) -> list[Expr]:
    return [expr for statement in statements_in(body, nested=False) for expr in statement.exprs]


def _counts(statement: Statement) -> bool:
    """A loop's `i++`."""
    return statement.kind == "do" and all(expr.variable for expr in statement.exprs)


def _declares(statement: Statement) -> bool:
    """A statement that only gives a local name to a part of the entry."""
    return statement.kind == "do" and all(
        e.kind == "assign" and e.name == "=" and e.target and e.target.variable and len(e.target.variable.values) == 1
        for e in statement.exprs
    )


def _with_values(test: Expr) -> list[Expr]:
    parts = list(parts_of([test]))
    return [*parts, *parts_of(value for part in parts if part.variable for value in part.variable.values)]


def _names_itself(expr: Expr) -> bool:
    is_class = expr.kind == "class" or bool(expr.variable and expr.variable.type and expr.variable.type.name == "Class")
    return is_class or (
        expr.name in _ITSELF and not (expr.name == "getProcessName" and expr.target and expr.target.variable)
    )
