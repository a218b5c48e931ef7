"""Text from the analyzed repository, made harmless in Markdown."""

from __future__ import annotations

import re
from collections.abc import Sequence

from prigen_ci.reports.phrases import printable

_SPECIAL = re.compile(r"[\\`*\[\]<>|&~#$!]|(?<![^\W_])_|_(?![^\W_])")
# GitHub links addresses, mentions and issue numbers even when they are escaped. It leaves code alone.
_LINKED = re.compile(r"(\S*(?:://|www\.|@|#\d)\S*)", re.IGNORECASE)


def escaped(text: str) -> str:
    parts = _LINKED.split(printable(text))
    return "".join(code(part) if odd % 2 else _SPECIAL.sub(r"\\\g<0>", part) for odd, part in enumerate(parts))


def code(text: str) -> str:
    """A code span that also holds in a table's cell, where a bar would end it."""
    text = printable(text).replace("|", "\N{BROKEN BAR}")
    ticks, space = _ticks(text, 1), " " * ("`" in text)
    return f"{ticks}{space}{text}{space}{ticks}"


def fenced(lines: Sequence[str], language: str = "") -> list[str]:
    fence = _ticks("\n".join(lines), 3)
    return [fence + language, *map(printable, lines), fence]


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
