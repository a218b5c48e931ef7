"""Finds the functions and properties that a file sees outside its own classes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from prigen_ci.facts.declarations import Class, File
from prigen_ci.program.classes import Classes, nearest


class TopLevel:
    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._facades = cache(self._find_facades)

    def holders(self, name: str, file: File) -> list[Class]:
        """The file's own facade, then the facades and objects that its imports and its package bring."""
        packages = [file.package, *file.wildcards]
        if name in file.imports:
            package, _, name = file.imports[name].rpartition(".")
            packages = [package]
        found = [file.facade] if file.facade else []
        for package in packages:
            if package in self._classes.files.by_package:
                found += [each for each in nearest(self._facades(package, name), file) if each is not file.facade]
            elif package.rpartition(".")[2][:1].isupper():
                found += self._classes.qualified(package, file).classes
        return found

    def _find_facades(self, package: str, name: str) -> Sequence[Class]:
        files = self._classes.files.holding_in(package, name)
        return [facade for each in files if name in each.top_level_names and (facade := each.facts.facade)]
