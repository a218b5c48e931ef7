"""Cheap looks at a file's text, which spare parsing it. They may say yes wrongly, but never no."""

from __future__ import annotations

import re
from collections.abc import Set
from functools import lru_cache
from typing import Literal, NamedTuple

from prigen_ci.java.tokens import NOT_CODE

WORD_BYTES = bytes(byte if chr(byte).isalnum() or byte in b"_$" or byte > 127 else 32 for byte in range(256))
_IN_A_WORD = frozenset(bytes([byte]) for byte in range(128) if chr(byte).isalnum() or chr(byte) == "_")
_AFTER_NO_FIELD = _IN_A_WORD | {b"("}
_AFTER_NO_TYPE = _IN_A_WORD | {b"."}
_AFTER_NO_SUPERTYPE = (b";", b")", b">")
_BEFORE_CALLS = tuple(bytes([each]) for each in b".;{}(=,!+&|")
_REACH = 300
"""How many bytes before a member's name its receiver is looked for."""
_DECLARES = (b"class", b"interface", b"enum", b"record", b"object", b"typealias", b'JvmName("')
_NO_NAMES = {b"extends", b"implements", b"instanceof", b"is", b"to", b"and", b"for", b"in", b"of", b"class"}
_DECLARED = re.compile(rb"(?:<[^;(){}=]*?>)?(?:,[\w\s,]*>)?[>\[\]]*(?:\s*\.\.\.)?\s+(\w+)")
_CLASS_NAME = re.compile(rb"\b(?:class|interface|enum|record)\s+([\w$]+)\s*(?:[<(]|extends\b|implements\b)")
_COMMENT_LINE = re.compile(rb"\n[ \t]*//[^\n]*(?=\n)")
_INHERITS = re.compile(rb"extends|implements").search
_STATIC_IMPORT = re.compile(rb"import(?:\s++static\b|\s*+/)[^;]*+")
_BODY_FOLLOWS = re.compile(rb"""\s*+(?=[(</])(?:[^{};"'/]++|%b|/)*+\{""" % NOT_CODE.pattern, re.DOTALL)
_CALLED = re.compile(rb"\s*[(/]")
_ASSIGNED = re.compile(rb"[\s)]*(?:[\[/]|(?:[-+*%&|^]|<<|>>>?)?=(?!=))")
_UNTYPED_BEFORE = re.compile(rb"\b(?:va[rl]|[A-Z])\s+$")
_UNTYPED_AFTER = re.compile(rb"[\w\s,]*+\)?\s*->")


Standing = Literal["apart", "names", "inside"]
"""Whether a file names a member's class or its kin, and whether its code can use the member without a receiver."""


class Member(NamedTuple):
    """What a search looks for."""

    name: str
    form: Literal["field", "method", "any"] = "any"
    """How Java uses it. A constructor goes by its class's name, which can stand in any form."""
    called: bool = False
    """Kotlin cannot use it as a property."""
    holders: Set[bytes] = frozenset()
    """Its class's name, and the names declared with that type."""


def words_of(text: bytes) -> set[bytes]:
    """A dollar sign is part of a name in Java, and stands before one in a Kotlin string."""
    spaced = text.translate(WORD_BYTES)
    words = set(spaced.split())
    return words.union(spaced.replace(b"$", b" ").split()) if b"$" in text else words


def places(text: bytes, word: bytes, not_before: Set[bytes] = _IN_A_WORD) -> list[int]:
    """Where the whole word begins, unless one of those bytes follows it."""
    found = []
    at = text.find(word)
    while at >= 0:
        end = at + len(word)
        if text[end : end + 1] not in not_before and text[at - 1 : at] not in _IN_A_WORD:
            found.append(at)
        at = text.find(word, at + 1)
    return found


def has_word(text: bytes, word: bytes) -> bool:
    return bool(places(text, word))


def _before(text: bytes, at: int) -> bytes:
    return text[at - _REACH if at > _REACH else 0 : at].rstrip()


def may_call(text: bytes, name: bytes) -> bool:
    """With arguments, as a reference, or with a comment in the way."""
    return any(_is_call(text, at + len(name), _before(text, at)) for at in places(text, name))


def _is_call(text: bytes, end: int, before: bytes) -> bool:
    return bool(_CALLED.match(text, end)) or before.endswith((b"::", b">", b"/"))


