"""One app's code in one run: what is remembered of it, and which starts a change can affect."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from prigen_ci.android.applications import applications
from prigen_ci.catalog.entries import Additions
from prigen_ci.gate.cache import Cache
from prigen_ci.gate.impact import MANY_FILES, Impact, impact_of
from prigen_ci.gate.ledger import Known, Ledger, State
from prigen_ci.gate.needs import Needs
from prigen_ci.gate.version import Start, Version
from prigen_ci.gate.warm_up import warm_up
from prigen_ci.limits import MAX_FILE_BYTES
from prigen_ci.program.files import SourceFile, source_text, unbound
from prigen_ci.program.postings import Postings
from prigen_ci.program.shelf import Index, Shelf
from prigen_ci.repo.scope import Scope
from prigen_ci.repo.trees import Tree, differing

Run = Callable[[Callable[[], Postings], Callable[[], None]], Postings]
"""Runs the first job where numpy is at hand. If that is another process, this one does the second meanwhile."""


class Survey:
    def __init__(
        self,
        head: Tree,
        bases: Sequence[Tree],
        scope: Scope,
        additions: Additions,
        cache: Cache,
        run: Run = lambda job, _: job(),
    ) -> None:
        apart = applications(head, scope)
        self._cache, self._scope, self._ledger = cache, scope, Ledger(cache, (scope, additions, apart))
        index = cache.get(("words", scope))
        self._shelf = Shelf(Index(*index) if index else None, lambda job: run(job, self._warm_up))
        self._has_index, self._run = bool(index), run
        paths = scope.select(head).readable
        self.head = Version(head, paths, additions, self._shelf, apart)
        self.bases = [
            Version(base, _paths_at(base, head, paths, scope), additions, self._shelf, applications(base, scope))
            for base in bases
        ]
        self._is_remembered = False

    def _warm_up(self) -> None:
        """Not for a scan, which names the syntax errors of just those files that it had to read."""
        if self.bases and not self._has_index:
            warm_up(self.head, self.head.applications.untouched_by(self._changed))
            _ = self.project

    @cached_property
    def project(self) -> list[str]:
        """The model's tokens for the kind of project, which go by the names of all its files."""
        from prigen_ci.model.topics import project_tokens

        paths = list(self.head.blobs)
        digest = hashlib.sha256("\0".join(paths).encode(errors="replace")).digest()
        remembered: dict[bytes, list[str]] = self._cache.get(("project", self._scope)) or {}
        if digest not in remembered:
            remembered = {digest: project_tokens(paths)}
            self._cache.put(("project", self._scope), remembered)
        return remembered[digest]

    def reached_paths(self) -> list[str]:
        """The files that may have an affected start: not those of other applications, or vouched for by the cache."""
        self._shelf.catch_up()  # First, so that the change is worked out meanwhile.
        changed = self._changed
        if all(impact == Impact() for _, impact in self._changes) and not any(map(self._differs_in_starts, changed)):
            return []
        valid, stale, passed = self._known
        impacts = [impact for _, impact in self._changes if impact is not passed]
        reached = (
            stale
            | {path for impact in impacts for path, needs in valid.items() if any(map(impact.reaches, needs.values()))}
            | {path for version in (self.head, *self.bases) for path in version.paths if path in changed}
        )
        untouched = self.head.applications.untouched_by(changed)
        return sorted(path for path in reached if not path.startswith(untouched))

    def _differs_in_starts(self, path: str) -> bool:
        return any(base.starts_in(path).keys() != self.head.starts_in(path).keys() for base in self.bases)

    def sizes(self, paths: Sequence[str]) -> dict[str, int]:
        """A changed file counts as the largest, since its starts are likely to be built twice and labelled."""
        files, changed = self.head.files.by_path, self._changed
        return {path: MAX_FILE_BYTES if path in changed else len(files[path].text) for path in paths}

    def needs_in(self, path: str) -> dict[Start, Needs]:
        """Of head's starts. It builds those that the cache cannot vouch for."""
        valid = self._known[0].get(path, {})
        return {start: valid.get(start) or self.head.needs(start) for start in self.head.starts_in(path)}

    def affected(self, path: str, needs: Mapping[Start, Needs]) -> list[Start]:
        """The starts in a file whose segments may differ between a base and head."""
        found = {start for start, each in needs.items() if self._reaches(each)}
        for base, (changed, _) in zip(self.bases, self._changes, strict=True):
            found |= base.starts_in(path).keys() ^ needs.keys() if path in changed else set()
        return sorted(found)

    def _reaches(self, needs: Needs) -> bool:
        return any(impact.reaches(needs) for _, impact in self._changes)

    @property
    def _changed(self) -> set[str]:
        return set[str]().union(*[changed for changed, _ in self._changes])

    @cached_property
    def _changes(self) -> list[tuple[set[str], Impact]]:
        changes = []
        for base in self.bases:
            changed = differing(base.blobs, self.head.blobs)
            if base.applications != self.head.applications:
                changes.append(({*base.blobs, *self.head.blobs}, Impact(everything=True)))
                continue
            pairs = [(base.files.by_path.get(path), self.head.files.by_path.get(path)) for path in changed]
            changes.append((changed, impact_of(pairs)))
        return changes

    @cached_property
    def _known(self) -> tuple[Known, set[str], Impact]:
        """The remembered needs that still hold, the files for which some are missing, and the change since."""
        versions, known = self._ledger.read()
        changed = differing(versions, self.head.blobs)
        impact = self._since(versions, changed) if known else Impact()
        self._is_remembered = not changed
        valid: Known = {path: known.get(path, {}) for path in self.head.paths}
        untouched = self.head.applications.untouched_by(changed)
        for path in [path for path in valid if changed and not path.startswith(untouched)]:
            valid[path] = {start: each for start, each in valid[path].items() if not impact.reaches(each)}
        stale = {p for p, each in valid.items() if p in changed or p not in known or len(each) < len(known[p])}
        return valid, stale, impact

    def _since(self, versions: Mapping[str, str], changed: set[str]) -> Impact:
        """The change from the remembered files to head's."""
        for base, (same, impact) in zip(self.bases, self._changes, strict=True):
            if same == changed and all(base.blobs.get(path) == versions.get(path) for path in changed):
                return impact
        git, old = self.head.tree.git, sorted(changed & versions.keys())
        if len(changed) > MANY_FILES or (changed and not git):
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
        return impact_of([(earlier.get(path), self.head.files.by_path.get(path)) for path in changed])

    @property
    def remembers(self) -> bool:
        """Edits that git has not stored cannot be compared with later, so they replace nothing."""
        is_stored = self.head.tree.loaded.keys().isdisjoint(self.head.blobs)
        return self._cache.enabled and not self._is_remembered and (is_stored or not self._has_index)

    def remember_needs(self, found: Known) -> None:
        """`found` has the files that were looked at. The rest keep what was remembered, if all of it still holds."""
        if self.remembers:
            paths = [path for path in self.head.paths if path in found or path not in self._known[1]]
            known = {path: found[path] if path in found else self._known[0][path] for path in paths}
            self._ledger.write(State(self.head.blobs, known))

    def remember_words(self) -> None:
        if self._cache.enabled and (not self._has_index or self._shelf.unindexed > MANY_FILES):
            index = self._shelf.packed(lambda job: self._run(job, lambda: None))
            self._cache.put(("words", self._scope), tuple(index))


def _paths_at(base: Tree, head: Tree, at_head: Sequence[str], scope: Scope) -> list[str]:
    if scope.view(base).shipping is not scope.view(head).shipping:
        return scope.select(base).readable
    changed = head.changed_since(base)
    return [path for path in at_head if path not in changed] + scope.select(base, changed).readable
