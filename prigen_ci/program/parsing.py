"""Turns a file's bytes into facts, with the front end of its language."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from prigen_ci.facts.code import Statement
from prigen_ci.facts.declarations import File, Method
from prigen_ci.java.escapes import unescaped
from prigen_ci.repo.text import normalized
from prigen_ci.symbols.file_symbols import FileSymbols, symbols_of

Bind = Callable[[Method, Sequence[Statement]], Sequence[Statement]]
Parsed = Callable[[Bind], File]
"""A parsed file. What Kotlin's bodies mean depends on the other files, so each program gets facts of its own."""


def parse(path: str, text: bytes) -> Parsed:
    if path.endswith(".kt"):
        from prigen_ci.kotlin.outline import read_kotlin
        from prigen_ci.kotlin.syntax import Syntax

        return partial(read_kotlin, path, Syntax(text))
    from prigen_ci.java.outline import read_java

    file = read_java(path, text)
    return lambda _: file


def read_symbols(path: str, data: bytes) -> FileSymbols:
    text = normalized(data) if path.endswith(".kt") else unescaped(normalized(data))
    return symbols_of(parse(path, text)(lambda _, body: body), text)
