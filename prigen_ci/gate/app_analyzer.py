"""The analysis of an app's code, with the sources that need no permission: see flow/signs.py."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from prigen_ci.catalog.entries import Additions, SourceRule
from prigen_ci.gate.analyzer import Analysis, Analyzer
from prigen_ci.model.labelled import Claim, Labelled
from prigen_ci.repo.scope import Scope, is_code
from prigen_ci.repo.trees import Tree

_USER_CALLS = ("setUserId", "setUserID", "setUserIdentifier", "setCustomerUserId", "setExternalUserId", "changeUser")
_RULES = (
    SourceRule("user_id", calls=(*_USER_CALLS, "identify"), sign="identity"),
    SourceRule("user_id", ("com.onesignal", "com.revenuecat"), ("login", "logIn"), sign="identity"),
    SourceRule(
        "email_address", calls=("setEmail", "setUserEmail", "setEmailAddress", "addEmail", "withEmail"), sign="identity"
    ),
    SourceRule("device_id", calls=("randomUUID",), sign="stored"),
)
"""Those that hold for every app. The rules for text fields come from its layouts."""


class AppAnalyzer(Analyzer):
    def scan(self, tree: Tree, scope: Scope, additions: Additions) -> Analysis:
        return _told_once(super().scan(tree, scope, _with_signs(additions, tree, scope)))

    def compare(
        self, head: Tree, bases: Sequence[Tree], changed: set[str], scope: Scope, additions: Additions
    ) -> Analysis:
        if any(is_code(path) and scope.governs(path) for base in bases for path in head.changed_since(base)):
            additions = _with_signs(additions, head, scope)
        return _told_once(super().compare(head, bases, changed, scope, additions))


def _with_signs(additions: Additions, tree: Tree, scope: Scope) -> Additions:
    from prigen_ci.android.layouts import text_field_rules

    return replace(additions, sources=(*additions.sources, *_RULES, *text_field_rules(tree, scope)))


def _told_once(analysis: Analysis) -> Analysis:
    return replace(analysis, segments=_distinct(analysis.segments), base_segments=_distinct(analysis.base_segments))


def _distinct(segments: Sequence[Labelled]) -> list[Labelled]:
    """An identity call shows a user ID only where no other segment tells what the value really is."""
    told = {
        _handover(claim)
        for each in segments
        if not _is_identity(each)
        for claim in each.claims
        if claim.decided_by == "catalog"
    }
    return [each for each in segments if not (_is_identity(each) and told.intersection(map(_handover, each.claims)))]


def _handover(claim: Claim) -> object:
    return claim.at[:2], claim.behavior.destination, claim.behavior.recipient


def _is_identity(segment: Labelled) -> bool:
    """The statement that hands the data over is its source too."""
    return segment.data in ("user_id", "email_address") and any(
        claim.decided_by == "catalog" and claim.statements == (claim.at,) for claim in segment.claims
    )
