"""Cheap looks at a Kotlin file's text, which spare parsing it."""

from __future__ import annotations

import re
from functools import lru_cache

from prigen_ci.catalog.kotlin import kotlin_libraries
from prigen_ci.facts.properties import property_name
from prigen_ci.program.mentions import whole_word

_TOP_LEVEL = re.compile(
    rb"^(?:(?:@[\w:.]+(?:\([^)\n]*\))?|[a-z]+) +)*(?:fun|va[lr])\b"
    rb"[^(={\n]*?(?:\([^=\n{]*\)\.)?`?(\w+)`?\s*(?:[(=:\n]|by\b|get\()",
    re.MULTILINE,
)
_EXTENSION = re.compile(rb"^\S.*?\.(\w+)\s*[(:=]", re.MULTILINE)
_BEFORE_TYPE = re.compile(rb"(\w+)\s*(?:\([^{}]*\)\s*)?(?::|=|\bby\b)[\w\s<,.:{(?]*\Z")
_REACH = 200


@lru_cache(maxsize=8192)
def spellings(word: str) -> tuple[str, ...]:
    """The words that Kotlin may have where Java has this one."""
    name = property_name(word)
    found = [word, name, f"is{word[3:]}" if name and word.startswith("set") else ""]
    found += [interface for interface, (method, _) in kotlin_libraries().interfaces.items() if method == word]
    if word.startswith("Firebase"):
        found.append(word.removeprefix("Firebase").lower())
    return tuple(filter(None, found))


def top_level_names(text: bytes) -> set[str]:
    """The functions and properties that begin a line."""
    return {name.decode() for name in _TOP_LEVEL.findall(text) + _EXTENSION.findall(text)}


def may_extend(text: bytes, name: bytes) -> bool:
    """A supertype follows a colon or a comma. So does a parameter's type, but that has a name before its colon."""
    for match in whole_word(name).finditer(text):
        before = text[max(match.start() - _REACH, 0) : match.start()].rstrip()
        if before.endswith((b",", b".", b"/")) and not before.rpartition(b"\n")[2].startswith(b"import"):
            return True
        if before.endswith(b":") and _ends_head(before[:-1].rstrip()):
            return True
    return False


def _ends_head(text: bytes) -> bool:
    return text.endswith((b")", b">")) or not {b"class", b"object", b"interface"}.isdisjoint(text.split()[-2:])


def declared_as(text: bytes, type_name: bytes) -> set[bytes]:
    """The names of the properties, functions and parameters whose type or value mentions the class."""
    starts = [match.start() for match in whole_word(type_name).finditer(text)]
    lines = [text[max(text.rfind(b"\n", 0, max(at - 16, 0)), at - _REACH, 0) : at] for at in starts]
    return {match[1] for line in lines for part in line.split(b",") if (match := _BEFORE_TYPE.search(part))}
