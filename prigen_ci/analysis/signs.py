"""The sources that need no permission, as sources/signs.py finds them."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.analysis.cache import Cache
from prigen_ci.android.layouts import Fields, fields_by_blob, text_field_rules
from prigen_ci.catalog.entries import SourceRule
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


def with_signs(tree: Tree, scope: Scope, cache: Cache) -> tuple[SourceRule, ...]:
    known: dict[str, Fields] = cache.get(("layouts", scope)) or {}
    fields = fields_by_blob(tree, scope, known)
    if not fields.keys() <= known.keys():
        cache.put(("layouts", scope), known | fields if len(known) < 2 * len(fields) else fields)
    return (*_RULES, *text_field_rules(fields.values()))


def told_once(segments: Sequence[tuple[str, Labelled]]) -> list[tuple[str, Labelled]]:
    """An identity call shows a user ID only where no other segment tells what the value really is."""
    others = [segment for _, segment in segments if not _is_identity(segment) and not segment.weak]
    told = {_handover(claim) for segment in others for claim in segment.claims if claim.decided_by == "catalog"}
    return [
        (digest, segment)
        for digest, segment in segments
        if not _is_identity(segment) or told.isdisjoint(map(_handover, segment.claims))
    ]


def _handover(claim: Claim) -> object:
    return claim.at[:2], claim.behavior.destination, claim.behavior.recipient


def _is_identity(segment: Labelled) -> bool:
    """The statement that hands the data over is its source too."""
    return segment.data in ("user_id", "email_address") and any(
        claim.decided_by == "catalog" and claim.statements == (claim.at,) for claim in segment.claims
    )
