"""Which parts of a tree can get at each other's classes. A search leaves out the other apps beside it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Set
from functools import cache

from prigen_ci.java.tokens import NOT_CODE
from prigen_ci.program.files import Files, SourceFile

_DEPTH = 3
"""A namespace is this many parts of a package's name, such as `com.example.app`."""
_DOTTED = re.compile(rb"(?<![\w$.\x80-\xff])[\w$\x80-\xff]++(?:\s*+\.\s*+[\w$*\x80-\xff]++)++")


@cache
def namespace_of(package: str) -> str:
    return ".".join(package.split(".")[:_DEPTH])


def inside(files: Iterable[SourceFile], namespaces: Set[str]) -> list[SourceFile]:
    return [file for file in files if namespace_of(file.package) in namespaces]


def named_in(file: SourceFile) -> set[str]:
    """Every namespace that the code may name, in an import or a qualified name. A Kotlin string can hold code."""
    code = file.text.replace(b"`", b"") if file.kotlin else NOT_CODE.sub(b" ", file.text)
    names = {b"".join(each.split()).decode(errors="replace") for each in set(_DOTTED.findall(code))}
    return {".".join(parts[:depth]) for name in names for parts in [name.split(".")] for depth in range(1, _DEPTH + 1)}


class Namespaces:
    def __init__(self, files: Files) -> None:
        self._files = files
        self.dependents = cache(self._dependents)
        self._naming = cache(self._find_naming)
        self._named_in = cache(named_in)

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
        imported = f"\nimport {namespace}.".encode()
        for file in self._files.holding_all(namespace.split(".")):
            user = namespace_of(file.package)
            if user not in found and (imported in file.text or self._is_named(namespace, file)):
                found.add(user)
        return found

    def _is_named(self, namespace: str, file: SourceFile) -> bool:
        """Most files only have its words somewhere, and the first test spares reading their names."""
        return namespace.encode() in file.text.translate(None, b" \t\n\f`") and namespace in self._named_in(file)
