"""Rewrites Kotlin into text that the grammar reads correctly. Every name keeps its offset and its line.

The grammar takes `f<T>(x)` for two comparisons and `@A(x)` for an expression, and it joins statements
that a comment separates. So comments, annotations and such type arguments are blanked and kept aside.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from prigen_ci.parsing.grammar import blank, blanked


def _nested(pattern: bytes, innermost: bytes, depth: int) -> bytes:
    """A pattern that holds itself where it says SELF."""
    for _ in range(depth):
        innermost = pattern.replace(b"SELF", innermost)
    return innermost


_NEVER = rb"(?!)"
_CHARACTER = rb"'(?:\\.[0-9a-fA-F]{0,4}|[^'\\\n]{1,4})'"
_BRACES = _nested(rb"\{(?:[^{}\"']++|STRING|" + _CHARACTER + rb"|SELF)*+\}", _NEVER, 3)
_LINE_STRING = _nested(
    rb'"(?:[^"\\$\n]++|\\.|\$' + _BRACES.replace(b"STRING", b"SELF") + rb'|\$)*+"', rb'"(?:[^"\\\n]|\\.)*+"', 2
)
_STRING = rb'(?:"""[\s\S]*?"{3,}|' + _LINE_STRING + rb")"
_COMMENT = rb"//[^\n]*+|" + _nested(rb"/\*(?:[^*/]++|SELF|\*(?!/)|/)*+\*/", _NEVER, 3)
_PARENTHESES = _nested(rb'\((?:[^()"/]++|"""[\s\S]*?"{3,}|"(?:[^"\\\n]|\\.)*+"|//[^\n]*+|/|SELF)*+\)', _NEVER, 5)
_ANGLES = _nested(rb"<(?:->|[\w\s.,?*:()@]|SELF)++>", _NEVER, 5)
_TOKENS = re.compile(
    rb"(?=[\"'`/@<$])(?:(?P<kept>%b|%b|`[^`\n]*`)|(?P<blank>%b|\$\$+(?=\"))"
    rb"|(?<![\w`])@(?:\w+:\s?)?(?:(?P<annotation>[\w.]++)(?:%b)?(?:%b(?!\s*->))?|\[[^\]]*\])"
    rb"|(?<=\w)(?P<arguments>%b(?:[ \t]*[({]|(?=::))))"
    % (_STRING, _CHARACTER, _COMMENT, _ANGLES, _PARENTHESES, _ANGLES)
)
_FIRST_STRING = re.compile(rb'"+((?:[^"\\]|\\.)*)"')
NOT_CODE = re.compile(rb"%b|%b|`[^`\n]*`" % (_STRING, _CHARACTER))
"""What is left to mask in repaired text, which has no comments."""

_LATE_CONSTRUCTOR = re.compile(
    rb"(class\s+\w++(?:%b)?)(\s+(?:(?:public|internal|protected|private|actual)\s+)?(?:constructor\s*)?)\(" % _ANGLES
)
_DELEGATION = re.compile(rb" by\s+[\w.]++ *(?:%b)?(?=\s*\{)" % _PARENTHESES)
_SUPERTYPE = re.compile(rb"(?:\)\s*:|(?:class|object)\b[\w\s<>]*:|,)\s*[\w.]+(?:%b)?\s*\Z" % _ANGLES)


class Annotation(NamedTuple):
    start: int
    name: str
    text: str
    """Its first string."""


class Repaired(NamedTuple):
    text: bytes
    annotations: list[Annotation]
    type_arguments: dict[int, str]
    """By the offset at which the name before them ends."""


def repaired(source: bytes) -> Repaired:
    annotations: list[Annotation] = []
    type_arguments: dict[int, str] = {}

    def rewritten(match: re.Match[bytes]) -> bytes:
        if match.lastgroup == "kept":
            return match[0]
        if match.lastgroup == "annotation":
            first = _FIRST_STRING.search(match[0])
            name = match["annotation"].decode().rpartition(".")[2]
            annotations.append(Annotation(match.start(), name, first[1].decode(errors="replace") if first else ""))
        elif match.lastgroup == "arguments":
            written = match[0].rstrip(b"({ \t")
            type_arguments[match.start()] = written.decode()
            # What follows moves up to the name, since a line break between them would end the statement.
            opener = match[0][len(written) :].strip()
            return opener + blank(match)[len(opener) :]
        return blank(match)

    text = _LATE_CONSTRUCTOR.sub(_early_parenthesis, _TOKENS.sub(rewritten, source))
    return Repaired(_DELEGATION.sub(_without_delegate, text), annotations, type_arguments)


def _early_parenthesis(match: re.Match[bytes]) -> bytes:
    return match[1] + b"(" + blanked(match[2])


def _without_delegate(match: re.Match[bytes]) -> bytes:
    """In `class A : B by c { }` the grammar takes the class's body for a lambda."""
    return blank(match) if _SUPERTYPE.search(match.string, max(0, match.start() - 200), match.start()) else match[0]
