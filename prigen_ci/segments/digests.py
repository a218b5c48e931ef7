"""Digests of facts. Layout, comments, the order of members, locals' names and the file's place leave no trace."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from functools import lru_cache

from prigen_ci.facts.code import Expr, Statement, Variable, parts_of, statements_in
from prigen_ci.facts.declarations import Method
from prigen_ci.program.tracking import Tracker
from prigen_ci.routes.step import Step
from prigen_ci.segments.segment import Segment


def digest(value: object) -> str:
    return hashlib.blake2b(repr(value).encode(), digest_size=8).hexdigest()


def _shape(exprs: Iterable[Expr], numbers: dict[Variable, int]) -> Iterator[object]:
    for expr in parts_of(exprs):
        if expr.variable:
            yield numbers.setdefault(expr.variable, len(numbers)), expr.variable.type
        else:
            yield expr.kind, expr.name, expr.type, len(expr.args), [function.name for function in expr.functions]


@lru_cache(maxsize=2**14)
def statement_digest(statement: Statement) -> str:
    return digest([statement.kind, *_shape(statement.exprs, {})])


class Digests:
    def __init__(self, tracker: Tracker) -> None:
        self._method = tracker.cache(self._of_method)
        self._step = tracker.cache(self._of_step)

    def _of_method(self, method: Method) -> str:
        numbers = {parameter: at for at, parameter in enumerate(method.function.parameters)}
        body = [
            (s.kind, [*map(len, s.blocks)], [*_shape(s.exprs, numbers)]) for s in statements_in(method.function.body)
        ]
        return digest([method.owner.name, method.name, body])

    def _of_step(self, step: Step) -> object:
        """The method, and what its flow came to, which is how a constant, import or type elsewhere shows."""
        roles = sorted((statement_digest(s), sorted(touch.roles)) for s, touch in step.flow.touches.items())
        uses = sorted((use.destination, use.recipient.name if use.recipient else "") for use in step.uses)
        return self._method(step.method), step.link, roles, uses

    def of(self, segment: Segment) -> str:
        steps = [self._step(step) for step in segment.steps]
        return digest(
            [
                segment.data,
                statement_digest(segment.source.statement),
                bool(segment.travelling),
                segment.last.weak,
                steps,
            ]
        )
