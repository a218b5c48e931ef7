"""Gets the commits that a checkout lacks. By default it holds just one."""

from __future__ import annotations

import base64
import os
import re
from collections.abc import Sequence

from prigen_ci.repo.git import Git

_DEEPER = ("--deepen=50", "--deepen=1000", "--unshallow")
_COMMIT_ID = re.compile(r"(?!0+$)(?:[0-9a-f]{40}|[0-9a-f]{64})")


def git_settings(settings: Sequence[tuple[str, str]]) -> dict[str, str]:
    """The variables that add settings to git's. Unlike flags, they show in no list of processes."""
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    variables = {"GIT_CONFIG_COUNT": str(first + len(settings))}
    for number, (key, value) in enumerate(settings, first):
        variables |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return variables


class History:
    def __init__(self, git: Git, token: str) -> None:
        self.git = git
        self._token = token

    def commit(self, sha: str) -> str | None:
        """A commit that an event names. Forty zeros name none."""
        if not _COMMIT_ID.fullmatch(sha):
            return None
        return self.git.find_commit(sha) or self._fetched(sha)

    def branch(self, ref: str) -> str | None:
        """The tip of `refs/heads/NAME` on the remote."""
        return self._fetched(ref) or self.git.find_commit(ref.replace("refs/heads/", "refs/remotes/origin/", 1))

    def named(self, name: str, head: str) -> str | None:
        """A commit as a person names it: `main`, `origin/main`, a tag, an id or `HEAD~3`."""
        found = self.git.find_commit(name) or self.git.find_commit(f"origin/{name}")
        if not found and not re.search(r"[:*~^]|^\+", name):  # These would make it a refspec, or no ref at all.
            found = self._fetched(name.removeprefix("refs/remotes/").removeprefix("origin/"))
        for option in _DEEPER:
            if found or not self._deepen(option, head):
                break
            found = self.git.find_commit(name)
        return found

    def merge_bases(self, base: str, head: str) -> list[str]:
        for option in _DEEPER:
            if self.git.find_merge_bases(base, head) or not self._deepen(option, base, head):
                break
        return self.git.find_merge_bases(base, head)

    def _fetched(self, ref: str) -> str | None:
        """A full clone must not be given a depth, which would make it shallow for the steps after ours."""
        fetched = self._fetch([ref], ["--depth=1"] if self.git.is_shallow() else [])
        return self.git.find_commit("FETCH_HEAD") if fetched else None

    def _deepen(self, option: str, *commits: str) -> bool:
        return self.git.is_shallow() and self._fetch(commits, [option])

    def _fetch(self, refs: Sequence[str], options: Sequence[str]) -> bool:
        """The checkout's own credentials come first. With `persist-credentials: false` it has none."""
        return self.git.fetch(refs, options, {}) or (bool(self._token) and self.git.fetch(refs, options, self._login()))

    def _login(self) -> dict[str, str]:
        """Git sends the header to the workflow's own server alone. The empty value drops a stale one."""
        key = f"http.{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/.extraheader"
        secret = base64.b64encode(f"x-access-token:{self._token}".encode()).decode()
        return git_settings([(key, ""), (key, f"Authorization: Basic {secret}")])
