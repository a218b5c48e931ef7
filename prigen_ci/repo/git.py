"""Every call to git. Only GitPython's command runner is used: its own index reader ignores GIT_INDEX_FILE."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast

from prigen_ci.errors import CannotJudge

SUBMODULE, SYMLINK = "160000", "120000"
_FEW = 24
"""So many blobs come sooner one at a time, through the git that stays open, than through a new one."""


class Entry(NamedTuple):
    mode: str
    blob: str


_entry = tuple.__new__
"""Makes an Entry in half the time of its own constructor. An index may have a hundred thousand."""


class NoRepository(CannotJudge):
    """There is no git, or no repository. Commands that need neither go on without."""


class _NoRoom(Exception):
    """The disk is full. Asking for one blob at a time needs no file."""


class Git:
    def __init__(self, folder: Path) -> None:
        try:
            import git
        except ImportError as error:
            raise NoRepository("git was not found: install it and put it on PATH") from error
        self.folder = folder
        self._git = git.Git(folder)
        self._readers: dict[int, git.Git] = {}

    @classmethod
    def around(cls, folder: Path) -> tuple[Git, Path]:
        """The repository that holds the folder, and its root."""
        status, output, problem = cls(folder)._execute(["rev-parse", "--show-toplevel"])
        if "dubious ownership" in problem:
            raise CannotJudge(f"git does not trust {folder}: add it with `git config --global --add safe.directory`")
        if status:
            raise NoRepository(f"{folder} is not in a git working tree: run inside one, or name one with -C")
        root = Path(os.fsdecode(output).rstrip("\r\n")).resolve()
        return cls(root), root

    def _execute(self, args: Sequence[str]) -> tuple[int, bytes, str]:
        return self._git.execute(
            ["git", *args],
            with_extended_output=True,
            with_exceptions=False,
            stdout_as_string=False,
            strip_newline_in_stdout=False,
        )

    def _run(self, *args: str) -> bytes:
        status, output, problem = self._execute(args)
        if status:
            raise _failed(args[0], problem)
        return output

    def _answer(self, *args: str) -> str | None:
        status, output, _ = self._execute(args)
        return None if status else os.fsdecode(output).strip()

    def _records(self, *args: str) -> list[str]:
        return os.fsdecode(self._run(*args)).split("\0")[:-1]

    def find_commit(self, ref: str) -> str | None:
        return self._answer("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")

    def commit(self, ref: str) -> str:
        if found := self.find_commit(ref):
            return found
        cure = "fetch it, or check out with fetch-depth: 0" if self.is_shallow() else "check its spelling, or fetch it"
        raise CannotJudge(f"git does not know the commit '{ref}': {cure}")

    def ignores(self, path: Path) -> bool:
        return self._answer("check-ignore", "--", str(path)) is not None

    def is_shallow(self) -> bool:
        return self._answer("rev-parse", "--is-shallow-repository") == "true"

    def merge_bases(self, base: str, *heads: str) -> list[str]:
        """The best common ancestors of the base and a merge of the heads."""
        if found := self._answer("merge-base", "--all", base, *heads):
            return found.split()
        if self.is_shallow():
            raise CannotJudge("this shallow clone lacks the merge base: fetch more, or check out with fetch-depth: 0")
        raise CannotJudge("base and head have no commit in common: name another base, or check the whole tree")

    def find_merge_bases(self, base: str, head: str) -> list[str]:
        return (self._answer("merge-base", "--all", base, head) or "").split()

    def parents_of(self, commit: str) -> list[str]:
        """As the commit itself names them: a shallow clone hides its last commits' parents from every other command."""
        header = self._run("cat-file", "commit", commit).partition(b"\n\n")[0]
        return [line[7:].decode() for line in header.split(b"\n") if line.startswith(b"parent ")]

    def newest_published(self, commit: str, remote: str) -> str | None:
        """The commit itself if the remote is known to have it, else the newest ancestor of which that holds."""
        listed = self._run("rev-list", "--boundary", "--topo-order", commit, "--not", f"--remotes={remote}").split()
        return next((each[1:].decode() for each in listed if each.startswith(b"-")), None) if listed else commit

    def has_staged_changes(self) -> bool:
        return bool(self._records("diff", "--cached", "--name-only", "--no-renames", "-z"))

    def added_lines(self, old: bytes, new: bytes) -> set[int]:
        """The lines of `new` that a pull request would show as added, whatever the user's settings for diffs."""
        plain = ("--no-ext-diff", "--no-textconv", "--no-color", "--text", "--diff-algorithm=myers")
        with tempfile.TemporaryDirectory() as folder:
            files = {Path(folder, "old"): old, Path(folder, "new"): new}
            for file, data in files.items():
                file.write_bytes(data)
            _, patch, _ = self._execute(
                ["diff", "--no-index", *plain, "-U0", "--inter-hunk-context=0", *map(str, files)]
            )
        hunks = re.findall(rb"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", patch, re.MULTILINE)
        return {int(start) + offset for start, count in hunks for offset in range(int(count or 1))}

    def own_folder(self) -> str:
        return os.fsdecode(self._run("rev-parse", "--absolute-git-dir")).rstrip("\r\n")

    def fetch(self, refs: Sequence[str], options: Sequence[str], environment: Mapping[str, str]) -> bool:
        """Fetches from `origin`, and says whether that worked. It never waits for a password."""
        with self._git.custom_environment(GIT_TERMINAL_PROMPT="0", **environment):
            quiet = ("--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc")
            return self._answer("fetch", *quiet, *options, "--", "origin", *refs) is not None

    def parents_of_next_commit(self) -> list[str]:
        """HEAD and, during a merge, what is being merged. Empty before the first commit."""
        status, output, _ = self._execute(["rev-parse", "--git-path", "MERGE_HEAD", "--verify", "-q", "HEAD^{commit}"])
        place, _, head = os.fsdecode(output).rstrip("\r\n").rpartition("\n")
        merging = self.folder / (head if status else place).rstrip("\r")
        return [*([] if status else [head]), *(merging.read_text().split() if merging.is_file() else [])]

    def entries_at(self, commit: str) -> dict[str, Entry]:
        rows = (record.split("\t", 1) for record in self._records("ls-tree", "-r", "-z", "--full-tree", commit))
        return {path: Entry(head[:6], head.rpartition(" ")[2]) for head, path in rows}

    def staged_entries(self, allow_conflicts: bool = False) -> dict[str, Entry]:
        records = self._records("ls-files", "--stage", "-z")
        tab = records[0].index("\t") if records else 0  # Mode, id and stage have one width in every record.
        if not allow_conflicts and (conflicts := [each[tab + 1 :] for each in records if each[tab - 1] != "0"]):
            raise CannotJudge(f"{conflicts[0]} has an unresolved conflict: resolve it and `git add` it")
        return {each[tab + 1 :]: _entry(Entry, (each[:6], each[7 : tab - 2])) for each in records}

    def before_staging(self, commit: str) -> dict[str, Entry | None]:
        """What the commit has at each path where the index differs from it."""
        flags = ("--cached", "--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none")
        records = self._records("diff-index", *flags, commit, "--")
        rows = zip((head[1:].split() for head in records[::2]), records[1::2], strict=True)
        return {path: None if status == "A" else Entry(mode, blob) for (mode, _, blob, _, status), path in rows}

    def unstaged_paths(self) -> list[str]:
        """Files that are edited, deleted or new on disk, without the ignored ones."""
        return self._records("ls-files", "-z", "--modified", "--others", "--exclude-standard")

    def blob(self, id: str, limit: int) -> bytes | None:
        """One blob, through a git that stays open. A forked worker opens its own."""
        reader = self._readers.get(os.getpid()) or self._readers.setdefault(os.getpid(), type(self._git)(self.folder))
        try:
            return reader.get_object_data(id)[3][:limit]
        except ValueError:
            return None

    def blobs(self, ids: Sequence[str], limit: int) -> Iterator[bytes | None]:
        """Each blob's content: cut after `limit` bytes, and None if the repository lacks it."""
        if len(ids) > _FEW:
            with suppress(_NoRoom):
                yield from self._streamed(ids, limit)
                return
        yield from (self.blob(each, limit) for each in ids)

    def _streamed(self, ids: Sequence[str], limit: int) -> Iterator[bytes | None]:
        """Git unpacks the next blobs while the caller works on this one."""
        try:
            with tempfile.TemporaryFile() as request:
                request.write("".join(f"{blob}\n" for blob in ids).encode())
                request.seek(0)
                command = ["git", "cat-file", "--batch", "--buffer"]
                process: Any = self._git.execute(command, istream=cast(BinaryIO, request), as_process=True)
        except OSError as error:
            raise _NoRoom from error
        for _ in ids:
            size = process.stdout.readline().rstrip().rpartition(b" ")[2]
            data = process.stdout.read(int(size) + 1) if size.isdigit() else None
            if not size or (data is not None and len(data) <= int(size)):
                raise _failed("cat-file", process.stderr.read().decode(errors="replace"))
            yield data[: min(int(size), limit)] if data else None


def _failed(command: str, problem: str) -> CannotJudge:
    cause = (problem.strip().splitlines() or ["no message"])[-1]
    return CannotJudge(f"`git {command}` failed ({cause}): repair the repository or clone it again")
