"""Reads the head of a class or method that is written in the plainest way. The parser would take five times as long."""

from __future__ import annotations

import re
from functools import lru_cache

from prigen_ci.facts.code import Function, TypeName, Variable
from prigen_ci.facts.declarations import Class, File
from prigen_ci.java.nodes import INFERRED, UNKNOWN, type_name
from prigen_ci.java.parser import parse_members

_TYPE = rb"[\w.]++(?:<[\w\s.,?<>]{1,200}>)?(?:\[\])*+"
_PARAMETER = re.compile(rb"\s*+(?:(?:final|@\w++)\s++)*+(%b)\s++(\w++)\s*+[,)]" % _TYPE)
_CLASS = re.compile(rb" (\w++)(?: extends ([\w.]++))?(?: implements ([\w.]++(?:, [\w.]++)*+))?\s*+\{")
_ANNOTATION = re.compile(r"@(?:\w++\.)*+(\w++)")

Head = re.Match[bytes]
"""As members.py found it."""


@lru_cache(maxsize=4096)
def written_type(written: bytes) -> TypeName:
    if written.isalnum():
        return TypeName(written.decode())
    nodes = parse_members(written + b" a;")
    return type_name(nodes[0].child_by_field_name("type")) if nodes else UNKNOWN


def plain_class(head: Head, file: File, outer: Class | None) -> Class | None:
    rest = _CLASS.fullmatch(head.string, head.end("keyword"), head.end())
    annotations = _annotations(head)
    if not rest or annotations is None or head["keyword"] not in (b"class", b"interface"):
        return None
    name, *parents = b" ".join(rest.groups(b"")).decode().replace(",", "").split()
    return Class(name, file, outer, list(map(TypeName, parents)), tuple(annotations), head["keyword"] == b"interface")


def plain_function(head: Head, line: int) -> Function | None:
    """`line` is that of its first modifier."""
    annotations, parameters = _annotations(head), _parameters(head["parameters"])
    if annotations is None or parameters is None:
        return None
    line += head.string.count(b"\n", head.start("modifiers"), head.start("name"))
    returns, words = written_type(head["type"]) if head["type"] else None, head["modifiers"].split()
    function = Function(head["name"].decode(), line, parameters, returns, annotations)
    function.abstract, function.throws = head["method"] == b";", bool(head["throws"])
    function.private, function.static = b"private" in words, b"static" in words
    for parameter in parameters:
        parameter.parameter_of = function
    return function


def _annotations(head: Head) -> dict[str, str] | None:
    modifiers = head["modifiers"].decode("latin-1")
    return None if "(" in modifiers else dict.fromkeys(_ANNOTATION.findall(modifiers), "")


def _parameters(parentheses: bytes) -> list[Variable] | None:
    found, at = [], 2 if parentheses == b"()" else 1
    while match := _PARAMETER.match(parentheses, at):
        written, at = written_type(match[1]), match.end()
        if written is UNKNOWN or written.name in INFERRED or match[2] == b"this":
            return None
        found.append(Variable(match[2].decode(), written))
    return found if at == len(parentheses) else None
