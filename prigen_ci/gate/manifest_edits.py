"""Judges a change of a manifest. Head's code is read under head's manifest, and again under those of base."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from prigen_ci.analysis.analyzer import Analyzer
from prigen_ci.android.claims import build_claims
from prigen_ci.gate.build_files import is_declared, undeclared
from prigen_ci.gate.manifests import App
from prigen_ci.model.labelled import Labelled
from prigen_ci.policy import never
from prigen_ci.policy.corrections import corrected, without_switched_off
from prigen_ci.policy.findings import Finding, Note
from prigen_ci.policy.manifest import Manifest
from prigen_ci.policy.notes import stale_corrections
from prigen_ci.policy.verdict import judge_edit, judge_hidden
from prigen_ci.repo.trees import Tree


class Edit(NamedTuple):
    head: Tree
    app: App
    before: Sequence[App]
    """The apps of base that governed any of its code."""
    manifest_at_base: Callable[[str], Manifest | None]
    is_old: Callable[[str], bool]
    """Whether base's whole-tree check had a file in front of it. Other files are judged as changed code."""


def judge_manifest(analyzer: Analyzer, edit: Edit) -> tuple[list[Finding], list[Note]]:
    head, app, manifest = edit.head, edit.app, edit.app.manifest
    found = analyzer.scan(app.side(head)).segments
    now = _seen(head, app, found)
    # A comparison is empty where the settings are alike, and otherwise labels every side as part of one project.
    whole = analyzer.compare(app.side(head), [old.side(head) for old in edit.before], set()).whole
    earlier = [
        (old.manifest, _seen(head, old, segments))
        for old, segments in zip(edit.before, whole[1:] or [found] * len(edit.before), strict=True)
    ]
    findings = judge_edit(now.segments, manifest, [(old, seen.segments) for old, seen in earlier], edit.is_old)
    failed = {claim for old, seen in earlier for claim in seen.built if not is_declared(claim, old)}
    withdrawn = [claim for claim in now.built if claim not in failed and edit.is_old(claim.at.path)]
    findings += undeclared(withdrawn, manifest, "withdrawn")
    findings += never.in_edit(now, manifest, edit.manifest_at_base)
    if earlier:
        before = _within(head, app, [seen for _, seen in earlier])
        findings += judge_hidden(before.segments, now.segments, manifest)
        findings += undeclared([claim for claim in before.built if claim not in now.built], manifest, "hidden")
        findings += never.in_settings(before, now, manifest)
    notes = stale_corrections(manifest, found, build_claims(head, app.scope))
    return findings, [*never.unknown_recipients(now, manifest), *notes]


def _seen(tree: Tree, app: App, found: Sequence[Labelled]) -> never.Seen:
    corrections = app.manifest.corrections
    return never.Seen(corrected(found, corrections), without_switched_off(build_claims(tree, app.scope), corrections))


def _within(tree: Tree, app: App, views: Sequence[never.Seen]) -> never.Seen:
    """Leaves out what another manifest governs now, which this one does not hide."""
    governs = app.scope.view(tree).governs
    return never.Seen(
        [segment for seen in views for segment in seen.segments if all(governs(hop.path) for hop in segment.route)],
        [claim for seen in views for claim in seen.built if governs(claim.at.path)],
    )
