"""Walks each method once for each way in, and sums up what a call does for its caller, at any depth.

A walk asks for the summaries of the calls that get the data. Where those lead back to it, the cycle starts from empty
summaries and is walked again until none grows. So a result does not depend on what was asked first.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from prigen_ci.facts.declarations import Method
from prigen_ci.flow.channels import Channels
from prigen_ci.flow.taint import Parts, Taint, join_parts
from prigen_ci.flow.values import Entry, Flow, Invocation, Place, Summary, seeds_of, taints_of
from prigen_ci.flow.walk import Walk
from prigen_ci.limits import MAX_ROUNDS
from prigen_ci.program.dispatch import Callee
from prigen_ci.program.program import Program
from prigen_ci.program.tracking import Asked

_Key = tuple[Method, Entry] | Invocation
_NO_END = "a recursion did not settle"


@dataclass
class _Cycle:
    """The work in a cycle of calls that has not settled."""

    start: int
    """The depth of its outermost call."""
    walked: dict[_Key, Flow] = field(default_factory=dict)
    """In this round."""
    asked: set[Asked] = field(default_factory=set)
    guessed: set[_Key] = field(default_factory=set)
    """In any round."""
    grew: bool = False

    def absorb(self, inner: _Cycle) -> None:
        self.walked |= inner.walked
        self.asked |= inner.asked
        self.guessed |= inner.guessed
        self.grew |= inner.grew


class Flows:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.channels = Channels(program)
        self._settled: dict[_Key, tuple[Flow, Asked]] = {}
        self._open: dict[_Key, int] = {}
        self._guesses: dict[_Key, Summary] = {}
        self._cycles: list[_Cycle] = []
        self._lowest = 0
        """The depth of the outermost open call that the current work has needed."""

    def of(self, method: Method, entry: Entry) -> Flow:
        return self._solve((method, entry))

    def summary(self, invocation: Invocation) -> Summary:
        return self._solve(invocation).summary

    def entries(self, invocation: Invocation) -> list[tuple[Method, Entry]]:
        """How the data comes into each method that the call can run."""
        entries = [(callee.method, self._entry(invocation, callee)) for callee in invocation.callees]
        return [(method, entry) for method, entry in entries if entry.seeds]

    def _entry(self, invocation: Invocation, callee: Callee) -> Entry:
        method, function = callee
        given = seeds_of(function, taints_of(invocation.arguments))
        seeds: list[tuple[Place, Parts]] = [(parameter, value.parts) for parameter, value in given]
        if function is not method.function:
            return Entry(invocation.data, frozenset(seeds))
        receiver, lineage = Taint(invocation.receiver or frozenset()), self.program.classes.lineage(method.owner)
        fields = [
            (own, value.parts) for own in receiver.fields if own.owner in lineage and (value := receiver.field(own))
        ]
        owned = invocation.owned or bool(fields)
        return Entry(invocation.data, frozenset(seeds + fields), owned=owned, called=True, heir=invocation.heir)

    def _solve(self, key: _Key) -> Flow:
        if settled := self._settled.get(key):
            self.program.tracker.replay(settled[1])
            return settled[0]
        start = self._open.get(key)
        if start is None:
            start = next((cycle.start for cycle in self._cycles if key in cycle.walked), None)
        if start is not None:
            self._join_cycle(start)
            return Flow(summary=self._guesses.get(key, Summary()))
        depth = self._open[key] = len(self._open)
        try:
            return self._iterate(key, depth)
        finally:
            del self._open[key]

    def _join_cycle(self, start: int) -> None:
        """All that was begun since that depth depends on it."""
        if not self._cycles or self._cycles[-1].start < start:
            self._cycles.append(_Cycle(start))
        while len(self._cycles) > 1 and self._cycles[-2].start >= start:
            self._cycles[-2].absorb(self._cycles.pop())
        self._cycles[-1].start = start
        self._lowest = min(self._lowest, start)

    def _iterate(self, key: _Key, depth: int) -> Flow:
        outer = self._lowest
        for round in range(MAX_ROUNDS + 1):
            self._lowest = depth + 1
            flow, asked = self.program.tracker.record(self._work_out, key)
            lowest, self._lowest = self._lowest, outer
            if lowest > depth and not round:
                self._settled[key] = flow, asked
                return flow
            self._join_cycle(min(lowest, depth))
            cycle, self._lowest = self._cycles[-1], outer
            guess = self._guesses.get(key, Summary())
            flow.summary = self._guesses[key] = _joined([guess, flow.summary._replace(cleared=frozenset())])
            cycle.walked[key] = flow
            cycle.guessed.add(key)
            cycle.asked.add(asked)
            cycle.grew |= flow.summary != guess
            if cycle.start < depth:
                self._lowest = min(outer, cycle.start)
                return flow
            if not cycle.grew or round == MAX_ROUNDS:
                break
            cycle.walked, cycle.grew = {}, False
        self._settle(self._cycles.pop())
        return flow

    def _settle(self, cycle: _Cycle) -> None:
        asked = Asked(cycle.asked)
        self.program.tracker.replay(asked)
        for key in cycle.guessed:  # A later cycle that began from one of these would not know what it depends on.
            self._guesses.pop(key, None)
        for key, flow in cycle.walked.items():
            if cycle.grew:
                flow.lost |= {exit.statement: _NO_END for exit in flow.exits.values()}
            self._settled[key] = flow, asked

    def _work_out(self, key: _Key) -> Flow:
        if isinstance(key, Invocation):
            summaries = [self.of(method, entry).summary for method, entry in self.entries(key) if entry.called]
            if len(summaries) < len(key.callees):
                summaries.append(Summary())
            return Flow(summary=_joined(summaries))
        with key[0].guarded():
            return Walk(self.program, self.channels, *key, self.summary).run()
        return Flow()


def _joined(summaries: list[Summary]) -> Summary:
    """What one of several callees does. A field is cleared only if all of them clear it."""
    if len(summaries) < 2:
        return summaries[0] if summaries else Summary()
    outcomes: dict[int, Parts] = {}
    for summary in summaries:
        for slot, parts in summary.outcomes:
            outcomes[slot] = join_parts(outcomes.get(slot, parts), parts)
    return Summary(
        frozenset(outcomes.items()),
        frozenset().union(*[summary.callbacks for summary in summaries]),
        frozenset.intersection(*[summary.cleared for summary in summaries]),
    )
