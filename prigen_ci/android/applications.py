"""The Gradle modules that are applications. No two are in one APK, so none can get at another's code."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from prigen_ci.android.files import is_script, texts, without_comments
from prigen_ci.repo.scope import Scope, folder_of
from prigen_ci.repo.trees import Tree

COMMON = ""
"""Stands for all code that is not one application's own."""
_BUILD_SCRIPTS = ("build.gradle", "build.gradle.kts")

Script = tuple[bool, list[str]]
"""Whether it surely makes an application, and the words that may name a module whose code it takes."""


class Applications(NamedTuple):
    folders: tuple[str, ...] = ()
    """The `src` of each."""

    def of(self, path: str) -> str:
        return next(filter(path.startswith, self.folders)) if path.startswith(self.folders) else COMMON

    def hidden_from(self, application: str) -> tuple[str, ...]:
        """Common code may be part of any application."""
        return tuple(each for each in self.folders if each != application) if application else ()

    def untouched_by(self, paths: Iterable[str]) -> tuple[str, ...]:
        touched = set(map(self.of, paths))
        return () if COMMON in touched else tuple(each for each in self.folders if each not in touched)


def script_paths(tree: Tree) -> list[str]:
    """Those outside the manifest's folder too, since any may take a module's sources."""
    return [path for path in tree.entries if "build" in path or ".gradle" in path if _may_set_sources(path)]


def _may_set_sources(path: str) -> bool:
    return is_script(path) and not path.endswith(("settings.gradle", "settings.gradle.kts"))


def scripts_by_blob(tree: Tree, paths: Iterable[str], known: Mapping[str, Script]) -> dict[str, Script]:
    """One that is known is not read again."""
    blobs = {tree.entries[path].blob: path for path in paths}
    unknown = texts(tree, (path for blob, path in blobs.items() if blob not in known))
    return {blob: known.get(blob) or _read(unknown.get(path, "")) for blob, path in blobs.items()}


def applications(scripts: Mapping[str, Script], scope: Scope) -> Applications:
    """By path. In doubt a module is common, which costs time and hides nothing."""
    taken = {word for _, words in scripts.values() for word in words}
    modules = [
        folder_of(path)
        for path, (is_application, _) in scripts.items()
        if is_application and path.rpartition("/")[2] in _BUILD_SCRIPTS and scope.governs(path)
    ]
    folders = sorted({f"{each}src/" for each in modules if each and each.split("/")[-2] not in taken})
    return Applications(tuple(folders) if len(folders) > 1 else ())


def _read(script: str) -> Script:
    """Some modules are an application or a library as a flag says."""
    code = without_comments(script)
    applied = re.findall(r"(?i)(?:plugin|\bid\b|\balias\b)[^\n]*?android[._-]?application\b(.*)", code)
    is_library = re.search(r"(?i)android[._-]?library", code)
    taking = re.compile(r"src|sourceSets|(?i:implementation|api|compile|only)\W+project").search
    words = re.findall(r"[\w-]+", " ".join(filter(taking, code.splitlines())))
    words += re.findall(r"""/([\w-]+)/?["']""", code)
    return any("false" not in rest for rest in applied) and not is_library, sorted(set(words))
