"""Traces a value back to the lambdas and the classes that it may be."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from prigen_ci.facts.code import Expr, Variable, returned_by
from prigen_ci.facts.declarations import Class, Field, Method
from prigen_ci.limits import MAX_TRACED
from prigen_ci.program.classes import Classes
from prigen_ci.program.injection import Injection, Request
from prigen_ci.program.resolver import Resolver
from prigen_ci.program.usages import Site, Usages

_REGISTERS = ("add", "addIfAbsent", "put", "set", "offer", "push", "addAll", "plusAssign")


@dataclass
class Trace:
    literals: list[Site] = field(default_factory=list)
    """Lambdas, method references and anonymous classes."""
    exact: list[Class] = field(default_factory=list)
    """The classes of objects that were seen being made."""
    bases: list[Class] = field(default_factory=list)
    """The classes that an object may also be an heir of."""
    is_open: bool = False
    """Some value comes from where the trace cannot see."""


class Origins:
    def __init__(self, resolver: Resolver, usages: Usages, injection: Injection) -> None:
        self._resolver = resolver
        self._usages = usages
        self._injection = injection

    def trace(self, *starts: Site) -> Trace:
        trace, queue, seen = Trace(), list(starts), {start.expr for start in starts}
        for site in queue:
            if len(seen) > MAX_TRACED:
                trace.is_open = True
                break
            for earlier in self._step_back(site, trace):
                if earlier.expr not in seen:
                    seen.add(earlier.expr)
                    queue.append(earlier)
        return trace

    def _step_back(self, site: Site, trace: Trace) -> Sequence[Site]:
        """Notes what the expression is, or returns the expressions that its value comes from."""
        expr, method = site
        if expr.kind in ("lambda", "reference") or (expr.kind == "new" and expr.functions):
            trace.literals.append(site)
            return ()
        found = self._resolver.type(expr, method.owner)
        if found.classes and (expr.kind == "new" or found.static):
            trace.exact += found.classes
            return ()
        if request := self._injection.request(site):
            return [*self._earlier(site), *self._injected(request, trace)]
        if found.classes and (expr.kind == "this" or not found.classes[0].interface):
            trace.bases += found.classes
            return ()
        if expr.kind in ("constant", "new", "choice", "list", "operator"):
            return [Site(part, method) for part in expr.args]
        origins = self._earlier(site)
        trace.is_open |= not origins
        return origins

    def _injected(self, request: Request, trace: Trace) -> Sequence[Site]:
        """A lookup without a type adds nothing: the parameter or the field that it fills has asked already."""
        providers: list[Site] = []
        trace.is_open |= bool(request.type.name) and not request.type.classes
        for owner in request.type.classes:
            bindings = self._injection.bindings(owner, request)
            trace.exact += bindings.classes
            providers += bindings.values
            if not (bindings.classes or bindings.values):
                trace.bases.append(owner)
                trace.is_open |= owner.interface
            elif not owner.interface and not bindings.values:
                trace.exact.append(owner)
        return providers

    def _earlier(self, site: Site) -> Sequence[Site]:
        expr, method = site
        if expr.variable:
            return self._of_variable(expr.variable, method)
        if expr.kind in ("name", "member") and (held := self._resolver.field(expr, method.owner)):
            return self.of_field(held)
        if expr.kind == "call":
            receiver, named = self._resolver.call(expr, method.owner)
            implementations = self._usages.hierarchy.implementations
            bodies = [b for declared in named for owner in receiver.classes for b in implementations(declared, owner)]
            if named:
                return [Site(value, body) for body in bodies or named for value in returned_by(body.function)]
        if expr.kind == "block":
            return [Site(value, method) for value in returned_by(expr.functions[0])]
        return [Site(expr.target, method)] if expr.target and expr.kind in ("call", "cast", "element") else ()

    def _of_variable(self, variable: Variable, method: Method) -> Sequence[Site]:
        found = [Site(value, method) for value in variable.values + _registered(variable.calls)]
        function = variable.parameter_of
        if function is method.function:
            position = function.position_of(variable)
            end = None if function.variadic and variable is function.parameters[-1] else position + 1
            callers = self._usages.callers(method)
            found += [Site(argument, caller) for call, caller in callers for argument in call.args[position:end]]
        elif function and function.host and function.host.target and not function.name:
            found.append(Site(function.host.target, method))
        return found

    def of_field(self, held: Field) -> Sequence[Site]:
        is_fixed = held.final and bool(self._resolver.field_type(held).classes)  # It is no list that others add to.
        writes = self._usages.writes(held, is_fixed)
        assigned = [Site(write.args[0], method) for write, method in writes if write.kind == "assign"]
        return assigned + [Site(value, method) for write, method in writes for value in _registered([write])]


def _registered(calls: Iterable[Expr]) -> list[Expr]:
    return [call.args[-1] for call in calls if call.kind == "call" and call.name in _REGISTERS and call.args]


def conversions(classes: Classes, interface: Class) -> list[Site]:
    """The lambdas and references that a Java method returns as the interface, or that such a field starts with."""
    found = []
    for file in classes.files.answering("mentioning", (interface.name,)) if interface.interface else ():
        for owner in () if file.kotlin else file.classes:
            for method in owner.bodies:
                held = None if method.callable else owner.fields.get(method.name)
                written = held.type if held else method.function.returns
                if written and interface in classes.resolve(written, owner).classes:
                    values = [held.value] if held and held.value else returned_by(method.function)
                    found += [Site(value, method) for value in values if value.kind in ("lambda", "reference")]
    return found
