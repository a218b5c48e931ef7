"""Cheap looks at a file's text, which spare parsing it. They may say yes wrongly, but never no."""

from __future__ import annotations

import re
from collections.abc import Set
from functools import lru_cache

_WORD_BYTES = bytes(byte if chr(byte).isalnum() or byte in b"_$" or byte > 127 else 32 for byte in range(256))
_REACH = 300
"""How many bytes before a member's name its receiver is looked for."""
_DECLARES = (b"class", b"interface", b"enum", b"record", b"object", b"typealias", b'JvmName("')
_NO_NAMES = {b"extends", b"implements", b"instanceof", b"is", b"to", b"and", b"for", b"in", b"of", b"class"}


def words_of(text: bytes) -> set[bytes]:
    """A dollar sign is part of a name in Java, and stands before one in a Kotlin string."""
    spaced = text.translate(_WORD_BYTES)
    words = set(spaced.split())
    return words.union(spaced.replace(b"$", b" ").split()) if b"$" in text else words


@lru_cache(maxsize=4096)
def whole_word(word: bytes) -> re.Pattern[bytes]:
    """The pattern begins with the word, which makes the search fast."""
    escaped = re.escape(word)
    return re.compile(rb"%b(?!\w)(?<!\w%b)" % (escaped, escaped))


def _before(text: bytes, word: bytes) -> list[bytes]:
    return [
        text[max(at - _REACH, 0) : at].rstrip() for match in whole_word(word).finditer(text) for at in [match.start()]
    ]


def may_declare(text: bytes, name: bytes) -> bool:
    return any(each.endswith(_DECLARES) for each in _before(text, name))


def may_extend(text: bytes, name: bytes) -> bool:
    heads = (each[max(each.rfind(b"{"), each.rfind(b";"), each.rfind(b"}")) + 1 :] for each in _before(text, name))
    return any(b"extends" in head or b"implements" in head or _only_lists(head) for head in heads)


def _only_lists(head: bytes) -> bool:
    """Whether a list of supertypes may have begun further back than is looked."""
    return len(head) > _REACH - 50 and head.endswith((b",", b".")) and b"(" not in head and b"*" not in head


def declared_as(text: bytes, type_name: bytes) -> set[bytes]:
    """The names of the fields, methods and variables whose type is, or holds, the named one."""
    pattern = rb"%b\b(?:<[^;(){}=]*?>)?(?:,[\w\s,]*>)?[>\[\]]*(?:\s*\.\.\.)?\s+(\w+)" % re.escape(type_name)
    return set(re.findall(pattern, text)) - _NO_NAMES


def may_use(text: bytes, name: bytes, holders: Set[bytes], names_class: bool) -> bool:
    """Whether the text may use a member. `holders` are its class's name, and the names declared with that type."""
    return any(_may_be_receiver(text, each, holders, names_class) for each in _before(text, name))


def _may_be_receiver(text: bytes, before: bytes, holders: Set[bytes], names_class: bool) -> bool:
    if not before.endswith((b".", b"::", b">")):
        return names_class
    receiver = before.rstrip(b".:").rstrip()
    words = receiver[receiver.rfind(b";") + 1 :].translate(_WORD_BYTES).split()
    if not words or not receiver.endswith(words[-1]) or b"//" in receiver[receiver.rfind(b"\n") + 1 :]:
        return names_class or not holders.isdisjoint(words)
    word = words[-1]
    return word in holders or (names_class and word in (b"this", b"super")) or _is_inferred(text, word)


@lru_cache(maxsize=4096)
def _is_inferred(text: bytes, variable: bytes) -> bool:
    """Whether a variable of this name may be declared without its type, or with a type variable."""
    if variable[:1].isupper():
        return False
    for match in whole_word(variable).finditer(text):
        before, after = text[max(match.start() - 8, 0) : match.start()], text[match.end() : match.end() + 40]
        if _UNTYPED_BEFORE.search(before) or _UNTYPED_AFTER.match(after):
            return True
    return False


_UNTYPED_BEFORE = re.compile(rb"\b(?:va[rl]|[A-Z])\s+$")
_UNTYPED_AFTER = re.compile(rb"[\w\s,]*\)?\s*->")
