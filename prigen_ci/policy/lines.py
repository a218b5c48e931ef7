"""Claims that no segment stands behind: a line of a build file, an import, a row of the manifest."""

from __future__ import annotations

from prigen_ci.model.labelled import Behavior, Claim, Decider, Located


def claim_at(behavior: Behavior, path: str, text: str, line: int, decided_by: Decider) -> Claim:
    """A claim whose one statement is that line of the text."""
    at = Located(path, line, line, "".join(text.split("\n")[line - 1 : line]))
    return Claim(behavior, at, (at,), decided_by, "")


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
