"""Kotlin's types, spelled as Java sees them."""

from __future__ import annotations

import re
from functools import lru_cache

from prigen_ci.facts.code import ARRAY, CONTEXT_PARAMETER, EXTENSION_FUNCTION, FUNCTION, TypeName

VOID = TypeName("void")
_PRIMITIVES = {name: name.lower() for name in ("Int", "Long", "Short", "Byte", "Float", "Double", "Char", "Boolean")}
_COLLECTIONS = {f"Mutable{name}": name for name in ("List", "Map", "Set", "Collection", "Iterable")}
_NAMES = _PRIMITIVES | _COLLECTIONS | {"Unit": "void", "Any": "Object", "*": "Object", "Array": ARRAY}
_TOKEN = re.compile(r"->|\w+\s*:|\w+(?:\s*\.\s*\w+)*|[<>(),.*]")
_IGNORED = ("in", "out", "suspend")


@lru_cache(maxsize=8192)
def type_named(text: str) -> TypeName:
    tokens = [each for each in _TOKEN.findall(text) if each not in _IGNORED and not each.endswith(":")]
    return _type(tokens[::-1])


def parameters_named(text: str) -> list[tuple[str, TypeName]]:
    """Reads `(a: A, B)` as names and types. A missing name is empty."""
    rest, found = [token for token in _TOKEN.findall(text) if token not in _IGNORED][::-1], []
    while rest and rest.pop() != ")" and rest and rest[-1] != ")":
        name = rest.pop().rstrip(": ") if rest[-1].endswith(":") else ""
        found.append((name, _type(rest)))
    return found


def variables_named(text: str) -> dict[str, TypeName | None]:
    """Reads `<A : Bound, out B>`."""
    declared = parameters_named(f"({text.strip()[1:-1]})") if text else []
    return {name or written.name: written if name else None for name, written in declared}


def with_context(written: TypeName, contexts: list[TypeName]) -> TypeName:
    """Adds a context to a function type."""
    if not contexts or written.name not in (FUNCTION, EXTENSION_FUNCTION):
        return written
    return TypeName(written.name, (*(TypeName(CONTEXT_PARAMETER, (context,)) for context in contexts), *written.args))


def _type(rest: list[str]) -> TypeName:
    """Reads one type off the end of the reversed tokens."""
    receiver = [] if rest[-1:] == ["("] else [_named(rest)]
    if receiver and rest[-2:] != ["(", "."]:
        return receiver[0]
    del rest[len(rest) - len(receiver) :]
    inside = _list(rest, ")")
    if rest[-1:] != ["->"]:
        return inside[0] if inside else TypeName("Object")
    rest.pop()
    return TypeName(EXTENSION_FUNCTION if receiver else FUNCTION, (*receiver, *inside, _type(rest)))


def _named(rest: list[str]) -> TypeName:
    name = "".join(rest.pop().split()) if rest else "Any"
    if name.endswith("Array") and name[:-5] in _PRIMITIVES:
        return TypeName(ARRAY, (TypeName(_PRIMITIVES[name[:-5]]),))
    return TypeName(_NAMES.get(name, name), _list(rest, ">") if rest[-1:] == ["<"] else ())


def _list(rest: list[str], closer: str) -> tuple[TypeName, ...]:
    found = []
    while rest and rest.pop() != closer:
        if rest and rest[-1] != closer:
            found.append(_type(rest))
    return tuple(found)
