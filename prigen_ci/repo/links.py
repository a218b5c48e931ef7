"""Symbolic links to code. They are followed through a tree's own entries, never on disk, so none leads outside."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterator, Mapping
from operator import itemgetter

from prigen_ci.repo.git import SUBMODULE, SYMLINK
from prigen_ci.repo.scope import Scope, is_code
from prigen_ci.repo.trees import Tree

_MAX_LINKS_IN_A_ROW = 40


def follow_links(tree: Tree) -> None:
    """A build compiles what a link leads to, so that stands in the link's place. A link to nowhere stays a link."""
    if SYMLINK not in map(itemgetter(0), tree.entries.values()):
        return
    links = [path for path, entry in tree.entries.items() if entry.mode == SYMLINK]
    targets = {link: posixpath.join(posixpath.dirname(link), os.fsdecode(to)) for link, to in tree.read(links) if to}
    files = [path for path, entry in tree.entries.items() if entry.mode != SYMLINK and is_code(path)]
    for link in targets:
        for alias, file in _reached(tree, files, link, _resolved(link, targets)):
            tree.entries.pop(alias, None)
            tree.loaded.pop(alias, None)
            if not _analyzed_anyway(tree, alias, file):
                tree.entries[alias] = tree.entries[file]
                tree.loaded.update({alias: tree.loaded[file]} if file in tree.loaded else {})


def _resolved(path: str, targets: Mapping[str, str]) -> str:
    for _ in range(_MAX_LINKS_IN_A_ROW):
        parts = path.split("/")
        link = next((head for n in range(len(parts)) if (head := "/".join(parts[: n + 1])) in targets), None)
        if link is None:
            break
        path = posixpath.normpath(targets[link] + path[len(link) :])
    return path


def _reached(tree: Tree, files: list[str], link: str, target: str) -> Iterator[tuple[str, str]]:
    """Each file of code that the link leads to: its path through the link, and its own."""
    if entry := tree.entries.get(target):
        if is_code(link) and entry.blob and entry.mode not in (SYMLINK, SUBMODULE):
            yield link, target
    elif not link.startswith(f"{target}/"):
        yield from ((link + file[len(target) :], file) for file in files if file.startswith(f"{target}/"))


def _analyzed_anyway(tree: Tree, alias: str, file: str) -> bool:
    """Within one module, findings belong at the file itself: code scanning shows none at a link."""
    return is_code(file) and _module(alias) == _module(file) and Scope().view(tree).ships(file)


def _module(path: str) -> str:
    return f"/{posixpath.dirname(path)}/".partition("/src/")[0]
