"""Walks a body and binds each expression after those inside it, so that their types are known by then."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from prigen_ci.facts.code import ARRAY, FUNCTION, Expr, Statement
from prigen_ci.facts.declarations import Method
from prigen_ci.facts.operators import BINARY
from prigen_ci.program.binding import constructions, delegates, invocations, lambdas, operators, properties, results
from prigen_ci.program.binding.context import Context
from prigen_ci.program.binding.top_level import TopLevel
from prigen_ci.program.classes import Type
from prigen_ci.program.resolver import Resolver


def bind(resolver: Resolver, top_level: TopLevel, method: Method, body: Sequence[Statement]) -> Sequence[Statement]:
    with resolver.binding.of(method):
        _Binder(resolver, top_level, method).block(body)
    return body


class _Binder(Context):
    def block(self, statements: Sequence[Statement]) -> None:
        outer = self.line, self.in_context
        for statement in statements:
            self.line, self.in_context, statement.in_context = statement.line, statement.in_context, ()
            statement.exprs = [self.expr(each) for each in statement.exprs]
            if statement.kind == "do" and statement.exprs:
                self._drop_results(statement.exprs[0])
            for block in statement.blocks:
                self.block(block)
        self.line, self.in_context = outer

    def _drop_results(self, call: Expr) -> None:
        """No one takes what the lambda of `launch { }` or of a listener gives."""
        if call.kind != "call":
            return
        receiver, methods = self.resolver.call(call, self.scope)
        if not methods and not self.catalog.libraries.is_logger(receiver.name):
            for argument in call.args:
                if argument.kind == "lambda":
                    lambdas.drop_result(argument.functions[0])

    def expr(self, expr: Expr) -> Expr:
        return expr if expr in self.bound else _BINDERS.get(expr.kind, _Binder._parts)(self, expr)

    def _ahead(self, expr: Expr) -> Expr:
        """Binds a part of a place that is both read and written."""
        self.bound.add(expr := self.expr(expr))
        return expr

    def _parts(self, expr: Expr) -> Expr:
        expr.target = expr.target and self.expr(expr.target)
        expr.args = [self.expr(each) for each in expr.args]
        return expr

    def _local(self, expr: Expr) -> Expr:
        if expr.variable in self.meanings:
            return self.expr(replace(self.meanings[expr.variable], line=expr.line))
        return Expr("local", line=expr.line, variable=expr.variable)

    def _this(self, expr: Expr) -> Expr:
        candidates = self.candidates(expr.target) if expr.target else ()
        if candidates:
            return self.expr(replace(candidates[0], line=expr.line))
        return Expr("this", expr.name, within=expr.within)

    def _field(self, expr: Expr) -> Expr:
        member = Expr("member", expr.name, Expr("this"), line=expr.line)
        return properties.known_field(self, member, self.scope.fields.get(expr.name))

    def _call(self, expr: Expr) -> Expr:
        if expr.name == delegates.DELEGATE and expr.target:
            return delegates.value(self, expr.target)
        return invocations.call(self, expr)

    def _new(self, expr: Expr) -> Expr:
        found = self.classes.resolve(expr.type, self.scope)
        made = constructions.new(self, found, expr, invocations.arguments(self, expr.args))
        for function in made.functions:
            function.host = made
            self.block(function.body)
        return made

    def _lambda(self, expr: Expr, wanted: Type | None = None) -> Expr:
        function = expr.functions[0]
        lambdas.bind_as(self, function, wanted or Type())
        given = [self.classes.resolve(each.type, self.scope) for each in function.parameters]
        return self.typed(expr, Type(f"kotlin.{FUNCTION}", args=(*given, results.returned(self, function))))

    def _element(self, expr: Expr) -> Expr:
        """Only arrays have elements. Anything else has a `get`."""
        assert expr.target
        target, keys = self.expr(expr.target), [self.expr(each) for each in expr.args]
        if not keys:
            return operators.element(self, target, expr.line)
        if self._is_array(target, keys):
            return Expr("element", "", target, keys, expr.line)
        return invocations.on(self, target, Expr("call", "get", line=expr.line), keys)

    def _is_array(self, target: Expr, keys: Sequence[Expr]) -> bool:
        found = self.type(target)
        unknown = not found.name or not found.exact
        return found.name == ARRAY or found.simple.endswith("Array") or (unknown and self.type(keys[0]).name == "int")

    def _assign(self, expr: Expr) -> Expr:
        place, value = expr.target, expr.args[0]
        assert place
        if name := BINARY.get(expr.name[:-1]):
            return self._compound(expr, place, name)
        return self._store(expr, place, value)

    def _compound(self, expr: Expr, place: Expr, name: str) -> Expr:
        """`a += b` may be the repository's `a.plusAssign(b)`, or `a = a.plus(b)`."""
        if place.kind in ("member", "element") and place.target:
            place = replace(place, target=self._ahead(place.target), args=[self._ahead(key) for key in place.args])
        old = self._ahead(place if place.kind == "call" else replace(place))
        value = expr.args[0] if expr.args[0].kind == "lambda" else self._ahead(expr.args[0])
        if call := operators.own(self, f"{name}Assign", old, [value], expr.line):
            return call
        if call := operators.own(self, name, old, [value], expr.line):
            self.bound.add(call)
            return call if place.kind == "call" else self._store(replace(expr, name="="), place, call)
        return self._store(expr, old if place.kind == "call" else place, value)

    def _store(self, expr: Expr, place: Expr, value: Expr) -> Expr:
        value = self._lambda(value, self._wanted(place)) if value.kind == "lambda" else self.expr(value)
        if place.kind == "element" and place.target:
            place = self._indexed(place, self.expr(place.target), value)
        elif place.kind in ("name", "member"):
            place = properties.access(self, place, [value])
        elif place.kind == "call":
            place = invocations.on(self, self.expr(place), Expr("call", "add", line=expr.line), [_bound(value)])
        else:
            place = self.expr(place)
        if place.kind == "call":
            return place
        if place.variable:
            place.variable.values.append(value)
        elif value.kind != "lambda" and (field := self.resolver.known_fields.get(place)) and not field.final:
            value = delegates.assigned(self, field, value, expr.line)
        return Expr("assign", expr.name, place, (value,), expr.line)

    def _wanted(self, place: Expr) -> Type:
        if place.kind in ("name", "member", "field"):
            field = self.resolver.field(self.expr(replace(place, target=_copy(place.target))), self.scope)
            return self.classes.resolve(field.type, field.owner) if field else Type()
        return self.classes.resolve(place.variable.type if place.variable else None, self.scope)

    def _indexed(self, place: Expr, target: Expr, value: Expr) -> Expr:
        keys = [self.expr(each) for each in place.args]
        given = [*keys, _bound(value)]
        if call := operators.own(self, "set", target, given, place.line):
            return call
        if not keys or self._is_array(target, keys):
            return Expr("element", "", target, keys, place.line)
        return invocations.on(self, target, Expr("call", "put", line=place.line), given)


def _bound(value: Expr) -> Expr:
    """Keeps a call from binding a lambda once more."""
    return Expr("cast", target=value) if value.kind == "lambda" else value


def _copy(target: Expr | None) -> Expr | None:
    """A receiver that can be bound once more."""
    return target if target and target.kind in ("implicit", "name", "local", "this") else Expr("constant", "null")


_BINDERS: dict[str, Callable[[_Binder, Expr], Expr]] = {
    "local": _Binder._local,
    "this": _Binder._this,
    "field": _Binder._field,
    "name": properties.access,
    "member": properties.access,
    "call": _Binder._call,
    "new": _Binder._new,
    "lambda": _Binder._lambda,
    "element": _Binder._element,
    "operator": operators.operation,
    "assign": _Binder._assign,
    "reference": invocations.reference,
}
