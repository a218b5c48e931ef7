"""Replays real commits, each against the manifest that `init` makes at its parent.

Usage: replay.py --repos DIR [--commits N] [--suffix .java] [--verify] OWNER/NAME[@REF]...
Prints the report of each commit that fails, for a person to read, and then the counts.
"""

import argparse
import gc
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from prigen_ci.gate.impact import Impact

from prigen_ci import reports
from prigen_ci.analysis.analyzer import Settings
from prigen_ci.errors import CannotJudge
from prigen_ci.gate.check import check
from prigen_ci.gate.scan import init
from prigen_ci.gate.workspace import Change, Workspace
from prigen_ci.limits import RECURSION
from prigen_ci.policy.findings import Result
from prigen_ci.repo.git import Git
from prigen_ci.repo.trees import tree_at

SETTINGS = Settings(device="cpu")


@dataclass(frozen=True)
class AtCommit(Workspace):
    """A bare clone, as if the commit were checked out."""

    commit: str = ""

    def whole(self, head: str | None = None) -> Change:
        return super().whole(self.commit)


def commits(clone: Path, ref: str, count: int, suffix: str) -> list[list[str]]:
    """The last commits of the main line that touch the language, oldest first, each with its first parent."""
    command = ["git", "-C", str(clone), "log", "--first-parent", f"-{count}", "--format=%H %P", ref, "--", f"*{suffix}"]
    rows = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    return [ids[:2] for row in reversed(rows) if len(ids := row.split()) > 1]


def judge(clone: Path, git: Git, commit: str, parent: str) -> Result:
    """What passes with nothing declared passes with any manifest, which spares most runs of `init`."""
    workspace = AtCommit(clone, clone, git, parent)
    change = Change(tree_at(git, commit), [tree_at(git, parent)])
    with tempfile.TemporaryDirectory() as folder:
        empty, made = Path(folder, "empty.yml"), Path(folder, "privacy-labels.yml")
        empty.write_text("version: 1\n")
        result = check(workspace, change, SETTINGS, empty)
        if result.at_level("error"):
            init(workspace, SETTINGS, made)
            result = check(workspace, change, SETTINGS, made)
    return result


def without_shortcut(clone: Path, git: Git, commit: str, parent: str) -> Result:
    """The same, building every segment of base and head."""
    with patch("prigen_ci.gate.survey.impact_of", lambda pairs: Impact(everything=True)):
        return judge(clone, git, commit, parent)


def replay(clone: Path, name: str, ref: str, options: argparse.Namespace) -> Counter[str]:
    git, counts = Git(clone), Counter[str]()
    for commit, parent in commits(clone, ref, options.commits, options.suffix):
        counts["commits"] += 1
        try:
            result = judge(clone, git, commit, parent)
        except CannotJudge as error:
            print(f"=== {name} {commit[:9]} cannot be judged: {error}", flush=True)
            counts["not judged"] += 1
            continue
        counts["affect a segment"] += bool(result.segments)
        if result.at_level("error"):
            counts["fail"] += 1
            result.findings = list(result.at_level("error"))
            print(f"=== {name} {commit[:9]}\n{reports.render('text', result)}", flush=True)
        if options.verify and without_shortcut(clone, git, commit, parent).segments != result.segments:
            print(f"=== {name} {commit[:9]} differs without the shortcut", flush=True)
            counts["differ"] += 1
        gc.collect(0)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apps", nargs="+")
    parser.add_argument("--repos", type=Path, required=True)
    parser.add_argument("--commits", type=int, default=100)
    parser.add_argument("--suffix", default=".java")
    parser.add_argument("--verify", action="store_true", help="also compare with building every segment")
    options = parser.parse_args()
    sys.setrecursionlimit(RECURSION)
    gc.disable()
    total = Counter[str]()
    for app in options.apps:
        name, _, ref = app.partition("@")
        counts = replay((options.repos / name).resolve(), name, ref or "HEAD", options)
        print(f"--- {name}: {dict(counts)}", flush=True)
        total.update(counts)
    print(f"--- all: {dict(total)}")


if __name__ == "__main__":
    main()
