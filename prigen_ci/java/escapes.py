"""Java reads `\\uXXXX` before anything else, so an escape can spell a name or end a comment."""

import re

_ESCAPE = re.compile(rb"(?<!\\)((?:\\\\)*)\\u+00([0-7][0-9a-fA-F])")
_MAY_ESCAPE = re.compile(rb"\\u+00[0-7]")
_COMMENT_OR_TEXT = re.compile(rb"""//[^\n\r]*\r?|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""")


def unescaped(source: bytes) -> bytes:
    """The source as the compiler sees it, with every line where it was."""
    if b"\\" not in source or not _MAY_ESCAPE.search(source) or not _ESCAPE.search(source):
        return source
    # Real line ends are LF by now, so a CR stands for an escaped one until the comments that it ends are gone.
    plain = _ESCAPE.sub(
        lambda match: match[1] + bytes([int(match[2], 16)]).replace(b"\n", b"\r").replace(b"\0", b" "), source
    )
    if b"\r" in plain:
        plain = _COMMENT_OR_TEXT.sub(lambda match: b" " if match[0].endswith(b"\r") else match[0], plain)
    return plain.replace(b"\r", b" ")
