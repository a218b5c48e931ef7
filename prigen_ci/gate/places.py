"""A `FILE[:LINE]` as a person types it."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from prigen_ci.gate.workspace import Workspace
from prigen_ci.model.labelled import Labelled, Located


class Place(NamedTuple):
    path: str
    """Relative to the root, or only the end of such a path."""
    line: int | None

    @classmethod
    def parse(cls, text: str, workspace: Workspace) -> Place:
        """The file is relative to the working folder, or to the root as reports print it."""
        match = re.fullmatch(r"(.*?)(?::(\d+))?(?::\d+)?:?", text.replace("\\", "/"), re.DOTALL)
        assert match
        file = Path(os.path.normpath(workspace.folder / match[1]))
        file = file.parent.resolve() / file.name
        is_here = os.path.lexists(file) and file.is_relative_to(workspace.root)
        path = file.relative_to(workspace.root).as_posix() if is_here else match[1].removeprefix("./")
        return cls(path, int(match[2]) if match[2] else None)

    def names(self, path: str) -> bool:
        return f"/{path}".endswith(f"/{self.path}")

    def is_in(self, statement: Located) -> bool:
        return self.names(statement.path) and (self.line is None or statement.line <= self.line <= statement.end_line)

    def is_on_route(self, segment: Labelled) -> bool:
        return any(map(self.is_in, segment.all_statements()))

    def statements_near(self, segment: Labelled) -> list[Located]:
        """The route's statements in a method that has the line between its head and the last of them."""
        statements, near = segment.all_statements(), []
        for hop in segment.route:
            own = [s for s in statements if (s.path, s.method) == (hop.path, f"{hop.owner}.{hop.method}")]
            own = own or [Located(hop.path, hop.line, hop.line)]
            if self.is_in(Located(hop.path, hop.line, max(statement.end_line for statement in own))):
                near += own
        return near
