"""`prigen-ci-hook`: works out what a git hook was asked to judge, and runs `check` on that."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from prigen_ci.cli import main as command
from prigen_ci.cli.arguments import Parser
from prigen_ci.cli.output import CANNOT_JUDGE, PASS, say
from prigen_ci.cli.process import run_to_the_end
from prigen_ci.errors import CannotJudge
from prigen_ci.repo.git import Git


def main(argv: Sequence[str] | None = None) -> int:
    own, flags = _parser().parse_known_args(argv)
    try:
        git, _ = Git.around(Path())
        modes = list(_pushed(git, own.push_to, sys.stdin)) if own.push_to else [_mode(git)]
    except CannotJudge as error:
        say(f"error: {error}")
        return CANNOT_JUDGE
    return max((command.main(["check", *mode, *flags]) for mode in dict.fromkeys(modes)), default=PASS)


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="prigen-ci-hook",
        description="Runs `prigen-ci check` on what a git hook was asked to judge. Other flags are passed on.",
        allow_abbrev=False,
    )
    parser.add_argument("--push-to", metavar="REMOTE", help="judge the refs that git's pre-push hook lists on stdin")
    return parser


def _mode(git: Git) -> tuple[str, ...]:
    """The flags for a run under pre-commit or prek."""
    start, end = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if start and end:
        return f"--base={start}", f"--head={end}"
    if pushed := end or os.environ.get("PRE_COMMIT_LOCAL_BRANCH"):  # The remote has none of this history.
        return (f"--head={pushed}",)
    # `git commit` names its index. One that only rewords a message adds nothing, and must not answer for the tree.
    if "GIT_INDEX_FILE" in os.environ or git.has_staged_changes():
        return ("--staged",)
    say("nothing is staged, so the whole tree is judged")
    return ()


def _pushed(git: Git, remote: str, lines: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """The flags for each pushed ref. A deletion, or a tag of no commit, brings no code."""
    for line in lines:
        _, ours, _, theirs = line.rsplit(maxsplit=3)
        if head := git.find_commit(ours):
            continues = git.find_merge_bases(theirs, head) == [theirs]
            base = theirs if continues else git.newest_published(head, remote)
            yield (f"--base={base}", f"--head={head}") if base else (f"--head={head}",)


def run() -> NoReturn:
    run_to_the_end(main)
