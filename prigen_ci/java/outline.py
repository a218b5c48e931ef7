"""A Java file becomes its declarations. Bodies are read when something asks for them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePosixPath

import tree_sitter_java
from tree_sitter import Language, Node, Parser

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
)
from prigen_ci.java.signatures import add_parameters, method_head
from prigen_ci.java.statements import Body, supertypes
from prigen_ci.limits import MAX_DEPTH, TOO_DEEP

_CLASSES = {f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type")}
_CONSTRUCTORS = ("constructor_declaration", "compact_constructor_declaration")


@cache
def _language() -> Language:
    return Language(tree_sitter_java.language())


def read_java(path: str, source: bytes) -> File:
    """The facts of a file, given as UTF-8 with LF line ends."""
    root = Parser(_language()).parse(source).root_node
    file = File(path)
    if _too_deep(root):
        file.problem = TOO_DEEP
        return file
    if root.has_error:
        file.problem = f"partly parsed: syntax error at line {_first_error(root)}"
    for node in children(root):
        _top_level(file, node)
    return file


def _too_deep(root: Node) -> bool:
    """Only a node with many descendants can be deep, so this visits few. A run of operators counts once."""
    stack = [(root, 0)]
    while stack:
        node, depth = stack.pop()
        if depth > MAX_DEPTH:
            return True
        run = node.type == "binary_expression"
        for child in node.named_children:
            if child.descendant_count + depth >= MAX_DEPTH:
                stack.append((child, depth if run and child.type == node.type else depth + 1))
    return False


def _first_error(node: Node) -> int:
    while not node.is_error and (child := next((each for each in node.children if each.has_error), None)):
        node = child
    return first_line(node)


def _top_level(file: File, node: Node) -> None:
    if node.type == "package_declaration":
        file.package = dotted(children(node)[-1])
    elif node.type == "import_declaration":
        _import(file, node)
    elif node.type in _CLASSES:
        _class(file, None, node)
    elif node.type == "ERROR":
        for child in children(node):
            _top_level(file, child)
    elif node.type in ("method_declaration", "local_variable_declaration", "field_declaration", *_CONSTRUCTORS):
        _member(_implicit_class(file), node)


def _import(file: File, node: Node) -> None:
    if parts := children(node):
        name = dotted(parts[0])
        if parts[-1].type == "asterisk":
            file.wildcards.append(name)
        else:
            file.imports[name.rpartition(".")[2]] = name


def _implicit_class(file: File) -> Class:
    """Holds the members of a compact source file, and those that a syntax error cut from their class."""
    name = PurePosixPath(file.path).stem
    if name not in file.top:
        file.top[name] = Class(name, file, None)
        file.classes.append(file.top[name])
    return file.top[name]


def _class(file: File, outer: Class | None, node: Node) -> None:
    owner = Class(field_text(node, "name"), file, outer, supertypes(node), tuple(annotations_of(node)))
    owner.interface = node.type == "interface_declaration"
    (outer.inner if outer else file.top)[owner.name] = owner
    file.classes.append(owner)
    if components := node.child_by_field_name("parameters"):
        _record(owner, components)
    for member in children(node.child_by_field_name("body")):
        _member(owner, member)


def _member(owner: Class, node: Node) -> None:
    kind = node.type
    if kind == "method_declaration" or kind in _CONSTRUCTORS:
        name = CONSTRUCTOR if kind in _CONSTRUCTORS else field_text(node, "name")
        owner.methods.setdefault(name, []).append(_add_body(owner, name, node, partial(_method, node)))
    elif kind in ("field_declaration", "constant_declaration", "local_variable_declaration"):
        _fields(owner, node)
    elif kind in _CLASSES:
        _class(owner.file, owner, node)
    elif kind == "enum_constant":
        name, own = field_text(node, "name"), TypeName(owner.name)
        _field(Field(name, owner, own, final=True), node, lambda body: body.new(node, own))
    elif kind in ("block", "static_initializer"):
        _add_body(owner, owner.name, node, partial(_initializer_block, owner.name, node), callable=False)
    elif kind in ("enum_body_declarations", "ERROR"):
        for child in children(node):
            _member(owner, child)


def _add_body(owner: Class, name: str, node: Node, load: Callable[[], Function], callable: bool = True) -> Method:
    method = Method(name, owner, first_line(node), last_line(node), node.text or b"", load, callable)
    owner.bodies.append(method)
    return method


def _method(node: Node) -> Function:
    function = method_head(node)
    function.load = partial(_statements, function, node.child_by_field_name("body"))
    return function


def _initializer_block(name: str, node: Node) -> Function:
    function = Function(name, first_line(node))
    function.load = partial(_statements, function, node)
    return function


def _statements(function: Function, node: Node | None) -> list[Statement]:
    body = Body(function)
    with body.scope(function.parameters):
        return body.statements(node)


def _fields(owner: Class, node: Node) -> None:
    written = type_name(node.child_by_field_name("type"))
    words = modifiers(node)
    final, private = owner.interface or "final" in words, "private" in words
    for declarator in node.children_by_field_name("declarator"):
        value = declarator.child_by_field_name("value")
        field = Field(field_text(declarator, "name"), owner, written, final, private)
        _field(field, declarator, partial(Body.expr, node=value) if value else None)


def _field(field: Field, node: Node, read: Callable[[Body], Expr] | None) -> None:
    field.owner.fields[field.name] = field
    if read:
        load = partial(_field_initializer, field.name, node, read)
        field.initializer = _add_body(field.owner, field.name, node, load, callable=False)


def _field_initializer(name: str, node: Node, read: Callable[[Body], Expr]) -> Function:
    function = Function(name, first_line(node))
    body = Body(function)
    function._body = [body.statement("do", node, lambda: [_store(name, read(body), function.line)])]
    return function


def _record(owner: Class, components: Node) -> None:
    """A record's components are fields, and its constructor assigns them."""
    function = Function(owner.name, first_line(components))
    add_parameters(function, components)
    stores = []
    for parameter in function.parameters:
        owner.fields[parameter.name] = Field(
            parameter.name, owner, parameter.type or TypeName("Object"), final=True, component=True
        )
        stores.append(_store(parameter.name, Expr("local", variable=parameter), function.line))
    function._body = [Statement("do", function.line, last_line(components), function, stores)]
    owner.methods[CONSTRUCTOR] = [_add_body(owner, CONSTRUCTOR, components, lambda: function)]


def _store(name: str, value: Expr, line: int) -> Expr:
    return Expr("assign", "=", Expr("member", name, Expr("this"), line=line), (value,), line)
