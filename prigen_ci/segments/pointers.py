"""A pointer names a segment by its repository, source line and hops. docs/data.md has the format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from prigen_ci.catalog.entries import SourceRule
from prigen_ci.errors import CannotJudge
from prigen_ci.facts.code import Expr, Function, functions_made_by
from prigen_ci.facts.declarations import CONSTRUCTOR, Method
from prigen_ci.flow.taint import WHOLE
from prigen_ci.flow.values import RESULT, Entry, Flow, Outcome, Place, Source, read_at
from prigen_ci.routes.step import Step
from prigen_ci.segments.builder import Builder
from prigen_ci.segments.segment import Segment
from prigen_ci.sources.finder import callback_at

Pointer = Mapping[str, Any]
_MAX_PLAIN = 6
"""How many getters and setters in a row a pointer may leave out between two hops."""


def hop_of(step: Step) -> dict[str, Any]:
    method, function = step.method, step.function
    name = method.owner.name if function is method.function and method.name == CONSTRUCTOR else function.name
    return {"path": method.owner.file.path, "class": method.owner.name, "method": name, "line": function.line}


def pointer_to(segment: Segment) -> dict[str, Any]:
    hops = [hop_of(step) | {"link": step.link} for step in segment.hops]
    return {"data": segment.data, "source_line": segment.source.line, "hops": hops}


def segment_at(builder: Builder, pointer: Pointer) -> Segment:
    """The pointer's hops, with whatever flow really runs through them. One that no data reaches is context."""
    places = [_locate(builder, hop) for hop in pointer["hops"]]
    source = _source(builder, pointer, *places[0])
    shown = [builder.routes.root(source)]
    for hop, (method, function) in zip(pointer["hops"][1:], places[1:], strict=True):
        step = _reach(builder, shown, method, hop["link"]) or _assume(builder, shown[-1], method, function, hop["link"])
        shown.append(step or Step(method, "caller", Entry(source.rule.data), Flow(), shown[-1], focus=function))
    steps = dict.fromkeys(step for hop in shown for step in hop.chain())
    return Segment(source, list(steps), shown=shown)


def _locate(builder: Builder, hop: Pointer) -> tuple[Method, Function]:
    files = builder.program.files
    declared = files.open(hop["path"]).methods if files.has(hop["path"]) else ()
    methods = [method for method in declared if method.line <= hop["line"] <= method.end_line]
    if not methods:
        raise CannotJudge(f"no method at {hop['path']}:{hop['line']}: check the pointer's commit, path and line")
    method = next((each for each in methods if each.name == hop["method"]), methods[-1])
    inner = [function for expr in method.exprs for function in functions_made_by(expr)]
    named = [each for each in inner if (each.name, each.line) == (hop["method"], hop["line"])]
    return method, named[0] if named else method.function


def _source(builder: Builder, pointer: Pointer, method: Method, function: Function) -> Source:
    """The catalogued source nearest the line, with the method's other reads of the data, else what the line reads."""
    line, file = pointer["source_line"], method.owner.file.path
    known = [
        each for each in builder.sources.in_file(file) if (each.method, each.rule.data) == (method, pointer["data"])
    ]
    known = [each for each in known if each.statement.function is function or each.line == line] or known
    if known:
        nearest = min(known, key=lambda each: min(abs(at - line) for at in (each.line, *(e.line for e in each.exprs))))
        alike = [
            each
            for each in known
            if each.rule.fills == nearest.rule.fills and each.rule.destination == nearest.rule.destination
        ]
        return nearest._replace(exprs=tuple(expr for each in alike for expr in each.exprs))
    rule = SourceRule(pointer["data"])
    calls = [expr for s, expr in method.code if s.line <= line <= s.end_line and expr.kind in ("call", "new")]
    if calls and line != function.line:
        return read_at(rule, method, _likeliest_read(calls))
    parameters = [each for each in function.parameters if not each.type or each.type.name != "Context"]
    return callback_at(rule, method, function, parameters)


def _likeliest_read(calls: Sequence[Expr]) -> Expr:
    return next((call for call in calls if call.name.startswith(("get", "query", "read"))), calls[0])


def _reach(builder: Builder, earlier: Sequence[Step], method: Method, link: str) -> Step | None:
    for origin in reversed(earlier):
        found = [step for step in _next_hops(builder, origin, link == "return") if step.method is method]
        if found:
            return next((step for step in found if step.link == link), found[0])
    return None


def _next_hops(builder: Builder, origin: Step, to_callers: bool) -> list[Step]:
    """The steps after one, also by way of plain ones."""
    steps = builder.routes.after(origin, to_callers)
    seen = set()
    for step in steps:
        if (
            step.plain
            and (step.method, step.entry) not in seen
            and len(step.chain()) - len(origin.chain()) <= _MAX_PLAIN
        ):
            seen.add((step.method, step.entry))
            steps += builder.routes.after(step)
    return steps


def _assume(builder: Builder, earlier: Step, method: Method, function: Function, link: str) -> Step | None:
    """Takes the pointer's word for a link that the analysis does not find."""
    places: list[Place] = []
    if link in ("argument", "listener"):
        places += [each for each in function.parameters if not each.type or each.type.name != "Context"]
    elif link == "return":
        places.append(Outcome(earlier.method, RESULT))
    elif link == "field":
        targets = [e.target for e in earlier.method.exprs if e.kind == "assign" and e.target and not e.target.variable]
        places += filter(
            None, [builder.program.resolver.field(each, earlier.method.owner) for each in targets if each.name]
        )
    entry = Entry(earlier.entry.data, frozenset((place, WHOLE) for place in places))
    flow = builder.routes.flows.of(method, entry)
    return Step(method, "assumed", entry, flow, earlier, focus=function) if flow.touches else None
