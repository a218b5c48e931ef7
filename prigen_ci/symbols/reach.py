"""Which classes code can get at. Both directions go by simple names, so they find too much rather than too little."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Set

from prigen_ci.symbols.declarations import Declaration
from prigen_ci.symbols.names import all_spellings

Members = Mapping[str, Mapping[str, Set[str]]]
"""For each class and each spelling of a member, the names that the member's type is made of."""


def forward(names: Set[str], members_of: Callable[[str], Mapping[str, Set[str]] | None]) -> tuple[set[str], Members]:
    """All the names that code with these can get at, and the declarations that lead there."""
    reached, new = {"", *names}, {"", *names}
    classes: dict[str, Mapping[str, Set[str]]] = {}
    used: dict[str, dict[str, Set[str]]] = {}
    while new:
        added = {name: members for name in new if (members := members_of(name))}
        steps = [(name, members.keys() & new) for name, members in classes.items()]
        steps += [(name, members.keys() & reached) for name, members in added.items()]
        classes |= added
        new = set()
        for name, named in steps:
            for member in named:
                new |= used.setdefault(name, {}).setdefault(member, classes[name][member])
        new -= reached
        reached |= new
    return reached, used


def backward(
    types: Iterable[str], files_with: Callable[[Iterable[str]], set[str]], declared_with: Callable[[str], Uses]
) -> set[str]:
    """The files that name one of the types, or anything that is declared with them, on whichever class."""
    public, files = set(types), set[str]()
    pending = list(public)
    while pending:
        paths, pending = files_with(pending), []
        files |= paths
        for path in paths:
            added = _exported(declared_with(path), public) - public
            public |= added
            pending += added
    return files


Uses = Mapping[str, list[Declaration]]
"""The declarations of one file, by each name in their types."""


def _exported(uses: Uses, public: set[str]) -> set[str]:
    """The public names in a file whose types depend on the given names, also by way of private ones."""
    pending = list(uses.keys() & public)
    reached, found = set(pending), set[str]()
    for name in pending:
        for holder, member, is_private, _ in uses.get(name, ()):
            spellings = all_spellings(member or holder)
            if not is_private:
                found |= spellings
            pending += spellings - reached
            reached |= spellings
    return found
