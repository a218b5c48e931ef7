"""Workflow commands, which GitHub shows as annotations on the changed lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from prigen_ci.policy.findings import Finding, Result
from prigen_ci.reports import brief
from prigen_ci.reports.phrases import counted, declaration, grounds, headline, printable, summary

_SHOWN = 10
"""GitHub shows this many annotations of each level for one step. The rest stay in the log."""
_WIDTH = 160


def render(result: Result) -> str:
    lines = [*_not_analyzed(result), *map(_finding, _varied_first(result.findings or [])), *_notices(result)]
    return "".join(f"{line}\n" for line in [*lines, summary(result)])


def annotation(level: str, *lines: str, title: str = "prigen-ci", path: str = "", line: int = 0) -> str:
    properties = {"file": path, "line": str(line or ""), "title": title}
    written = ",".join(f"{key}={_property(value)}" for key, value in properties.items() if value)
    return f"::{level} {written}::{'%0A'.join(map(_data, lines))}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def _varied_first(findings: Sequence[Finding]) -> list[Finding]:
    """Each behavior gets one of the few annotations before any gets a second."""
    seen, ranks = Counter[object](), []
    for finding in findings:
        seen[finding.level, finding.behavior] += 1
        ranks.append((finding.level, seen[finding.level, finding.behavior]))
    return [finding for _, finding in sorted(zip(ranks, findings, strict=True), key=lambda pair: pair[0])]


def _finding(finding: Finding) -> str:
    lines = [f"{headline(finding)}. {grounds(finding)}", ""]
    for visit in brief.of_finding(finding):
        if visit.gap:
            lines.append(f"... {visit.gap}")
        for statement in visit.statements:
            lines.append(
                f"{visit.path.rpartition('/')[2]}:{statement.line}: {' '.join(statement.code.split())[:_WIDTH]}"
            )
        if visit.omission:
            lines.append(f"({visit.omission})")
    if rows := declaration([finding]):
        lines += ["", f"If this is intended, declare it under `behaviors:` in {finding.manifest}:", *rows]
    at = finding.primary
    return annotation(finding.level, *lines, title=f"prigen-ci: {headline(finding)}", path=at.path, line=at.line)


def _not_analyzed(result: Result) -> Iterator[str]:
    """Many files share one annotation, so that they crowd out no finding."""
    files = result.not_analyzed
    if len(files) > _SHOWN // 2:
        yield annotation("warning", f"{counted(len(files), 'file')} not analyzed:", *(f"{p}: {r}" for p, r in files))
    else:
        yield from (annotation("warning", f"{path} was not analyzed: {why}", path=path) for path, why in files)


def _notices(result: Result) -> Iterator[str]:
    yield from (annotation("notice", text, path=path, line=line) for path, line, text in result.notes)
    for segment in result.segments if result.findings is None else ():
        yield annotation("notice", segment.caption, path=segment.source.path, line=segment.source.line)
