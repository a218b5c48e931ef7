"""Divides code that does not parse into members and statements, by its brackets and its indentation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

_OPENERS = {ord(")"): ord("("), ord("]"): ord("["), ord("}"): ord("{")}
_BRACKET_OR_LINE = re.compile(rb"^[ \t]*+|[()\[\]{}]", re.MULTILINE)
_STOP = re.compile(rb"[(\[{;\n]")
_BRACE = re.compile(rb"\{")
_CODE = re.compile(rb"\S")
_CONTINUES = re.compile(rb"[.?,;)\]}=&|{>]|:(?!:)|(?:else(?!\s*->)|catch|finally|by|where|as|[gs]et(?= *\(.*[{=]))\b")
_UNFINISHED = (b",", b"=", b".", b":", b"&&", b"||", b"->", b" +", b" -", b" *")
_LOOK_BACK = 64
"""How many open brackets a closing one may leave unclosed."""


class Span(NamedTuple):
    start: int
    end: int


class _Open(NamedTuple):
    at: int
    indent: int


class Layout:
    def __init__(self, masked: bytes, lines_end_statements: bool) -> None:
        """The text has no comments and no literals."""
        self._text = masked
        self._lines_end_statements = lines_end_statements
        self._closers, _ = _matched(masked)

    def pieces(self, within: Span) -> list[Span]:
        """Finds the members or statements of a file, or of the inside of a block."""
        found, at = [], within.start
        while first := _CODE.search(self._text, at, within.end):
            at = self._end_of_piece(first.start(), within.end)
            found.append(Span(first.start(), first.start() + len(self._text[first.start() : at].rstrip())))
        return found

    def blocks(self, piece: Span) -> Iterator[Span]:
        """Yields the inside of each outermost pair of braces."""
        at = piece.start
        while brace := _BRACE.search(self._text, at, piece.end):
            at = brace.end()
            if (closer := self._closers.get(brace.start(), piece.end)) < piece.end:
                yield Span(at, closer)
                at = closer

    def _end_of_piece(self, start: int, limit: int) -> int:
        text, at, indent = self._text, start, self._indent(start)
        while stop := _STOP.search(text, at, limit):
            at = self._closers.get(stop.start(), stop.start()) + 1
            last = text[at - 1 : at]
            if last == b"\n":
                may_end = self._lines_end_statements and not text[start:at].rstrip().endswith(_UNFINISHED)
            else:
                may_end = last == b";" or (last == b"}" and not self._lines_end_statements)
            following = _CODE.search(text, at, limit)
            if not following:
                break
            next_indent = self._indent(following.start())
            is_deeper = indent is not None and next_indent is not None and next_indent > indent
            if may_end and not is_deeper and not _CONTINUES.match(text, following.start()):
                return at
            at = following.start() if last == b"\n" else at
        return limit

    def _indent(self, at: int) -> int | None:
        """Gives None unless the line's code begins here."""
        start = at
        while start and self._text[start - 1] in b" \t":
            start -= 1
        return at - start if not start or self._text[start - 1] == ord("\n") else None


def left_open(masked: bytes) -> list[int]:
    """Finds the braces that are still open at the end of the file."""
    return [bracket.at for bracket in _matched(masked)[1] if masked[bracket.at] == ord("{")]


def _matched(text: bytes) -> tuple[dict[int, int], list[_Open]]:
    """Pairs the brackets. Where some have no partner, indentation tells which ones those are."""
    surplus = text.count(b"}") - text.count(b"{")
    closers: dict[int, int] = {}
    stack: list[_Open] = []
    indent = code_start = 0
    for match in _BRACKET_OR_LINE.finditer(text):
        at = match.start()
        if not match[0].strip():
            indent, code_start = len(match[0]), match.end()
        elif text[at] not in _OPENERS:
            stack.append(_Open(at, indent))
        else:
            by_indent = surplus and match[0] == b"}"
            depth = _partner(text, stack, text[at], indent if by_indent and at == code_start else None)
            # Where there are too many, a brace inside a line does not close a block that the line is indented in.
            if depth is not None and not (by_indent and surplus > 0 and stack[depth].indent < indent):
                closers[stack[depth].at] = at
                del stack[depth:]
    return closers, stack


def _partner(text: bytes, stack: list[_Open], closer: int, indent: int | None) -> int | None:
    """Finds the open bracket that a closing one belongs to. Only a brace can close a brace."""
    fitting = []
    for depth in reversed(range(max(0, len(stack) - _LOOK_BACK), len(stack))):
        opener = text[stack[depth].at]
        if opener == _OPENERS[closer] and indent in (None, stack[depth].indent):
            return depth
        if opener == _OPENERS[closer]:
            fitting.append(depth)
        elif opener == ord("{"):
            break
    return fitting[0] if fitting and indent is not None and stack[fitting[0]].indent > indent else None
