"""Cheap looks at a Kotlin file's text, which spare parsing it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from functools import lru_cache

from prigen_ci.catalog.kotlin import kotlin_libraries
from prigen_ci.facts.properties import property_name
from prigen_ci.program.mentions import words_of

_TOP_LEVEL = re.compile(
    rb"^(?:(?:@[\w:.]+(?:\([^)\n]*\))?|[a-z]+) +)*(?:fun|va[lr])\b"
    rb"[^(={\n]*?(?:\([^=\n{]*\)\.)?`?(\w+)`?\s*(?:[(=:\n]|by\b|get\()",
    re.MULTILINE,
)
_EXTENSION = re.compile(rb"^\S.*?\.(\w+)\s*[(:=]", re.MULTILINE)
_NOT_CODE = re.compile(rb"import |package |[ \t]*(?://|\* )")
_CALLED = re.compile(rb"`?\s*[({<]| [\w\"]")
_CLASS = re.compile(rb"(?<!::)\b(?:class|interface|object)\b(?= *[\w:`])(?![^\n]*\*/)")
_PARENTHESES = re.compile(rb"\([^()]*\)|//[^\n]*|/\*[^*]*(?:\*(?!/)[^*]*)*\*/")
_TYPED_BEFORE = re.compile(rb"(?:\b(\w++)|\))\s*+:(?:[\w\s<.?(]|(?<=\w), (?=[A-Z]|\Z)|\) ->)*+\Z")
_FUNCTION = re.compile(rb"fun [^(]*?(\w+)\(")
_MEMBER = re.compile(rb"\n(?: {0,4}|\t)(?:[@\w]+ )*?(?=(?:va[lr]|fun) )")
_INFERRED = re.compile(rb"va[lr] (?:[\w<>]+\.)?(\w+)\s*(?:=|by\b|get\()|fun [^(]*?(\w+)\([^{]*?\)\s*=")
_RECEIVER = re.compile(rb"\b(\w++)(?:!!)?\s*+(?:\??\.|::)\Z")
_LABELS = re.compile(rb"\s*(?::|=(?!=))")
_REACH = 120
_LONGEST_HEAD = 4000
_INFERENCES = 2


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


@lru_cache(maxsize=4096)
def _whole_word(word: bytes) -> re.Pattern[bytes]:
    """The pattern begins with the word, which makes the search fast."""
    escaped = re.escape(word)
    return re.compile(rb"%b(?!\w)(?<!\w%b)" % (escaped, escaped))


def mentions(text: bytes, word: bytes) -> Iterator[re.Match[bytes]]:
    """Where the word stands, outside imports and comment lines."""
    for match in _whole_word(word).finditer(text):
        if not _NOT_CODE.match(text, text.rfind(b"\n", 0, match.start()) + 1):
            yield match


def may_call(text: bytes, name: bytes) -> bool:
    return any(_is_call(text, each) for each in mentions(text, name))


def _is_call(text: bytes, mention: re.Match[bytes]) -> bool:
    """With parentheses or a lambda, as a reference, or between its operands."""
    return bool(_CALLED.match(text, mention.end())) or text.endswith(b"::", 0, mention.start())


def may_extend(text: bytes, name: bytes) -> bool:
    return any(
        _in_supertypes(text[max(each.start() - _LONGEST_HEAD, 0) : each.start()]) for each in mentions(text, name)
    )


def _in_supertypes(before: bytes) -> bool:
    """Whether the text ends in the head of a class, after its parameters."""
    if not before.rstrip().endswith((b":", b",", b".", b"/")):
        return False
    heads = list(_CLASS.finditer(before))
    if not heads:
        return len(before) == _LONGEST_HEAD and before.count(b")") > before.count(b"(")
    head, count = before[heads[-1].end() :], 1
    while count:
        head, count = _PARENTHESES.subn(b"", head)
    return b":" in head and b"(" not in head and b"{" not in head


def declared_as(text: bytes, type_name: bytes) -> set[bytes]:
    """The names that are declared with the class, and the members whose type may be inferred from those."""
    found = {type_name}
    for each in mentions(text, type_name):
        if typed := _TYPED_BEFORE.search(text, max(each.start() - _REACH, 0), each.start()):
            found.add(typed[1] or _function_before(text, typed.start()))
    for _ in range(_INFERENCES):
        found |= {name for name, words in _inferred_members(text) if not words.isdisjoint(found)}
    return found - {type_name, b""}


def _function_before(text: bytes, at: int) -> bytes:
    match = _FUNCTION.match(text, max(text.rfind(b"fun ", 0, at), 0))
    return match[1] if match else b""


@lru_cache(maxsize=1024)
def _inferred_members(text: bytes) -> list[tuple[bytes, set[bytes]]]:
    """Each property or function without a written type, and the words of its value."""
    members = (_INFERRED.match(each) for each in _MEMBER.split(text))
    return [(each[1] or each[2], words_of(each.string)) for each in members if each]


def may_use(text: bytes, word: bytes, holders: Set[bytes], called: bool, in_reach: bool) -> bool:
    """Whether the text may use a member. `in_reach` tells that a holder is near enough to infer a type from."""
    for mention in mentions(text, word):
        if _is_call(text, mention) if called else not _is_declared(text, mention):
            receiver = _RECEIVER.search(text, max(mention.start() - _REACH, 0), mention.start())
            name = receiver[1] if receiver else b""
            if name in holders or (in_reach and not name[:1].isupper()):
                return True
    return False


def _is_declared(text: bytes, mention: re.Match[bytes]) -> bool:
    """Whether the word names a new variable, a parameter or an argument."""
    before = text[max(mention.start() - 40, 0) : mention.start()].rstrip()
    labels = before.endswith((b"(", b",")) and _LABELS.match(text, mention.end())
    return bool(labels) or before.endswith((b" val", b" var"))
