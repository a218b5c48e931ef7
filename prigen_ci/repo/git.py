"""Every call to git. History goes through GitPython, and the snapshots that every commit needs through `plumbing`.

Only GitPython's command runner is used: its own index reader ignores GIT_INDEX_FILE.
"""

from __future__ import annotations

import os
import re
import weakref
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from sys import intern
from typing import TYPE_CHECKING, NamedTuple

from prigen_ci.errors import CannotJudge
from prigen_ci.repo.plumbing import BlobReader, Outcome, begin, failed, records, streamed

if TYPE_CHECKING:
    import git

SUBMODULE, SYMLINK = "160000", "120000"
_NO_GIT = "git was not found: install it and put it on PATH"


class Entry(NamedTuple):
    mode: str
    blob: str


_entry = tuple.__new__
"""Makes an Entry in half the time of its own constructor. An index may have a hundred thousand."""


class NoRepository(CannotJudge):
    """There is no git, or no repository. Commands that need neither go on without."""


class Git:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._idle_readers: dict[int, list[BlobReader]] = {}

    @cached_property
    def _git(self) -> git.Git:
        try:
            import git
        except ImportError as error:
            raise NoRepository(_NO_GIT) from error
        return git.Git(self.folder)

    @classmethod
    def around(cls, folder: Path) -> tuple[Git, Path]:
        """The repository that holds the folder, and its root."""
        status, output, problem = cls(folder)._plumbing(["rev-parse", "--show-toplevel"])
        if "dubious ownership" in problem:
            raise CannotJudge(f"git does not trust {folder}: add it with `git config --global --add safe.directory`")
        if status:
            raise NoRepository(f"{folder} is not in a git working tree: run inside one, or name one with -C")
        root = Path(os.fsdecode(output).rstrip("\r\n")).resolve()
        return cls(root), root

    def _execute(self, args: Sequence[str]) -> Outcome:
        return self._git.execute(
            ["git", *args],
            with_extended_output=True,
            with_exceptions=False,
            stdout_as_string=False,
            strip_newline_in_stdout=False,
        )

    def _plumbing(self, args: Sequence[str]) -> Outcome:
        try:
            return begin(self.folder, args)()
        except (FileNotFoundError, PermissionError) as error:
            raise NoRepository(_NO_GIT) from error

    def _run(self, *args: str) -> bytes:
        status, output, problem = self._execute(args)
        if status:
            raise failed(args[0], problem)
        return output

    def _answer(self, *args: str) -> str | None:
        status, output, _ = self._execute(args)
        return None if status else os.fsdecode(output).strip()

    def _records(self, *args: str) -> list[str]:
        return records(args[0], self._plumbing(args))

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
        import tempfile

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
        status, output, _ = self._plumbing(["rev-parse", "--git-path", "MERGE_HEAD", "--verify", "-q", "HEAD^{commit}"])
        place, _, head = os.fsdecode(output).rstrip("\r\n").rpartition("\n")
        merging = self.folder / (head if status else place).rstrip("\r")
        return [*([] if status else [head]), *(merging.read_text().split() if merging.is_file() else [])]

    def entries_at(self, commit: str) -> dict[str, Entry]:
        rows = (record.split("\t", 1) for record in self._records("ls-tree", "-r", "-z", "--full-tree", commit))
        return {path: Entry(head[:6], head.rpartition(" ")[2]) for head, path in rows}

    def staged_entries(self, allow_conflicts: bool = False) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        for rows in streamed(self.folder, ["ls-files", "--stage", "-z"]):
            tab = rows[0].index("\t")  # Mode, id and stage have one width in every row.
            if not allow_conflicts and (conflicts := [each[tab + 1 :] for each in rows if each[tab - 1] != "0"]):
                raise CannotJudge(f"{conflicts[0]} has an unresolved conflict: resolve it and `git add` it")
            entries |= {each[tab + 1 :]: _entry(Entry, (intern(each[:6]), each[7 : tab - 2])) for each in rows}
        return entries

    def staged_and_before(self, commits: Sequence[str]) -> list[dict[str, Entry]]:
        """The index's entries, then each commit's. Those are worked out from what differs, which is quicker."""
        flags = ("--cached", "--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none")
        running = [begin(self.folder, ["diff-index", *flags, commit, "--"]) for commit in commits]
        try:
            staged = self.staged_entries()
        finally:
            outcomes = [outcome() for outcome in running]
        return [staged, *(_undone(staged, records("diff-index", outcome)) for outcome in outcomes)]

    def unstaged_paths(self) -> list[str]:
        """Files that are edited, deleted or new on disk, without the ignored ones."""
        return self._records("ls-files", "-z", "--modified", "--others", "--exclude-standard")

    def blobs(self, ids: Sequence[str], limit: int) -> Iterator[bytes | None]:
        """Each blob's content: cut after `limit` bytes, and None if the repository lacks it."""
        if ids:
            idle = self._idle_readers.setdefault(os.getpid(), [])  # A forked worker opens its own.
            reader = idle.pop() if idle else self._new_reader()
            yield from (data and data[:limit] for data in reader.read(ids))
            idle.append(reader)

    def _new_reader(self) -> BlobReader:
        reader = BlobReader(self.folder)
        weakref.finalize(self, reader.close)
        return reader


def _undone(staged: Mapping[str, Entry], diff: Sequence[str]) -> dict[str, Entry]:
    entries = dict(staged)
    for head, path in zip(diff[::2], diff[1::2], strict=True):
        mode, _, blob, _, status = head[1:].split()
        if status == "A":
            entries.pop(path, None)
        else:
            entries[path] = Entry(mode, blob)
    return entries
