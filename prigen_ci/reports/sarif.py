"""SARIF 2.1.0 for code scanning. docs/code-scanning.md has GitHub's rules."""

from __future__ import annotations

import gzip
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

import attr
import sarif_om as om

from prigen_ci import __version__
from prigen_ci.model.labelled import Located
from prigen_ci.policy.findings import Finding, Result
from prigen_ci.reports import brief
from prigen_ci.reports.phrases import counted, grounds, headline, printable
from prigen_ci.reports.sarif_rules import NOTE, rule, rule_id

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
MAX_RESULTS, MAX_GZIPPED_BYTES = 5000, 9_000_000
"""What GitHub keeps of a run, and a little less than the size that it refuses."""


class _Alert(NamedTuple):
    rule: str
    level: str
    text: str
    at: Located
    identity: tuple[str, ...]
    """What makes it the same alert in the next run. No line number is part of it."""
    flow: Sequence[brief.Visit] = ()


def render(result: Result) -> str:
    """Errors come first, so what has to be left out matters least."""
    alerts = [*map(_alert, result.findings or []), *_notes(result)]
    ranked = sorted(zip(alerts, _fingerprints(alerts), strict=True), key=lambda pair: pair[0].level != "error")
    kept = MAX_RESULTS
    while True:
        text = json.dumps(_plain(_log(result, ranked[:kept], len(ranked[kept:]))), indent=1) + "\n"
        if len(text) <= MAX_GZIPPED_BYTES or not kept or len(gzip.compress(text.encode(), 6)) <= MAX_GZIPPED_BYTES:
            return text
        kept //= 2


def _log(result: Result, alerts: Sequence[tuple[_Alert, str]], left_out: int) -> Any:
    remarks = [f"{path} was not analyzed: {why}" for path, why in result.not_analyzed[:MAX_RESULTS]]
    remarks += [f"{counted(left_out, 'result')} left out to keep within GitHub's limits"] * bool(left_out)
    notifications = [om.Notification(om.Message(text=_literal(each)), level="warning") for each in remarks]
    rules = [rule(name) for name in sorted({alert.rule for alert, _ in alerts})]
    run = om.Run(
        om.Tool(om.ToolComponent("prigen-ci", version=__version__, rules=rules)),
        results=[_result(*each) for each in alerts],
        invocations=[om.Invocation(True, tool_execution_notifications=notifications)],
        automation_details=om.RunAutomationDetails(id=f"{printable(result.category)}/"),
        column_kind="utf16CodeUnits",
    )
    return om.SarifLog([run], "2.1.0", schema_uri=_SCHEMA)


def _alert(finding: Finding) -> _Alert:
    claim = finding.claim
    text = _literal(f"{headline(finding)}. {grounds(finding)}")
    identity = (*claim.behavior, finding.detail, claim.at.method, "".join(claim.at.code.split()))
    return _Alert(rule_id(finding), finding.level, text, finding.primary, identity, brief.of_finding(finding))


def _notes(result: Result) -> Iterator[_Alert]:
    """A manifest outside the repository has no location that code scanning would take."""
    for path, line, text in result.notes:
        if path and not PurePath(path).is_absolute():
            yield _Alert(NOTE, "note", _literal(text), Located(path, max(line, 1), max(line, 1)), (text,))


def _fingerprints(alerts: Sequence[_Alert]) -> list[str]:
    """Copies of one statement are told apart by their order in the file."""
    copies, fingerprints = Counter[str](), {}
    for number, alert in sorted(enumerate(alerts), key=lambda pair: pair[1].at.line):
        digest = hashlib.sha256(json.dumps([alert.rule, alert.at.path, alert.identity]).encode()).hexdigest()[:16]
        copies[digest] += 1
        fingerprints[number] = f"{digest}:{copies[digest]}"
    return [fingerprints[number] for number in range(len(alerts))]


def _result(alert: _Alert, fingerprint: str) -> Any:
    flow = [statement for visit in alert.flow for statement in visit.statements]
    steps = [step for visit in alert.flow for step in _steps(visit)]
    read = len(flow) > 1 and flow[0][:2] != alert.at[:2]
    return om.Result(
        om.Message(text=alert.text + " The data is [read here](1)." * read),
        rule_id=alert.rule,
        level=alert.level,
        locations=[_location(alert.at)],
        related_locations=[_location(flow[0], "read here", id=1)] if read else None,
        code_flows=[om.CodeFlow([om.ThreadFlow(steps)])] if steps else None,
        partial_fingerprints={"primaryLocationLineHash": fingerprint},
    )


def _steps(visit: brief.Visit) -> Iterator[Any]:
    """A step needs a place, so the first one of a method tells what was left out."""
    remarks = "; ".join(filter(None, [visit.gap and f"{visit.gap} before it", visit.omission]))
    for number, statement in enumerate(visit.statements):
        name = visit.method or "here"
        yield om.ThreadFlowLocation(
            location=_location(statement, f"{name} ({remarks})" if remarks and not number else name)
        )


def _location(statement: Located, text: str = "", **more: int) -> Any:
    lines = statement.code.split("\n")
    region = om.Region(
        start_line=statement.line,
        end_line=statement.end_line,
        start_column=len(lines[0]) - len(lines[0].lstrip()) + 1 if lines[0].strip() else 1,
        end_column=len(lines[-1].rstrip().encode("utf-16-le", "replace")) // 2 + 1,
    )
    file = om.ArtifactLocation(uri=quote(statement.path, errors="surrogateescape"))
    return om.Location(
        physical_location=om.PhysicalLocation(artifact_location=file, region=region),
        message=om.Message(text=_literal(text)) if text else None,
        **more,
    )


def _literal(text: str) -> str:
    """In a message, brackets make a link and braces a placeholder. GitHub also reads tags."""
    return re.sub(r"[\\\[\]<]", r"\\\g<0>", printable(text)).replace("{", "{{").replace("}", "}}")


def _plain(value: Any) -> Any:
    """sarif-om has no writer. A default is left out, except a level, which a rule could override."""
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if not attr.has(type(value)):
        return value
    members = ((field, getattr(value, field.name)) for field in attr.fields(type(value)))
    return {
        field.metadata["schema_property_name"]: _plain(member)
        for field, member in members
        if field.name == "level"
        or member != (field.default.factory() if hasattr(field.default, "factory") else field.default)
    }
