"""Data that a framework keeps under a key: preferences, extras, a worker's input, files and Room's columns."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from prigen_ci.catalog.entries import ChannelRule, within
from prigen_ci.facts.code import Expr, returned_by
from prigen_ci.facts.declarations import Method
from prigen_ci.flow import room
from prigen_ci.flow.keys import NAMED, Keys
from prigen_ci.flow.state import State
from prigen_ci.flow.taint import ANY_KEY, Arguments, Taint, join
from prigen_ci.flow.values import Stored
from prigen_ci.limits import MAX_KEY_WRAPPERS, MAX_MARK_PARTS
from prigen_ci.program.program import Program
from prigen_ci.program.usages import Site

ACTION = "action "
"""Stands before an addressee that is an intent's action, and not a class."""
CALLER = "<caller>"
"""The addressee of an activity's result."""
_FILE = "file"
_SHARES = tuple(
    prefix + name
    for prefix in (f"{NAMED}ACTION_", "android.intent.action.")
    for name in ("SEND", "SEND_MULTIPLE", "SENDTO")
)
_RECEIVER = -1
"""The position of the key where the receiver stands for it, as an object for one setting does."""


class Access(NamedTuple):
    channel: str
    writes: bool
    key: int
    """The position of the argument that is the key."""


class Channels:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._rules = program.catalog.channels
        self._files = next(rule for rule in self._rules if rule.channel == _FILE)
        self.keys = Keys(program)
        self._wrapped = program.tracker.cache(self._find_wrapped)

    def accesses(self, site: Site, depth: int = MAX_KEY_WRAPPERS) -> list[Access]:
        """What a call does with channels, by itself or in the app's own wrappers."""
        call = site.expr
        if call.kind != "call":
            return []
        if self._program.resolver.call(call, site.method.owner).methods:
            callees = self._program.dispatch.callees(site) if depth else ()
            return [
                access
                for method, function in callees
                if function is method.function
                for access in self._wrapped(method, depth - 1)
            ]
        return [
            Access(rule.channel, call.name in rule.writes, 0)
            for rule in self._rules
            if call.args and (call.name in rule.writes or call.name in rule.reads) and self._fits(rule, site)
        ]

    def key_at(self, site: Site, position: int) -> str | None:
        call, method = site
        if position == _RECEIVER:
            return self.keys.of_holder(Site(call.target, method)) if call.target else None
        return self.keys.in_channel(Site(call.args[position], method)) if position < len(call.args) else None

    def _fits(self, rule: ChannelRule, site: Site) -> bool:
        call, method = site
        if rule.opens.patterns:
            return False
        if rule.key_made_by.patterns:
            marks = self._program.marks.of(Site(call.args[0], method))
            return any(mark.endswith("()") and mark[:-2] in rule.key_made_by for mark in marks) or self._is_key(site)
        return not rule.types or within(self._program.resolver.possible_owners(call, method.owner), rule.types)

    def _is_key(self, site: Site) -> bool:
        return self._program.resolver.type(site.expr.args[0], site.method.owner).name.endswith("Preferences.Key")

    def _find_wrapped(self, method: Method, depth: int) -> list[Access]:
        """The accesses whose key is one of the method's parameters, or a field that its object was made with."""
        found = []
        for call in method.exprs:
            given = (
                [self._key_position(argument, method) for argument in call.args] if call.kind in ("call", "new") else []
            )
            if any(position is not None for position in given):
                accesses = self.accesses(Site(call, method), depth) + self._of_opening(call, method)
                for access in accesses:
                    if 0 <= access.key < len(given) and (position := given[access.key]) is not None:
                        found.append(access._replace(key=position))
        return list(dict.fromkeys(found))

    def _key_position(self, key: Expr, method: Method) -> int | None:
        variable = self.keys.parameter_in(key)
        if variable and variable.parameter_of is method.function:
            return method.function.position_of(variable)
        is_own = key.kind == "name" or (key.kind == "member" and key.target and key.target.kind == "this")
        field = self._program.resolver.field(key, method.owner) if is_own else None
        return _RECEIVER if field and field.final and not field.initializer and not field.static else None

    def _of_opening(self, call: Expr, method: Method) -> list[Access]:
        """A method that opens a file writes it, or reads it, if it has a call for that."""
        position = self._name_position(call)
        if position is None:
            return []
        uses = [(True, self._files.writes), (False, self._files.reads)]
        return [
            Access(_FILE, writes, position) for writes, calls in uses if any(name in calls for name in method.named)
        ]

    def carried_by(self, call: Expr) -> list[str]:
        """The channels into which a call puts all the keys of a bundle."""
        return [rule.channel for rule in self._rules if call.name in rule.carries]

    def opened_file(self, site: Site) -> str | None:
        """The name of the file that a call or a `new` opens."""
        position = self._name_position(site.expr)
        return None if position is None else self.key_at(site, position)

    def _name_position(self, expr: Expr) -> int | None:
        name = expr.type.name.rpartition(".")[2] if expr.kind == "new" and expr.type else expr.name
        if expr.kind not in ("call", "new") or name not in self._files.opens or not expr.args:
            return None
        return len(expr.args) - 1 if name == "File" else 0

    def addressees(self, message: Site) -> tuple[str, ...]:
        """The classes that an intent or a work request is for or, failing those, its actions."""
        classes, actions = set[str](), set[str]()
        for expr, method in self.made_of(message):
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
        return tuple(sorted(classes or actions)) or ((CALLER,) if self._is_result(message) else ())

    def _is_result(self, intent: Site) -> bool:
        results = [
            Site(given, intent.method) for call in intent.method.named.get("setResult", ()) for given in call.args[1:]
        ]
        made = {site for result in results for site in self.made_of(result) if site.expr.kind == "new"}
        return bool(made) and not made.isdisjoint(self.made_of(intent))

    def _values_of(self, site: Site) -> list[str]:
        """The constants that an expression can be, also as a parameter. Empty if it can be anything else."""
        variable, method = site.expr.variable, site.method
        keys = [self.keys.of(site)]
        if variable and variable.parameter_of is method.function:
            keys = [self.keys.of(given) for given in self._program.usages.given_for(variable, method)]
        return [key for key in keys if key] if all(keys) else []

    def made_of(self, start: Site) -> Iterator[Site]:
        """The expressions that make and set up an object. What is put into it is left out."""
        queue, seen = [start], {start}
        for site in queue:
            yield site
            unseen = [part for part in self._parts(site) if part not in seen] if len(seen) < MAX_MARK_PARTS else []
            seen.update(unseen)
            queue += unseen

    def _parts(self, site: Site) -> list[Site]:
        (expr, method), resolver = site, self._program.resolver
        inner = [expr.target] if expr.target else []
        if expr.variable:
            inner += [*expr.variable.values, *(call for call in expr.variable.calls if call.name.startswith("set"))]
        elif not expr.name.startswith(("put", "write", "print", "append")):
            inner += expr.args
        parts = [Site(part, method) for part in inner]
        if expr.kind == "call" and resolver.type(expr, method.owner).simple in ("File", "Intent"):
            factories = resolver.call(expr, method.owner).methods
            parts += [Site(value, factory) for factory in factories for value in returned_by(factory.function)]
        field = resolver.field(expr, method.owner) if expr.kind in ("name", "member") else None
        if field and resolver.field_type(field).simple == "File":
            writes = self._program.usages.writes(field, True)
            parts += [Site(write.args[0], writer) for write, writer in writes if write.kind == "assign"]
        return parts


