"""Reports go to stdout or a file, and messages to stderr. No control character gets past this module."""

from __future__ import annotations

import errno
import logging
import sys
import time
from contextlib import suppress
from pathlib import Path

from prigen_ci.errors import CannotJudge
from prigen_ci.reports.controls import without_controls

PASS, UNDECLARED, CANNOT_JUDGE, BUG = range(4)


def say(message: str) -> None:
    write_error(f"prigen-ci: {''.join(c if c.isprintable() else ' ' for c in message)}\n")


class _Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._start = time.time()

    def emit(self, record: logging.LogRecord) -> None:
        """A record's own `relativeCreated` counts from the start of the worker that made it."""
        say(f"[{record.created - self._start:.2f} s] {record.getMessage()}")


def log_to_stderr(verbose: bool) -> None:
    logger = logging.getLogger("prigen_ci")
    logger.handlers = [_Log()]
    logger.setLevel(logging.INFO if verbose else logging.WARNING)


def write_error(text: str) -> None:
    """Writes to stderr. If that is closed or full there is nobody left to tell, and the exit code stays as it is."""
    with suppress(OSError):
        sys.stderr.write(without_controls(text))
        sys.stderr.flush()


def write(text: str, file: Path | None = None) -> None:
    """Writes the same bytes to a file as to stdout."""
    text = without_controls(text)
    if file is None:
        _write_stdout(text)
        return
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
    except OSError as error:
        raise CannotJudge(f"cannot write {file} ({error.strerror}): choose another path") from error


def _write_stdout(text: str) -> None:
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        # A reader that has seen enough, such as `head`, changes no verdict. Windows reports that as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise CannotJudge(f"cannot write to stdout ({error.strerror}): send the output somewhere else") from error
