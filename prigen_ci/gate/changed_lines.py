"""Points each finding at a line that the change added or edited, which is all that a pull request shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

from prigen_ci.model.labelled import Located
from prigen_ci.policy.findings import Finding
from prigen_ci.repo.text import normalized
from prigen_ci.repo.trees import Tree


class ChangedLines:
    def __init__(self, head: Tree, base: Tree) -> None:
        self._head = head
        self._base = base
        self._of = cache(self._diff)

    def pointed(self, finding: Finding) -> Finding:
        """The use itself if that changed, else the changed statement nearest to it."""
        claim = finding.claim
        others = [each for segment in finding.segments for each in reversed(segment.statements)]
        for statement in (claim.at, *reversed(claim.statements), *others):
            if found := self._changed_in(statement):
                return replace(finding, changed_line=found)
        return finding

    def _changed_in(self, statement: Located) -> Located | None:
        for number, code in enumerate(statement.code.split("\n"), statement.line):
            if code.strip() and number in self._of(statement.path):
                return statement._replace(line=number, end_line=number, code=code)
        return None

    def _diff(self, path: str) -> set[int]:
        if self._head.entries.get(path) == self._base.entries.get(path):
            return set()
        operations = SequenceMatcher(None, _lines(self._base, path), _lines(self._head, path)).get_opcodes()
        return {number + 1 for kind, _, _, start, end in operations if kind != "equal" for number in range(start, end)}


def _lines(tree: Tree, path: str) -> Sequence[bytes]:
    return normalized(tree.read_one(path) or b"").split(b"\n")
