"""The Gradle modules that are applications. No two are in one APK, so none can get at another's code."""

from __future__ import annotations

import re
from typing import NamedTuple

from prigen_ci.repo.scope import Scope
from prigen_ci.repo.trees import Tree

COMMON = ""
"""Stands for all code that is not one application's own."""


class Applications(NamedTuple):
    folders: frozenset[str] = frozenset()
    """The `src` of each."""

    def of(self, path: str) -> str:
        above = (path[: match.end()] for match in re.finditer("src/", path))
        return next((folder for folder in above if folder in self.folders), COMMON)


def applications(tree: Tree, scope: Scope) -> Applications:
    """In doubt a module is common, which costs time and hides nothing."""
    view = scope.view(tree)
    sources = (f"{view.top}{folder}src/" for folder in view.shipping.applications())
    folders = frozenset(folder for folder in sources if view.governs(folder))
    return Applications(folders) if len(folders) > 1 else Applications()
