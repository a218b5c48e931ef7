"""A labelled segment, as plain values that the verdict, the reports and the cache share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

Decider = Literal["source", "catalog", "model", "hop limit", "correction", "dependency", "permission", "name", "form"]


class Located(NamedTuple):
    """A statement: where it is, and its text."""

    path: str
    line: int
    end_line: int
    code: str = ""
    method: str = ""
    """`Class.method`."""


class Hop(NamedTuple):
    path: str
    owner: str
    method: str
    line: int
    link: str


class Behavior(NamedTuple):
    data: str
    practice: str
    purpose: str
    destination: str = ""
    recipient: str = ""


@dataclass(frozen=True)
class Claim:
    """One behavior at one statement."""

    behavior: Behavior
    at: Located
    statements: tuple[Located, ...]
    """From the read to the use."""
    decided_by: Decider
    route: str
    """A digest of those statements' facts, which no reformatting, comment or local's name changes."""
    unsure: frozenset[str] = frozenset()
    """Which of `practice`, `purpose` and `destination` rest on a score in the unsure band."""


@dataclass(frozen=True)
class Labelled:
    data: str
    source: Located
    hops: tuple[Hop, ...]
    practices: tuple[str, ...]
    purposes: tuple[str, ...]
    destinations: tuple[str, ...]
    recipients: tuple[str, ...]
    scores: dict[str, float]
    statements: tuple[Located, ...]
    caption: str
    claims: tuple[Claim, ...]
    """What the last hop adds. An earlier hop that acts has a segment of its own."""
    possible: frozenset[str]
    """The labels and destinations that hold, or come close to their threshold."""
    travelling: Claim | None = None
    logs: tuple[Claim, ...] = ()
    """What the last hop writes to the log. No row has to declare it, so only a `never` rule looks at it."""
