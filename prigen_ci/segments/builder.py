"""Builds every segment that starts at a source.

Each way into a method is followed once for each hop before it, so the work is bounded by the links
that exist and no caller is left out, however many there are.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

from prigen_ci.facts.code import Statement
from prigen_ci.facts.declarations import Method
from prigen_ci.flow.sources import Sources
from prigen_ci.flow.values import WHOLE, Entry, Flow, Parts, Place, Source
from prigen_ci.flow.walk import Flows
from prigen_ci.limits import MAX_HOPS
from prigen_ci.program.program import Program
from prigen_ci.segments.links import Link, Links
from prigen_ci.segments.plain import is_plain
from prigen_ci.segments.segment import Segment, Step
from prigen_ci.segments.uses import uses_of

_MAX_PLAIN_RUN = 6
_ACTS = ("decide", "compare", "compute", "library", "handover")
_PROCESSES = ("decide", "compare", "compute")
_IDLE = {"check", "metadata", "result", "query"}


class Builder:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.sources = Sources(program)
        self.flows = Flows(program)
        self.links = Links(program)
        self._is_plain = cache(is_plain)

    def all_segments(self) -> Iterator[Segment]:
        for file in self.sources.triggers.files:
            yield from self.starting_at(self.sources.in_file(file))

    def starting_at(self, sources: Iterable[Source]) -> list[Segment]:
        return [segment for root in self.roots(sources) for segment in self.from_root(root)]

    def roots(self, sources: Iterable[Source]) -> list[Step]:
        """The first steps. A getter of what an earlier source in the method gave is no new source."""
        roots: list[Step] = []
        for source in sources:
            earlier = [root for root in roots if root.method is source.method and root.entry.data == source.rule.data]
            if not any(_covers(root.flow, source) for root in earlier):
                roots += [root] if (root := self.root(source)).flow.touches else []
        return roots

    def root(self, source: Source) -> Step:
        entry = Entry(source.rule.data, source=source)
        return self._with_uses(Step(source.method, "source", entry, self.flows.of(source.method, entry)))

    def _with_uses(self, step: Step) -> Step:
        step.uses = uses_of(self.program, step)
        return step

    def from_root(self, root: Step) -> list[Segment]:
        steps, travelling = self._explore(root)
        _drop_provisional(steps)
        source = root.entry.source
        assert source
        listed = _worth_listing(steps, travelling)
        _mark(listed)
        if listed == [root] and root not in travelling:
            return [Segment(source, [root, *self._context(root)])]
        return [Segment(source, step.chain(), travelling.get(step)) for step in listed]

    def _explore(self, root: Step) -> tuple[list[Step], dict[Step, Statement]]:
        steps, travelling = [root], {}
        shared: set[tuple[Method, Entry]] = set()
        for hop in steps:
            if not hop.plain:
                plain, onward = self.next_steps(hop, shared)
                steps += plain
                if hop.hop_count < MAX_HOPS:
                    steps += self.enter_all(onward, shared)
                elif leaving := next((link for link in onward if link.method not in _methods(link.origin)), None):
                    way = leaving.origin.chain()
                    first = way[way.index(hop) + 1].arrivals[0] if leaving.origin is not hop else leaving.exit
                    travelling[hop] = first.statement
        return steps, travelling

    def next_steps(
        self, hop: Step, shared: set[tuple[Method, Entry]], to_callers: bool = False
    ) -> tuple[list[Step], Iterator[Link]]:
        """The plain steps that follow a hop, and the links from all of them to further hops."""

        def links(steps: Iterable[Step], wanted: Callable[[Method], bool]) -> Iterator[Link]:
            return (link for step in steps for link in self.links.from_step(step, wanted, to_callers and step is hop))

        plain: list[Step] = []
        frontier = [hop]
        seen: set[object] = set()
        for _ in range(_MAX_PLAIN_RUN):
            entered = self.enter_all(links(frontier, self._is_free), shared, plain=True)
            frontier = [step for step in entered if _way_in(step) not in seen]
            seen.update(map(_way_in, frontier))
            plain += frontier
        followed = [step for step in (hop, *plain) if step not in frontier]
        return plain, chain(links(followed, lambda each: not self._is_free(each)), links(frontier, self._is_any))

    def _is_free(self, method: Method) -> bool:
        return self._is_any(method) and self._is_plain(method)

    def _is_any(self, method: Method) -> bool:
        self.program.tracker.note(method)
        return True

    def enter_all(self, links: Iterable[Link], shared: set[tuple[Method, Entry]], plain: bool = False) -> list[Step]:
        """One step for all the links that lead into a method in the same way."""
        groups: dict[object, list[Link]] = {}
        for link in links:
            groups.setdefault((link.method, link.inward and (link.origin, link.exit.owned)), []).append(link)
        ordered = sorted(groups.values(), key=lambda group: group[0].method.order)
        return [step for group in ordered if (step := self._enter(group, shared, plain))]

    def _enter(self, links: Sequence[Link], shared: set[tuple[Method, Entry]], plain: bool) -> Step | None:
        origin, exit, method = links[0]
        entry = Entry(origin.entry.data, _merged_seeds(links), owned=exit.owned)
        if not links[0].inward:
            # Callers and readers get the data whichever way it came, so the shortest way stands for all.
            if (method, entry) in shared:
                return None
            shared.add((method, entry))
        flow = self.flows.of(method, entry)
        active = {statement for statement, touch in flow.touches.items() if not touch.roles <= _IDLE}
        if not (active or flow.exits) or any(
            s.method is method and active <= s.flow.touches.keys() for s in origin.chain()
        ):
            return None
        arrivals = [link.exit for link in links if link.origin is origin]
        return self._with_uses(Step(method, exit.kind, entry, flow, origin, arrivals, plain))

    def _context(self, root: Step) -> list[Step]:
        """Where the data goes nowhere, its callers tell what it is for."""
        steps = [root]
        while len(steps) < MAX_HOPS and steps[-1].function is steps[-1].method.function:
            callers = (site.method for site in self.program.usages.callers(steps[-1].method))
            caller = next((method for method in callers if all(method is not step.method for step in steps)), None)
            if caller is None:
                break
            steps.append(Step(caller, "caller", Entry(root.entry.data), Flow(), steps[-1]))
        return steps[1:]


def _methods(step: Step) -> list[Method]:
    return [each.method for each in step.chain()]


def _way_in(step: Step) -> object:
    return step.method, step.entry, frozenset(exit.call for exit in step.arrivals)


def _covers(flow: Flow, source: Source) -> bool:
    reached = {expr for touch in flow.touches.values() for expr in touch.exprs}
    return bool(source.exprs) and not source.rule.provider and reached.issuperset(source.exprs)


def _merged_seeds(links: Sequence[Link]) -> frozenset[tuple[Place, Parts]]:
    seeds: dict[Place, Parts] = {}
    for link in links:
        for place, parts in link.exit.seeds:
            known = seeds.get(place, parts)
            seeds[place] = known | parts if known and parts else WHOLE
    return frozenset(seeds.items())


def _drop_provisional(steps: Sequence[Step]) -> None:
    """A request that one method builds and another sends to a third party never reaches the app's server."""
    later: dict[Step, set[str]] = {}
    for step in steps:
        for earlier in step.chain()[:-1] if step.uses else ():
            later.setdefault(earlier, set()).update(use.destination for use in step.uses)
    for step, destinations in later.items():
        if "third_party" in destinations and "server" not in destinations:
            step.uses = [use for use in step.uses if not use.provisional]


def _mark(listed: Sequence[Step]) -> None:
    for step in listed:
        step.listed = True
        for each in step.chain()[1:]:
            assert each.parent
            each.parent.followed.update(exit.statement for exit in each.arrivals)


def _worth_listing(steps: Sequence[Step], travelling: dict[Step, Statement]) -> list[Step]:
    """A segment ends at each step that does something with the data. If none does, at the farthest hop."""
    listed = {step for step in steps if step.uses or step in travelling or step.has_role(*_PROCESSES)}
    passed = {earlier for step in steps if step in listed or step.has_role(*_ACTS) for earlier in step.chain()[:-1]}
    listed |= {step for step in steps if step not in passed and step.has_role(*_ACTS)}
    return [step for step in steps if step in listed] or [max(steps, key=lambda s: (s.hop_count, not s.plain))]
