"""Tells an edit of comments or layout from one of the code, without parsing."""

from __future__ import annotations

import re

COMMENT = rb"//[^\n]*+|/\*[^*]*+\*++(?:[^/*][^*]*+\*++)*+/"
LITERAL = rb'''"""(?:[^\\]|\\.)*?"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.)*+\''''
NOT_CODE = re.compile(rb"%b|%b" % (COMMENT, LITERAL), re.DOTALL)
_TOKEN = re.compile(rb"%b|(%b|[\w$\x80-\xff]++|[-+*%%&|^!=<>:]++|\S)" % (COMMENT, LITERAL), re.DOTALL)


def same_code(one: bytes, other: bytes) -> bool:
    """It may say no wrongly, as for a space inside a run of operators, but never yes."""
    return one == other or _tokens(one) == _tokens(other)


def _tokens(source: bytes) -> list[bytes]:
    return list(filter(None, _TOKEN.findall(source)))
