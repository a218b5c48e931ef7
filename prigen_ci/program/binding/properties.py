"""A property becomes the field or the accessor's call that it stands for."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.catalog.entries import within
from prigen_ci.facts.code import ARRAY, Expr
from prigen_ci.facts.declarations import Class, Field
from prigen_ci.facts.properties import capitalized, getter_name, property_name, setter_name
from prigen_ci.program.binding import forwarding, overloads, results
from prigen_ci.program.binding.context import Context
from prigen_ci.program.classes import Type, type_of_class
from prigen_ci.program.resolver import Call

_PACKAGE_ROOTS = ("android", "androidx", "java", "javax", "kotlin", "kotlinx", "com", "org", "net", "io", "okhttp3")
_CALLED_BY_NAME = {"size": "size", "length": "length", "javaClass": "getClass", "keys": "keySet", "values": "values"}
Value = Sequence[Expr]
"""What is assigned. Empty for a read."""


def access(context: Context, expr: Expr, value: Value = ()) -> Expr:
    """A call has taken the value. Anything else is the place to assign it to."""
    assert expr.target
    if expr.target.kind == "implicit":
        return _bare(context, expr, value)
    return of(context, context.expr(expr.target), expr, value)


def of(context: Context, target: Expr, expr: Expr, value: Value = ()) -> Expr:
    found = _own(context, target, expr, value) or _extension(context, target, expr, value)
    return found or _library(context, target, expr, value)


def _bare(context: Context, expr: Expr, value: Value) -> Expr:
    assert expr.target
    name, receivers = expr.name, context.receivers(expr.target)
    unchanged = Expr("name", name, line=expr.line)
    for receiver in receivers:
        if found := _own(context, receiver, expr, value):
            return found
    foreign = context.foreign(receivers, writes=bool(value))
    if foreign and name in context.known.common_properties and _has_it(context.type(foreign), value):
        return _library(context, foreign, expr, value)
    for holder in context.holders(name):
        if found := _declared(context, type_of_class(holder), None, expr, value):
            return found
    if name[:1].isupper():
        return unchanged
    for receiver in (*receivers, Expr("this")):
        if found := _extension(context, receiver, expr, value):
            return found
    if name in context.imports or name in _PACKAGE_ROOTS or name == context.scope.file.package.partition(".")[0]:
        return unchanged
    return _library(context, None if name in context.known.free else foreign, expr, value)


def _has_it(receiver: Type, value: Value) -> bool:
    return receiver.exact and receiver.name.startswith("android.") and (bool(value) or receiver.simple == "Location")


def _own(context: Context, target: Expr, expr: Expr, value: Value) -> Expr | None:
    return _declared(context, context.type(target), target, expr, value)


def _declared(context: Context, owner: Type, target: Expr | None, expr: Expr, value: Value) -> Expr | None:
    """A Kotlin accessor wins over the field behind it. A Java field that can be seen wins over its accessor."""
    if not owner.classes:
        return None
    name = context.real_name(expr.name) if target is None else expr.name
    field = _field(context, owner.classes, name)
    java = field and not field.owner.file.kotlin
    if not (field and java and not field.private):
        called = _accessor(context, owner.classes, name, value)
        if delegate := forwarding.delegate(context, owner, target, called, value):
            owner, target = context.type(delegate), delegate
        if match := overloads.member(context, owner, called, value):
            method = match.call.methods[0]
            if method.is_accessor or not (method.owner.file.kotlin or method is context.method):
                return context.call(Expr("call", called, target, match.args, expr.line), match.call)
        if delegate:
            field = _field(context, owner.classes, name)
    if not field or (java and field.private):
        return None
    return known_field(context, Expr("member" if target else "name", name, target, line=expr.line), field)


def known_field(context: Context, expr: Expr, field: Field | None) -> Expr:
    if field:
        context.resolver.known_fields[expr] = field
    return expr


def _field(context: Context, owners: Sequence[Class], name: str) -> Field | None:
    return next((field for owner in owners if (field := context.classes.field(owner, name))), None)


def _accessor(context: Context, owners: Sequence[Class], name: str, value: Value) -> str:
    usual = setter_name(name) if value else getter_name(name)
    shouted = usual[:3] + name.upper()
    return shouted if any(context.classes.methods(owner, shouted) for owner in owners) else usual


def _extension(context: Context, target: Expr, expr: Expr, value: Value) -> Expr | None:
    name, holders = context.real_name(expr.name), context.holders(expr.name)
    called = setter_name(name) if value else getter_name(name)
    match = overloads.extension(context, holders, called, [target, *value])
    if match and match.call.methods[0].is_accessor:
        return context.call(Expr("call", called, None, match.args, expr.line), match.call)
    field = _field(context, holders, name)
    return known_field(context, Expr("name", name, line=expr.line), field) if field and field.extension else None


def _library(context: Context, target: Expr | None, expr: Expr, value: Value) -> Expr:
    name, owner = expr.name, context.type(target) if target else Type()
    member = Expr("member", name, target, line=expr.line)
    if owner.static and owner.simple == "Firebase":
        return context.typed(member, Type(f"com.google.firebase.{name}.Firebase{capitalized(name)}"))
    if (
        name[:1].isupper()
        or (owner.static and (owner.classes or not value))
        or (target and _has_fields(context, owner))
    ):
        return member
    called = setter_name(name) if value else _getter(context, name)
    return results.typed(
        context, context.call(Expr("call", called, target, value, expr.line), _unowned(context, target))
    )


def _unowned(context: Context, target: Expr | None) -> Call:
    """A function `getX()` in Kotlin is never what the property `x` means."""
    return Call(context.type(target) if target else type_of_class(context.scope))


def _has_fields(context: Context, owner: Type) -> bool:
    generated = owner.name.endswith("Binding") and not owner.classes
    return owner.exact and (generated or owner.name == ARRAY or within([owner.name], context.known.public_fields))


def _getter(context: Context, name: str) -> str:
    """Only the catalog knows that `ssid` is `getSSID`."""
    shouted = f"get{name.upper()}"
    if property_name(shouted) == name and shouted in context.catalog.source_calls:
        return shouted
    return _CALLED_BY_NAME.get(name) or getter_name(name)
