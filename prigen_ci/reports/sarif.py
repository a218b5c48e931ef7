"""SARIF 2.1.0, with a code flow through each finding's statements."""

from __future__ import annotations

import json
from typing import Any
from urllib.parse import quote

import attr
import sarif_om as om

from prigen_ci import __version__
from prigen_ci.model.labelled import Located
from prigen_ci.policy.findings import CAUSES, Finding, Result
from prigen_ci.reports.phrases import DECIDERS, headline

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def render(result: Result) -> str:
    findings = result.findings or []
    rules = {_rule_id(finding): _rule(finding) for finding in findings}
    notes = [
        om.Notification(om.Message(text=f"{path} was not analyzed: {why}"), level="warning")
        for path, why in result.not_analyzed
    ]
    run = om.Run(
        om.Tool(om.ToolComponent("prigen-ci", version=__version__, rules=list(rules.values()))),
        results=[_result(finding) for finding in findings],
        invocations=[om.Invocation(True, tool_execution_notifications=notes)],
        automation_details=om.RunAutomationDetails(id=f"{result.category}/"),
        column_kind="utf16CodeUnits",
    )
    return json.dumps(_plain(om.SarifLog([run], "2.1.0", schema_uri=_SCHEMA)), indent=1) + "\n"


def _rule_id(finding: Finding) -> str:
    return f"{finding.behavior.data}/{'travelling' if finding.cause == 'travelling' else finding.behavior.practice}"


def _rule(finding: Finding) -> Any:
    title = om.MultiformatMessageString(f"Undeclared use of {finding.behavior.data}")
    cure = om.MultiformatMessageString("Remove this use of the data, or declare it in privacy-labels.yml.")
    return om.ReportingDescriptor(_rule_id(finding), short_description=title, full_description=title, help=cure)


def _result(finding: Finding) -> Any:
    steps = [om.ThreadFlowLocation(location=_location(each)) for each in finding.claim.statements]
    return om.Result(
        om.Message(text=f"{headline(finding)}. {CAUSES[finding.cause]} {DECIDERS[finding.claim.decided_by]}".strip()),
        rule_id=_rule_id(finding),
        level=finding.level,
        locations=[_location(finding.primary)],
        code_flows=[om.CodeFlow([om.ThreadFlow(steps)])],
    )


def _location(statement: Located) -> Any:
    lines = statement.code.split("\n")
    region = om.Region(
        start_line=statement.line,
        end_line=statement.end_line,
        start_column=len(lines[0]) - len(lines[0].lstrip()) + 1,
        end_column=len(lines[-1].rstrip().encode("utf-16-le")) // 2 + 1,
    )
    file = om.ArtifactLocation(uri=quote(statement.path, errors="surrogateescape"))
    return om.Location(physical_location=om.PhysicalLocation(artifact_location=file, region=region))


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
