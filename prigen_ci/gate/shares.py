"""The work on one share of an app's files, which any worker can do, and how the results come together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from prigen_ci.facts.unreadable import Unreadable
from prigen_ci.gate.ledger import Known
from prigen_ci.gate.survey import Survey
from prigen_ci.gate.version import Version
from prigen_ci.model.labelled import Labelled

if TYPE_CHECKING:
    from prigen_ci.model.labeller import Labeller
    from prigen_ci.model.scoring import Scorer
    from prigen_ci.segments.segment import Segment


@dataclass
class Scanned:
    segments: list[Labelled]
    problems: dict[str, list[Unreadable]]
    needs: Known


@dataclass
class Side:
    """The affected segments of one version."""

    digests: Counter[str] = field(default_factory=Counter)
    labelled: list[tuple[str, Labelled]] = field(default_factory=list)
    """Those that the other side lacks in the same file, each beside its digest."""


@dataclass
class Compared:
    sides: list[Side]
    """Head, then each base."""
    problems: dict[str, list[Unreadable]]
    """Only the process that read a body knows of a bug in it."""
    needs: Known


class Shares:
    def __init__(self, survey: Survey, model: Scorer) -> None:
        self._survey = survey
        self._model = model
        self._labeller = cache(self._new_labeller)

    def scan(self, paths: Sequence[str]) -> Scanned:
        head, remembers = self._survey.head, self._survey.remembers
        segments = self._label(head, head.segments(start for path in paths for start in head.starts_in(path)))
        needs = {path: {start: head.needs(start) for start in head.starts_in(path)} for path in paths if remembers}
        return Scanned(segments, problems(head), needs)

    def compare(self, paths: Sequence[str]) -> Compared:
        """Each file is a batch of its own. Else a score's last digit would depend on what the cache had spared."""
        survey = self._survey
        versions = [survey.head, *survey.bases]
        sides, needs = [Side() for _ in versions], {path: survey.needs_in(path) for path in paths}
        for starts in filter(None, (survey.affected(path, needs[path]) for path in paths)):
            built = _with_digests(version.segments(starts) for version in versions)
            counts = [Counter(each.values()) for each in built]
            for side, version, segments, count, own in zip(sides, versions, built, counts, _own(counts), strict=True):
                kept = {segment: digest for segment, digest in segments.items() if digest in own}
                side.digests += count
                side.labelled += zip(kept.values(), self._label(version, list(kept)), strict=True)
        return Compared(sides, problems(survey.head), needs if survey.remembers else {})

    def _label(self, version: Version, segments: Sequence[Segment]) -> list[Labelled]:
        runs = groupby(segments, lambda each: version.applications.of(each.source.method.owner.file.path))
        return [each for application, run in runs for each in self._labeller(version, application).label(list(run))]

    def _new_labeller(self, version: Version, application: str) -> Labeller:
        """Base is labelled as part of head's project, so that new files alone change no label."""
        from prigen_ci.model.labeller import Labeller

        return Labeller(self._model, version.builder(application).program, self._survey.project)


def difference(shares: Sequence[Compared]) -> tuple[list[Labelled], list[Labelled]]:
    """The segments of head that no base has, and those of the bases that head lacks. One that moved is in neither."""
    versions = list(zip(*[share.sides for share in shares], strict=True))
    if not versions:
        return [], []
    counts = [Counter(digest for side in sides for digest in side.digests.elements()) for sides in versions]
    head, *bases = (
        [segment for side in sides for digest, segment in side.labelled if digest in own]
        for sides, own in zip(versions, _own(counts), strict=True)
    )
    return head, [segment for base in bases for segment in base]


def _own(counts: Sequence[Counter[str]]) -> list[Counter[str]]:
    """The digests that head has more often than every base, then those that each base has more often than head."""
    head, *bases = counts
    most = Counter[str]()
    for base in bases:
        most |= base
    return [head - most, *(base - head for base in bases)]


def _with_digests(versions: Iterable[Sequence[Segment]]) -> list[dict[Segment, str]]:
    from prigen_ci.segments.digests import Digests

    digests = Digests()
    return [{segment: digests.of(segment) for segment in segments} for segments in versions]


def hop_files(segments: Iterable[Labelled]) -> set[str]:
    return {hop.path for segment in segments for hop in segment.hops}


def problems(version: Version, changed: Iterable[str] = ()) -> dict[str, list[Unreadable]]:
    """The unreadable code of the changed files, and of all that this process has read."""
    files = [version.files.by_path[path] for path in changed if path in version.files.by_path]
    files += [file for each in (version.files, *version.programs) for file in each if "facts" in vars(file)]
    return united({file.path: file.facts.unreadable} for file in files)


def united(found: Iterable[dict[str, list[Unreadable]]]) -> dict[str, list[Unreadable]]:
    merged: dict[str, list[Unreadable]] = {}
    for path, stretches in (item for part in found for item in part.items() if item[1]):
        merged[path] = sorted({*merged.get(path, ()), *stretches})
    return merged
