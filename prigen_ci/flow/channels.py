"""Data that a framework keeps under a key: preferences, extras, a worker's input, files and Room's columns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from prigen_ci.catalog.entries import ChannelRule, within
from prigen_ci.facts.code import Expr, parts_of
from prigen_ci.facts.declarations import Method
from prigen_ci.flow import room
from prigen_ci.flow.keys import Keys
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import ANY_KEY, Arguments, Taint, join
from prigen_ci.flow.values import Stored
from prigen_ci.limits import MAX_KEY_WRAPPERS, MAX_MARK_PARTS
from prigen_ci.program.program import Program
from prigen_ci.program.usages import Site

ACTION = "action "
"""Stands before an addressee that is an intent's action, and not a class."""
_FILE = "file"


class Access(NamedTuple):
    channel: str
    writes: bool
    key: int
    """The position of the argument that is the key."""


class Channels:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._rules = program.catalog.channels
        self._opens = next(rule.opens for rule in self._rules if rule.channel == _FILE)
        self.keys = Keys(program)
        self._wrapped = program.tracker.cache(self._find_wrapped)

    def accesses(self, site: Site, depth: int = MAX_KEY_WRAPPERS) -> list[Access]:
        """What a call does with channels, by itself or in the app's own wrappers."""
        call = site.expr
        if not call.args or call.kind != "call":
            return []
        if self._program.resolver.call(call, site.method.owner).methods:
            callees = self._program.dispatch.callees(site) if depth else ()
            return [
                access
                for method, function in callees
                if function is method.function
                for access in self._wrapped(method, depth - 1)
            ]
        named = [
            (rule, call.name in rule.writes)
            for rule in self._rules
            if call.name in rule.writes or call.name in rule.reads
        ]
        return [Access(rule.channel, writes, 0) for rule, writes in named if self._fits(rule, site)]

    def _fits(self, rule: ChannelRule, site: Site) -> bool:
        call, method = site
        if rule.key_made_by.patterns:
            marks = self._program.marks.of(Site(call.args[0], method))
            return any(mark.endswith("()") and mark[:-2] in rule.key_made_by for mark in marks) or self._is_key(site)
        return not rule.types or within(self._program.resolver.possible_owners(call, method.owner), rule.types)

    def _is_key(self, site: Site) -> bool:
        return self._program.resolver.type(site.expr.args[0], site.method.owner).name.endswith("Preferences.Key")

    def _find_wrapped(self, method: Method, depth: int) -> list[Access]:
        """The accesses whose key is one of the method's parameters."""
        parameters, found = list(method.function.parameters), []
        for call in method.exprs:
            given = [self.keys.parameter_in(argument) for argument in call.args] if call.kind == "call" else []
            if any(variable in parameters for variable in given):
                for access in self.accesses(Site(call, method), depth):
                    if access.key < len(given) and (variable := given[access.key]) in parameters and variable:
                        found.append(access._replace(key=parameters.index(variable)))
        return list(dict.fromkeys(found))

    def carried_by(self, call: Expr) -> list[str]:
        """The channels into which a call puts all the keys of a bundle."""
        return [rule.channel for rule in self._rules if call.name in rule.carries]

    def opened_file(self, site: Site) -> str | None:
        """The name of the file that a call or a `new` opens."""
        expr = site.expr
        name = expr.type.name.rpartition(".")[2] if expr.kind == "new" and expr.type else expr.name
        if expr.kind not in ("call", "new") or name not in self._opens or not expr.args:
            return None
        return self.keys.of(Site(expr.args[-1 if name == "File" else 0], site.method))

    def addressees(self, exprs: Iterable[Expr], method: Method) -> tuple[str, ...]:
        """The classes that an intent or a work request is for or, failing those, its actions."""
        classes, actions = set[str](), set[str]()
        for expr in self.made_of(exprs, method):
            written = (
                [expr.type] if expr.kind == "class" else expr.type.args if expr.kind == "new" and expr.type else ()
            )
            named = [self._program.classes.resolve(type, method.owner) for type in written]
            classes.update(
                found.name for found in named if found.classes and not self._program.classes.is_inert(found.classes[0])
            )
            sets_action = expr.name == "setAction" or (expr.type and expr.type.name == "Intent" and len(expr.args) == 1)
            if sets_action and expr.args:
                actions.update(ACTION + action for action in self._values_of(Site(expr.args[0], method)))
        return tuple(sorted(classes or actions))

    def _values_of(self, site: Site) -> list[str]:
        """The constants that an expression can be, also as a parameter. Empty if it can be anything else."""
        variable, method = site.expr.variable, site.method
        keys = [self.keys.of(site)]
        if variable and variable.parameter_of is method.function:
            at = list(method.function.parameters).index(variable)
            callers = self._program.usages.callers(method)
            keys = [self.keys.of(Site(given, caller)) for call, caller in callers for given in call.args[at : at + 1]]
        return [key for key in keys if key] if all(keys) else []

    def made_of(self, exprs: Iterable[Expr], method: Method) -> Iterator[Expr]:
        """The expressions that make and set up an object. What is put into it is left out."""
        queue = list(exprs)
        seen = set(queue)
        for expr in queue:
            yield expr
            inner = [expr.target] if expr.target else []
            if expr.variable:
                inner += [*expr.variable.values, *(call for call in expr.variable.calls if call.name.startswith("set"))]
            elif not expr.name.startswith(("put", "write", "print", "append")):
                inner += expr.args
            unseen = [part for part in inner if part not in seen] if len(seen) < MAX_MARK_PARTS else []
            seen.update(unseen)
            queue += unseen


