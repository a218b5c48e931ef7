"""A Kotlin file becomes its declarations. Bodies are read when something asks for them."""

from __future__ import annotations

from pathlib import PurePosixPath

from tree_sitter import Node

from prigen_ci.facts.declarations import Class, File
from prigen_ci.facts.properties import facade_name
from prigen_ci.kotlin.members import Bind, Members
from prigen_ci.kotlin.signatures import supertypes, type_variables
from prigen_ci.kotlin.syntax import Syntax, after, child, children, first_line, last_line

_CLASSES = ("class_declaration", "object_declaration")
_MEMBERS = {
    "function_declaration": Members.function,
    "property_declaration": Members.property,
    "secondary_constructor": Members.secondary_constructor,
    "enum_entry": Members.enum_entry,
}


def read_kotlin(path: str, syntax: Syntax, bind: Bind) -> File:
    file = File(path, unreadable=list(syntax.unreadable), kotlin=True)
    _Outline(file, syntax, bind).top_level(syntax.root)
    return file


class _Outline:
    def __init__(self, file: File, syntax: Syntax, bind: Bind) -> None:
        self._file = file
        self._syntax = syntax
        self._bind = bind

    def top_level(self, parent: Node) -> None:
        for node in _members_of(parent):
            try:
                self._top_level_member(node)
            except Exception as error:
                self._file.give_up(error, first_line(node), last_line(node))

    def _top_level_member(self, node: Node) -> None:
        kind = node.type
        if kind == "import":
            self._import(node)
        elif kind == "package_header":
            self._file.package = self._dotted(node)
        elif kind in _CLASSES:
            self._class(None, node)
        elif kind == "type_alias" and (meant := after(node, "=")):
            self._declare(self._syntax.name(child(node, "identifier")), None).alias = self._syntax.type(meant)
        elif kind in _MEMBERS:
            _MEMBERS[kind](Members(self._syntax, self._facade(), self._bind), node)

    def _dotted(self, node: Node) -> str:
        return ".".join(map(self._syntax.name, children(child(node, "qualified_identifier"))))

    def _import(self, node: Node) -> None:
        name = self._dotted(node)
        if child(node, "*"):
            self._file.wildcards.append(name)
        else:
            self._file.imports[self._syntax.name(after(node, "as")) or name.rpartition(".")[2]] = name

    def _facade(self) -> Class:
        """The class in which Java finds the file's top-level functions and properties."""
        if not self._file.facade:
            name = facade_name(PurePosixPath(self._file.path).stem, self._syntax.source)
            self._file.facade = self._file.top.get(name) or self._declare(name, None)
            self._file.facade.singleton = True
        return self._file.facade

    def _declare(self, name: str, outer: Class | None) -> Class:
        owner = (outer.inner if outer else self._file.top)[name] = Class(name, self._file, outer)
        self._file.classes.append(owner)
        return owner

    def _class(self, outer: Class | None, node: Node) -> None:
        owner = self._declare(self._syntax.name(node.child_by_field_name("name")), outer)
        owner.supertypes = [written for written, _ in supertypes(self._syntax, node)]
        owner.annotations = self._syntax.annotated(node)
        owner.variables = type_variables(self._syntax, node)
        owner.is_data = b"data" in self._syntax.modifiers(node)
        owner.interface = child(node, "interface") is not None
        if node.type == "object_declaration":
            owner.inner["INSTANCE"], owner.singleton = owner, True
        self._body(owner, node)

    def _body(self, owner: Class, node: Node) -> None:
        members = _members_of(child(node, "class_body", "enum_class_body"))
        reader = Members(self._syntax, owner, self._bind, static=node.type == "companion_object")
        reader.primary_constructor(node, members)
        for member in members:
            try:
                self._member(owner, reader, member)
            except Exception as error:
                self._file.give_up(error, first_line(member), last_line(member))

    def _member(self, owner: Class, reader: Members, node: Node) -> None:
        kind = node.type
        if kind in _MEMBERS:
            _MEMBERS[kind](reader, node)
        elif kind in _CLASSES:
            self._class(owner, node)
        elif kind == "companion_object":
            # Its members are the class's static ones.
            owner.inner[self._syntax.name(node.child_by_field_name("name")) or "Companion"] = owner
            self._body(owner, node)


def _members_of(body: Node | None) -> list[Node]:
    return [each for node in children(body) for each in (_members_of(node) if node.type == "ERROR" else [node])]
