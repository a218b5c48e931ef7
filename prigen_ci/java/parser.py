"""Parses a Java file, whole or one member at a time. Most members are never needed."""

from __future__ import annotations

import re
from functools import cache

from tree_sitter import Node, Parser, Point, Range

from prigen_ci.java.nodes import JAVA, first_line
from prigen_ci.limits import MAX_DEPTH, TOO_DEEP

_MARGIN = re.compile(rb"\n[ \t]++(?://[^\n*]*+(?=\n))?")
_NO_END = Point(2**31 - 1, 0)


@cache
def _parser() -> Parser:
    return Parser(JAVA)


def _parse(source: bytes, line: int = 1) -> Node:
    """Parses text that begins in this line of its file."""
    parser = _parser()
    parser.included_ranges = [Range(Point(line - 1, 0), _NO_END, 0, len(source))]
    return parser.parse(source).root_node


def _in_a_class(text: bytes, line: int) -> Node:
    return _parse(b"class A{%b\n}" % text, line)


def _without_margins(text: bytes) -> bytes:
    """Indentation and lines of comment are nearly half of what the parser would read."""
    return text if b'"""' in text else _MARGIN.sub(b"\n", text)


def parse_members(text: bytes, line: int = 1) -> list[Node]:
    """Text from inside a class. It gives nothing unless it is sound by itself."""
    root = _in_a_class(text, line)
    body = None if _problem(root) or root.child_count != 1 else root.children[0].child_by_field_name("body")
    return body.named_children if body else []


class Syntax:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self._is_suspect = False

    def _usable(self, root: Node) -> Node | None:
        problem = _problem(root)
        self._is_suspect |= bool(problem)
        return None if problem == TOO_DEEP else root

    def whole(self) -> Node | None:
        """None if it is nested too deeply to be read."""
        return self._usable(_parse(self.source))

    def member(self, start: int, end: int, line: int, kind: str) -> Node | None:
        """One that has a syntax error may only make sense in its place."""
        root = self._usable(_in_a_class(_without_margins(self.source[start:end]), line))
        if not root:
            return None
        if found := _first(root, kind):
            return found
        root = self.whole()
        return root.descendant_for_byte_range(start, end) if root else None

    def problem(self, thorough: bool) -> str:
        """Unless thorough, only if a part that was read had one."""
        return _problem(_parse(self.source)) if thorough or self._is_suspect else ""


def _problem(root: Node) -> str:
    if _too_deep(root):
        return TOO_DEEP
    return f"partly parsed: syntax error at line {_first_error(root)}" if root.has_error else ""


def _first(root: Node, kind: str) -> Node | None:
    level = root.named_children
    for _ in range(4):
        for node in level:
            if node.type == kind:
                return node
        level = [child for node in level for child in node.named_children]
    return None


def _too_deep(root: Node) -> bool:
    """Only a node with many descendants can be deep, so this visits few. A run of operators counts once."""
    stack = [(root, 0)] if root.descendant_count >= MAX_DEPTH else []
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
