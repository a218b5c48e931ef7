"""Finds the functions and properties that a file sees outside its own classes."""

from __future__ import annotations

from prigen_ci.facts.declarations import Class, File
from prigen_ci.facts.properties import getter_name
from prigen_ci.program.classes import Classes, nearest


class TopLevel:
    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._files = classes.files
        self.holders = classes.files.tracker.cache(self._holders)

    def _holders(self, name: str, file: File) -> list[Class]:
        """The file's own facade, then the facades and objects that its imports and its package bring."""
        packages = [file.package, *file.wildcards]
        if name in file.imports:
            package, _, name = file.imports[name].rpartition(".")
            packages = [package]
        found = [file.facade] if file.facade else []
        for package in packages:
            if self._files.ask("has_package", package):
                found += [facade for facade in nearest(self._facades(package, name), file) if facade is not file.facade]
            elif package.rpartition(".")[2][:1].isupper():
                found += self._classes.qualified(package, file).classes
        return found

    def _facades(self, package: str, name: str) -> list[Class]:
        """A property without a backing field is declared as its getter."""
        names = (name, getter_name(name))
        files = [file for declared in names for file in self._files.answering("declaring_top_level", package, declared)]
        return [file.facade for file in dict.fromkeys(files) if file.facade]
