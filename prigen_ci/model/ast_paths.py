"""AST paths, taken from the facts so that they look the same in every language."""

from __future__ import annotations

import random
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prigen_ci.facts.code import Expr, Function, Statement, functions_made_by

MAX_INNER_NODES = 8
_NEARBY_LEAVES = 12
_MAX_LEAVES = 600


class Leaf(NamedTuple):
    word: str
    ancestors: tuple[tuple[int, str], ...]
    """Each node above the leaf, from the root down: its identity and its kind."""
    statement: Statement


class AstPath(NamedTuple):
    start: str
    inner: tuple[str, ...]
    end: str
    statement: Statement


def node_kind(expr: Expr) -> str:
    return f"op{expr.name}" if expr.kind == "operator" else expr.kind


def upward_paths(statement: Statement, wanted: Sequence[Expr]) -> Iterator[tuple[str, ...]]:
    """The path from each wanted expression up to its statement. A dot marks a receiver."""
    stack: list[tuple[Expr, tuple[str, ...]]] = [(expr, (statement.kind,)) for expr in statement.exprs]
    while stack:
        expr, above = stack.pop()
        if expr in wanted:
            yield (node_kind(expr), *above)
        if expr.target:
            stack.append((expr.target, (f".{node_kind(expr)}", *above[: MAX_INNER_NODES - 1])))
        stack += [(each, (node_kind(expr), *above[: MAX_INNER_NODES - 1])) for each in expr.args]


def random_paths(function: Function, count: int) -> list[AstPath]:
    """Leaf-to-leaf paths as the paper draws them. The draw depends on the code alone."""
    leaves = list(_leaves(function.body, ()))[:_MAX_LEAVES]
    pairs = [(a, b) for at, a in enumerate(leaves) for b in leaves[at + 1 : at + 1 + _NEARBY_LEAVES]]
    random.Random(zlib.crc32(" ".join(leaf.word for leaf in leaves).encode())).shuffle(pairs)
    paths = (_between(start, end) for start, end in pairs[: count * 4])
    return [path for path in paths if len(path.inner) <= MAX_INNER_NODES][:count]


def _between(start: Leaf, end: Leaf) -> AstPath:
    shared = sum(a == b for a, b in zip(start.ancestors, end.ancestors, strict=False))
    nodes = [*reversed(start.ancestors[max(shared - 1, 0) :]), *end.ancestors[shared:]]
    return AstPath(start.word, tuple(kind for _, kind in nodes), end.word, start.statement)


def _leaves(body: Sequence[Statement], above: tuple[tuple[int, str], ...]) -> Iterator[Leaf]:
    for statement in body:
        here = (*above, (id(statement), statement.kind))
        for expr in statement.exprs:
            yield from _expr_leaves(expr, here, statement)
        for block in statement.blocks:
            yield from _leaves(block, here)


def _expr_leaves(expr: Expr, above: tuple[tuple[int, str], ...], statement: Statement) -> Iterator[Leaf]:
    here = (*above, (id(expr), node_kind(expr)))
    if expr.target:
        yield from _expr_leaves(expr.target, here, statement)
    word = expr.variable.name if expr.variable else expr.type.name if expr.type else expr.name
    if word and expr.kind not in ("operator", "assign"):
        yield Leaf(word[:40].lower(), here, statement)
    for argument in expr.args:
        yield from _expr_leaves(argument, here, statement)
    for function in functions_made_by(expr):
        yield from _leaves(function.body, here)
