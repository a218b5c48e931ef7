"""Bolder rewrites than those of repair.py, for a piece of code that still has an error.

What they take out stays in the repaired text, where syntax.py reads it.
"""

import re

from prigen_ci.kotlin.repair import ANGLES, TYPE, early_parenthesis
from prigen_ci.parsing.grammar import blank, blanked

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
_GUARD = re.compile(rb"""(?m)(?:^|\{)[ \t]*+(?:!?i[sn] )?[\w.<>*?"']++(?<!else) if\b(?=[^\n]*->)""")
_LOCAL_ACCESSOR_NAME = re.compile(
    rb"(?m)^[ \t]*(?:get|set)(?=\s*[{<]| *[-+.?!\[]| +\w|\(\s*\)\s*[.?]|\((?!\s*\)|\w+(?::[^)]*)?\)\s*[{=]))"
)
_NEEDLESS = re.compile(
    rb",(?=\s*[>\]])|else if (?=[^\n({]*->)|\?(?=::)|\bsuspend(?=\s+fun\s*+(?:[\w.]+(?:%b)?\??\.)?\()" % ANGLES
)
_EMPTY_ARRAY = re.compile(rb"(?<==)( ?)\[\]")
_LATE_CATCH = re.compile(rb"\}(\s*\n\s*)(?=catch\s*\(|finally\s*\{)")
_LATE_ARGUMENTS = re.compile(rb"((?:\)|\b(?:class|object) \w++)\s*+:\s*+[\w.]++(?:%b)?)( *\n\s*+)\(" % ANGLES)

BACKING_FIELD = rb"\s++(?:(?:private|internal|lateinit)\s+)*field\b(?:\s*+:\s*+(?P<type>%b))?" % TYPE
_WITH_BACKING_FIELD = re.compile(rb"(\bva[lr]\s+\w+\s*+:\s*+%b)(%b)" % (TYPE, BACKING_FIELD))
_ENTRY = rb"\s*+(?:va[lr]\s+)?\w++(?:\s*+:\s*+%b)?(?:\s*+=\s*+\w++)?\s*+" % TYPE
_DESTRUCTURING = re.compile(
    rb"(?P<lead>\bva[lr]\s*+|\bfor\s*+\(\s*+|[{,]\s*+(?=[(\[])|(?=[(\[]\s*+va[lr]\s))"
    rb"(?P<entries>[(\[]%b(?:,%b)*+,?\s*+[)\]])(?P<type>\s*+:\s*+[\w.]++(?:%b)?\??)?(?=\s*+(?P<next>=(?!=)|in\b|->|,[^\n{}]*->))"
    % (_ENTRY, _ENTRY, ANGLES)
)
_ENTRY_KEYWORD = re.compile(rb"\bva[lr]\s")
_RENAMING = re.compile(rb"=\s*\w+")


def second_tries(text: bytes) -> list[bytes]:
    text = _WITH_BACKING_FIELD.sub(lambda match: match[1] + blanked(match[2]), text)
    text = _DESTRUCTURING.sub(_positional, _NEEDLESS.sub(blank, text))
    text = _KEYWORD_AS_NAME.sub(lambda match: b"_" + match[0][1:], text)
    text = _LOCAL_ACCESSOR_NAME.sub(lambda match: match[0][:-1] + b"_", text)
    text = _LATE_CATCH.sub(lambda match: match[1] + b"}", _LATE_ARGUMENTS.sub(early_parenthesis, text))
    text = _GUARD.sub(lambda match: match[0][:-2] + b", ", _EMPTY_ARRAY.sub(rb"\g<1>0 ", text))
    return [text, _CLOSE_ON_SAME_LINE.sub(b";", text)]


def _positional(match: re.Match[bytes]) -> bytes:
    """Spells each form of destructuring as `val (a, b)`, the only one that the grammar knows."""
    entries = b"(%b)" % _RENAMING.sub(blank, match["entries"][1:-1])
    is_declaration = match["next"] == b"=" and not match["lead"].startswith(b"va")
    if is_declaration and not _ENTRY_KEYWORD.search(entries):
        return match[0]
    if is_declaration:
        before, after = _ENTRY_KEYWORD.split(entries, maxsplit=1)
        entries = blanked(before) + b"val(" + _ENTRY_KEYWORD.sub(blank, after)
    else:
        entries = _ENTRY_KEYWORD.sub(blank, entries)
    return match["lead"] + entries + blanked(match["type"] or b"")
