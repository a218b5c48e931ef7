"""The command `accept`."""

from __future__ import annotations

from argparse import Namespace
from difflib import unified_diff

from prigen_ci.cli.gate import chosen_change, settings
from prigen_ci.cli.output import PASS, say, write
from prigen_ci.errors import CannotJudge
from prigen_ci.gate.accept import Edit, chosen, edits, replace_file
from prigen_ci.gate.check import check
from prigen_ci.gate.manifests import apps_of
from prigen_ci.repo.text import normalized
from prigen_ci.reports.phrases import counted, printable


def accept(arguments: Namespace) -> int:
    workspace, change = chosen_change(arguments)
    result = check(workspace, change, settings(arguments), arguments.manifest)
    found = [finding for finding in result.findings or () if finding.declarable]
    if arguments.chosen:
        findings = chosen(found, arguments.chosen, workspace)
    else:
        findings = [finding for finding in found if arguments.warnings or finding.level == "error"]
    apps = apps_of(workspace, change, arguments.manifest)
    if gone := {finding.manifest for finding in findings} - {app.manifest.path for app in apps}:
        raise CannotJudge(
            f"{min(gone)} is gone, so nothing can be added to it: restore it, or run `prigen-ci init` there"
        )
    planned = list(edits(findings, " ".join(arguments.reason.split()), apps, workspace, change.head))
    for edit in planned:
        _carry_out(edit, arguments)
    if not planned:
        say("no errors to declare" + f": --warnings declares {counted(len(found), 'warning')}" * bool(found))
    return PASS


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
