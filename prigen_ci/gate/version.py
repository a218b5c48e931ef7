"""An app's code in one tree, built one start at a time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

from prigen_ci.android.applications import COMMON, Applications
from prigen_ci.catalog.catalog import Catalog
from prigen_ci.catalog.entries import Additions
from prigen_ci.facts.declarations import Method
from prigen_ci.gate.needs import Needs, needs_of
from prigen_ci.program.files import Files
from prigen_ci.program.shelf import Shelf
from prigen_ci.program.tracking import Need
from prigen_ci.repo.trees import Tree

if TYPE_CHECKING:
    from prigen_ci.flow.triggers import Trigger, Triggers
    from prigen_ci.segments.builder import Builder
    from prigen_ci.segments.segment import Segment

Start = tuple[str, str, int]
"""The overloads of a method that may hold a source: path, name, and a checksum of why they may."""


class Version:
    def __init__(
        self, tree: Tree, paths: Sequence[str], additions: Additions, shelf: Shelf, applications: Applications
    ) -> None:
        self.tree, self.applications = tree, applications
        self.files, self.skipped = shelf.files_of(tree, paths)
        self.blobs = {path: file.version for path, file in self.files.by_path.items()}
        self._catalog = Catalog(additions)
        self.programs: list[Files] = []
        self.starts_in = cache(self._starts_in)
        self._build = cache(self._new_build)
        self.builder = cache(self._new_builder)

    def _new_builder(self, application: str) -> Builder:
        """Of all that the application may be made of."""
        from prigen_ci.program.program import Program
        from prigen_ci.segments.builder import Builder

        hidden = self.applications.hidden_from(application)
        self.programs.append(self.files.without(hidden) if hidden else self.files)
        return Builder(Program(self.programs[-1], self._catalog))

    @property
    def _triggers(self) -> Triggers:
        return self.builder(COMMON).sources.triggers

    @cached_property
    def paths(self) -> list[str]:
        """The files whose words suggest a source."""
        return [file.path for file in self._triggers.files]

    def _starts_in(self, path: str) -> dict[Start, dict[Method, list[Trigger]]]:
        if self.files.by_path.get(path) not in self._triggers.files:
            return {}
        file = self.builder(self.applications.of(path)).program.files.by_path[path]
        named: dict[str, dict[Method, list[Trigger]]] = {}
        for method, triggers in self._triggers.methods(file).items():
            named.setdefault(repr(method), {})[method] = triggers
        return {(path, name, self._triggers.checksum(file, each.values())): each for name, each in named.items()}

    def segments(self, starts: Iterable[Start]) -> list[Segment]:
        """In the order of their sources. A start that this version lacks gives none."""
        found = [each for start in starts if start in self.starts_in(start[0]) for each in self._build(start)[0]]
        return sorted(found, key=lambda each: (each.source.method.owner.file.path, each.source.line, each.data))

    def needs(self, start: Start) -> Needs:
        return needs_of(self._build(start)[1])

    def _new_build(self, start: Start) -> tuple[list[Segment], set[Need]]:
        builder, methods = self.builder(self.applications.of(start[0])), self.starts_in(start[0])[start]
        sources = (each for method, triggers in methods.items() for each in builder.sources.in_method(method, triggers))
        return builder.program.tracker.record(builder.starting_at, sources)
