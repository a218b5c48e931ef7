"""What a step hands to GitHub's runner: its log, its outputs and the job summary."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from prigen_ci.cli.output import write
from prigen_ci.reports.github import annotation
from prigen_ci.reports.phrases import printable


def log(message: str) -> None:
    """On stdout, because the runner keeps no order between two streams."""
    write(f"prigen-ci: {printable(message)}\n")


@contextmanager
def plain_log() -> Iterator[None]:
    """The runner obeys `::name::` and `##[name]` in a log, and the analyzed code may hold either."""
    token = secrets.token_hex(16)
    write(f"::stop-commands::{token}\n")
    try:
        yield
    finally:
        write(f"::{token}::\n")


def annotate(level: str, message: str) -> None:
    write(f"{annotation(level, message)}\n")


def set_outputs(outputs: Mapping[str, object]) -> None:
    _append("GITHUB_OUTPUT", "".join(f"{name}={printable(str(value))}\n" for name, value in outputs.items()))


def add_to_summary(markdown: str) -> None:
    _append("GITHUB_STEP_SUMMARY", markdown)


def _append(variable: str, text: str) -> None:
    if file := os.environ.get(variable):
        with Path(file).open("a", encoding="utf-8", errors="replace", newline="\n") as stream:
            stream.write(text)
