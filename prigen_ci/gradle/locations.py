"""The folders and files that an expression such as `files("$rootDir/shared", extra)` names."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from prigen_ci.gradle.files import MAX_PATH
from prigen_ci.gradle.syntax import Statement, is_string, tokens, unquoted

_ASSIGNMENT = re.compile(r"(?:[\w.]++[ \t]++){0,3}(?:ext\.)?(\w++)[ \t]*+(?::[ \t]*+[\w<>]++[ \t]*+)?\+?=(?!=)")
_INTERPOLATION = re.compile(r"\$\{([^{}]*+)\}|\$([\w.]++)")
_ROOT = re.compile(r"rootDir|rootProject|settingsDir")
_BUILD = re.compile(r"buildDir")
_MODULE = re.compile(r"projectDir")
_OF_SOURCE_SET = re.compile(r"\b(\w{1,255}+)\.(?:java|kotlin)\.srcDirs$")
_CALLS = re.compile(r"new|[fF]iles?|fileTree|dir|(?:list|set|array|mutableList|mutableSet)Of|toString|path|get")
_MAX_VALUE = 400
"""A variable with a longer value counts as unknown, so that using it many times stays cheap."""


class Location(NamedTuple):
    path: str
    is_from_root: bool
    """False if the path starts at the module's folder."""

    def resolved(self, module: str, root: str) -> str:
        """The path from the top of the tree with a closing slash, or the empty string for the top itself."""
        path = posixpath.normpath(f"{root if self.is_from_root else module}./{self.path}")
        return "" if path == "." else f"{path}/"


def variables(statements: Iterable[Statement]) -> dict[str, str]:
    """The text of all that a script assigns to each name."""
    values: dict[str, list[str]] = {}
    for statement in statements:
        if match := _ASSIGNMENT.match(statement.text):
            values.setdefault(match[1], []).append(statement.text[match.end() :].strip())
    joined = {name: ", ".join(texts) for name, texts in values.items()}
    return {name: text for name, text in joined.items() if len(text) <= _MAX_VALUE}


def locations(expression: str, known: Mapping[str, str]) -> set[Location | None]:
    """None stands for a part that only Gradle can work out."""
    found: set[Location | None] = set()
    parts, anchor = tokens(expression), ""
    for before, token, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        if is_string(token):
            is_fragment = after == "+" or (before == "+" and not anchor)
            found.add(None if is_fragment else _location(anchor, unquoted(token), known))
            anchor = ""
        elif _is_anchor(token):
            anchor = token
        elif match := _OF_SOURCE_SET.search(token):
            found |= {Location(f"src/{match[1]}", False), None}
        elif token in known:
            found |= locations(known[token], {})
        elif token[0].isalpha() and not _CALLS.fullmatch(token.rpartition(".")[2]):
            found.add(None)
    return found or {None}


def _is_anchor(text: str) -> bool:
    return bool(_ROOT.search(text) or _BUILD.search(text) or _MODULE.search(text))


def _location(anchor: str, text: str, known: Mapping[str, str]) -> Location | None:
    def value(match: re.Match[str]) -> str:
        parts = tokens(known.get(match[1] or match[2] or "", ""))
        return unquoted(parts[0]) if len(parts) == 1 and is_string(parts[0]) else match[0]

    text = _INTERPOLATION.sub(value, text)
    if (start := _INTERPOLATION.match(text)) and _is_anchor(start[0]) and "(" not in start[0]:
        anchor, text = start[0], text[start.end() :]
    if "$" in text or text.startswith(":") or len(text) > MAX_PATH:
        return None
    return Location(f"build/{text}" if _BUILD.search(anchor) else text, bool(_ROOT.search(anchor)))
