"""Every call to git. Only GitPython's command runner is used, because its own index reader ignores GIT_INDEX_FILE."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from io import BytesIO
from pathlib import Path
from sys import intern
from typing import NamedTuple

from prigen_ci.errors import CannotJudge

SUBMODULE, SYMLINK = "160000", "120000"
_NO_GIT = "git was not found: install it and put it on PATH"


class Entry(NamedTuple):
    mode: str
    blob: str


class _Outcome(NamedTuple):
    status: int
    output: bytes
    messages: str


class NoRepository(CannotJudge):
    """There is no git, or no repository. Commands that need neither go on without."""


class Git:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._smudged: dict[tuple[str, str], bytes | None] = {}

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

    def _execute(self, args: Sequence[str], stdin: bytes = b"", env: Mapping[str, str] | None = None) -> _Outcome:
        try:
            import git  # The import fails where git is not installed, and some commands work without it.
        except ImportError as error:
            raise NoRepository(_NO_GIT) from error
        try:
            process = git.Git(self.folder).execute(["git", *args], istream=subprocess.PIPE, as_process=True, env=env)
        except (git.GitCommandNotFound, PermissionError) as error:
            raise NoRepository(_NO_GIT) from error
        output, messages = process.communicate(stdin)
        return _Outcome(process.returncode, output, messages.decode(errors="replace"))

    def _run(self, *args: str, stdin: bytes = b"") -> bytes:
        status, output, messages = self._execute(args, stdin)
        if status:
            raise _failed(args[0], messages)
        return output

    def _answer(self, *args: str) -> str | None:
        status, output, _ = self._execute(args)
        return None if status else os.fsdecode(output).strip()

    def _records(self, *args: str, stdin: bytes = b"") -> list[str]:
        """What a command prints under `-z`."""
        return os.fsdecode(self._run(*args, stdin=stdin)).split("\0")[:-1]

    def as_listed(self, folder: Path) -> Path:
        """A folder of the working tree, spelled as git lists its files.

        A disk that ignores case also opens `app` as `App`, but no path in git begins with that spelling.
        """
        prefix = os.fsdecode(Git(folder)._run("rev-parse", "--show-prefix")).rstrip("\r\n")
        if not prefix:
            return self.folder
        for listing in ("--cached", "--others"):
            paths = self._records("ls-files", "-z", listing, "--exclude-standard", "--", f":(icase,literal){prefix}")
            spellings = {path[: len(prefix)] for path in paths}
            if prefix in spellings:
                break
            for spelling in sorted(spellings):
                if (self.folder / spelling).is_dir() and folder.samefile(self.folder / spelling):
                    return self.folder / spelling
        return self.folder / prefix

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
        quiet = ("--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc")
        args = ["fetch", *quiet, *options, "--", "origin", *refs]
        return self._execute(args, env={"GIT_TERMINAL_PROMPT": "0", **environment}).status == 0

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
        entries: dict[str, Entry] = {}
        for record in self._records("ls-files", "--stage", "-z"):
            head, _, path = record.partition("\t")
            mode, blob, stage = head.split()
            if stage != "0" and not allow_conflicts:
                raise CannotJudge(f"{path} has an unresolved conflict: resolve it and `git add` it")
            entries[path] = Entry(intern(mode), blob)
        return entries

    def unstaged_paths(self) -> list[str]:
        """Files that are edited, deleted or new on disk, without the ignored ones."""
        return self._records("ls-files", "-z", "--modified", "--others", "--exclude-standard")

    def unwatched_paths(self) -> list[str]:
        """Files whose edits git does not look for, because they are marked assume-unchanged or skip-worktree.

        A sparse checkout marks what it leaves out as skip-worktree. Such a file is absent but not deleted.
        """
        tagged = ((record[0], record[2:]) for record in self._records("ls-files", "-v", "-z"))
        return [path for tag, path in tagged if tag == "h" or (tag in "Ss" and os.path.lexists(self.folder / path))]

    @cached_property
    def _filters(self) -> set[str]:
        """The names of the filter drivers that are set up. Git ignores an attribute that names any other."""
        keys = self._answer("config", "--name-only", "--get-regexp", r"^filter\..+\.(clean|smudge|process)$") or ""
        return {key.removeprefix("filter.").rpartition(".")[0] for key in keys.splitlines()}

    def filtered_paths(self, paths: Iterable[str]) -> list[str]:
        """Those of the paths that git stores through a filter, as git-crypt and Git LFS have it do."""
        if not self._filters:
            return []
        fields = self._records("check-attr", "-z", "--stdin", "filter", stdin=os.fsencode("\0".join([*paths, ""])))
        return [path for path, name in zip(fields[::3], fields[2::3], strict=True) if name in self._filters]

    def smudged(self, path: str, blob: str) -> bytes | None:
        """What a checkout of the blob would write at that path, or None if the filter fails."""
        if (path, blob) not in self._smudged:
            status, output, _ = self._execute(["cat-file", "--filters", f"--path={path}", blob])
            self._smudged[path, blob] = None if status else output
        return self._smudged[path, blob]

    def blobs(self, ids: Sequence[str], limit: int) -> Iterator[bytes | None]:
        """Each blob's content, from one run of git: cut after `limit` bytes, and None if the repository lacks it."""
        if not ids:
            return
        answers = BytesIO(self._run("cat-file", "--batch", "--buffer", stdin="\n".join([*ids, ""]).encode()))
        for _ in ids:
            size = answers.readline().rstrip().rpartition(b" ")[2]
            if size.isdigit():
                yield answers.read(int(size))[:limit]
                answers.readline()
            else:
                yield None


def _failed(command: str, messages: str) -> CannotJudge:
    cause = (messages.strip().splitlines() or ["no message"])[-1]
    return CannotJudge(f"`git {command}` failed ({cause}): repair the repository or clone it again")
