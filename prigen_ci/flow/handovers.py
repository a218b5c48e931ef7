"""Notes the calls that may be sinks while a method is walked."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.catalog.entries import Recipient, SinkRule, within
from prigen_ci.facts.code import Expr, Function
from prigen_ci.facts.declarations import CONSTRUCTOR
from prigen_ci.flow import channels, relays
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import Taint, join
from prigen_ci.flow.values import Handover

_BUILDS = ("set", "put", "add", "with", "append")


def record(state: State, call: Expr, receiver: Taint | None, arguments: Sequence[Taint | None]) -> bool | None:
    """Notes a possible sink. If it surely is one, tells whether its result still carries the data."""
    given = join(arguments)
    rules = [rule for rule in _rules(state, call) if given or rule.receiver]
    sdk = _sdk(state, call) if given else None
    value = given or receiver
    if not value or not (rules or sdk):
        return None
    state.touch(call, "handover")
    state.flow.handovers[call] = Handover(state.statement, call, state.through_here(value), rules, sdk)
    if given:
        relays.to_log_writers(state, call, given)
    if given and call.target and any(rule.given and rule.destination == "storage" for rule in rules):
        channels.write_file(state, call.target, given)
    if certain := next((rule for rule in rules if not rule.given), None):
        return certain.carries
    return call.kind == "new" or call.name.startswith(_BUILDS) or call.name == "build" if sdk else None


def record_write(state: State, call: Expr, stream: Expr, value: Taint) -> None:
    """A call that fills its argument is a sink if that is a stream to one."""
    names = state.program.classes.names_of(state.resolver.type(stream, state.scope))
    if rules := [
        rule for rule in state.program.catalog.sinks_called("write") if rule.given and within(names, rule.types)
    ]:
        write = Expr("call", "write", stream, line=call.line)
        state.flow.handovers[call] = Handover(state.statement, write, state.through_here(value), rules)
        channels.write_file(state, stream, value)


def record_returned(state: State, function: Function, expr: Expr, value: Taint) -> None:
    classes = state.program.classes
    for rule in state.program.catalog.sinks:
        if rule.returned and (
            function.name in rule.calls or any(each in function.annotations for each in rule.annotated)
        ):
            owner = state.resolver.type(function.host or Expr("this"), state.scope)
            if not rule.types or within(classes.names_of(owner), rule.types):
                call = function.host or Expr("call", function.name, line=expr.line)
                state.flow.handovers[expr] = Handover(state.statement, call, state.through_here(value), [rule])


def built_in(state: State, call: Expr, value: Taint, destination: str) -> None:
    """A source that is its own sink, such as a recorder that writes to a file."""
    state.flow.handovers[call] = Handover(state.statement, call, value, [SinkRule(destination)])


def _rules(state: State, call: Expr) -> list[SinkRule]:
    catalog = state.program.catalog
    methods = state.resolver.call(call, state.scope).methods
    named = catalog.sinks_called(CONSTRUCTOR if call.kind == "new" else call.name)
    owners = state.resolver.possible_owners(call, state.scope) if named else ()
    if not methods:
        return [rule for rule in named if not rule.types or within(owners, rule.types)]
    annotations = {name for method in methods if method.function.abstract for name in method.function.annotations}
    sinks = catalog.sinks if annotations else ()
    annotated = [rule for rule in sinks if not rule.returned and annotations.intersection(rule.annotated)]
    declared = [method.owner.qualified for method in methods]
    ours = [rule for rule in named if within(owners if rule in catalog.additions.sinks else declared, rule.types)]
    return ours + annotated


def _sdk(state: State, call: Expr) -> Recipient | None:
    """The SDK that a call goes into. One whose code is in the repository counts only if the manifest names it."""
    libraries, catalog = state.libraries, state.program.catalog
    if call.name in libraries.comparisons or (call.name in libraries.opaque and call.name != "query"):
        return None
    if call.target and call.target.kind == "super" and call.name == state.statement.function.name:
        return None  # An SDK's callback that hands back what it was given.
    receiver, methods = state.resolver.call(call, state.scope)
    if call.target is None and call.kind == "call" and not receiver.static:
        return None
    for name in state.program.classes.names_of(receiver):
        sdk = catalog.sdk_of(name)
        vendored = methods or (receiver.classes and name == receiver.name)
        inside = sdk and within([state.scope.file.package], sdk.packages)
        if sdk and not inside and (not vendored or sdk in catalog.additions.recipients):
            return sdk
    return None
