"""A Java file becomes its declarations."""

from __future__ import annotations

from prigen_ci.facts.declarations import File
from prigen_ci.java.declarations import Declarations
from prigen_ci.java.parser import GRAMMAR
from prigen_ci.parsing.parse import parse_file


def read_java(path: str, source: bytes) -> File:
    """The facts of a file, given as UTF-8 with LF line ends."""
    root, unreadable = parse_file(GRAMMAR, source)
    file = File(path, unreadable=unreadable)
    Declarations(file, source).add_all(None, root)
    return file
