"""Bolder rewrites than those of repair.py, for a piece of code that still has an error."""

import re

from prigen_ci.parsing.grammar import blank

_MODIFIERS = (
    b"open|override|final|abstract|public|private|internal|protected|external|inline|suspend|operator|infix|sealed"
    b"|inner|data|value|enum|annotation|const|expect|actual|lateinit|vararg|companion|where|by|init|constructor"
)
_KEYWORD_AS_NAME = re.compile(
    rb"\b(?:dynamic\b|(?!constructor|init|by|suspend)(?:%b)(?=\(| *[.,)=?!\[:]| ->| *\n\s*[})])"
    rb"|suspend(?= *\{)|(?:in|as|is)(?=[_\d])"
    rb"|(?:get|set|by|else|where)(?=[_\d]))" % _MODIFIERS
)
_CLOSE_ON_SAME_LINE = re.compile(rb"(?<=[^\s{;>,]) (?= *\})")
_GUARD = re.compile(rb"(?m)^\s*(?:!?is [\w.<>*?]+|[\w.]+(?<!else)) (if)\b(?=[^\n]*->)")
_LOCAL_ACCESSOR_NAME = re.compile(
    rb"(?m)^[ \t]*(?:get|set)(?=\s*[{<]|\(\s*\)\s*[.?]|\((?!\s*\)|\w+(?::[^)]*)?\)\s*[{=]))"
)
_NEEDLESS = re.compile(rb",(?=\s*>)|else if (?=[^\n({]*->)")
_LATE_CATCH = re.compile(rb"\}(\s*\n\s*)(?=catch\s*\(|finally\s*\{)")
_CONTEXT = re.compile(rb"(?m)^[ \t]*context\([^()\n]*\)(?=\s*(?:\w+ )*(?:fun|va[lr]|class)\b)")


def second_tries(text: bytes) -> list[bytes]:
    text = _KEYWORD_AS_NAME.sub(lambda match: b"_" + match[0][1:], _CONTEXT.sub(blank, text))
    text = _LOCAL_ACCESSOR_NAME.sub(lambda match: match[0][:-1] + b"_", text)
    text = _LATE_CATCH.sub(lambda match: match[1] + b"}", _NEEDLESS.sub(blank, text))
    text = _GUARD.sub(lambda match: match[0][:-2] + b", ", text)
    return [text, _CLOSE_ON_SAME_LINE.sub(b";", text)]
