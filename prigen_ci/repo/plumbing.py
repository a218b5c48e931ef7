"""Runs the few git commands that every commit waits for. Importing GitPython would take longer than all of them."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from prigen_ci.errors import CannotJudge

Outcome = tuple[int, bytes, str]
"""Exit code, output and messages."""
_CHUNK = 2**15
_IDS_AT_ONCE = 60
"""Their lines fit into the smallest pipe, so asking never waits for git, which may be waiting for us."""


def failed(command: str, problem: str) -> CannotJudge:
    cause = (problem.strip().splitlines() or ["no message"])[-1]
    return CannotJudge(f"`git {command}` failed ({cause}): repair the repository or clone it again")


def _start(folder: Path, args: Sequence[str], errors: int) -> subprocess.Popen[bytes]:
    if os.name == "nt":  # Else a git.exe in the analyzed folder would be run.
        os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"
    english, pipe = os.environ | {"LANGUAGE": "C", "LC_ALL": "C"}, subprocess.PIPE
    return subprocess.Popen(["git", *args], cwd=folder, env=english, stdin=pipe, stdout=pipe, stderr=errors)


def begin(folder: Path, args: Sequence[str]) -> Callable[[], Outcome]:
    """Git works until its outcome is called for."""
    process = _start(folder, args, subprocess.PIPE)

    def outcome() -> Outcome:
        output, problem = process.communicate()
        return process.returncode, output, problem.decode(errors="replace")

    return outcome


def records(command: str, outcome: Outcome) -> list[str]:
    """What a command printed under `-z`."""
    status, output, problem = outcome
    if status:
        raise failed(command, problem)
    return os.fsdecode(output).split("\0")[:-1]


def streamed(folder: Path, args: Sequence[str]) -> Iterator[list[str]]:
    """As `records`, some at a time. A long listing is then read while git writes it, and takes less memory."""
    with _start(folder, args, subprocess.DEVNULL) as process:
        assert process.stdout
        rest = b""
        while chunk := process.stdout.read(_CHUNK):
            whole, end, rest = (rest + chunk).rpartition(b"\0")
            if end:
                yield os.fsdecode(whole).split("\0")
    if process.returncode:
        raise failed(args[0], begin(folder, args)()[2])


class BlobReader:
    """A `git cat-file` that stays open. It unpacks the next blobs while the caller works on this one."""

    def __init__(self, folder: Path) -> None:
        self._process = _start(folder, ["cat-file", "--batch"], subprocess.DEVNULL)

    def read(self, ids: Sequence[str]) -> Iterator[bytes | None]:
        """None for one that the repository lacks. Read to the end before asking again."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        for start in range(0, len(ids), _IDS_AT_ONCE):
            some = ids[start : start + _IDS_AT_ONCE]
            with suppress(OSError):  # The answer will be missing too, and says so.
                os.write(requests.fileno(), "".join(f"{each}\n" for each in some).encode())
            yield from (_answer(answers) for _ in some)

    def close(self) -> None:
        """A fork may hold the pipes too, so closing them would not end git."""
        with self._process:
            self._process.kill()


def _answer(stream: IO[bytes]) -> bytes | None:
    size = stream.readline().rstrip().rpartition(b" ")[2]
    data = stream.read(int(size)) if size.isdigit() else None
    if not size or (data is not None and stream.read(1) != b"\n"):
        raise failed("cat-file", "an object cannot be unpacked")
    return data
