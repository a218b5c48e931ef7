"""Which methods get the data that is put into a place."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from prigen_ci.facts.code import Expr, statements_in
from prigen_ci.facts.declarations import Class, Field, Method
from prigen_ci.flow import room
from prigen_ci.flow.channels import ACTION, CALLER, Channels
from prigen_ci.flow.taint import Parts
from prigen_ci.flow.values import RECEIVER, RESULT, THROWN, Outcome, Place, Stored
from prigen_ci.limits import MAX_HOSTS
from prigen_ci.program.program import Program

Link = tuple[Method, Place, Parts]
"""A method, and where it finds the data."""

_BOILERPLATE = ("equals", "hashCode", "writeToParcel")
"""These touch every field, and say nothing of what the app does with one."""
_COMPONENTS = ("Activity", "Service", "Receiver", "Worker", "AppWidgetProvider")
_ASKS_ACTIVITY = ("activityViewModels", "sharedViewModel", "activityViewModel", "getIntent", "intent")
_COMPARES = ("equals", "equalsIgnoreCase", "switch", "when")
_OF_RESULTS = ("ActivityResult", "parseResult", "resultCode", "RESULT_OK")
_HANDS_ON = ("extras", "getExtras")


class Links:
    def __init__(self, program: Program, channels: Channels) -> None:
        self._program = program
        self._keys = channels.keys
        self._hosts = program.tracker.cache(self._find_hosts)
        self._only_written = program.tracker.cache(self._find_only_written)
        self.of = program.tracker.cache(self._of)

    def _of(self, place: Place, parts: Parts) -> Sequence[Link]:
        """Shortest method first."""
        if isinstance(place, Stored) and place.channel == room.CHANNEL:
            queries = room.queries(self._program, place.key, parts)
            links = [link for query, held in queries for link in self.of(Outcome(query, RESULT), held)]
        else:
            seed = place._replace(addressees=()) if isinstance(place, Stored) else place
            links = [(method, seed, parts) for method in dict.fromkeys(self._users(place))]
            links += self._injected(place.method, parts) if isinstance(place, Outcome) and place.slot == RESULT else []
        kept = [link for link in links if link[0].name not in _BOILERPLATE]
        return sorted(kept, key=lambda link: link[0].order)

    def _injected(self, provider: Method, parts: Parts) -> list[Link]:
        links: list[Link] = []
        for consumer in self._program.injection.consumers(provider, is_whole=not parts):
            links += self.of(consumer, parts) if isinstance(consumer, Field) else [(*consumer, parts)]
        return links

    def _users(self, place: Place) -> list[Method]:
        usages = self._program.usages
        if isinstance(place, Field):
            return [method for mention, method in usages.readers(place) if mention not in self._only_written(method)]
        if isinstance(place, Outcome):
            is_made = place.slot == RECEIVER and not place.method.callable
            sites = usages.naming(place.method.owner, ()) if is_made else usages.callers(place.method)
            callers = [site.method for site in sites]
            return [caller for caller in callers if place.slot != THROWN or _catches(caller)]
        assert isinstance(place, Stored)
        return [
            method for method in self._keys.methods_naming(place.key) if self._is_addressed(method, place.addressees)
        ]

    def _find_only_written(self, method: Method) -> set[Expr]:
        """The expressions that a method only assigns or puts something into, as `state` in `state.value = x`."""
        publishers, found = self._program.catalog.libraries.publishers, set()
        for statement in statements_in(method.function.body):
            for expr in statement.exprs if statement.kind == "do" else ():
                is_set = expr.name == "=" or (expr.name in publishers and not any(a.functions for a in expr.args))
                if is_set and expr.target:
                    found.add(expr.target)
        return found

    def _is_addressed(self, reader: Method, addressees: Sequence[str]) -> bool:
        """Only a reader that the code shows to be another component, or to wait for other actions, is ruled out."""
        if not addressees:
            return True
        if addressees[0] == CALLER:
            return _takes_result(reader, self._program.files.names_in(reader))
        if addressees[0].startswith(ACTION):
            names = self._program.files.names_in(reader)
            compares = not names.isdisjoint(_COMPARES) or any("ACTION" in name for name in names)
            waits = compares and not names.isdisjoint(("getAction", "action"))
            return not waits or any(reader in self._keys.methods_naming(a.removeprefix(ACTION)) for a in addressees)
        hosts = self._hosts(reader.owner)
        return not hosts or not hosts.isdisjoint(addressees)

    def _find_hosts(self, reader: Class) -> frozenset[str]:
        """The components and fragments whose extras a class can get at: itself, or those that use it."""
        users, hosts = [reader], set[str]()
        heirs = self._program.usages.hierarchy.heirs
        for user in users:
            host = next((owner for owner in user.outward() if self._extends(owner, (*_COMPONENTS, "Fragment"))), None)
            if host:
                hosts.update(owner.qualified for owner in (host, *heirs(host)))
            if not host or not self._extends(host, _COMPONENTS):
                users += [other for other in self._users_of(host or user, bool(host)) if other not in users]
            if len(users) > MAX_HOSTS:
                return frozenset()
        return frozenset(hosts)

    def _users_of(self, owner: Class, is_fragment: bool) -> list[Class]:
        """A fragment gets its activity's extras only if it asks for them, or is handed them."""
        files = self._program.files
        asks = is_fragment and owner.file.path in files.ask("mentioning", (owner.name,), _ASKS_ACTIVITY)
        alternatives = [(owner.name,), _HANDS_ON] if is_fragment and not asks else [(owner.name,)]
        naming = files.answering("mentioning", *alternatives)
        return [user for file in naming if file is not owner.file for user in file.top.values()]

    def _extends(self, owner: Class, endings: tuple[str, ...]) -> bool:
        return any(name.endswith(endings) for name in self._program.classes.ancestors(owner))


def _catches(method: Method) -> bool:
    return any(statement.kind == "catch" for statement in statements_in(method.function.body))


def _takes_result(reader: Method, names: Iterable[str]) -> bool:
    """Whether a method speaks of an activity's result, or is handed an intent that is not named as one that starts."""
    given = [parameter.name for parameter in reader.function.parameters if parameter.type == ("Intent", ())]
    return any(name != "intent" for name in given) or any(word in name for name in names for word in _OF_RESULTS)
