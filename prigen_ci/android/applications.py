"""The Gradle modules that are applications. No two are in one APK, so none can get at another's code."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from prigen_ci.repo.scope import Scope
from prigen_ci.repo.trees import Tree

COMMON = ""
"""Stands for all code that is not one application's own."""


class Applications(NamedTuple):
    folders: tuple[str, ...] = ()
    """The `src` of each."""

    def of(self, path: str) -> str:
        return next(filter(path.startswith, self.folders)) if path.startswith(self.folders) else COMMON

    def hidden_from(self, application: str) -> tuple[str, ...]:
        """Common code may be part of any application."""
        return tuple(folder for folder in self.folders if folder != application) if application else ()

    def untouched_by(self, paths: Iterable[str]) -> tuple[str, ...]:
        touched = set(map(self.of, paths))
        return () if COMMON in touched else tuple(folder for folder in self.folders if folder not in touched)


def applications(tree: Tree, scope: Scope) -> Applications:
    """In doubt a module is common, which costs time and hides nothing."""
    view = scope.view(tree)
    sources = (f"{view.top}{folder}src/" for folder in view.shipping.applications())
    folders = sorted(folder for folder in sources if view.governs(folder))
    return Applications(tuple(folders) if len(folders) > 1 else ())
