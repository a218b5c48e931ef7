"""Parsed Java becomes classes, methods and fields. Bodies are read when something asks for them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath

from tree_sitter import Node

from prigen_ci.facts.code import Expr, Function, Statement, TypeName
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field, File, Method
from prigen_ci.java.nodes import (
    annotations_of,
    children,
    dotted,
    field_text,
    first_line,
    last_line,
    modifiers,
    type_name,
    type_variables,
)
from prigen_ci.java.signatures import add_parameters, method_head
from prigen_ci.java.statements import Body, supertypes

_CLASSES = {f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type")}
_CONSTRUCTORS = ("constructor_declaration", "compact_constructor_declaration")
_FIELDS = ("field_declaration", "constant_declaration", "local_variable_declaration")


class Declarations:
    def __init__(self, file: File) -> None:
        self._file = file

    def top_level(self, node: Node) -> None:
        kind = node.type
        if kind == "import_declaration":
            self._import(children(node))
        elif kind == "package_declaration":
            self._file.package = dotted(children(node)[-1])
        elif kind in _CLASSES:
            self.add_class(None, node)
        elif kind == "ERROR":
            for child in children(node):
                self.top_level(child)
        elif kind in ("method_declaration", *_FIELDS, *_CONSTRUCTORS):
            self.add_member(self._implicit_class(), node)

    def _import(self, parts: list[Node]) -> None:
        if parts and parts[-1].type == "asterisk":
            self._file.wildcards.append(dotted(parts[0]))
        elif parts:
            name = dotted(parts[0])
            self._file.imports[name.rpartition(".")[2]] = name

    def _implicit_class(self) -> Class:
        """Holds the members of a compact source file, and those that a syntax error cut from their class."""
        file, name = self._file, PurePosixPath(self._file.path).stem
        if name not in file.top:
            file.top[name] = Class(name, file, None)
            file.classes.append(file.top[name])
        return file.top[name]

    def place(self, owner: Class) -> Class:
        (owner.outer.inner if owner.outer else self._file.top)[owner.name] = owner
        self._file.classes.append(owner)
        return owner

    def add_class(self, outer: Class | None, node: Node) -> Class:
        owner = Class(field_text(node, "name"), self._file, outer, supertypes(node), tuple(annotations_of(node)))
        owner.variables = type_variables(node)
        owner.interface = node.type == "interface_declaration"
        self.place(owner)
        if components := node.child_by_field_name("parameters"):
            self._record(owner, components)
        for member in children(node.child_by_field_name("body")):
            self.add_member(owner, member)
        return owner

    def add_member(self, owner: Class, node: Node) -> None:
        kind = node.type
        if kind == "method_declaration" or kind in _CONSTRUCTORS:
            name = CONSTRUCTOR if kind in _CONSTRUCTORS else field_text(node, "name")
            owner.methods.setdefault(name, []).append(self._add(owner, name, node, partial(_method, node)))
        elif kind in _FIELDS:
            self._fields(owner, node)
        elif kind in _CLASSES:
            self.add_class(owner, node)
        elif kind == "enum_constant":
            self._field(Field(field_text(node, "name"), owner, TypeName(owner.name), final=True), node, has_value=True)
        elif kind in ("block", "static_initializer"):
            self._add(owner, owner.name, node, partial(_initializer_block, owner.name, node), callable=False)
        elif kind in ("enum_body_declarations", "ERROR"):
            for child in children(node):
                self.add_member(owner, child)

    def _add(self, owner: Class, name: str, node: Node, load: Callable[[], Function], callable: bool = True) -> Method:
        line, end_line = node.start_point[0] + 1, node.end_point[0] + 1
        method = Method(name, owner, line, end_line, node.text or b"", load, callable)
        owner.bodies.append(method)
        return method

    def _fields(self, owner: Class, node: Node) -> None:
        written, words = type_name(node.child_by_field_name("type")), modifiers(node)
        final, private = owner.interface or "final" in words, "private" in words
        for declarator in node.children_by_field_name("declarator"):
            field = Field(field_text(declarator, "name"), owner, written, final, private)
            self._field(field, declarator, has_value=declarator.child_by_field_name("value") is not None)

    def _field(self, field: Field, node: Node, has_value: bool) -> None:
        field.owner.fields[field.name] = field
        if has_value:
            load = partial(field_initializer, field, node)
            field.initializer = self._add(field.owner, field.name, node, load, callable=False)

    def _record(self, owner: Class, components: Node) -> None:
        """A record's components are fields, and its constructor assigns them."""
        function = Function(owner.name, first_line(components))
        add_parameters(function, components)
        stores = []
        for each in function.parameters:
            owner.fields[each.name] = Field(
                each.name, owner, each.type or TypeName("Object"), final=True, component=True
            )
            stores.append(_store(each.name, Expr("local", variable=each), function.line))
        function._body = [Statement("do", function.line, last_line(components), function, stores)]
        owner.methods[CONSTRUCTOR] = [self._add(owner, CONSTRUCTOR, components, lambda: function)]


def _method(node: Node) -> Function:
    function = method_head(node)
    function.load = lambda: statements_of(function, node.child_by_field_name("body"))
    return function


def _initializer_block(name: str, node: Node) -> Function:
    function = Function(name, first_line(node))
    function.load = lambda: statements_of(function, node)
    return function


def field_initializer(field: Field, node: Node) -> Function:
    """The node is a declarator, or an enum's constant."""
    function = Function(field.name, first_line(node))
    body = Body(function, node)

    def stored() -> list[Expr]:
        value = body.new(node, field.type) if node.type == "enum_constant" else body.parts(node, "value")[0]
        return [_store(field.name, value, function.line)]

    function._body = [body.statement("do", node, stored)]
    return function


def statements_of(function: Function, node: Node | None) -> list[Statement]:
    if node is None:
        return []
    body = Body(function, node)
    with body.scope(function.parameters):
        return body.statements(node)


def _store(name: str, value: Expr, line: int) -> Expr:
    return Expr("assign", "=", Expr("member", name, Expr("this"), line=line), (value,), line)
