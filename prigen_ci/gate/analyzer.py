"""Turns trees into labelled segments: all of one tree, or those that differ between trees."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from prigen_ci.catalog.entries import Additions
from prigen_ci.model.folder import shipped_folder
from prigen_ci.model.labelled import Labelled
from prigen_ci.repo.scope import NotAnalyzed, Scope
from prigen_ci.repo.trees import Tree

if TYPE_CHECKING:
    from prigen_ci.model.runtime import Model
    from prigen_ci.program.program import Program
    from prigen_ci.segments.segment import Segment

_WORTH_CUDA = 2000
"""With fewer segments than this, `auto` does not spend the time to start CUDA."""


@dataclass(frozen=True)
class Settings:
    model: Path | None = None
    device: str = "auto"
    cache: bool = True
    say: Callable[[str], None] = lambda _: None


@dataclass
class Analysis:
    segments: list[Labelled] = field(default_factory=list)
    base_segments: list[Labelled] = field(default_factory=list)
    not_analyzed: list[NotAnalyzed] = field(default_factory=list)


class Analyzer:
    def __init__(self, settings: Settings) -> None:
        from prigen_ci.program.files import Shelf

        self._settings = settings
        self._shelf = Shelf()
        self._model: Model | None = None
        if settings.model or settings.device == "cuda":
            self.model(_WORTH_CUDA)  # What was asked for by name must work, even when nothing needs it.

    def model(self, segments: int) -> Model:
        from prigen_ci.model.runtime import Model

        if self._model is None:
            device = self._settings.device
            self._model = Model(
                self._settings.model or shipped_folder(),
                "cpu" if device == "auto" and segments < _WORTH_CUDA else device,
            )
            self._settings.say(f"model device: {self._model.device}")
        return self._model

    def scan(self, tree: Tree, scope: Scope, additions: Additions) -> Analysis:
        program, segments, skipped = self._build(tree, scope, additions)
        problems = [NotAnalyzed(file.path, file.problem) for file in program.files if file.problem]
        return Analysis(self._label(program, segments, program), not_analyzed=skipped + problems)

    def compare(
        self, head: Tree, bases: Sequence[Tree], changed: set[str], scope: Scope, additions: Additions
    ) -> Analysis:
        """The segments of head that no base has, and those of the bases that head lacks."""
        from prigen_ci.segments.digests import Digests

        digests = Digests()
        program, segments, skipped = self._build(head, scope, additions)
        ours = Counter(map(digests.of, segments))
        analysis, known = Analysis(), Counter[str]()
        for base in bases:
            earlier, old, _ = self._build(base, scope, additions)
            theirs = Counter(map(digests.of, old))
            known |= theirs
            analysis.base_segments += self._label(
                earlier, [s for s in old if theirs[d := digests.of(s)] > ours[d]], program
            )
        new = [segment for segment in segments if ours[d := digests.of(segment)] > known[d]]
        analysis.segments = self._label(program, new, program)
        matter = changed | {step.method.owner.file.path for segment in new for step in segment.steps}
        problems = [NotAnalyzed(f.path, f.facts.problem) for f in program.files if f.path in matter and f.facts.problem]
        analysis.not_analyzed = [each for each in skipped if each.path in changed] + problems
        return analysis

    def _build(
        self, tree: Tree, scope: Scope, additions: Additions
    ) -> tuple[Program, list[Segment], list[NotAnalyzed]]:
        from prigen_ci.catalog.catalog import Catalog
        from prigen_ci.program.loading import load_program
        from prigen_ci.segments.builder import Builder

        program, skipped = load_program(tree, scope.select(tree).readable, Catalog(additions), self._shelf)
        return program, list(Builder(program).all_segments()), skipped

    def _label(self, program: Program, segments: Sequence[Segment], head: Program) -> list[Labelled]:
        """Base is labelled as part of head's project, so that new files alone change no label."""
        if not segments:
            return []
        from prigen_ci.model.labeller import Labeller
        from prigen_ci.model.tokens import project_tokens

        return Labeller(self.model(len(segments)), program, project_tokens(list(head.files.by_path))).label(segments)
