"""Whether data that is written to a field of one object may be taken to be in that field of any."""

from __future__ import annotations

from collections.abc import Set
from itertools import pairwise

from prigen_ci.facts.code import Expr, Statement, parts_of
from prigen_ci.facts.declarations import CONSTRUCTOR, Field
from prigen_ci.program.binding.delegates import DELEGATE
from prigen_ci.program.program import Program
from prigen_ci.program.resolver import is_constant_name
from prigen_ci.program.usages import Site
from prigen_ci.sources.finder import Sources
from prigen_ci.words import subwords

_IMMUTABLE = ("String", "Uri", "int", "long", "float", "double", "boolean")
_EMPTY = ("", "null", "0", "0.0", "0f", "0L", "1", "false")


class Jumps:
    def __init__(self, program: Program, sources: Sources) -> None:
        self._program = program
        self._reads = sources.reads

    def is_sure(self, field: Field, data: str) -> bool:
        """All objects share the field's value, or its name says that it holds the data."""
        words = subwords(field.name)
        names = {*words, *map("".join, pairwise(words))}
        telling = self._program.catalog.libraries.field_names.get(data, ())
        if self._program.classes.is_place(field) or not names.isdisjoint(telling):
            return True
        is_kept_elsewhere = field.owner.file.kotlin and field.value and field.value.name == DELEGATE
        return bool(is_kept_elsewhere) or self._program.injection.is_singleton(field.owner)

    def every_write_holds(self, field: Field, data: str, carrying: Set[Statement]) -> bool:
        """Constants aside. `carrying` has the statements that the source's routes run through."""
        mutators = self._program.catalog.libraries.mutators
        at_home = field.final and self._program.resolver.field_type(field).simple in _IMMUTABLE
        writes = [
            site
            for site in self._program.usages.writes(field, at_home)
            if site.expr.kind == "assign" or site.expr.name in mutators
        ]
        values = [(Site(write.args[-1], method), False) for write, method in writes if write.args]
        seen = {site.expr for site, _ in values}
        for site, is_at_birth in values:
            value, method = site
            if _is_constant(value):
                if is_at_birth and not _is_empty(value):
                    return False  # That object was made to hold something else.
            elif value.variable and value.variable.parameter_of is method.function and not self._reads(method, data):
                for given in self._program.usages.given_for(value.variable, method):
                    if given.expr not in seen:
                        seen.add(given.expr)
                        values.append((given, method.name == CONSTRUCTOR))
            elif method.statement_of(value) not in carrying and not self._reads(method, data):
                return False
        return True


def _is_constant(value: Expr) -> bool:
    """It is made of literals and constants, as `""`, `UNKNOWN` and `ArrayList()` are."""
    for part in parts_of([value]):
        is_named = part.kind in ("name", "member") and not is_constant_name(part.name) and not part.name[:1].isupper()
        if part.variable or part.functions or is_named or part.kind == "this" or (part.kind == "call" and part.target):
            return False
        if part.kind == "call" and not part.name.startswith("empty") and not part.name.endswith("Of"):
            return False
    return True


def _is_empty(value: Expr) -> bool:
    return all(part.kind not in ("text", "constant") or part.name in _EMPTY for part in parts_of([value]))
