"""A search for the uses of a member, which reads no body before someone asks about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from prigen_ci.facts.code import Expr
from prigen_ci.facts.declarations import Method
from prigen_ci.java.tokens import NOT_CODE
from prigen_ci.program.mentions import places


class Site(NamedTuple):
    """An expression, and the method that holds it."""

    expr: Expr
    method: Method


Suspect = tuple[Method, str]
"""A method whose text may use the member, and the name under which it would."""


class Search:
    def __init__(self, suspects: Iterable[Suspect], is_use: Callable[[Site, str], bool], field: str = "") -> None:
        """`field` is the name among them that no call can have."""
        self._field = field
        self._names: dict[Method, list[str]] = {}
        for method, name in dict.fromkeys(suspects):
            self._names.setdefault(method, []).append(name)
        self._is_use = is_use
        self._sites: dict[Method, list[Site]] = {}
        self.suspects = sorted(self._names, key=lambda method: method.order)

    def within(self, method: Method) -> list[Site]:
        if method not in self._sites:
            names = [name for name in self._names.get(method, ()) if self._is_in_code(method, name)]
            named = [(Site(expr, method), name) for name in names for expr in method.named.get(name, ())]
            self._sites[method] = [site for site, name in named if self._is_use(site, name)]
        return self._sites[method]

    def _is_in_code(self, method: Method, name: str) -> bool:
        """Many suspects only have the word in a comment or a string, and need not be parsed."""
        if method.owner.file.kotlin or method.is_read:
            return True
        code, word = NOT_CODE.sub(b" ", method.text), name.encode()
        return any(name != self._field or not code.startswith(b"(", at + len(word)) for at in places(code, word))

    def __iter__(self) -> Iterator[Site]:
        return (site for method in self.suspects for site in self.within(method))
