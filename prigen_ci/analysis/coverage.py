"""What could not be analyzed, and when that makes a verdict impossible."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.catalog.mentions import source_or_sink_in
from prigen_ci.errors import CannotJudge
from prigen_ci.facts.unreadable import BUG, NOT_SOURCE, Unreadable
from prigen_ci.gradle.files import may_configure
from prigen_ci.limits import TOO_DEEP, TOO_LARGE
from prigen_ci.repo.scope import LANGUAGES, READABLE, NotAnalyzed, Scope
from prigen_ci.repo.text import normalized
from prigen_ci.repo.trees import MISSING, Tree

UNGOVERNED = "no manifest governs it"
UnreadableByPath = Mapping[str, Sequence[Unreadable]]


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


def require_contents(head: Tree, scope: Scope, changed: Iterable[str]) -> None:
    """Refuses a change to a file that git cannot give, since nobody can say what it adds."""
    paths = [path for path in filter(head.is_text_file, changed) if may_configure(path) or scope.view(head).ships(path)]
    for path, data in head.read(sorted(paths)):
        if data is None:
            raise CannotJudge(f"{path} is {MISSING}: fetch it, or clone the repository again")


def require_within_limits(not_analyzed: Iterable[NotAnalyzed]) -> None:
    for path, reason in not_analyzed:
        if reason in (TOO_LARGE, TOO_DEEP):
            raise CannotJudge(f"{path} is {reason}: split it, or list it under `exclude` in the manifest")


def partly_read(unreadable: UnreadableByPath) -> list[NotAnalyzed]:
    """Names each file once, with the reason for its first stretch."""
    found = []
    for path, stretches in sorted(unreadable.items()):
        if reasons := list(dict.fromkeys(stretch.reason for stretch in sorted(stretches))):
            more = f", and {len(reasons) - 1} more" if len(reasons) > 1 else ""
            found.append(NotAnalyzed(path, reasons[0] + more))
    return found


def require_read_change(head: Tree, bases: Sequence[Tree], unreadable: UnreadableByPath, catalog: Catalog) -> None:
    """Refuses a change that adds unreadable code in which a leak could hide. `unreadable` is of head's changed files.

    Code that a base has as well is not added, however it was moved or indented.
    """
    if not any(unreadable.values()):
        return
    differing = [[path for path in head.changed_since(base) if path.endswith(READABLE)] for base in bases]
    sides = [(_code(head, paths), _code(base, paths)) for base, paths in zip(bases, differing, strict=True)]
    for path, stretches in sorted(unreadable.items()):
        text = normalized(head.read_one(path) or b"") if stretches else b""
        for stretch in sorted(stretches):
            code = b"\n".join(text.split(b"\n")[stretch.first_line - 1 : stretch.last_line])
            squeezed = b"".join(code.split())
            if all(after.count(squeezed) > before.count(squeezed) for after, before in sides):
                _refuse_if_risky(path, stretch, code.decode(errors="replace"), text.decode(errors="replace"), catalog)


def _code(tree: Tree, paths: Sequence[str]) -> bytes:
    """Joins the text of the files, without white space."""
    files = tree.read([path for path in paths if path in tree.entries])
    return b"\n".join(b"".join(normalized(data or b"").split()) for _, data in files)


def _refuse_if_risky(path: str, stretch: Unreadable, code: str, text: str, catalog: Catalog) -> None:
    otherwise = "or list the file under `exclude` in the manifest"
    if stretch.reason == NOT_SOURCE:
        raise CannotJudge(
            f"{path} is {NOT_SOURCE}: save it as UTF-8 and check that no git filter hides it, {otherwise}"
        )
    if stretch.reason != TOO_DEEP and (word := source_or_sink_in(code, text, catalog)):
        cure = (
            "report the bug, and write the code" if stretch.reason.startswith(BUG) else "correct the code or write it"
        )
        raise CannotJudge(
            f"{path}:{stretch.first_line}: this change adds code that names `{word}` and could not be read"
            f" ({stretch.reason}): {cure} another way, {otherwise}"
        )
