"""What a run found. Every report is written from these values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from prigen_ci.model.labelled import Behavior, Claim, Labelled, Located
from prigen_ci.policy.manifest import Manifest
from prigen_ci.repo.scope import NotAnalyzed

Level = Literal["error", "warning"]
Cause = Literal["undeclared", "withdrawn", "unsure", "existing", "hidden", "travelling"]
CAUSES: dict[Cause, str] = {
    "undeclared": "The manifest does not declare this.",
    "withdrawn": "The manifest no longer declares this, but the code still does it.",
    "unsure": "The manifest does not declare this, but the model is unsure of it.",
    "existing": "The manifest does not declare this, but it was there before this change.",
    "hidden": "The manifest does not declare this, and its changed settings hide it from the check.",
    "travelling": "The data goes on beyond the third method, where it is not followed.",
}
"""Gravest first. The first two are errors."""


@dataclass(frozen=True)
class Finding:
    """One undeclared behavior at one statement."""

    cause: Cause
    claim: Claim
    """The most direct route to the statement."""
    segments: tuple[Labelled, ...]
    manifest: str
    changed_line: Located | None = None
    """A line of one of the statements that the change added or edited."""

    @property
    def level(self) -> Level:
        return "error" if self.cause in ("undeclared", "withdrawn") else "warning"

    @property
    def behavior(self) -> Behavior:
        return self.claim.behavior

    @property
    def primary(self) -> Located:
        return self.changed_line or self.claim.at


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """Twenty routes to the same statement are one finding, as grave as the gravest."""
    groups: dict[object, list[Finding]] = {}
    for finding in sorted(
        findings, key=lambda f: (list(CAUSES).index(f.cause), len(f.claim.statements), f.claim.statements)
    ):
        groups.setdefault((finding.behavior, finding.claim.at[:2], finding.cause == "travelling"), []).append(finding)
    united = [
        replace(group[0], segments=tuple({id(s): s for f in group for s in f.segments}.values()))
        for group in groups.values()
    ]
    return sorted(united, key=lambda finding: (finding.level, finding.claim.at[:2], finding.behavior))


class Note(NamedTuple):
    """A remark that never fails a check, such as a declaration that no code needs."""

    path: str
    line: int
    text: str


@dataclass
class Result:
    segments: list[Labelled] = field(default_factory=list)
    findings: list[Finding] | None = None
    """None for a scan, which judges nothing."""
    not_analyzed: list[NotAnalyzed] = field(default_factory=list)
    files: int = 0
    excluded: int = 0
    manifests: list[tuple[Manifest | None, Manifest]] = field(default_factory=list)
    """Each manifest that decided, at base and at head. A whole-tree check has the same on both sides."""
    category: str = "prigen-ci"
    whole_tree: bool = True
    notes: list[Note] = field(default_factory=list)

    def at_level(self, level: Level) -> Sequence[Finding]:
        return [finding for finding in self.findings or () if finding.level == level]
