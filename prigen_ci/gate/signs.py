"""The sources that need no permission, as flow/signs.py finds them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from prigen_ci.android.layouts import Fields, fields_by_blob, text_field_rules
from prigen_ci.catalog.entries import Additions, SourceRule
from prigen_ci.gate.cache import Cache
from prigen_ci.model.labelled import Claim, Labelled
from prigen_ci.repo.scope import Scope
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


def with_signs(additions: Additions, tree: Tree, scope: Scope, cache: Cache) -> Additions:
    known: dict[str, Fields] = cache.get(("layouts", scope)) or {}
    fields = fields_by_blob(tree, scope, known)
    if fields.keys() != known.keys():
        cache.put(("layouts", scope), fields)
    return replace(additions, sources=(*additions.sources, *_RULES, *text_field_rules(fields.values())))


def told_once(segments: Sequence[Labelled]) -> list[Labelled]:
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
