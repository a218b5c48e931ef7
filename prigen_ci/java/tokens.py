"""Patterns for what is no code in Java: comments and literals."""

from __future__ import annotations

import re

COMMENT = rb"//[^\n]*+|/\*[^*]*+\*++(?:[^/*][^*]*+\*++)*+/"
LITERAL = rb'''"""(?:[^\\]|\\.)*?"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.)*+\''''
NOT_CODE = re.compile(rb"%b|%b" % (COMMENT, LITERAL), re.DOTALL)