def may_assign(text: bytes, name: bytes) -> bool:
    return any(_ASSIGNED.match(text, at + len(name)) for at in places(text, name))


def may_declare(text: bytes, name: bytes) -> bool:
    return any(_before(text, at).endswith(_DECLARES) for at in places(text, name))


def may_define(text: bytes, method: bytes) -> bool:
    """A call mostly follows a dot or an operator, and a definition its type or a comment."""
    befores = (_before(text, at) for at in places(text, method))
    return any(not each.endswith(_BEFORE_CALLS) or _ends_in_comment(each) for each in befores)


@lru_cache(maxsize=4096)
def _places_as_type(text: bytes, name: bytes) -> list[int]:
    return places(text, name, _AFTER_NO_TYPE)


def heirs(text: bytes, name: bytes) -> set[str] | None:
    """The classes that may extend the named one. None if it takes parsing to tell."""
    found: set[str] = set()
    for at in _places_as_type(text, name):
        if text.startswith(_AFTER_NO_SUPERTYPE, at + len(name)):
            continue
        before = _before(text, at)
        head = before[max(before.rfind(b"{"), before.rfind(b";"), before.rfind(b"}")) + 1 :]
        if _INHERITS(head) or _only_lists(head):
            code = _COMMENT_LINE.sub(b"", head.rpartition(b"*/")[2])
            names = _CLASS_NAME.findall(code)
            if len(names) != 1 or b"/" in code:
                return None
            found.add(names[0].decode())
    return found


def may_extend_anonymously(text: bytes, name: bytes) -> bool:
    made = (at for at in _places_as_type(text, name) if _before(text, at).endswith((b"new", b".", b"/")))
    return any(_BODY_FOLLOWS.match(text, at + len(name)) for at in made)


def _only_lists(head: bytes) -> bool:
    """Whether a list of supertypes may have begun further back than is looked."""
    return len(head) > _REACH - 50 and head.endswith((b",", b".")) and b"(" not in head and b"*" not in head


def declared_as(text: bytes, type_name: bytes) -> set[bytes]:
    """The names of the fields, methods and variables whose type is, or holds, the named one."""
    matches = (_DECLARED.match(text, at + len(type_name)) for at in _places_as_type(text, type_name))
    return {match[1] for match in matches if match} - _NO_NAMES


def may_use(text: bytes, member: Member, standing: Standing) -> bool:
    name, form = member.name.encode(), member.form
    for at in places(text, name, _AFTER_NO_FIELD if form == "field" else _IN_A_WORD):
        before = _before(text, at)
        is_shaped = form != "method" or _is_call(text, at + len(name), before)
        if is_shaped and _may_be_receiver(text, before, member.holders, standing):
            return True
    return False


def _may_be_receiver(text: bytes, before: bytes, holders: Set[bytes], standing: Standing) -> bool:
    if not before.endswith((b".", b"::", b">")):
        return standing == "inside" or (standing == "names" and _ends_in_comment(before))
    receiver = before.rstrip(b".:").rstrip()
    words = receiver[receiver.rfind(b";") + 1 :].translate(WORD_BYTES)
    word = words[words.rfind(b" ") + 1 :]
    if not word or _ends_in_comment(receiver):
        return standing != "apart" or not holders.isdisjoint(words.split())
    return word in holders or (standing != "apart" and word in (b"this", b"super")) or _is_inferred(text, word)


def _ends_in_comment(text: bytes) -> bool:
    return text.endswith(b"*/") or text.rfind(b"//") > text.rfind(b"\n")


def static_imports(text: bytes) -> set[str]:
    """Their words."""
    return {word.decode(errors="replace") for word in words_of(b" ".join(_STATIC_IMPORT.findall(text)))}


@lru_cache(maxsize=4096)
def _is_inferred(text: bytes, variable: bytes) -> bool:
    """Whether a variable of this name may be declared without its type, or with a type variable."""
    if variable[:1].isupper():
        return False
    for at in places(text, variable, _AFTER_NO_TYPE):
        end = at + len(variable)
        if _UNTYPED_BEFORE.search(text[max(at - 8, 0) : at]) or _UNTYPED_AFTER.match(text, end, end + 40):
            return True
    return False
