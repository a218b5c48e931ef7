"""The Gradle modules that are applications. No two are in one APK, so none can get at another's code."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from prigen_ci.android.files import is_in_plugins, is_script, texts, without_comments
from prigen_ci.repo.scope import Scope, folder_of
from prigen_ci.repo.trees import Tree

COMMON = ""
"""Stands for all code that is not one application's own."""
_MODULES = ("/build.gradle", "/build.gradle.kts")
_TAKES = re.compile(r"src|sourceSets|(?i:implementation|api|compile|only)\W+project")
_SETTINGS = ("settings.gradle", "settings.gradle.kts")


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
    """Those outside the manifest's folder too, since any may take a module's code."""
    return [path for path in tree.entries if ("build" in path or ".gradle" in path) and is_script(path)]


def applications(tree: Tree, paths: Sequence[str], scope: Scope) -> Applications:
    """In doubt a module is common, which costs time and hides nothing."""
    scripts = texts(tree, paths)
    builds = {folder_of(path) for path in paths if path.endswith(_SETTINGS)}
    code = {path: without_comments(text) for path, text in scripts.items() if not path.endswith(_SETTINGS)}
    modules = [folder_of(p) for p in code if p.endswith(_MODULES) and scope.governs(p) and _is_application(code[p])]
    named = {(_build_of(path, builds), word) for path in code for word in _words_of_taking(code[path])}
    reached = _reached_upward(code)
    folders = sorted(
        f"{each}src/"
        for each in set(modules)
        if (_build_of(each, builds), each.split("/")[-2]) not in named
        and not any(path == each or path.startswith(f"{each}src/") for path in reached)
    )
    return Applications(tuple(folders) if len(folders) > 1 else ())


def _is_application(code: str) -> bool:
    """Some modules are an application or a library as a flag says."""
    applied = re.findall(r"(?i)(?:plugin|\bid\b|\balias\b)[^\n]*?android[._-]?application\b(.*)", code)
    return any("false" not in rest for rest in applied) and not re.search(r"(?i)android[._-]?library", code)


def _words_of_taking(code: str) -> list[str]:
    """They may name a module of the same build whose sources the script takes, or that it depends on."""
    lines = filter(_TAKES.search, code.splitlines())
    return re.findall(r"[\w-]+", " ".join(lines)) + re.findall(r"""/([\w-]+)/?["']""", code)


def _reached_upward(code: Mapping[str, str]) -> set[str]:
    """The folders that a script names through `..`, which may lie in another build."""
    written = ((path, each) for path in code for each in re.findall(r"""\.\./[^"'$\n]*""", code[path]))
    return {posixpath.normpath(folder_of(path) + each) + "/" for path, each in written}


def _build_of(path: str, builds: Set[str]) -> str:
    """A build's own plugins, such as `buildSrc`, are part of it though they have settings."""
    return max((each for each in builds if path.startswith(each) and not is_in_plugins(each)), key=len, default="")
