"""A context parameter is a leading parameter, as it is for Java. A call fills it with the nearest value of its type."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from prigen_ci.facts.code import CONTEXT_PARAMETER, Expr
from prigen_ci.program.binding.context import Context
from prigen_ci.program.classes import Type, type_of_class


def argument(context: Context, wanted: Type) -> Expr:
    """Where no value is known to fit, the nearest that may fit is taken: a library's class has unknown ancestors."""
    candidates = [
        value for value in (*context.in_context, *context.lambda_contexts) if value.variable not in context.absent
    ]
    values = [context.expr(replace(candidate, line=context.line)) for candidate in candidates]
    for owner in context.scope.outward():
        values.append(context.typed(Expr("this", "" if owner is context.scope else owner.name), type_of_class(owner)))
    known = (value for value in values if context.is_a(context.type(value), wanted))
    possible = (value for value in values if _may_be(context.type(value), wanted))
    return next(known, None) or next(possible, None) or Expr("constant", "null")


def _may_be(given: Type, wanted: Type) -> bool:
    return not given.name or not given.exact or len(wanted.name) < 2 or not (given.classes or wanted.classes)


def split(signature: Sequence[Type]) -> tuple[list[Type], list[Type]]:
    """Divides the arguments of a function type into the types of its context, and the rest."""
    contexts = [part.args[0] for part in signature if part.name == CONTEXT_PARAMETER]
    return contexts, list(signature[len(contexts) :])
