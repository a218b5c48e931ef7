"""The command `accept`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from difflib import unified_diff

from prigen_ci.cli.gate import chosen_change, settings
from prigen_ci.cli.output import PASS, say, write
from prigen_ci.errors import CannotJudge
from prigen_ci.gate.accept import Edit, chosen, edits, replace_file
from prigen_ci.gate.check import check
from prigen_ci.gate.manifests import apps_of
from prigen_ci.policy.findings import Finding
from prigen_ci.repo.text import normalized
from prigen_ci.reports.phrases import counted, headline, printable


def accept(arguments: Namespace) -> int:
    workspace, change = chosen_change(arguments)
    result = check(workspace, change, settings(arguments), arguments.manifest)
    found = [
        finding for finding in result.findings or () if finding.declarable or finding.rule or finding.cause == "weak"
    ]
    if arguments.chosen:
        wanted = chosen(found, arguments.chosen, workspace)
    else:
        wanted = [finding for finding in found if arguments.warnings or finding.level == "error"]
    findings = [finding for finding in wanted if finding.declarable]
    apps = apps_of(workspace, change, arguments.manifest)
    if gone := {finding.manifest for finding in findings} - {app.manifest.path for app in apps}:
        raise CannotJudge(
            f"{min(gone)} is gone, so nothing can be added to it: restore it, or run `prigen-ci init` there"
        )
    planned = list(edits(findings, " ".join(arguments.reason.split()), apps, workspace, change.head))
    for edit in planned:
        _carry_out(edit, arguments)
    for finding in wanted:
        if finding.cause == "weak" and not finding.rule:
            place = f"{finding.primary.path}:{finding.primary.line}"
            say(f"not declared, because it is a guess: {headline(finding)} ({place}). If true, write the row.")
    _refuse([finding for finding in wanted if finding.rule])
    if not wanted:
        warnings = sum(finding.declarable for finding in found)
        say("no errors to declare" + (f": --warnings declares {counted(warnings, 'warning')}" if warnings else ""))
    return PASS


def _refuse(findings: Sequence[Finding]) -> None:
    """No row lifts a `never` rule. An error that stays is exit code 2, so that no script takes it for settled."""
    for finding in findings:
        assert finding.rule
        place, rule = f"{finding.primary.path}:{finding.primary.line}", f"{finding.manifest}:{finding.rule.line}"
        say(f"not declared, because the `never` rule at {rule} forbids it: {headline(finding)} ({place})")
    if any(finding.level == "error" for finding in findings):
        raise CannotJudge("`accept` cannot declare what is forbidden: change the code, or edit the `never` rule")


def _carry_out(edit: Edit, arguments: Namespace) -> None:
    if edit.rows and not arguments.dry_run:
        replace_file(edit.file, edit.after)
    before, after = (normalized(each, prose=True).decode().split("\n") for each in (edit.before, edit.after))
    diff = unified_diff(before, after, f"a/{edit.path}", f"b/{edit.path}", n=1, lineterm="")
    write("".join(f"{printable(line)}\n" for line in diff))
    if not edit.rows:
        say(f"{edit.path} on disk declares this already: stage it")
    elif arguments.dry_run:
        say(f"would add {counted(len(edit.rows), 'row')} to {edit.path}. Nothing was written.")
    else:
        say(f"added {counted(len(edit.rows), 'row')} to {edit.path}. Stage it, and commit it with the code.")
