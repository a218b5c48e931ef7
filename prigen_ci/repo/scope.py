"""Which files of a tree are the app's code, and which of those can be read."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from posixpath import relpath
from typing import NamedTuple
from weakref import WeakKeyDictionary

from prigen_ci.gradle.files import folder_of
from prigen_ci.repo.git import SUBMODULE, SYMLINK
from prigen_ci.repo.projects import shipping_of
from prigen_ci.repo.trees import Tree

READABLE = (".java", ".kt")
LANGUAGES = {
    ".scala": "Scala",
    ".dart": "Dart",
    ".cs": "C#",
    ".tsx": "TypeScript",
    ".jsx": "JavaScript",
}
"""What Android apps are also written in."""


class NotAnalyzed(NamedTuple):
    path: str
    reason: str


@dataclass
class Selection:
    """A tree's code, sorted by what can be done with it."""

    readable: list[str] = field(default_factory=list)
    unreadable: list[NotAnalyzed] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Scope:
    """What a manifest is about. It is a plain value, and the same for every tree."""

    folder: str = ""
    """Relative to the root, ending in a slash unless it is the root."""
    exclude: tuple[str, ...] = ()
    """Patterns as in .gitignore, relative to the folder."""
    others: tuple[str, ...] = ()
    """The folders below it that have a manifest of their own."""
    flavors: tuple[str, ...] = ()
    """The product flavors whose rivals are left out."""

    def holds(self, path: str) -> bool:
        """True if this manifest is the nearest above the path."""
        return path.startswith(self.folder) and not path.startswith(self.others)

    def view(self, tree: Tree) -> View:
        views = _views.setdefault(tree, {})
        if self not in views:
            views[self] = View(self, tree)
        return views[self]

    def select(self, tree: Tree, among: Iterable[str] | None = None) -> Selection:
        """Sorts the governed code of a tree, as that tree's own build scripts say."""
        selection, entries = Selection(), tree.entries
        wanted = entries.items() if among is None else [(path, entries[path]) for path in among if path in entries]
        code = sorted([path for path, entry in wanted if path.endswith(_CODE) or entry.mode == SUBMODULE])
        if code:
            view = self.view(tree)
            for path in code:
                mode = entries[path].mode
                place = f"{path}/" if mode == SUBMODULE else path
                if not (view.governs(path) or view.governs(place)):
                    continue
                if view.leaves_out(place):
                    selection.excluded.append(path)
                elif mode in _LINKS or not path.endswith(READABLE):
                    selection.unreadable.append(NotAnalyzed(path, _LINKS.get(mode) or _language(path)))
                else:
                    selection.readable.append(path)
        return selection

    def entering(self, head: Tree, base: Tree) -> set[str]:
        """The code that ships at head and not at base though it is in both, which only a build script can cause."""
        if self.view(head).shipping is self.view(base).shipping:
            return set()
        now, before = self.view(head), self.view(base)
        code = (path for path, entry in head.entries.items() if path in base.entries and is_code(path, entry.mode))
        return {path for path in code if now.ships(path) and not before.ships(path)}


class View:
    """A scope in one tree, whose build scripts say what ships and which modules the app depends on."""

    def __init__(self, scope: Scope, tree: Tree) -> None:
        self._scope = scope
        self.top = ""
        """The folder that the paths of `shipping` are relative to."""
        self.shipping = shipping_of(tree, scope.flavors)
        if not self.shipping.ships(scope.folder):
            # Whoever puts a manifest into a test module, or runs the gate there, wants that code judged.
            self.top = scope.folder
            self.shipping = shipping_of(tree, scope.flavors, scope.folder)
        self._is_dependency = cache(self._find_dependency)

    @cached_property
    def modules(self) -> set[str]:
        """The shipped modules in the manifest's folder, and those that they depend on."""
        held = (folder for folder in self.shipping.project.modules if self._scope.holds(self.top + folder))
        return self.shipping.modules_of(held)

    def governs(self, path: str) -> bool:
        if path.startswith(self._scope.folder):
            return self._scope.holds(path)
        return not self.top and self._is_dependency(folder_of(path))

    def _find_dependency(self, folder: str) -> bool:
        return not self.modules.isdisjoint(self.shipping.users(folder))

    def leaves_out(self, path: str) -> bool:
        return not self.shipping.ships(folder_of(path[len(self.top) :])) or self.excludes(path)

    def excludes(self, path: str) -> bool:
        """A path outside the manifest's folder is matched as `../lib/File.kt`."""
        scope = self._scope
        if not scope.exclude:
            return False
        if path.startswith(scope.folder):
            return _matcher(scope.exclude)(path[len(scope.folder) :])
        outside = relpath(f"/{folder_of(path)}", f"/{scope.folder}")
        return _matcher(scope.exclude)(f"{outside}/{path.rpartition('/')[2]}")

    def ships(self, path: str) -> bool:
        return self.governs(path) and not self.leaves_out(path)


@cache
def _matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec

    return cache(GitIgnoreSpec.from_lines(patterns).match_file)


_views: WeakKeyDictionary[Tree, dict[Scope, View]] = WeakKeyDictionary()
_CODE = (*READABLE, *LANGUAGES)
_LINKS = {SUBMODULE: "submodule", SYMLINK: "symbolic link"}


def is_code(path: str, mode: str = "") -> bool:
    return path.endswith(_CODE) or mode == SUBMODULE


def _language(path: str) -> str:
    return LANGUAGES[path[path.rindex(".") :]]
