"""What could not be analyzed, and when that makes a verdict impossible."""

from __future__ import annotations

from collections.abc import Iterable

from prigen_ci.errors import CannotJudge
from prigen_ci.limits import TOO_DEEP, TOO_LARGE
from prigen_ci.repo.scope import LANGUAGES, READABLE, NotAnalyzed, Scope
from prigen_ci.repo.trees import Tree

UNGOVERNED = "no manifest governs it"


def require_readable_code(tree: Tree, scope: Scope) -> None:
    suffixes, where = tuple(LANGUAGES), scope.folder
    foreign = scope.select(tree, [path for path in tree.entries if path.endswith(suffixes)]).unreadable
    languages = sorted({each.reason for each in foreign if each.reason in LANGUAGES.values()})
    candidates = (path for path in tree.entries if path.endswith(READABLE))
    if languages and not any(scope.select(tree, [path]).readable for path in candidates):
        raise CannotJudge(
            f"all code in {where or 'this repository'} is {' and '.join(languages)}, which prigen-ci does not read:"
            " run it on an app that it can read, or `exclude` these files"
        )


def require_within_limits(not_analyzed: Iterable[NotAnalyzed]) -> None:
    for path, reason in not_analyzed:
        if reason in (TOO_LARGE, TOO_DEEP):
            raise CannotJudge(f"{path} is {reason}: split it, or list it under `exclude` in the manifest")
