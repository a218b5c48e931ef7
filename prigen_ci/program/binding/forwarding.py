"""In `class A(b: B) : B by b`, what A does not override of B is done by the field that holds the delegate."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.facts.code import FUNCTION, Expr
from prigen_ci.facts.declarations import Field
from prigen_ci.program.binding import overloads
from prigen_ci.program.binding.context import Context
from prigen_ci.program.classes import Type


def delegate(context: Context, owner: Type, target: Expr | None, name: str, args: Sequence[Expr]) -> Expr | None:
    """Gives the delegate that a call is forwarded to, as a read of its field."""
    fields = _delegates(context, owner)
    match = overloads.member(context, owner, name, args) if fields else None
    if match and not match.call.methods[0].owner.interface:
        return None
    for interface, field in fields:
        held = context.classes.resolve(field.type, field.owner)
        declaring = interface.classes or held.classes
        has_it = any(context.classes.methods(found, name) for found in declaring)
        if has_it or (name == "invoke" and interface.simple == FUNCTION):
            return _read(context, field, target)
    return None


def library_delegate(context: Context, target: Expr) -> Expr | None:
    """Gives the delegate of a class that has nothing else from a library, since a library's call must then be its."""
    owner = context.type(target)
    fields = [field for interface, field in _delegates(context, owner) if not interface.classes]
    is_only = len(fields) == 1 and len(context.classes.ancestors(owner.classes[0])) == 1
    return _read(context, fields[0], target) if is_only else None


def _delegates(context: Context, owner: Type) -> list[tuple[Type, Field]]:
    lineage = context.classes.lineage(owner.classes[0]) if owner.classes else ()
    return [
        (context.classes.resolve(written, found), field)
        for found in lineage
        for written, field in found.delegates.items()
    ]


def _read(context: Context, field: Field, target: Expr | None) -> Expr:
    read = Expr("member" if target else "name", field.name, target, line=target.line if target else 0)
    context.resolver.known_fields[read] = field
    return read
