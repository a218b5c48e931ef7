"""Which files of a tree are the app's code, and which of those can be read."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from prigen_ci.repo.git import SUBMODULE, SYMLINK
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

_TEST_SET = r"(?:test|androidTest|sharedTest|testFixtures|screenshotTest|[a-z]\w*Test)(?:[A-Z]\w*)?"
# Above the first `src` or `java`, a folder is part of the build. Below it, `test` and `build` are package names.
_NOT_SHIPPED = re.compile(
    rf"(?:(?!src/|java/)[^/]+/)*(?:src/{_TEST_SET}/(?:java|kotlin)/|(?:build|buildSrc|gen|tests?|androidTest|node_modules)/(?!src/main/)|buildSrc/)"
)


def folder_of(path: str) -> str:
    return path[: path.rfind("/") + 1]


@cache
def _is_not_shipped(folder: str) -> bool:
    return bool(_NOT_SHIPPED.match(folder))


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
    folder: str = ""
    """Relative to the root, ending in a slash unless it is the root."""
    exclude: Sequence[str] = ()
    """Patterns as in .gitignore, relative to the folder."""
    others: Sequence[str] = ()
    """The folders below it that have a manifest of their own."""

    @cached_property
    def _excludes(self) -> Callable[[str], bool]:
        if not self.exclude:
            return lambda _: False
        from pathspec import GitIgnoreSpec

        return cache(GitIgnoreSpec.from_lines(self.exclude).match_file)

    def governs(self, path: str) -> bool:
        return path.startswith(self.folder) and not path.startswith(tuple(self.others))

    def leaves_out(self, path: str) -> bool:
        inner = path[len(self.folder) :]
        return _is_not_shipped(folder_of(inner)) or self._excludes(inner)

    def ships(self, path: str) -> bool:
        is_excluded = self.exclude and self._excludes(path[len(self.folder) :])
        return self._ships_folder(folder_of(path)) and not is_excluded

    @cached_property
    def _ships_folder(self) -> Callable[[str], bool]:
        return cache(lambda folder: self.governs(folder) and not _is_not_shipped(folder[len(self.folder) :]))

    def select(self, tree: Tree, among: Iterable[str] | None = None) -> Selection:
        selection, entries = Selection(), tree.entries
        wanted = entries.items() if among is None else [(path, entries[path]) for path in among if path in entries]
        code = sorted([path for path, entry in wanted if path.endswith(_CODE) or entry.mode == SUBMODULE])
        for folder, paths in groupby(code, folder_of):
            if not self.governs(folder):
                continue
            is_out = _is_not_shipped(folder[len(self.folder) :])
            for path in paths:
                mode = entries[path].mode
                if is_out or ((self.exclude or mode == SUBMODULE) and self._is_excluded(path, mode)):
                    selection.excluded.append(path)
                elif mode in _LINKS or not path.endswith(READABLE):
                    selection.unreadable.append(NotAnalyzed(path, _LINKS.get(mode) or _language(path)))
                else:
                    selection.readable.append(path)
        return selection

    def _is_excluded(self, path: str, mode: str) -> bool:
        return self.leaves_out(path + "/" * (mode == SUBMODULE))


_CODE = (*READABLE, *LANGUAGES)
_LINKS = {SUBMODULE: "submodule", SYMLINK: "symbolic link"}


def is_code(path: str, mode: str = "") -> bool:
    return path.endswith(_CODE) or mode == SUBMODULE


def _language(path: str) -> str:
    return LANGUAGES[path[path.rindex(".") :]]
