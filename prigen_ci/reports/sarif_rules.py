"""The rules of the SARIF. An alert's history hangs on its rule's id, so ids never change."""

from __future__ import annotations

from typing import Any

import sarif_om as om

from prigen_ci.policy.findings import Finding
from prigen_ci.words import DATA_TYPES, OTHER

NOTE = "manifest/note"
_VERBS = {"processing": "processes", "collecting": "collects", "sharing": "shares", OTHER: "reads"}
_DECLARE = (
    "If this is not intended, remove the statement or keep the data from reaching it. If it is, run"
    " `prigen-ci accept`, read the rows that it adds to `privacy-labels.yml`, give each a `reason`, and commit them."
    " Then check that the app's privacy policy and its Data safety form say the same."
)
_FOLLOW = (
    "Follow the data on from this statement. If it ends somewhere that `privacy-labels.yml` does not declare,"
    " add a row for that, or stop passing the data on."
)
_REMARK = (
    "A remark on the manifest",
    "The manifest and the app differ in a way that fails no check, such as a row that no code needs.",
    "Read the remark, and correct or delete the line that it points at. A row that nothing needs would let"
    " that behavior come back unnoticed.",
)


def rule_id(finding: Finding) -> str:
    return f"{finding.behavior.data}/{'travelling' if finding.cause == 'travelling' else finding.behavior.practice}"


def rule(name: str) -> Any:
    title, description, cure = _REMARK if name == NOTE else _texts(*name.split("/"))
    return om.ReportingDescriptor(
        name,
        name=name.title().replace("/", "").replace("_", ""),
        short_description=om.MultiformatMessageString(title),
        full_description=om.MultiformatMessageString(description),
        help=om.MultiformatMessageString(cure.replace("`", ""), markdown=cure),
        default_configuration=om.ReportingConfiguration(level=_level(name)),
        properties={"tags": ["privacy"]},
    )


def _level(name: str) -> str:
    return "note" if name == NOTE else "warning" if name.endswith("/travelling") else "error"


def _texts(data: str, practice: str) -> tuple[str, str, str]:
    words = DATA_TYPES.get(data, data)
    if practice == "travelling":
        description = f"The user's {words} goes on beyond the third method, where prigen-ci does not follow it."
        return f"Data is passed on beyond the last hop: {words}", description, _FOLLOW
    description = f"The app {_VERBS[practice]} the user's {words} in a way that its manifest does not declare."
    return f"Undeclared {'use' if practice == OTHER else practice} of {words}", description, _DECLARE
