"""The Action's main step. It writes every report and leaves the exit code to the last step."""

from __future__ import annotations

import os
import shlex
import sys
import tempfile
import traceback
from pathlib import Path

from prigen_ci import reports
from prigen_ci.action import runner
from prigen_ci.action.event import Event
from prigen_ci.action.history import History, git_settings
from prigen_ci.action.inputs import Inputs, read_inputs
from prigen_ci.action.ranges import Range, find_range
from prigen_ci.analysis.analyzer import Settings
from prigen_ci.cli.output import BUG, CANNOT_JUDGE, PASS, UNDECLARED, write
from prigen_ci.cli.process import run_to_the_end
from prigen_ci.errors import CannotJudge
from prigen_ci.gate.check import check
from prigen_ci.gate.listing import check_listing
from prigen_ci.gate.workspace import Workspace
from prigen_ci.limits import RECURSION
from prigen_ci.policy.findings import Result
from prigen_ci.reports import markdown
from prigen_ci.reports.markup import escaped
from prigen_ci.reports.phrases import counted


def main() -> int:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION))
    try:
        code = _Job(read_inputs(), Event.current()).run()
    except CannotJudge as error:
        code = _give_up(CANNOT_JUDGE, f"Cannot judge: {error}")
    except Exception:
        with runner.plain_log():
            write(traceback.format_exc())
        code = _give_up(BUG, "This is a bug in prigen-ci, and nothing was judged: please report it with the log.")
    runner.set_outputs({"exit-code": code})
    return PASS


def _give_up(code: int, message: str) -> int:
    runner.annotate("error", message)
    runner.add_to_summary(f"\n**prigen-ci:** {escaped(message)}\n")
    return code


class _Job:
    def __init__(self, inputs: Inputs, event: Event) -> None:
        self._inputs = inputs
        self._event = event
        self._folder = Path(tempfile.mkdtemp(prefix="prigen-ci-", dir=os.environ.get("RUNNER_TEMP")))
        os.environ["PRIGEN_CI_CACHE"] = str(self._folder / "cache")  # An empty one: nobody can have prepared it.
        self._workspace = _workspace(inputs.path)

    def run(self) -> int:
        with runner.plain_log():
            span = self._range()
            result = self._check(span)
            write(reports.render("text", result))
        self._show(span, result)
        self._hand_over_sarif(span, result)
        return self._verdict(result)

    def _range(self) -> Range:
        if git := self._workspace.git:
            return find_range(self._event, self._inputs, History(git, self._inputs.token))
        if self._event.name == "pull_request_target":
            raise CannotJudge("the pull request cannot be fetched without a repository: install git, then check out")
        return Range("", problem="The checkout is no git repository.")

    def _check(self, span: Range) -> Result:
        runner.log(f"judging {span}")
        settings = Settings(device=self._inputs.device, say=runner.log)
        change = self._workspace.between(span.bases, span.head)
        result = check(self._workspace, change, settings, self._inputs.manifest)
        if self._inputs.play:
            check_listing(result, self._workspace, change, self._inputs.manifest, self._inputs.play)
        result.flags = self._flags(span)
        result.category = self._inputs.category or self._category()
        return result

    def _flags(self, span: Range) -> str:
        """What makes `accept`, run on the author's branch, look at the same change."""
        values = {
            "-C": self._workspace.prefix,
            "--base": "".join(span.bases[:1])[:12],
            "--manifest": self._inputs.manifest,
        }
        return "".join(f" {flag} {shlex.quote(str(value))}" for flag, value in values.items() if value)

    def _category(self) -> str:
        """Two uses in one job, each with its own app, must not upload under one name."""
        manifest = self._inputs.manifest
        folder = os.path.normpath(Path(self._workspace.prefix, manifest.parent if manifest else ""))
        return "prigen-ci" if folder == "." else f"prigen-ci/{Path(folder).as_posix().strip('/')}"

    def _show(self, span: Range, result: Result) -> None:
        if span.problem:
            runner.annotate("warning", f"The whole tree was judged, not the change alone. {span.problem}")
        write(reports.render("github", result))
        runner.add_to_summary(markdown.render(result, span.head))
        runner.add_to_summary(f"\n{escaped(f'Judged {span}. {span.problem}'.strip())}\n")
        errors, warnings = len(result.at_level("error")), len(result.at_level("warning"))
        runner.set_outputs({"errors": errors, "warnings": warnings, "not-analyzed": len(result.not_analyzed)})

    def _hand_over_sarif(self, span: Range, result: Result) -> None:
        """Code scanning closes every alert that a branch's upload lacks, so a branch gets its whole tree."""
        if span.bases and not (self._event.is_pull_request or self._event.is_queued):
            try:
                with runner.plain_log():
                    result = self._check(Range(span.head))
            except CannotJudge as error:
                runner.annotate("warning", f"No SARIF was written, because the whole tree cannot be judged: {error}")
                return
        file, git = self._folder / "prigen-ci.sarif", self._workspace.git
        write(reports.render("sarif", result), file)
        upload = self._inputs.upload and self._event.uploads_for(span.head or self._event.sha)
        # Where the uploader finds the sources, it warns about each fingerprint that is not its own. In git's
        # folder it finds the commit and no source.
        checkout = git.own_folder() if git else self._folder
        runner.set_outputs({"sarif-file": file, "upload": str(upload).lower(), "checkout-path": checkout})

    def _verdict(self, result: Result) -> int:
        if self._inputs.strict and result.not_analyzed:
            count = counted(len(result.not_analyzed), "file")
            raise CannotJudge(f"{count} not analyzed: mend or `exclude` each, or drop the input `strict`")
        failing = {"error": result.at_level("error"), "warning": result.findings, "never": ()}[self._inputs.fail_on]
        return UNDECLARED if failing else PASS


def _workspace(path: Path) -> Workspace:
    """In a container job the checkout belongs to another user, and git would refuse to read it."""
    here, folder = Path.cwd().resolve(), path.resolve()
    if not folder.is_dir():
        raise CannotJudge(f"the input `path` names {path}, which is no folder: correct it, and check out first")
    ours = [each for each in (folder, *folder.parents) if each.is_relative_to(here)]
    os.environ.update(git_settings([("safe.directory", each.as_posix()) for each in ours]))
    if not any(folder.iterdir()):
        raise CannotJudge(f"{folder} is empty: run actions/checkout before this step")
    return Workspace.at(folder)


if __name__ == "__main__":
    run_to_the_end(main)
