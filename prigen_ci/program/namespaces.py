"""Which parts of a tree can get at each other's classes. A search leaves out the other apps beside it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Set
from functools import cache

from prigen_ci.java.tokens import NOT_CODE
from prigen_ci.program.files import Files, SourceFile

_DEPTH = 3
"""A namespace is this many parts of a package's name, such as `com.example.app`."""
_GAP = rb"(?:[\s`]|/\*[^/]*+/|//[^\n]*+)*+"
_DOT = _GAP + rb"\." + _GAP
_DOTTED = re.compile(rb"(?<![\w$.\x80-\xff])[\w$\x80-\xff]++(?:\s*+\.\s*+[\w$*\x80-\xff]++)++")


@cache
def namespace_of(package: str) -> str:
    return ".".join(package.split(".")[:_DEPTH])


def inside(files: Iterable[SourceFile], namespaces: Set[str]) -> list[SourceFile]:
    return [file for file in files if namespace_of(file.package) in namespaces]


def named_in(file: SourceFile) -> set[str]:
    """Every namespace that the code may name, in an import or a qualified name."""
    names = {b"".join(each.split()).decode(errors="replace") for each in set(_DOTTED.findall(_code(file)))}
    return {".".join(parts[:depth]) for name in names for parts in [name.split(".")] for depth in range(1, _DEPTH + 1)}


class Namespaces:
    def __init__(self, files: Files) -> None:
        self._files = files
        self.dependents = cache(self._dependents)
        self._naming = cache(self._find_naming)

    def _dependents(self, namespace: str) -> frozenset[str]:
        """Itself, and those that name it, directly or through others."""
        reached, last = {namespace}, {namespace}
        while last:
            last = set[str]().union(*map(self._naming, last)) - reached
            reached |= last
        return frozenset(reached)

    def _find_naming(self, namespace: str) -> set[str]:
        found = {namespace}
        if not namespace:  # Only Kotlin can import from the package without a name.
            is_kotlin = any(file.kotlin for file in self._files.by_package[""])
            return {namespace_of(file.package) for file in self._files if is_kotlin and file.kotlin}
        first, *rest = (re.escape(part.encode()) for part in namespace.split("."))
        named = re.compile(_DOT.join([rb"%b(?<![\w$.]%b)" % (first, first), *rest, b""])).search
        for file in self._files.holding_all(namespace.split(".")):
            user = namespace_of(file.package)
            if user not in found and (match := named(file.text)) and (_is_import(match) or named(_code(file))):
                found.add(user)
        return found


def _is_import(name: re.Match[bytes]) -> bool:
    return name.string.endswith(b"\nimport ", 0, name.start())


def _code(file: SourceFile) -> bytes:
    """A Kotlin string can hold code."""
    return file.text.replace(b"`", b"") if file.kotlin else NOT_CODE.sub(b" ", file.text)
