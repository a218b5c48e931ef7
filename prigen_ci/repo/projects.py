"""Reads a tree's Gradle project, once for all trees that have the same build files."""

from __future__ import annotations

from collections import deque
from functools import cache
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from prigen_ci.gradle.files import BUILD_FILES, PACKAGES, PLUGIN_CODE
from prigen_ci.repo.git import SUBMODULE, SYMLINK
from prigen_ci.repo.text import normalized
from prigen_ci.repo.trees import Tree

if TYPE_CHECKING:
    from prigen_ci.gradle.shipping import Shipping


class _Reading:
    def __init__(self, tree: Tree, top: str) -> None:
        from prigen_ci.gradle.project import Project
        from prigen_ci.gradle.shipping import Shipping

        def read(paths: list[str]) -> dict[str, str | None]:
            links = {path: None for path in paths if tree.entries[top + path].mode in (SYMLINK, SUBMODULE)}
            found = tree.read([top + path for path in paths if path not in links])
            texts = {path[len(top) :]: None if data is None else normalized(data).decode() for path, data in found}
            return {path: texts.get(path) for path in paths}

        self.top = top
        project = Project(_build_files(tree, top), lambda folders: _plugin_code(tree, top, folders), read)
        self._plugin_folders = tuple(project.plugin_folders)
        self._blobs = self._blobs_in(tree)
        self.shipping = cache(lambda flavors: Shipping(project, flavors))

    def _blobs_in(self, tree: Tree) -> dict[str, object]:
        paths = _build_files(tree, self.top) + _plugin_code(tree, self.top, self._plugin_folders)
        return {path: tree.entries[self.top + path] for path in paths}

    def holds_for(self, tree: Tree, top: str) -> bool:
        return top == self.top and self._blobs == self._blobs_in(tree)


_recent: deque[_Reading] = deque(maxlen=4)
_by_tree: WeakKeyDictionary[Tree, dict[str, _Reading]] = WeakKeyDictionary()


def shipping_of(tree: Tree, flavors: tuple[str, ...] = (), top: str = "") -> Shipping:
    """With `top`, that folder is read as if it were the whole tree, and the result's paths are relative to it."""
    known = _by_tree.setdefault(tree, {})
    if top not in known:
        reading = next((reading for reading in _recent if reading.holds_for(tree, top)), None)
        if reading is None:
            reading = _Reading(tree, top)
            _recent.appendleft(reading)
        known[top] = reading
    return known[top].shipping(flavors)


def _build_files(tree: Tree, top: str) -> list[str]:
    paths = [path[len(top) :] for path in tree.entries if path.endswith(BUILD_FILES) and path.startswith(top)]
    return [path for path in paths if f"/{PACKAGES}/" not in f"/{path}"]


def _plugin_code(tree: Tree, top: str, folders: tuple[str, ...]) -> list[str]:
    starts = tuple(top + folder for folder in folders)
    return sorted(path[len(top) :] for path in tree.entries if path.startswith(starts) and path.endswith(PLUGIN_CODE))
