"""One app's code in one run: its programs at base and head, and what is remembered of it between runs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from prigen_ci.catalog.entries import Additions
from prigen_ci.facts.declarations import File
from prigen_ci.gate.cache import Cache
from prigen_ci.gate.impact import Impact, Needs, needs_of
from prigen_ci.gate.workers import spread
from prigen_ci.limits import MAX_FILE_BYTES
from prigen_ci.program.files import Files, SourceFile, source_text, unbound
from prigen_ci.program.shelf import Index, Shelf
from prigen_ci.repo.scope import Scope
from prigen_ci.repo.trees import Tree

if TYPE_CHECKING:
    from prigen_ci.segments.builder import Builder
    from prigen_ci.segments.segment import Segment

_MANY_FILES = 120
"""Past this many changed files, building everything is quicker than working out what to build."""


class Version:
    """The app's code in one tree."""

    def __init__(self, tree: Tree, scope: Scope, additions: Additions, shelf: Shelf) -> None:
        self.tree = tree
        self.files, self.skipped = shelf.files_of(tree, scope.select(tree).readable)
        self._additions = additions
        self._built: dict[str, tuple[list[Segment], Needs]] = {}

    @cached_property
    def builder(self) -> Builder:
        from prigen_ci.catalog.catalog import Catalog
        from prigen_ci.program.program import Program
        from prigen_ci.segments.builder import Builder

        return Builder(Program(self.files, Catalog(self._additions)))

    @cached_property
    def project(self) -> list[str]:
        from prigen_ci.model.topics import project_tokens

        return project_tokens(list(self.files.by_path))

    @cached_property
    def starts(self) -> list[str]:
        """The files whose words suggest a source."""
        return [file.path for file in self.builder.sources.triggers]

    def segments(self, paths: Iterable[str]) -> list[Segment]:
        return [segment for path in paths for segment in self._build(path)[0]]

    def needs(self, paths: Iterable[str]) -> dict[str, Needs]:
        return {path: self._build(path)[1] for path in paths}

    def _build(self, path: str) -> tuple[list[Segment], Needs]:
        if path not in self._built:
            segments, needs = self.files.tracker.record(self.builder.starting_in, self.files.by_path[path])
            self._built[path] = segments, needs_of(needs)
        return self._built[path]


class Survey:
    def __init__(self, head: Tree, scope: Scope, additions: Additions, cache: Cache, key: object) -> None:
        self._scope, self._additions, self._cache, self._key = scope, additions, cache, key
        index = cache.get(("words", key))
        self._shelf = Shelf(Index(*index) if index else None)
        self._has_index = bool(index)
        self.head = self.version(head)

    def version(self, tree: Tree) -> Version:
        return Version(tree, self._scope, self._additions, self._shelf)

    def affected(self, base: Version) -> list[str]:
        """The files where a segment may start that differs between base and head."""
        changed = _differing(_versions(base.files), _versions(self.head.files))
        impact = _impact([(base.files.by_path.get(path), self.head.files.by_path.get(path)) for path in changed])
        if impact.everything:
            return sorted({*self.head.starts, *base.starts})
        reached = {path for path, needs in self._needs.items() if impact.reaches(needs)}
        return sorted(reached | changed & {*self._needs, *base.starts})

    @cached_property
    def _needs(self) -> dict[str, Needs]:
        """What each of head's starts needs. Only those that the cache cannot vouch for are built."""
        versions, known = self._cache.get(("needs", self._key)) or ({}, {})
        changed = _differing(versions, _versions(self.head.files))
        impact = self._since(versions, changed)
        valid = {p: Needs(*each) for p, each in known.items() if p not in changed and not impact.reaches(Needs(*each))}
        needs = {path: valid[path] for path in self.head.starts if path in valid}
        for share in spread(self.head.needs, [path for path in self.head.starts if path not in valid]):
            needs |= share
        if changed:
            self.remember(needs)
        return needs

    def _since(self, versions: Mapping[str, str], changed: set[str]) -> Impact:
        git, old = self.head.tree.git, sorted(changed & versions.keys())
        if len(changed) > _MANY_FILES or (changed and not git):
            return Impact(everything=True)
        texts = dict(zip(old, git.blobs([versions[path] for path in old], MAX_FILE_BYTES) if git else (), strict=True))
        if None in texts.values():
            return Impact(everything=True)
        earlier = {
            path: unbound(
                SourceFile(path, versions[path], lambda file: source_text(file.path, texts[file.path] or b""))
            )
            for path in old
        }
        return _impact([(earlier.get(path), self.head.files.by_path.get(path)) for path in changed])

    def remember(self, needs: Mapping[str, Needs]) -> None:
        """Edits that git has not stored cannot be compared with later, so they replace nothing."""
        files = self.head.files
        if self._cache.enabled and self.head.tree.git:
            if not self._has_index or self.head.tree.loaded.keys().isdisjoint(files.by_path):
                self._cache.put(("needs", self._key), (_versions(files), {p: tuple(each) for p, each in needs.items()}))
            if not self._has_index or self._shelf.unindexed > _MANY_FILES:
                self._cache.put(("words", self._key), tuple(self._shelf.packed(files)))


def _versions(files: Files) -> dict[str, str]:
    return {file.path: file.version for file in files}


def _differing(one: Mapping[str, str], other: Mapping[str, str]) -> set[str]:
    return {path for path, _ in one.items() ^ other.items()}


def _impact(pairs: Sequence[tuple[SourceFile | None, SourceFile | None]]) -> Impact:
    impact = Impact(everything=len(pairs) > _MANY_FILES)
    for old, new in pairs:
        if not impact.everything:
            impact.add(old.facts if old else File(""), new.facts if new else File(""))
    return impact