def write(state: State, call: Expr, arguments: Arguments) -> None:
    """What a call puts into a channel goes on to whoever reads its key."""
    channels, site = state.channels, state.site(call)
    keys = [
        None if value else channels.keys.of(state.site(key)) for key, value in zip(call.args, arguments, strict=False)
    ]
    value = join(arguments)
    if not value:
        return
    for access in channels.accesses(site) if any(keys) else ():
        if access.writes and access.key < len(keys) and (key := keys[access.key]):
            state.leave("field", Stored(access.channel, key, _addressees(state, access.channel, call)), value)
    for channel in channels.carried_by(call):
        for key in value.keys:
            if key != ANY_KEY and (inner := value.under(key)):
                state.leave("field", Stored(channel, key, _addressees(state, channel, call)), inner)
    for key, inner in room.written(state.program, site, arguments):
        state.leave("field", Stored(room.CHANNEL, key), inner)


def _addressees(state: State, channel: str, call: Expr) -> tuple[str, ...]:
    if channel == "preference" or not call.target:
        return ()
    if call.name == "setArguments":
        return tuple(owner.qualified for owner in state.resolver.type(call.target, state.scope).classes)
    return state.channels.addressees([call.target], state.method)


def write_file(state: State, stream: Expr, value: Taint) -> None:
    """What is written to a stream goes on to whoever opens a file of the same name."""
    for expr in state.channels.made_of([stream], state.method):
        for site in _with_field_value(state, expr):
            if name := state.channels.opened_file(site):
                state.leave("field", Stored(_FILE, name), value.unkeyed())


def _with_field_value(state: State, expr: Expr) -> list[Site]:
    field = state.resolver.field(expr, state.scope) if expr.kind in ("name", "member") else None
    writes = (
        state.program.usages.writes(field, True) if field and state.resolver.field_type(field).simple == "File" else ()
    )
    given = [Site(part, method) for write, method in writes if write.kind == "assign" for part in parts_of(write.args)]
    return [state.site(expr), *given]


def read(state: State, call: Expr) -> Taint | None:
    """What a call takes out of a channel that an earlier method of the route wrote to."""
    channels, site = state.channels, state.site(call)
    value = state.seeds.get(Stored(_FILE, channels.opened_file(site) or ""))
    for position, argument in enumerate(call.args):
        key = channels.keys.of(state.site(argument))
        seeds = {
            place.channel: held for place, held in state.seeds.items() if isinstance(place, Stored) and place.key == key
        }
        if seeds and not _is_empty_bundle(call.target):
            reads = [access for access in channels.accesses(site) if not access.writes and access.key == position]
            value = join([value, *(seeds.get(access.channel) for access in reads)])
    if value:
        state.touch(call, "stored")
    return value


def _is_empty_bundle(target: Expr | None) -> bool:
    """A bundle that the method made itself came through no channel."""
    values = target.variable.values if target and target.variable else ()
    return bool(values) and all(v.kind == "new" and not v.args and v.type and "Bundle" in v.type.name for v in values)
