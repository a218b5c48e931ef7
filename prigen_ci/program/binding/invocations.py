"""Decides what a call is: a method's, an extension's, a constructor's, or that of a function in a variable."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.facts.code import EXTENSION_FUNCTION, FUNCTION, Expr
from prigen_ci.facts.declarations import CONSTRUCTOR, Method
from prigen_ci.facts.properties import getter_name
from prigen_ci.program.binding import (
    constructions,
    context_parameters,
    forwarding,
    lambdas,
    library_calls,
    overloads,
    properties,
    results,
)
from prigen_ci.program.binding.context import Context
from prigen_ci.program.binding.overloads import Match
from prigen_ci.program.classes import Type, type_of_class
from prigen_ci.program.resolver import Call

INVOKE = "invoke"
_READS = ("get", "is", "has", "opt", "query", "moveTo", "read", "to", "contains", "distance")
_SCOPE_FUNCTIONS = ("let", "run", "also", "apply")


def arguments(context: Context, args: Sequence[Expr]) -> list[Expr]:
    """Binds all but the lambdas, which must wait for the callee."""
    values = [each if each.kind == "lambda" else context.expr(each) for each in overloads.plain(args)]
    return [Expr("named", a.name, v) if a.kind == "named" else v for a, v in zip(args, values, strict=True)]


def call(context: Context, expr: Expr) -> Expr:
    assert expr.target
    if expr.target.kind == "implicit":
        args = arguments(context, expr.args)
        return _local(context, expr, None, args) if expr.functions else _bare(context, expr, args)
    target = context.expr(expr.target)
    args = arguments(context, expr.args)
    return _local(context, expr, target, args) if expr.functions else on(context, target, expr, args)


def _local(context: Context, expr: Expr, target: Expr | None, args: list[Expr]) -> Expr:
    function = expr.functions[0]
    given = [target or Expr("this"), *args] if function.receiver else args
    ordered = overloads.arranged(function, given, function.optional) or overloads.plain(given)
    ordered = [*overloads.context_arguments(context, function, context.scope), *ordered]
    made = Expr("call", expr.name, None, ordered, expr.line, functions=expr.functions)
    for each in ordered:
        if each.kind == "lambda":
            lambdas.bind(context, each.functions[0])
    return context.typed(made, context.classes.resolve(function.returns, context.scope))


def on(context: Context, target: Expr, expr: Expr, args: list[Expr]) -> Expr:
    """A call with a receiver."""
    owner = context.type(target)
    if expr.name == CONSTRUCTOR:
        return constructions.delegation(context, target, expr, args)
    if found := _own(context, target, expr, args) or _extension(context, target, expr, args):
        return found
    if owner.static and expr.name[:1].isupper():
        return _by_class_name(context, context.type(Expr("member", expr.name, target)), expr, args, target)
    if expr.name in _SCOPE_FUNCTIONS and len(args) == 1 and not args[0].functions and args[0].kind != "named":
        return _scope_function(context, target, expr, args[0])
    if found := constructions.of_data_class(context, target, expr, args):
        return found
    return library_calls.call(context, forwarding.library_delegate(context, target) or target, expr, args)


def _by_class_name(context: Context, found: Type, expr: Expr, args: list[Expr], outer: Expr | None = None) -> Expr:
    """`Name(x)` makes an object, unless it calls the `invoke` of an object or of a companion."""
    methods = [method for owner in found.classes for method in context.classes.methods(owner, INVOKE)]
    if methods and not found.classes[0].singleton:
        constructors = found.classes[0].methods.get(CONSTRUCTOR, [])
        statics = [
            method for method in methods if method.function.static and (args or constructors or method.owner.interface)
        ]
        # Where both fit, the constructor is private. Otherwise nothing could call that `invoke`.
        is_inside = found.classes[0] in context.scope.outward()
        methods = [*constructors, *statics] if is_inside else [*statics, *constructors]
    match = overloads.best(context, found, methods, args)
    if match and match.call.methods[0].name == INVOKE:
        called = [method for method in match.call.methods if method.name == INVOKE]
        return own_call(context, INVOKE, None, Match(Call(found, called), match.args), expr)
    return constructions.new(context, found, expr, args, outer)


def _scope_function(context: Context, target: Expr, expr: Expr, function: Expr) -> Expr:
    """`x.let(::f)` and `x.apply(block)`"""
    if function.kind == "reference":
        function = Expr("call", function.name, function.target, [target], expr.line)
        if function.target is None:
            return _bare(context, Expr("call", function.name, Expr("implicit"), line=expr.line), [target])
        made = on(context, function.target, function, [target])
    else:
        made = _invoked(context, function, expr, [target])
    return made if expr.name in ("let", "run") else Expr("choice", args=[made, target, Expr("constant", "null")])


def _own(context: Context, target: Expr, expr: Expr, args: list[Expr]) -> Expr | None:
    owner = context.type(target)
    if delegate := forwarding.delegate(context, owner, target, expr.name, args):
        return _forwarded(context, delegate, expr, args)
    if match := overloads.member(context, owner, expr.name, args):
        return own_call(context, expr.name, target, match, expr)
    field = next((each for c in owner.classes if (each := context.classes.field(c, expr.name))), None)
    held = Expr("member", expr.name, target, line=expr.line)
    return _invoked(context, held, expr, args) if field and _is_invokable(context, held) else None


def _forwarded(context: Context, delegate: Expr, expr: Expr, args: list[Expr]) -> Expr:
    match = overloads.member(context, context.type(delegate), expr.name, args)
    return (
        own_call(context, expr.name, delegate, match, expr)
        if match
        else library_calls.call(context, delegate, expr, args)
    )


def _extension(context: Context, target: Expr, expr: Expr, args: list[Expr]) -> Expr | None:
    name = context.real_name(expr.name)
    match = overloads.extension(context, context.extension_holders(expr.name), name, [target, *args])
    if match:
        return own_call(context, name, None, match, expr)
    held = next((each for each in context.method.function.parameters if each.name == name), None)
    if held and held.type and held.type.name == EXTENSION_FUNCTION:
        return _invoked(context, Expr("local", variable=held, line=expr.line), expr, [target, *args])
    return None


def _bare(context: Context, expr: Expr, args: list[Expr]) -> Expr:
    assert expr.target
    variable = context.expr(expr.target.target) if expr.target.target else None
    if variable and _is_invokable(context, variable):
        return _invoked(context, variable, expr, args)
    receivers, name = context.receivers(expr.target), context.real_name(expr.name)
    for receiver in receivers:
        if found := _own(context, receiver, expr, args):
            return found
    for holder in map(type_of_class, context.holders(expr.name)):
        if delegate := forwarding.delegate(context, holder, None, name, args):
            return _forwarded(context, delegate, expr, args)
        if match := overloads.member(context, holder, name, args):
            return own_call(context, name, None, match, expr)
    if name == "contextOf" and expr.type and expr.type.args:
        return context_parameters.argument(context, context.classes.resolve(expr.type.args[0], context.scope))
    for receiver in (*receivers, Expr("this")):
        if found := _extension(context, receiver, expr, args):
            return found
    for receiver in (*receivers, Expr("this")):
        is_data = any(owner.is_data for owner in context.type(receiver).classes)
        if is_data and (found := constructions.of_data_class(context, receiver, expr, args)):
            return found
    if name[:1].isupper():
        return _by_class_name(context, context.classes.simple(expr.name, context.scope, True), expr, args)
    if held := variable if variable and not context.type(variable).name else _property(context, expr):
        return _invoked(context, held, expr, args)
    foreign = context.foreign(receivers, writes=bool(args) and not name.startswith(_READS))
    return library_calls.call(context, None if name in context.known.free else foreign, expr, args)


def _property(context: Context, expr: Expr) -> Expr | None:
    field = next((f for each in context.scope.outward() if (f := context.classes.field(each, expr.name))), None)
    if not field or field.initializer is context.method:
        return None
    held = properties.known_field(context, Expr("name", expr.name, line=expr.line), field)
    return held if _is_invokable(context, held) else None


def _is_invokable(context: Context, expr: Expr) -> bool:
    found = context.type(expr)
    own = any(context.classes.methods(owner, INVOKE) or owner.interface for owner in found.classes)
    if own or found.simple in (FUNCTION, EXTENSION_FUNCTION):
        return True
    inherits = any(base.simple == FUNCTION for owner in found.classes for base in context.classes.supertypes(owner))
    return inherits or bool(_invoking_extensions(context, found))


def _invoking_extensions(context: Context, found: Type) -> list[Method]:
    holders = context.holders(INVOKE) if found.name else ()
    methods = [method for holder in holders for method in context.classes.methods(holder, INVOKE)]
    receivers = [(method, receiver.type) for method in methods if (receiver := method.function.receiver)]
    return [
        method for method, written in receivers if context.is_a(found, context.classes.resolve(written, method.owner))
    ]


def _invoked(context: Context, held: Expr, expr: Expr, args: list[Expr]) -> Expr:
    held = forwarding.delegate(context, context.type(held), held, INVOKE, args) or held
    found = context.type(held)
    if match := overloads.member(context, found, INVOKE, args):
        return own_call(context, INVOKE, held, match, expr)
    if match := overloads.best(context, Type(), _invoking_extensions(context, found), [held, *args]):
        resolved = Call(type_of_class(match.call.methods[0].owner), match.call.methods)
        return own_call(context, INVOKE, None, Match(resolved, match.args), expr)
    contexts, signature = context_parameters.split(found.args)
    if len(args) < len(signature):
        args = [*(context_parameters.argument(context, wanted) for wanted in contexts), *args]
    made = library_calls.call(context, held, Expr("call", INVOKE, line=expr.line), args)
    return context.typed(made, found.args[-1]) if found.args else made


def own_call(context: Context, name: str, target: Expr | None, match: Match, expr: Expr) -> Expr:
    made = context.call(Expr("call", name, target, match.args, expr.line), match.call)
    constructions.bind_lambdas(context, made, match.call)
    method = match.call.methods[0]
    if len((method.function.returns or expr).name) == 1 and (found := _type_variable(context, expr, match)):
        context.typed(made, found)
    return made


def _type_variable(context: Context, expr: Expr, match: Match) -> Type | None:
    """What a generic function gives: its type argument, or else what its lambda or its argument of that type does."""
    if expr.type and expr.type.args:
        return context.classes.resolve(expr.type.args[-1], context.scope)
    function = match.call.methods[0].function
    for parameter, argument in zip(function.parameters, match.args, strict=False):
        if parameter.type == function.returns:
            return context.type(argument)
        if argument.kind == "lambda" and parameter.type and parameter.type.args[-1:] == (function.returns,):
            return results.returned(context, argument.functions[0])
    return None


def reference(context: Context, expr: Expr) -> Expr:
    assert expr.target
    if expr.target.kind != "implicit":
        return _member_reference(context, context.expr(expr.target), expr)
    made = Expr("reference", expr.name, line=expr.line)
    for holder in context.holders(expr.name):
        if methods := context.classes.methods(holder, expr.name):
            return context.call(made, Call(type_of_class(holder), methods))
    if expr.name[:1].isupper():
        made.name, made.target = CONSTRUCTOR, Expr("name", expr.name)
    return made


def _member_reference(context: Context, target: Expr, expr: Expr) -> Expr:
    """`Type::name` may mean a method, a property's getter, or an extension."""
    owner, getter = context.type(target), getter_name(expr.name)
    if any(method.is_accessor for found in owner.classes for method in context.classes.methods(found, getter)):
        return Expr("reference", getter, target, line=expr.line)
    is_member = any(context.classes.methods(found, expr.name) for found in owner.classes)
    holders = context.extension_holders(expr.name) if owner.static and not is_member else []
    subject = context.typed(Expr("this"), owner._replace(static=False))
    if match := overloads.extension(context, holders, expr.name, [subject]):
        return context.call(
            Expr("reference", expr.name, line=expr.line),
            Call(type_of_class(match.call.methods[0].owner), match.call.methods),
        )
    return Expr("reference", expr.name, target, line=expr.line)
