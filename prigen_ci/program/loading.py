"""A tree's files become a Program."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.limits import MAX_FILE_BYTES, TOO_LARGE
from prigen_ci.program.files import Files, Shelf
from prigen_ci.program.program import Program
from prigen_ci.repo.scope import NotAnalyzed
from prigen_ci.repo.text import normalized
from prigen_ci.repo.trees import Tree

MISSING = "missing from the git objects"


def load_program(tree: Tree, paths: Sequence[str], catalog: Catalog, shelf: Shelf) -> tuple[Program, list[NotAnalyzed]]:
    """The program, and the files that had to be left out of it."""
    versions = {path: tree.entries[path].blob for path in paths}
    skipped = []
    for path, data in tree.read([path for path in paths if (path, versions[path]) not in shelf.files]):
        if data is None or len(data) > MAX_FILE_BYTES:
            skipped.append(NotAnalyzed(path, MISSING if data is None else TOO_LARGE))
            del versions[path]
        else:
            shelf.add(path, versions[path], normalized(data))
    return Program(Files(shelf, versions.items()), catalog), skipped
