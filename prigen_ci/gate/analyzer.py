"""Turns trees into labelled segments: all of one tree, or those that differ between trees."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from prigen_ci.catalog.entries import Additions
from prigen_ci.model.labelled import Labelled
from prigen_ci.repo.scope import READABLE, NotAnalyzed, Scope
from prigen_ci.repo.trees import Tree

if TYPE_CHECKING:
    from prigen_ci.gate.impact import Needs
    from prigen_ci.gate.survey import Survey, Version
    from prigen_ci.model.runtime import Model
    from prigen_ci.segments.segment import Segment

_WORTH_CUDA = 500
"""`auto` does not spend the time to start CUDA for fewer files in a scan, or fewer segments in a change."""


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
        self._settings = settings
        self._model: Model | None = None
        if settings.model or settings.device == "cuda":
            self.model(0)  # What was asked for by name must work, even when nothing needs it.

    def model(self, size: int) -> Model:
        from prigen_ci.model.folder import shipped_folder
        from prigen_ci.model.runtime import Model

        if self._model is None:
            device = "cpu" if self._settings.device == "auto" and size < _WORTH_CUDA else self._settings.device
            self._model = Model(self._settings.model or shipped_folder(), device)
            self._settings.say(f"model device: {self._model.device}")
        return self._model

    def _survey(self, tree: Tree, scope: Scope, additions: Additions) -> Survey:
        from prigen_ci.gate.cache import Cache
        from prigen_ci.gate.survey import Survey

        root = tree.git.folder if tree.git and self._settings.cache else None
        return Survey(tree, scope, additions, Cache.outside(root) if root else Cache(None), (root, scope, additions))

    def scan(self, tree: Tree, scope: Scope, additions: Additions) -> Analysis:
        from prigen_ci.gate.workers import spread

        survey = self._survey(tree, scope, additions)
        head = survey.head
        on_cpu = self.model(len(head.files.by_path)).device == "cpu"
        analysis = Analysis(not_analyzed=list(head.skipped))
        needs: dict[str, Needs] = {}
        for segments, problems, needed in spread(partial(self._scan_share, head), head.starts, fork=on_cpu):
            analysis.segments += segments
            analysis.not_analyzed += problems
            needs |= needed
        survey.remember(needs)
        analysis.not_analyzed = sorted(set(analysis.not_analyzed))
        return analysis

    def _scan_share(
        self, head: Version, paths: Sequence[str]
    ) -> tuple[list[Labelled], list[NotAnalyzed], dict[str, Needs]]:
        segments = head.segments(paths)
        parsed = [file.path for file in head.files if file.is_parsed]
        return self._label(head, segments, head), _problems(head, parsed, thorough=False), head.needs(paths)

    def compare(
        self, head: Tree, bases: Sequence[Tree], changed: set[str], scope: Scope, additions: Additions
    ) -> Analysis:
        """The segments of head that no base has, and those of the bases that head lacks."""
        differing = set[str]().union(*[head.changed_since(base) for base in bases])
        if not any(
            path.endswith(READABLE) and scope.governs(path) and not scope.leaves_out(path) for path in differing
        ):
            return Analysis()
        survey = self._survey(head, scope, additions)
        earlier = [survey.version(base) for base in bases]
        paths = sorted({path for base in earlier for path in survey.affected(base)})
        analysis = self._difference(survey.head, earlier, paths) if paths else Analysis()
        hops = {hop.path for segment in analysis.segments for hop in segment.hops}
        analysis.not_analyzed = [each for each in survey.head.skipped if each.path in changed]
        analysis.not_analyzed += _problems(survey.head, changed, thorough=True)
        analysis.not_analyzed += _problems(survey.head, hops - changed, thorough=False)
        return analysis

    def _difference(self, head: Version, bases: Sequence[Version], paths: Sequence[str]) -> Analysis:
        from prigen_ci.segments.digests import Digests

        digests = Digests()

        def built(version: Version) -> dict[Segment, str]:
            return {each: digests.of(each) for each in version.segments(sorted(set(paths) & set(version.starts)))}

        ours = built(head)
        analysis, now, known = Analysis(), Counter(ours.values()), Counter[str]()
        for base in bases:
            theirs = built(base)
            then = Counter(theirs.values())
            known |= then
            analysis.base_segments += self._label(
                base, [s for s, digest in theirs.items() if then[digest] > now[digest]], head
            )
        analysis.segments = self._label(head, [s for s, digest in ours.items() if now[digest] > known[digest]], head)
        return analysis

    def _label(self, version: Version, segments: Sequence[Segment], head: Version) -> list[Labelled]:
        """Base is labelled as part of head's project, so that new files alone change no label."""
        if not segments:
            return []
        from prigen_ci.model.labeller import Labeller

        return Labeller(self.model(len(segments)), version.builder.program, head.project).label(segments)


def _problems(version: Version, paths: Iterable[str], thorough: bool) -> list[NotAnalyzed]:
    files = [version.files.by_path[path] for path in sorted(paths) if path in version.files.by_path]
    return [NotAnalyzed(file.path, problem) for file in files if (problem := file.facts.problem(thorough))]
