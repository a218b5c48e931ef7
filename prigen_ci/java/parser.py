"""Parses a Java file's outline first and each body when it is needed. Most bodies never are."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

import tree_sitter_java
from tree_sitter import Language, Node, Parser, Point, Range

from prigen_ci.java.nodes import first_line
from prigen_ci.limits import MAX_DEPTH, TOO_DEEP

_SMALL = 400
"""A file of fewer bytes is parsed whole."""
_TO_BRACE = re.compile(
    rb"""(?:[^{}"'/]++|\"\"\"(?:[^\\]|\\.)*?\"\"\"|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|//[^\n]*+|/\*.*?\*/|/)*+[{}]""",
    re.DOTALL,
)
_OPENING = ord("{")
_HEAD_OF_BODY = re.compile(rb"\)(?:\s*throws\s[\w\s.,]+)?\s*\Z")
_RECORD = re.compile(rb"\brecord\s+\w+\s*[(<]")
_WRAPPERS = {"variable_declarator": (b"class A{A ", b";}"), "enum_constant": (b"enum A{", b"}")}
_NO_END = Point(2**31 - 1, 0)


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_java.language()))


def _parse(source: bytes, row: int = 0) -> Node:
    """Parses text that begins in this row of its file."""
    parser = _parser()
    parser.included_ranges = [Range(Point(row, 0), _NO_END, 0, len(source))]
    return parser.parse(source).root_node


class Syntax:
    """`root` is the file from `start` on, with its method bodies emptied. Every line keeps its number."""

    def __init__(self, source: bytes, start: int = 0) -> None:
        self._source = source[start:]
        self._row = source.count(b"\n", 0, start)
        self._cuts: list[int] = []
        self._removed = [0]
        self.root = _parse(self._skeleton(), self._row)
        if self.root.has_error and self._cuts:
            self._cuts, self._removed, self.root = [], [0], self._unabridged()
        self.met = _problem(self.root)
        """What was wrong in the parts that have been parsed so far."""

    def _unabridged(self) -> Node:
        return _parse(self._source, self._row)

    def _skeleton(self) -> bytes:
        source, pieces, kept, removed = self._source, [], 0, 0
        for start, end in _bodies(source) if len(source) > _SMALL else ():
            lines = source.count(b"\n", start, end)
            pieces += [source[kept:start], b"\n" * lines]
            self._cuts.append(start - removed + lines)
            removed += end - start - lines
            self._removed.append(removed)
            kept = end
        return b"".join([*pieces, source[kept:]])

    def text(self, node: Node) -> bytes:
        """A node's text with the bodies back in."""
        start, end = node.start_byte, node.end_byte
        cuts, removed = self._cuts, self._removed
        return self._source[start + removed[bisect_left(cuts, start)] : end + removed[bisect_left(cuts, end)]]

    def whole(self, node: Node) -> Node:
        """A member of a class, a field's declarator or an enum's constant, with the bodies back in."""
        text = self.text(node)
        if len(text) == node.end_byte - node.start_byte:
            return node
        head, tail = _WRAPPERS.get(node.type, (b"class A{", b"}"))
        root = _parse(head + text + tail, node.start_point[0])
        problem = _problem(root)
        self.met = problem if problem == TOO_DEEP else self.met or problem
        if problem == TOO_DEEP:
            return node
        return _first(root, node.type) or self._from_whole_file(node)

    def _from_whole_file(self, node: Node) -> Node:
        """A member that has a syntax error may only make sense in its place."""
        start = node.start_byte + self._removed[bisect_left(self._cuts, node.start_byte)]
        found = self._unabridged().descendant_for_byte_range(start, start + len(self.text(node)))
        return found or node

    def problem(self, thorough: bool) -> str:
        return _problem(self._unabridged()) if self._cuts and (thorough or self.met) else self.met


def _problem(root: Node) -> str:
    if _too_deep(root):
        return TOO_DEEP
    return f"partly parsed: syntax error at line {_first_error(root)}" if root.has_error else ""


def _bodies(source: bytes) -> Iterator[tuple[int, int]]:
    """The insides of the outermost blocks that follow a closing parenthesis."""
    depth = start = at = 0
    next_brace = _TO_BRACE.match
    while match := next_brace(source, at):
        before, at = at, match.end()
        opens = source[at - 1] == _OPENING
        if depth:
            depth += 1 if opens else -1
            if not depth:
                yield start, at - 1
        elif opens and _is_body(source, before, at - 1):
            depth, start = 1, at


def _is_body(source: bytes, start: int, end: int) -> bool:
    closing = source.rfind(b")", start, end)
    if closing < 0 or not _HEAD_OF_BODY.match(source, closing, end):
        return False
    if source.find(b"record", start, end) >= 0 and _RECORD.search(source, start, end):
        return False
    return b"//" not in source[max(source.rfind(b"\n", start, closing), start) : closing]


def _first(root: Node, kind: str) -> Node | None:
    level = [root]
    for _ in range(4):
        level = [child for node in level for child in node.named_children]
        for node in level:
            if node.type == kind:
                return node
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
