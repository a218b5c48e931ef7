"""Reads the package and imports that open a Java file. They are half of an outline, and need no parser."""

from __future__ import annotations

import re
from typing import NamedTuple

from prigen_ci.java.tokens import COMMENT

_COMMENT = COMMENT.decode()
_HEADER = re.compile(rf"(?:\s++|(?:package|import(?: static)?) \w++(?:\.\w++)*+(?:\.\*)?;|{_COMMENT})*+".encode())
_PARTS = re.compile(rf"(package|import)(?: static)? ([\w.]*\w)(\.\*)?;|{_COMMENT}")


class Header(NamedTuple):
    """The lines that are written in the usual way. A file that has others is parsed whole."""

    end: int
    package: str
    imports: dict[str, str]
    wildcards: list[str]


def read_header(source: bytes) -> Header:
    match = _HEADER.match(source)
    assert match
    package, imports, wildcards = "", {}, []
    for keyword, name, star in _PARTS.findall(match[0].decode("latin-1")):
        if star:
            wildcards.append(name)
        elif keyword == "package":
            package = name
        elif name:
            imports[name[name.rfind(".") + 1 :]] = name
    return Header(match.end(), package, imports, wildcards)
