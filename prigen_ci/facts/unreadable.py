"""Code that is missing from the facts, whether the grammar rejected it or prigen-ci failed on it."""

from __future__ import annotations

import os
from pathlib import PurePath
from traceback import walk_tb
from typing import NamedTuple

from prigen_ci.errors import CannotJudge

NOT_SOURCE = "not readable as source text"
BUG = "a bug in prigen-ci"
RAISE_BUGS = "PRIGEN_CI_RAISE_BUGS"
"""With this environment variable a bug ends the run with its traceback. The tests and the fuzzers set it."""


class Unreadable(NamedTuple):
    first_line: int
    last_line: int
    reason: str


def lost_to(error: Exception, path: str, first_line: int, last_line: int) -> Unreadable:
    """Turns an error of ours in these lines of the app into unreadable code, or raises it where it must be seen."""
    if isinstance(error, CannotJudge):
        raise error
    if os.environ.get(RAISE_BUGS):
        error.add_note(f"while reading {path}:{first_line}")
        raise error
    places = [f" in {PurePath(frame.f_code.co_filename).name}:{line}" for frame, line in walk_tb(error.__traceback__)]
    cause = type(error).__name__ + "".join(places[-1:])
    return Unreadable(first_line, last_line, f"{BUG} ({cause}) stopped it at line {first_line}")
