"""Finds where each member of a Java file begins and ends, so that the parser need only see those that are used."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal

from prigen_ci.java.tokens import COMMENT, LITERAL

_PARTS = {
    b"comment": COMMENT,
    b"gap": rb"\s*+(?:(?:%b)\s*+)*+" % COMMENT,
    b"skipped": rb"%b|%b|/" % (LITERAL, COMMENT),
    b"name": rb"[\w$]++",
    b"parentheses": rb"""\((?:[^()"'/]++|"[^"\\\n]*+"|\([^()'/\\]*+\))*+\)""",
    b"modifier": rb"public|private|protected|static|final|abstract|synchronized|volatile|transient|native|default",
}
_HEAD = re.compile(
    rb"""%(gap)b
    (?P<modifiers>(?:(?:%(modifier)b)\s++|@(?!interface\b)[\w.]++(?:%(parentheses)b)?+\s*+)*+)
    (?:
        (?P<keyword>class|interface|enum|record)\s[^{};=/]*+(?:(?:%(comment)b)[^{};=/]*+)*+(?P<class>\{)
      | (?:<[\w\s.,?&<>]{1,200}?>\s*+)??
        (?:(?P<type>[\w$.]++(?:<[\w\s.,?<>\[\]]{1,200}>)?(?:\[\])*+)\s++)?(?P<name>%(name)b)\s*+
        (?:
            (?P<parameters>%(parentheses)b)\s*+(?P<throws>throws\s[\w\s.,]++)?%(gap)b(?P<method>[{;])
          | (?P<field>[=;])
        )
      | (?P<end>\}|\Z)
      | (?P<other>)
    )"""
    % _PARTS,
    re.VERBOSE,
)
_FLAT = re.compile(rb"""(?:[^{};"'/]++|%(skipped)b)*+""" % _PARTS, re.DOTALL)
_SHALLOW = re.compile(
    rb"""(?:[^{}"'/]++|%(skipped)b|\{(?:[^{}"'/]++|%(skipped)b)*+\})*+""" % _PARTS,
    re.DOTALL,
)
_FURTHER_VARIABLE = re.compile(rb",%(gap)b[\w$\x80-\xff]++[\s\[\]]*+[=;/]" % _PARTS)

Kind = Literal["class", "end", "method", "field", "other"]
"""A class is only its head, with an enum's constants. Its members follow, and then its end."""


class Unusual(Exception):
    """It takes the parser to tell the file's members apart."""


def members(source: bytes, at: int) -> Iterator[tuple[Kind, re.Match[bytes], int]]:
    """Each member's kind, its head, and where it ends. Whatever is not written in the usual way is `other`."""
    while head := _HEAD.match(source, at):
        kind, at = head.lastgroup, head.end()
        if kind == "method":
            at = _block_end(source, at) if head["method"] == b"{" else at
            yield "method", head, at
        elif kind == "field":
            at, several = _variables_end(source, at - 1)
            yield "other" if several or not head["type"] else "field", head, at
        elif kind == "class":
            at = _constants_end(source, at) if head["keyword"] == b"enum" else at
            yield "class", head, at
        elif kind == "other":
            at = _other_end(source, at)
            yield "other", head, at
        elif head["modifiers"]:
            raise Unusual
        elif head["end"]:
            yield "end", head, at
        else:
            return


def _next_mark(pattern: re.Pattern[bytes], source: bytes, at: int) -> tuple[bytes, int]:
    """The brace or semicolon at which the pattern stops, and the place after it."""
    match = pattern.match(source, at)
    assert match
    at = match.end()
    mark = source[at : at + 1]
    if mark not in (b"{", b"}", b";"):
        raise Unusual
    return mark, at + 1


def _block_end(source: bytes, at: int) -> int:
    depth = 1
    while depth:
        mark, at = _next_mark(_SHALLOW, source, at)
        depth += 1 if mark == b"{" else -1
    return at


def _variables_end(source: bytes, at: int) -> tuple[int, bool]:
    """And whether the declaration may have a further variable."""
    several = False
    while True:
        mark, end = _next_mark(_FLAT, source, at)
        several = several or bool(_FURTHER_VARIABLE.search(source, at, end))
        if mark == b";":
            return end, several
        if mark == b"}":
            raise Unusual
        at = _block_end(source, end)


def _constants_end(source: bytes, at: int) -> int:
    while True:
        mark, at = _next_mark(_FLAT, source, at)
        if mark != b"{":
            return at if mark == b";" else at - 1
        at = _block_end(source, at)


def _other_end(source: bytes, at: int) -> int:
    """A wrong guess leaves a piece that does not parse."""
    mark, end = _next_mark(_FLAT, source, at)
    if mark == b"}":
        raise Unusual
    if mark == b";":
        return end
    return _variables_end(source, at)[0] if b"=" in source[at:end].partition(b"(")[0] else _block_end(source, end)
