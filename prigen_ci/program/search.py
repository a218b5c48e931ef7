"""A search for the uses of a member, which reads no body before someone asks about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from prigen_ci.facts.code import Expr
from prigen_ci.facts.declarations import Method


class Site(NamedTuple):
    """An expression, and the method that holds it."""

    expr: Expr
    method: Method


Suspect = tuple[Method, str]
"""A method whose text may use the member, and the name under which it would."""


class Search:
    def __init__(self, suspects: Iterable[Suspect], is_use: Callable[[Site, str], bool]) -> None:
        self._names: dict[Method, list[str]] = {}
        for method, name in dict.fromkeys(suspects):
            self._names.setdefault(method, []).append(name)
        self._is_use = is_use
        self._sites: dict[Method, list[Site]] = {}
        self.suspects = sorted(self._names, key=lambda method: method.order)

    def within(self, method: Method) -> list[Site]:
        if method not in self._sites:
            named = [
                (Site(e, method), name) for name in self._names.get(method, ()) for e in method.named.get(name, ())
            ]
            self._sites[method] = [site for site, name in named if self._is_use(site, name)]
        return self._sites[method]

    def __iter__(self) -> Iterator[Site]:
        return (site for method in self.suspects for site in self.within(method))
