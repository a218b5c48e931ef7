"""A segment as a labeller reads it. It marks the source and nothing else that the analysis found."""

from __future__ import annotations

from collections.abc import Iterator

from prigen_ci.facts.code import statements_in
from prigen_ci.program.program import Program
from prigen_ci.routes.step import Step
from prigen_ci.segments.segment import Segment

_WHOLE_METHOD = 32
_WIDTH = 170


def sheet(program: Program, segment: Segment, name: str) -> str:
    lines = [f"=== {name} data={segment.data} source_line={segment.source.line}"]
    for step in segment.steps:
        title = f"hop {segment.hops.index(step) + 1}" if step in segment.hops else "via"
        file = step.method.owner.file
        lines.append(f"-- {title} [{step.link}] {file.package}.{step.method.owner.name}{_libraries(program, step)}")
        lines += _code(program, segment, step)
    return "\n".join(lines)


def _libraries(program: Program, step: Step) -> str:
    """The imports of other people's code that the method uses."""
    owner = step.method.owner
    used = {program.resolver.type(expr, owner).name for expr in step.method.exprs if expr.kind != "call"}
    foreign = [
        name
        for name in owner.file.imports.values()
        if name in used and not name.startswith(("java", "android", "org.json"))
    ]
    names = [
        name for name in foreign if not program.classes.qualified(name, owner.file).classes and not name.endswith(".R")
    ]
    return f" (uses {', '.join(names[:5])})" if names else ""


def _code(program: Program, segment: Segment, step: Step) -> Iterator[str]:
    text = program.files.text(step.method.owner.file.path).decode().split("\n")
    previous = 0
    for number in _shown_lines(segment, step):
        line = text[number - 1].strip()
        if line and not line.startswith(("//", "/*", "*", "@Override", "@Suppress")):
            yield f"{'... ' if previous and number > previous + 1 else ''}{number} {line[:_WIDTH]}"
        previous = number


def _shown_lines(segment: Segment, step: Step) -> list[int]:
    """A short method whole. Of a long one, the head and the lines near the data or near the call."""
    method = step.method
    if method.end_line - method.line < _WHOLE_METHOD:
        return list(range(method.line, method.end_line + 1))
    near = list(step.flow.touches) or [s for s, e in method.code if step.parent and e.name == step.parent.method.name]
    near = near or list(statements_in(method.function.body))[:8]
    margin = 3 if len(near) < 8 else 1 if len(near) < 25 else 0
    lines = {number for s in near for number in range(s.line - margin, min(s.end_line, s.line + 8) + margin + 1)}
    lines |= {method.function.line, step.function.line}
    return sorted(number for number in lines if method.line <= number <= method.end_line)
