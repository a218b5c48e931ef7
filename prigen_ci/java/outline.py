"""A Java file becomes its declarations. A member that is written in the usual way is parsed only when it is used."""

from __future__ import annotations

from functools import partial

from tree_sitter import Node

from prigen_ci.facts.code import Function, Statement
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field, File, Method
from prigen_ci.java.declarations import Declarations, field_initializer, statements_of
from prigen_ci.java.header import read_header
from prigen_ci.java.members import Unusual, members
from prigen_ci.java.nodes import children
from prigen_ci.java.parser import Syntax, parse_members
from prigen_ci.java.plain_heads import Head, plain_class, plain_function, written_type
from prigen_ci.java.signatures import method_head

_MAX_NESTED = 50


def read_java(path: str, source: bytes) -> File:
    """The facts of a file, given as UTF-8 with LF line ends."""
    try:
        return _Skimmer(path, source).read()
    except Unusual:
        return read_whole(path, source)


def read_whole(path: str, source: bytes) -> File:
    syntax = Syntax(source)
    file = File(path, problem=syntax.problem)
    for node in children(syntax.whole()):
        Declarations(file).top_level(node)
    return file


class _Skimmer:
    def __init__(self, path: str, source: bytes) -> None:
        self._source, self._syntax, header = source, Syntax(source), read_header(source)
        self._file = File(path, header.package, header.imports, header.wildcards, problem=self._syntax.problem)
        self._members = members(source, header.end)
        self._declarations = Declarations(self._file)
        self._open: list[Class] = []

    def read(self) -> File:
        line, counted, source, owners = 1, 0, self._source, self._open
        for kind, head, end in self._members:
            start = head.start("name" if kind == "field" else "modifiers")
            line, counted = line + source.count(b"\n", counted, start), start
            if kind == "class":
                self._class(head, source[start:end], line)
            elif not owners:
                raise Unusual
            elif kind == "method":
                self._method(owners[-1], head, start, end, line)
            elif kind == "field":
                self._field(owners[-1], head, start, end, line)
            elif kind == "end":
                owners.pop()
            elif end > start + len(";"):
                self._other(owners[-1], source[start:end], line)
        if owners:
            raise Unusual
        return self._file

    def _class(self, head: Head, text: bytes, line: int) -> None:
        outer = self._open[-1] if self._open else None
        if len(self._open) > _MAX_NESTED:
            raise Unusual
        if owner := plain_class(head, self._file, outer):
            self._open.append(self._declarations.place(owner))
        elif len(nodes := parse_members(text + b"\n}", line)) == 1:
            self._open.append(self._declarations.add_class(outer, nodes[0]))
        else:
            raise Unusual

    def _other(self, owner: Class, text: bytes, line: int) -> None:
        if not (nodes := parse_members(text, line)):
            raise Unusual
        for node in nodes:
            self._declarations.add_member(owner, node)

    def _method(self, owner: Class, head: Head, start: int, end: int, line: int) -> None:
        name, text, kind = head["name"].decode(), self._source[start:end], "method_declaration"
        if not head["type"]:
            if name != owner.name:
                raise Unusual
            name, kind = CONSTRUCTOR, "constructor_declaration"
        load = partial(_function, self._syntax, head, end, line, kind)
        method = Method(name, owner, line, line + text.count(b"\n"), text, load)
        owner.methods.setdefault(name, []).append(method)
        owner.bodies.append(method)

    def _field(self, owner: Class, head: Head, start: int, end: int, line: int) -> None:
        name, words = head["name"].decode(), head["modifiers"].split()
        written = written_type(head["type"])
        field = Field(name, owner, written, owner.interface or b"final" in words, b"private" in words)
        owner.fields[name] = field
        if head["field"] == b"=":
            text = self._source[start : end - 1].rstrip()
            load = partial(_initializer, self._syntax, field, head, end, line)
            field.initializer = Method(name, owner, line, line + text.count(b"\n"), text, load, False)
            owner.bodies.append(field.initializer)


def _function(syntax: Syntax, head: Head, end: int, line: int, kind: str) -> Function:
    start, function = head.start("modifiers"), plain_function(head, line)
    if function is None:
        heads = parse_members(syntax.source[start : head.end()] + b"}" * (end > head.end()), line)
        node = heads[0] if heads else syntax.member(start, end, line, kind)
        function = method_head(node) if node else Function("", line)
    function.load = lambda: _body(function, syntax.member(start, end, line, kind))
    return function


def _body(function: Function, method: Node | None) -> list[Statement]:
    return statements_of(function, method.child_by_field_name("body") if method else None)


def _initializer(syntax: Syntax, field: Field, head: Head, end: int, line: int) -> Function:
    """A value that cannot be read counts as null."""
    start = head.start("type")
    node = syntax.member(
        start, end, line - syntax.source.count(b"\n", start, head.start("name")), "variable_declarator"
    )
    return field_initializer(field, node or parse_members(b"A a;", line)[0])
