"""What the base of a change did, and whether a behavior at head adds to that. docs/verdict.md states the rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from prigen_ci.model.labelled import Behavior, Claim, Labelled
from prigen_ci.words import OFF_DEVICE, OTHER


class Base:
    def __init__(
        self, affected: Sequence[Labelled], whole: Sequence[Sequence[Labelled]], fails: Callable[[Claim], bool]
    ) -> None:
        """`affected` has the segments that head lacks, and `whole` all of head's, then all of each base's.

        `fails` tells whether a claim is an error in a whole tree.
        """
        self._head, *self._bases = whole or [()]
        self._affected = [segment for segment in affected if not segment.weak]
        self._fails = fails
        self._claims = [claim for segments in self._bases for segment in segments for claim in segment.claims]
        self._weak = [claim for claim in self._claims if claim.weak]
        self._behaviors = {claim.behavior for claim in self._claims if not claim.weak}
        self._routes = {(claim.route, _without_purpose(claim.behavior)) for s in self._affected for claim in s.claims}
        self._travelling = [segment.travelling for segment in affected if segment.travelling]
        self._reads = {
            (s.source.method, claim.source) for segments in self._bases for s in segments for claim in s.claims
        }
        self._new_ways = cache(self._find_new_ways)

    def had(self, segment: Labelled, claim: Claim) -> bool:
        """Whether base did this, and head adds no way to it. The claim is not weak."""
        if self._is_first_failure(claim):
            return False
        if any(_same_ends(known, claim) for known in self._weak):
            return True
        return self._did(claim) and not self._adds_way(segment, claim)

    def _is_first_failure(self, claim: Claim) -> bool:
        """Whether the whole tree fails on this proven behavior at head, and did not at base. Nothing excuses that."""
        proven = claim.proven()
        if claim.decided_by != "catalog" or not self._fails(proven):
            return False
        return not any(_includes(known.behavior, proven.behavior) and self._fails(known) for known in self._claims)

    def _did(self, claim: Claim) -> bool:
        """The same behavior, or the same statements under another guess of the model."""
        behavior = claim.behavior
        if claim.decided_by == "catalog" and self._fails(claim.proven()):
            return True  # It is no first failure, so base failed on it too.
        if (claim.route, _without_purpose(behavior)) in self._routes:
            return True
        if any(_includes(known, claim.sure_part()) for known in self._behaviors):
            return True
        return any(_came_close(segment, claim) for segment in self._affected if segment.data == behavior.data)

    def _adds_way(self, segment: Labelled, claim: Claim) -> bool:
        """Sources and sinks are counted, so one that moved or was renamed is not new."""
        is_proven = claim.decided_by == "catalog"
        wanted = _without_purpose(claim.sure_part())
        sources, sinks = self._new_ways(wanted)
        is_new_sink = is_proven and wanted.destination in OFF_DEVICE and claim.sink in sinks
        is_old_read = not wanted.destination and (segment.source.method, claim.source) in self._reads
        return is_new_sink or (not sources.isdisjoint(segment.reads) and not segment.is_derived and not is_old_read)

    def _find_new_ways(self, wanted: Behavior) -> tuple[set[str], set[str]]:
        """The names of the reads and the digests of the sinks that head adds to a behavior."""
        now, *before = (_Ways.to(wanted, segments) for segments in (self._head, *self._bases))
        sources = _added(now.sources, [ways.sources for ways in before])
        if any(now.routes <= ways.routes for ways in before):
            # Inlining a method copies its read or its send to each caller, and adds no route.
            return {name for name in sources if not any(ways.sources[name] for ways in before)}, set()
        return sources, _added(now.sinks, [ways.sinks for ways in before])

    def is_new(self, travelling: Claim) -> bool:
        same_data = [known for known in self._travelling if known.behavior.data == travelling.behavior.data]
        return not any(
            known.route == travelling.route or known.at.method == travelling.at.method for known in same_data
        )


class _Ways(NamedTuple):
    """How one tree comes to a behavior."""

    sources: Counter[str]
    """How many reads there are of each name."""
    sinks: Counter[str]
    """Each digest once, since a statement that is written twice sends nothing further."""
    routes: int

    @classmethod
    def to(cls, wanted: Behavior, segments: Sequence[Labelled]) -> _Ways:
        shown = [
            (s, claim) for s in segments for claim in s.claims if not claim.weak and _includes(claim.behavior, wanted)
        ]
        # A getter of an object that came from elsewhere is no source of its own: extracting a method makes one.
        reads = {(s.source[:2], s.reads) for s, _ in shown if not s.is_derived}
        return cls(
            Counter(name for _, names in reads for name in names),
            Counter({claim.sink for _, claim in shown}),
            len({(segment.reads, claim.statements, claim.sink) for segment, claim in shown}),
        )


def _added(now: Counter[str], before: Sequence[Counter[str]]) -> set[str]:
    """What head has more of than any base, if it has more in all."""
    if any(now.total() <= counts.total() for counts in before):
        return set()
    return {kind for kind in now if all(now[kind] > counts[kind] for counts in before)}


def _same_ends(known: Claim, claim: Claim) -> bool:
    return (known.source, known.sink, _without_purpose(known.behavior)) == (
        claim.source,
        claim.sink,
        _without_purpose(claim.behavior),
    )


def _without_purpose(behavior: Behavior) -> Behavior:
    return behavior._replace(purpose=OTHER)


def _came_close(segment: Labelled, claim: Claim) -> bool:
    """A score that only crept over its threshold is no new behavior."""
    behavior = claim.behavior
    if claim.decided_by == "catalog":
        same_sink = any(_without_purpose(known.behavior) == _without_purpose(behavior) for known in segment.claims)
        return same_sink and behavior.purpose in segment.possible
    return segment.possible >= {behavior.practice, behavior.purpose, behavior.destination} - {"", OTHER}


def _includes(known: Behavior, behavior: Behavior) -> bool:
    return known.data == behavior.data and all(
        new in (old, OTHER, "") for old, new in zip(known[1:], behavior[1:], strict=True)
    )
