"""Reports go to stdout or a file, messages to stderr."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path

from prigen_ci.errors import CannotJudge

PASS, UNDECLARED, CANNOT_JUDGE, BUG = range(4)


def say(message: str) -> None:
    print("prigen-ci:", "".join(c if c.isprintable() else " " for c in message), file=sys.stderr)


def write(text: str, file: Path | None = None) -> None:
    if file is None:
        with suppress(BrokenPipeError):  # A reader that has seen enough, such as `head`, changes no verdict.
            sys.stdout.write(text)
            sys.stdout.flush()
        return
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise CannotJudge(f"cannot write {file} ({error.strerror}): choose another path") from error
