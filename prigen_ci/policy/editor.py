"""Adds rows to a manifest that a person wrote, and leaves every other byte as it is."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Sequence

import yaml

from prigen_ci.errors import CannotJudge
from prigen_ci.policy.manifest import Manifest, Row
from prigen_ci.policy.reader import read_manifest
from prigen_ci.policy.writer import row_lines
from prigen_ci.policy.yaml_nodes import Document, canonical

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", b"": "utf-8"}
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def with_rows(path: str, data: bytes, rows: Sequence[Row]) -> bytes:
    """The result is read back, so that a layout which the edit misjudged never reaches the disk."""
    before = read_manifest(path, data)
    mark, encoding = next(each for each in _MARKS.items() if data.startswith(each[0]))
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    try:
        text = _edited(_LINE.findall(data[len(mark) :].decode(encoding, errors)), Document(path, data), rows)
        edited = mark + text.encode(encoding, errors)
        after = read_manifest(path, edited)
        if after.rows == (*before.rows, *rows) and _said(after) == _said(before):
            return edited
    except (CannotJudge, UnicodeError, IndexError):
        pass
    raise CannotJudge(f"{path} is laid out so that no row can be added safely: paste the rows that `check` prints")


def _said(manifest: Manifest) -> object:
    """All but the rows. The additions' rules compare by identity, so their text stands for them."""
    return repr(manifest.additions), manifest.exclude, manifest.corrections, manifest.flavor, manifest.never


def _edited(lines: list[str], document: Document, rows: Sequence[Row]) -> str:
    assert document.root
    pairs = document.root.value
    index = next((n for n, (key, _) in enumerate(pairs) if canonical(key.value).startswith("behavio")), len(pairs))
    value = pairs[index][1] if index < len(pairs) else None
    if isinstance(value, yaml.SequenceNode) and value.flow_style and (value.value or document.root.flow_style):  # type: ignore[attr-defined]
        return _in_brackets(lines, value, rows)
    margin = " " * pairs[0][0].start_mark.column
    added = [line for row in rows for line in row_lines(row)]
    if value is None:
        added = [margin + line for line in ("behaviors:", *added)]
    elif isinstance(value, yaml.SequenceNode) and not value.flow_style:
        dash = next(line for line in lines[value.start_mark.line :] if line.lstrip().startswith("-"))
        added = [dash[: dash.index("-")] + line[2:] for line in added]
    else:
        _blank(lines, value)
        added = [margin + line for line in added]
    following = pairs[index + 1][0].start_mark.line if index + 1 < len(pairs) else _document_end(lines)
    return _inserted(lines, following, added)


def _in_brackets(lines: list[str], value: yaml.SequenceNode, rows: Sequence[Row]) -> str:
    items = [json.dumps(yaml.safe_load("\n".join(row_lines(row)))[0], ensure_ascii=False) for row in rows]
    mark = value.value[-1].end_mark if value.value else value.end_mark
    line, column = lines[mark.line], mark.column - (not value.value)
    lines[mark.line] = line[:column] + ", ".join([""] * bool(value.value) + items) + line[column:]
    return "".join(lines)


def _blank(lines: list[str], value: yaml.Node) -> None:
    """Takes out the `[]` or `null` that stood for no rows."""
    start, end = value.start_mark, value.end_mark
    if start.line == end.line and start.column != end.column:
        line = lines[start.line]
        lines[start.line] = line[: start.column].rstrip(" ") + line[end.column :]


def _document_end(lines: Sequence[str]) -> int:
    return next((number for number, line in enumerate(lines) if line.rstrip() == "..."), len(lines))


def _inserted(lines: list[str], before: int, added: Sequence[str]) -> str:
    """Blank lines and comments at the margin belong to what follows them."""
    newline = lines[0][len(lines[0].rstrip("\r\n")) :] or "\n"
    while not lines[before - 1].strip() or lines[before - 1].startswith("#"):
        before -= 1
    if not lines[before - 1].endswith(("\n", "\r")):
        lines[before - 1] += newline
    return "".join([*lines[:before], *(line + newline for line in added), *lines[before:]])
