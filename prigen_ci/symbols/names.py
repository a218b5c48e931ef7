"""The names in a piece of code, and how Kotlin spells what Java names otherwise."""

from __future__ import annotations

from functools import lru_cache

from prigen_ci.catalog.kotlin import kotlin_libraries
from prigen_ci.facts.properties import getter_name, property_name, setter_name

_NAME_BYTES = bytes(byte if chr(byte).isalnum() or byte in b"_$" or byte > 127 else 32 for byte in range(256))


def names_in(text: bytes) -> set[str]:
    """Every identifier in the text, along with the words of its strings and comments.

    A dollar sign is part of a name in Java and stands before one in a Kotlin string, so both readings count.
    """
    spaced = text.translate(_NAME_BYTES).decode(errors="replace")
    names = set(spaced.split())
    if "$" in spaced:
        names.update(spaced.replace("$", " ").split())
    return names


@lru_cache(maxsize=8192)
def kotlin_spellings(name: str) -> tuple[str, ...]:
    """The names under which Kotlin code can use the member that Java calls `name`."""
    found = [name, property_name(name)]
    if name.startswith("set") and property_name(name):
        found.append(f"is{name[3:]}")
    if name.startswith("Firebase"):
        found.append(name.removeprefix("Firebase").lower())
    found += [interface for interface, (method, _) in kotlin_libraries().interfaces.items() if method == name]
    return tuple(filter(None, found))


@lru_cache(maxsize=2**16)
def all_spellings(name: str) -> frozenset[str]:
    """The names under which either language can use a field, a property or an accessor."""
    if not name[:1].islower() or ":" in name:
        return frozenset([name])
    return frozenset([*kotlin_spellings(name), getter_name(name), setter_name(name)])
