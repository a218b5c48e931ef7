"""The command `explain`."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace

from prigen_ci.cli.gate import report, settings
from prigen_ci.cli.output import PASS, write
from prigen_ci.errors import CannotJudge
from prigen_ci.gate.manifests import apps_in, apps_of, governing
from prigen_ci.gate.places import Place
from prigen_ci.gate.scan import scan
from prigen_ci.gate.workspace import Workspace
from prigen_ci.policy.findings import Result
from prigen_ci.reports.explanation import explanation


def explain(arguments: Namespace) -> int:
    workspace = Workspace.at(arguments.folder)
    change, place = workspace.whole(), Place.parse(arguments.place, workspace)
    paths = [place.path] if place.path in change.head.entries else sorted(filter(place.names, change.head.entries))
    if len(paths) != 1:
        cause = f"{len(paths)} files end in {place.path}, first {paths[0]}" if paths else f"no file {place.path}"
        raise CannotJudge(f"{cause}: give its path as a report prints it")
    place = place._replace(path=paths[0])
    named = arguments.manifest
    apps = apps_of(workspace, change, named) if named else apps_in(change.head, workspace.prefix)
    app = governing(apps, place.path, change.head)
    result = _through(place, scan(workspace, settings(arguments), named))
    if arguments.format != "text":
        return report(arguments, result)
    if result.segments or result.build:
        text = explanation(result, app.manifest if app else None)
    else:
        why = [reason for _, reason in result.not_analyzed] or ["left out"] * bool(
            app and app.scope.view(change.head).leaves_out(place.path)
        )
        text = f"No segment runs through {arguments.place}" + (f": it was not analyzed ({why[0]}).\n" if why else ".\n")
    write(text, arguments.folder / arguments.output if arguments.output else None)
    return PASS


def _through(place: Place, result: Result) -> Result:
    return replace(
        result,
        segments=list(filter(place.is_on_route, result.segments)) or list(filter(place.is_near, result.segments)),
        build=[claim for claim in result.build if place.is_in(claim.at)],
        not_analyzed=[each for each in result.not_analyzed if each.path == place.path],
    )
