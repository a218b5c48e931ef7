"""Compares labelled segments with a manifest. docs/verdict.md states the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from prigen_ci.model.labelled import Claim, Labelled
from prigen_ci.policy.base import Base
from prigen_ci.policy.findings import Cause, Finding, merged
from prigen_ci.policy.manifest import Manifest


def judge_tree(segments: Sequence[Labelled], manifest: Manifest) -> list[Finding]:
    return _findings(segments, manifest, lambda _, claim: _by_certainty(claim, manifest))


def judge_change(
    head: Sequence[Labelled], base: Sequence[Labelled], whole: Sequence[Sequence[Labelled]], manifest: Manifest
) -> list[Finding]:
    """`head` and `base` are the segments that the change affects. `whole` has all of head's, then each base's."""
    before = Base(base, whole, lambda claim: not manifest.covers(claim.sure_part()))

    def cause(segment: Labelled, claim: Claim) -> Cause:
        return "existing" if before.had(segment, claim) else _by_certainty(claim, manifest)

    lost = [
        (segment.travelling, segment) for segment in head if segment.travelling and before.is_new(segment.travelling)
    ]
    return _findings(head, manifest, cause) + [Finding("travelling", claim, (s,), manifest.path) for claim, s in lost]


def judge_edit(
    segments: Sequence[Labelled], manifest: Manifest, earlier: Callable[[str], Manifest | None]
) -> list[Finding]:
    """The whole tree under an edited manifest. `earlier` gives the manifest that governed a path at base."""

    def cause(_: Labelled, claim: Claim) -> Cause:
        if claim.weak:
            return "weak"
        old = earlier(claim.statements[0].path)
        return "withdrawn" if old and old.covers(claim.behavior) else "existing"

    return _findings(segments, manifest, cause)


def judge_hidden(seen_before: Sequence[Labelled], seen_now: Sequence[Labelled], manifest: Manifest) -> list[Finding]:
    """What head does under base's exclusions and catalog, and no longer shows under its own."""
    shown = {(claim.behavior, claim.at) for segment in seen_now for claim in segment.claims}
    hidden = [
        replace(each, claims=tuple(c for c in each.claims if (c.behavior, c.at) not in shown)) for each in seen_before
    ]
    return _findings(hidden, manifest, lambda *_: "hidden")


def _findings(
    segments: Iterable[Labelled], manifest: Manifest, cause: Callable[[Labelled, Claim], Cause]
) -> list[Finding]:
    undeclared = ((claim, s) for s in segments for claim in s.claims if not manifest.covers(claim.behavior))
    return list(_without_bare(merged(Finding(cause(s, claim), claim, (s,), manifest.path) for claim, s in undeclared)))


def _without_bare(findings: Sequence[Finding]) -> Iterator[Finding]:
    """That data is read goes without saying where another finding shows what is done with that read."""
    told = {(s.source[:2], s.data, f.level) for f in findings if f.claim.decided_by != "source" for s in f.segments}
    for finding in findings:
        place = finding.segments[0].source[:2], finding.behavior.data
        if finding.claim.decided_by != "source" or told.isdisjoint([(*place, "error"), (*place, finding.level)]):
            yield finding


def _by_certainty(claim: Claim, manifest: Manifest) -> Cause:
    """An error needs what is sure about the behavior to be undeclared by itself."""
    if claim.weak:
        return "weak"
    return "unsure" if manifest.covers(claim.sure_part()) else "undeclared"
