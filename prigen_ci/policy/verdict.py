"""Compares labelled segments with a manifest. docs/verdict.md states the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from prigen_ci.model.labelled import Behavior, Claim, Labelled
from prigen_ci.policy.findings import Cause, Finding, merged
from prigen_ci.policy.manifest import Manifest
from prigen_ci.words import OTHER


def judge_tree(segments: Sequence[Labelled], manifest: Manifest) -> list[Finding]:
    return _findings(segments, manifest, lambda claim: _by_certainty(claim, manifest, "undeclared"))


def judge_change(head: Sequence[Labelled], base: Sequence[Labelled], manifest: Manifest) -> list[Finding]:
    """`head` and `base` are the segments that the change affects."""
    before = _Before(base)
    findings = _findings(
        head, manifest, lambda c: "existing" if before.had(c) else _by_certainty(c, manifest, "undeclared")
    )
    return findings + [
        Finding("travelling", c, (s,), manifest.path) for s in head if (c := s.travelling) and before.is_new(c)
    ]


def judge_edit(
    segments: Sequence[Labelled], manifest: Manifest, earlier: Callable[[str], Manifest | None]
) -> list[Finding]:
    """The whole tree under an edited manifest. `earlier` gives the manifest that governed a path at base."""

    def cause(claim: Claim) -> Cause:
        old = earlier(claim.statements[0].path)
        return "withdrawn" if old and old.covers(claim.behavior) else "existing"

    return _findings(segments, manifest, cause)


def judge_hidden(seen_before: Sequence[Labelled], seen_now: Sequence[Labelled], manifest: Manifest) -> list[Finding]:
    """What head does under base's exclusions and catalog, and no longer shows under its own."""
    shown = {(claim.behavior, claim.at) for segment in seen_now for claim in segment.claims}
    hidden = [
        replace(each, claims=tuple(c for c in each.claims if (c.behavior, c.at) not in shown)) for each in seen_before
    ]
    return _findings(hidden, manifest, lambda _: "hidden")


def _findings(segments: Iterable[Labelled], manifest: Manifest, cause: Callable[[Claim], Cause]) -> list[Finding]:
    undeclared = ((claim, s) for s in segments for claim in s.claims if not manifest.covers(claim.behavior))
    return list(_without_bare(merged(Finding(cause(claim), claim, (s,), manifest.path) for claim, s in undeclared)))


def _without_bare(findings: Sequence[Finding]) -> Iterator[Finding]:
    """That data is read goes without saying where another finding shows what is done with that read."""
    told = {(s.source[:2], s.data, f.level) for f in findings if f.claim.decided_by != "source" for s in f.segments}
    for finding in findings:
        place = finding.segments[0].source[:2], finding.behavior.data
        if finding.claim.decided_by != "source" or told.isdisjoint([(*place, "error"), (*place, finding.level)]):
            yield finding


def _by_certainty(claim: Claim, manifest: Manifest, cause: Cause) -> Cause:
    """An error needs what is sure about the behavior to be undeclared by itself."""
    return "unsure" if manifest.covers(_sure_part(claim)) else cause


def _sure_part(claim: Claim) -> Behavior:
    behavior = claim.behavior
    if "purpose" in claim.unsure:
        behavior = behavior._replace(purpose=OTHER)
    if "destination" in claim.unsure:
        behavior = behavior._replace(destination="")
    return behavior._replace(practice=OTHER, purpose=OTHER, destination="") if "practice" in claim.unsure else behavior


class _Before:
    """What base's affected segments did."""

    def __init__(self, segments: Sequence[Labelled]) -> None:
        self._segments = segments
        self._claims = [claim for segment in segments for claim in segment.claims]
        self._routes = {(claim.route, claim.behavior._replace(purpose="")) for claim in self._claims}
        self._travelling = [segment.travelling for segment in segments if segment.travelling]

    def had(self, claim: Claim) -> bool:
        """The same behavior, or the same statements under another guess of the model."""
        behavior = claim.behavior
        if (claim.route, behavior._replace(purpose="")) in self._routes:
            return True
        if any(_includes(each.behavior, _sure_part(claim)) for each in self._claims):
            return True
        return any(self._came_close(segment, claim) for segment in self._segments if segment.data == behavior.data)

    def _came_close(self, segment: Labelled, claim: Claim) -> bool:
        """A score that only crept over its threshold is no new behavior."""
        behavior = claim.behavior
        if claim.decided_by == "catalog":
            same_sink = any(
                each.behavior._replace(purpose="") == behavior._replace(purpose="") for each in segment.claims
            )
            return same_sink and behavior.purpose in segment.possible
        return segment.possible >= {behavior.practice, behavior.purpose, behavior.destination} - {"", OTHER}

    def is_new(self, travelling: Claim) -> bool:
        same_data = [each for each in self._travelling if each.behavior.data == travelling.behavior.data]
        return not any(each.route == travelling.route or each.at.method == travelling.at.method for each in same_data)


def _includes(known: Behavior, behavior: Behavior) -> bool:
    return known.data == behavior.data and all(
        new in (old, OTHER, "") for old, new in zip(known[1:], behavior[1:], strict=True)
    )
