"""The real commits of a clone."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

CODE = (".java", ".kt")


def git(folder: Path, *args: str, given: str | None = None) -> str:
    command = ["git", "-C", str(folder), "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", *args]
    done = subprocess.run(command, input=given, check=True, capture_output=True, text=True, errors="surrogateescape")
    return done.stdout.strip()


def commits(clone: Path, ref: str, count: int, suffixes: Sequence[str] = CODE) -> list[tuple[str, str]]:
    """The last commits of the main line that touch such files, oldest first, each with its first parent."""
    patterns = [f"*{suffix}" for suffix in suffixes]
    log = git(clone, "log", "--first-parent", f"-{count}", "--format=%H %P", ref, "--", *patterns)
    return [(ids[0], ids[1]) for row in reversed(log.splitlines()) if len(ids := row.split()) > 1]