def write(state: State, call: Expr, arguments: Arguments) -> None:
    """What a call puts into a channel goes on to whoever reads its key."""
    channels, site = state.channels, state.site(call)
    value = join(arguments)
    if not value:
        return
    is_data = {position for position, given in enumerate(arguments) if given}
    keys = {at: key for at in _positions(call) if at not in is_data and (key := channels.key_at(site, at))}
    for access in channels.accesses(site) if keys else ():
        if access.writes and (key := keys.get(access.key)):
            _store(state, Stored(access.channel, key, _addressees(state, access.channel, call)), value)
    for channel in channels.carried_by(call):
        for key in value.keys:
            if key != ANY_KEY and (inner := value.under(key)):
                _store(state, Stored(channel, key, _addressees(state, channel, call)), inner)
    for key, inner in room.written(state.program, site, arguments):
        state.leave("field", Stored(room.CHANNEL, key), inner)


def _store(state: State, stored: Stored, value: Taint) -> None:
    """What the app offers for sharing goes to an app that the user picks, so its own reader is not on the route."""
    if not stored.addressees or not all(addressee.endswith(_SHARES) for addressee in stored.addressees):
        state.leave("field", stored, value)


def _positions(call: Expr) -> list[int]:
    return [_RECEIVER, *range(len(call.args))]


def _addressees(state: State, channel: str, call: Expr) -> tuple[str, ...]:
    if channel in ("preference", _FILE) or not call.target:
        return ()
    if call.name == "setArguments":
        return tuple(owner.qualified for owner in state.resolver.type(call.target, state.scope).classes)
    return state.channels.addressees(state.site(call.target))


def write_file(state: State, stream: Expr, value: Taint) -> None:
    """What is written to a stream goes on to whoever opens a file of the same name."""
    for site in state.channels.made_of(state.site(stream)):
        if name := state.channels.opened_file(site):
            state.leave("field", Stored(_FILE, name), value.unkeyed())


def read(state: State, call: Expr) -> Taint | None:
    """What a call takes out of a channel that an earlier method of the route wrote to."""
    channels, site = state.channels, state.site(call)
    value = state.seeds.get(Stored(_FILE, channels.opened_file(site) or ""))
    for position in _positions(call):
        key = channels.key_at(site, position)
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
