"""The event that started the workflow."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prigen_ci.errors import CannotJudge

_QUEUE = "refs/heads/gh-readonly-queue/"


@dataclass(frozen=True)
class Event:
    name: str
    ref: str
    sha: str
    payload: Any

    @classmethod
    def current(cls) -> Event:
        name, ref, sha, file = (
            os.environ.get(f"GITHUB_{key}", "") for key in ("EVENT_NAME", "REF", "SHA", "EVENT_PATH")
        )
        try:
            return cls(name, ref, sha, json.loads(Path(file).read_bytes()) if file else {})
        except (OSError, ValueError) as error:
            raise CannotJudge(f"cannot read the event in {file} ({error}): run the job again") from error

    def get(self, *keys: str) -> str:
        """A field of the payload as text. One that is absent, null or false is empty."""
        value = self.payload
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return str(value or "")

    @property
    def default_branch(self) -> str:
        branch = self.get("repository", "default_branch")
        return f"refs/heads/{branch}" if branch else ""

    @property
    def is_queued(self) -> bool:
        return self.name == "merge_group" or self.ref.startswith(_QUEUE)

    @property
    def is_pull_request(self) -> bool:
        return bool(self.get("pull_request", "head", "sha"))

    def uploads_for(self, head: str) -> bool:
        """Whether code scanning would file an upload under the code that was judged, at a ref that will last."""
        if self.is_queued:
            return False
        return self.ref.startswith("refs/pull/") if self.is_pull_request else head == self.sha
