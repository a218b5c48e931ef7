"""Which code a call on an interface or a listener runs.

A listener is traced back to where it was registered. Only if that trail ends in the open does every
implementation count, so a callback type that the whole app uses does not join unrelated features.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from prigen_ci.facts.code import Expr, Function, Variable
from prigen_ci.facts.declarations import Class, Field, Method
from prigen_ci.program.resolver import Resolver
from prigen_ci.program.search import Site
from prigen_ci.program.tracking import Name
from prigen_ci.program.usages import Usages

_MAX_TRACED = 200
_REGISTERS = ("add", "addIfAbsent", "put", "set", "offer", "push", "addAll")


class Callee(NamedTuple):
    """A method, or a lambda or anonymous class's method inside it."""

    method: Method
    function: Function


@dataclass
class _Trace:
    literals: list[Site] = field(default_factory=list)
    """Lambdas, method references and anonymous classes."""
    classes: list[Class] = field(default_factory=list)
    open: bool = False
    seen: set[object] = field(default_factory=set)


class Listeners:
    def __init__(self, resolver: Resolver, usages: Usages) -> None:
        self._resolver = resolver
        self._classes = resolver.classes
        self._usages = usages
        self._tracker = resolver.classes.files.tracker
        self.callees = self._tracker.cache(self._callees)
        self._anonymous = self._tracker.cache(self._find_anonymous)

    def _callees(self, site: Site) -> Sequence[Callee]:
        """Everything in the repository that a call may run."""
        call = site.expr
        receiver, named = self._resolver.call(call, site.method.owner)
        direct = [Callee(method, method.function) for method in named if not method.function.abstract]
        if call.kind == "new" or receiver.static or (call.target and call.target.kind == "super"):
            return direct
        if direct and self._resolver.is_on_anonymous(call, site.method.owner):
            return direct
        if not named:
            callback = call.target and receiver.exact and _is_callback_type(receiver.name)
            callback = callback or (call.name == "invoke" and site.method.owner.file.kotlin)
            return self.held_by(Site(call.target, site.method), [call.name]) if call.target and callback else ()
        if call.target and not direct:
            trace = self._trace(Site(call.target, site.method))
            traced = self._traced_callees(trace, [call.name], len(call.args))
            if traced and not trace.open:
                return traced
            direct = list(traced)
        return list(
            dict.fromkeys(direct + [each for method in named for each in self._below(method, receiver.classes)])
        )

    def _below(self, method: Method, receivers: Sequence[Class]) -> list[Callee]:
        """The overrides that an object of the receiver's type can have."""
        overriders = [each for each in self._usages.overriders(method) if not each.function.abstract]
        reachable = [each for each in overriders if any(c in self._classes.lineage(each.owner) for c in receivers)]
        anonymous = self._anonymous(method) if method.function.abstract else ()
        return [*(Callee(each, each.function) for each in reachable), *anonymous]

    def _find_anonymous(self, method: Method) -> Sequence[Callee]:
        files = self._classes.files.with_words(method.owner.name, [method.name])
        made = [site for site in self._usages.sites(method.owner.name, files) if site.expr.kind == "new"]
        constants = [each for each in method.owner.fields.values() if each.type == (method.owner.name, ())]
        made += [Site(each.value, each.initializer) for each in constants if each.initializer and each.value]
        ours = [site for site in made if method.owner in self._resolver.type(site.expr, site.method.owner).classes]
        return [
            each for site in ours for each in self._of_literal(site, [method.name], len(method.function.parameters))
        ]

    def held_by(self, site: Site, names: Iterable[str]) -> Sequence[Callee]:
        """The methods of these names, or the lambdas, that an expression may hold."""
        return self._traced_callees(self._trace(site), list(names), None)

    def _traced_callees(self, trace: _Trace, names: Sequence[str], count: int | None) -> Sequence[Callee]:
        found = [each for site in trace.literals for each in self._of_literal(site, names, count)]
        for owner in trace.classes:
            for name in names:
                self._tracker.note(Name(name))
                methods = [each for each in self._classes.methods(owner, name) if _takes(each.function, count)][:1]
                found += [Callee(each, each.function) for each in methods if not each.function.abstract]
                found += [each for method in methods for each in self._below(method, [owner])]
        return list(dict.fromkeys(found))

    def _of_literal(self, site: Site, names: Sequence[str], count: int | None) -> list[Callee]:
        expr = site.expr
        if expr.kind == "reference":
            return [Callee(each, each.function) for each in self._resolver.call(expr, site.method.owner).methods]
        fitting = [each for each in expr.functions if each.name in (*names, "") and _takes(each, count)]
        return [Callee(site.method, function) for function in fitting]

    def _trace(self, start: Site) -> _Trace:
        trace, queue = _Trace(), [start]
        for site in queue:
            if site.expr not in trace.seen:
                trace.seen.add(site.expr)
                queue += self._origins(site, trace)
            if len(trace.seen) > _MAX_TRACED:
                trace.open = True
                break
        return trace

    def _origins(self, site: Site, trace: _Trace) -> Sequence[Site]:
        """Notes what the expression is, or returns the expressions that its value comes from."""
        expr, method = site
        self._tracker.note(method)
        if expr.kind in ("lambda", "reference") or (expr.kind == "new" and expr.functions):
            trace.literals.append(site)
            return ()
        found = self._resolver.type(expr, method.owner)
        if found.classes and (expr.kind in ("new", "this") or not found.classes[0].interface):
            trace.classes += found.classes
            trace.open |= expr.kind not in ("new", "this")
            return ()
        if expr.kind in ("constant", "new", "choice", "list"):
            return [Site(each, method) for each in expr.args]
        origins = self._earlier(site)
        trace.open |= not origins
        return origins

    def _earlier(self, site: Site) -> Sequence[Site]:
        expr, method = site
        if expr.variable:
            return self._of_variable(expr.variable, method)
        if expr.kind in ("name", "member") and (held := self._resolver.field(expr, method.owner)):
            return self._of_field(held)
        if expr.kind == "call" and (callees := self._resolver.call(expr, method.owner).methods):
            for callee in callees:
                self._tracker.note(callee)
            returns = [(s, callee) for callee in callees for s in callee.function.body if s.kind == "return"]
            return [Site(value, callee) for statement, callee in returns for value in statement.exprs]
        return [Site(expr.target, method)] if expr.target and expr.kind in ("call", "cast", "element") else ()

    def _of_variable(self, variable: Variable, method: Method) -> Sequence[Site]:
        found = [Site(value, method) for value in variable.values + _registered(variable.calls)]
        function = variable.parameter_of
        if function is method.function:
            position = list(function.parameters).index(variable)
            callers = self._usages.callers(method)
            given = (Site(each, site.method) for site in callers for each in site.expr.args[position : position + 1])
            found += islice(given, _MAX_TRACED + 1)  # A trace ends there, and a logger has thousands of callers.
        elif function and function.host and function.host.target and not function.name:
            found.append(Site(function.host.target, method))
        return found

    def _of_field(self, held: Field) -> Sequence[Site]:
        writes = self._usages.writes(held, False, _REGISTERS)
        assigned = [Site(site.expr.args[0], site.method) for site in writes if site.expr.kind == "assign"]
        return assigned + [Site(each, site.method) for site in writes for each in _registered([site.expr])]


def _registered(calls: Iterable[Expr]) -> list[Expr]:
    return [call.args[-1] for call in calls if call.kind == "call" and call.name in _REGISTERS and call.args]


def _takes(function: Function, count: int | None) -> bool:
    return count is None or len(function.parameters) == count


def _is_callback_type(name: str) -> bool:
    return name.endswith(("Consumer", "Function", "Listener", "Callback", "Observer", "Action1", "Function1"))
