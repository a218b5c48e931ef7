"""Where the data goes when it leaves a method."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from prigen_ci.facts.code import statements_in
from prigen_ci.facts.declarations import Field, Method
from prigen_ci.flow.values import THROWN, Exit, Outcome, Place, Stored
from prigen_ci.program.mentions import words_of
from prigen_ci.program.program import Program
from prigen_ci.program.search import Search
from prigen_ci.program.tracking import Literal
from prigen_ci.segments.segment import Step

_INWARD = ("argument", "listener")
_BOILERPLATE = ("equals", "hashCode", "writeToParcel")
"""These touch every field, and say nothing of what the app does with one."""
_Users = dict[Method, Callable[[Method], object] | None]
"""The methods that may get the data, shortest first, each with the test that reads its body to tell."""


class Link(NamedTuple):
    origin: Step
    exit: Exit
    method: Method

    @property
    def inward(self) -> bool:
        """A call into the method. What it gives back is part of the caller's own flow."""
        return self.exit.kind in _INWARD


class Links:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._users = program.tracker.cache(self._find_users)

    def from_step(self, step: Step, wanted: Callable[[Method], bool], to_callers: bool = False) -> Iterator[Link]:
        """The links into the methods that are wanted. No other's body is read, nor one past the last link taken."""
        askers = step.entry.source.only_for if step.entry.source else ()
        for exit in step.flow.exits.values():
            if exit.kind == "return" and step.link in _INWARD and not to_callers:
                continue
            users = {exit.method: None} if exit.method else self._users(next(iter(exit.seeds))[0])
            for method, is_user in users.items():
                if method.name in _BOILERPLATE or (exit.kind == "return" and askers and method not in askers):
                    continue
                if wanted(method) and (not is_user or is_user(method)):
                    yield Link(step, exit, method)

    def _find_users(self, place: Place) -> _Users:
        usages, found = self._program.usages, _Users()
        if isinstance(place, Field):
            found = _users_in(usages.readers(place))
        elif isinstance(place, Outcome):
            callers = usages.callers(place.method)
            found = _users_in(callers)
            if place.slot == THROWN:
                found = dict.fromkeys(found, lambda method: _catches(method) and callers.within(method))
        elif isinstance(place, Stored):
            found = self._with_key(place.key)
        return dict(sorted(found.items(), key=lambda item: (len(item[0].text), item[0].order)))

    def _with_key(self, key: str) -> _Users:
        """The methods that have the string, or a constant for it."""
        words = [each.decode() for each in words_of(key.encode())]
        files = self._program.files.holding_all(words) if words else ()
        quoted = f'"{key}"'
        self._program.tracker.note(Literal(quoted.encode()))
        literal = [method for file in files if quoted.encode() in file.text for method in file.methods_with(quoted)]
        constants = [method.owner.fields.get(method.name) for method in literal if not method.callable]
        searches = [self._program.usages.readers(each) for each in constants if each]
        suspects = [method for search in searches for method in search.suspects]
        named: _Users = dict.fromkeys(suspects, lambda method: any(search.within(method) for search in searches))
        return named | dict.fromkeys(literal)


def _users_in(search: Search) -> _Users:
    return dict.fromkeys(search.suspects, search.within)


def _catches(method: Method) -> bool:
    return b"catch" in method.text and any(each.kind == "catch" for each in statements_in(method.function.body))
