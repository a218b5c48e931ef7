"""Java's grammar, with other spellings for the valid Java that it rejects."""

from __future__ import annotations

import re

from prigen_ci.java.nodes import CLASSES, COMMENTS, JAVA, LATE_CONSTRUCTOR_CALLS
from prigen_ci.java.tokens import NOT_CODE
from prigen_ci.parsing.grammar import Grammar, blanked

_MODULE_IMPORT = re.compile(rb"\bimport\s+module\s+[\w.]+\s*;")
_VARARGS_ANNOTATION = re.compile(rb"(?:@[\w.]++(?:\([^()]*+\))?\s*+){1,9}(?=\.\.\.)")
_CONSTRUCTOR_CALL = re.compile(rb"(?<![\w$.])(?:super|this)(?=\s*\()")
_PATTERN = re.compile(
    rb"\bcase\s(?:(?!\bwhen\b)[\w\s.,<>?\[\]()])++"
    rb"|\binstanceof\s++(?:final\s++)?[\w.]++(?:<[\w\s.,<>?]*>)?\s*+\((?:[\w\s.,<>?\[\]()])++"
)
_NEEDLESS_IN_PATTERN = re.compile(rb"\bfinal\b|\b(?:\w++\.)++(?=[A-Z]\w*+(?:<[\w\s.,<>?]*>)?\s*\()")
_FURTHER_PATTERNS = re.compile(rb"(?<=\s_)(?:\s*+,\s*+[\w.]++(?:<[\w\s.,<>?]*>)?\s++_)++(?=\s*+(?:->|:|when\b))")
_STAND_INS = {keyword.encode(): name.encode() for name, keyword in LATE_CONSTRUCTOR_CALLS.items()}


def _rewrites(source: bytes) -> list[bytes]:
    """Leaves out what holds no data, and spells a late `super(…)` or `this(…)` as the call of a method."""
    code, text = GRAMMAR.masked(source), bytearray(source)
    needless = [
        match for each in (_MODULE_IMPORT, _VARARGS_ANNOTATION, _FURTHER_PATTERNS) for match in each.finditer(code)
    ]
    for pattern in _PATTERN.finditer(code):
        needless += _NEEDLESS_IN_PATTERN.finditer(code, *pattern.span())
    for match in needless:
        text[match.start() : match.end()] = blanked(match[0])
    for match in _CONSTRUCTOR_CALL.finditer(code):
        text[match.start() : match.end()] = _STAND_INS[match[0]]
    return [bytes(text)]


_HEADER = ("package_declaration", "import_declaration", "module_declaration")
_COMPACT_FILE = ("method_declaration", "local_variable_declaration")
GRAMMAR = Grammar(
    JAVA, {*_HEADER, *CLASSES, *_COMPACT_FILE, *COMMENTS}, NOT_CODE, _rewrites, lines_end_statements=False
)
