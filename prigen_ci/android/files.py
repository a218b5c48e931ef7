"""Reads the text of files other than source code."""

from __future__ import annotations

from collections.abc import Iterable

from prigen_ci.repo.git import SUBMODULE, SYMLINK
from prigen_ci.repo.text import normalized
from prigen_ci.repo.trees import Tree

ANDROID_MANIFEST = "AndroidManifest.xml"


def texts(tree: Tree, paths: Iterable[str]) -> dict[str, str]:
    files = sorted(path for path in paths if tree.entries[path].mode not in (SYMLINK, SUBMODULE))
    return {path: normalized(data).decode() for path, data in sorted(tree.read(files)) if data}
