"""Java reads `\\uXXXX` before anything else, so an escape can spell a name or end a comment."""

import re

from prigen_ci.java.tokens import NOT_CODE

_ESCAPE = re.compile(rb"(?<!\\)((?:\\\\)*)\\u+00([0-7][0-9a-fA-F])")
_LETTER = re.compile(rb"%b|\\u+([0-9a-fA-F]{4})" % NOT_CODE.pattern, re.DOTALL)
_COMMENT_OR_TEXT = re.compile(rb"""//[^\n\r]*\r?|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""")


def unescaped(source: bytes) -> bytes:
    """The source as the compiler sees it, with every line where it was."""
    if b"\\u" not in source:
        return source
    # Real line ends are LF by now, so a CR stands for an escaped one until the comments that it ends are gone.
    plain = _ESCAPE.sub(
        lambda match: match[1] + bytes([int(match[2], 16)]).replace(b"\n", b"\r").replace(b"\0", b" "), source
    )
    if b"\r" in plain:
        plain = _COMMENT_OR_TEXT.sub(lambda match: b" " if match[0].endswith(b"\r") else match[0], plain)
    return _LETTER.sub(_letter, plain.replace(b"\r", b" "))


def _letter(match: re.Match[bytes]) -> bytes:
    """Outside comments and literals, an escape beyond ASCII is a letter of a name."""
    return chr(int(match[1], 16)).encode(errors="replace") if match[1] else match[0]
