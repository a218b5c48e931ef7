"""Parses a Java file's outline first and each body when it is needed. Most bodies never are."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

import tree_sitter_java
from tree_sitter import Language, Node, Parser

from prigen_ci.java.nodes import children, first_line
from prigen_ci.limits import MAX_DEPTH, TOO_DEEP

_SMALL = 2000
"""A file of fewer bytes is parsed whole."""
_TO_BRACE = re.compile(
    rb"""(?:[^{}"'/]++|\"\"\"(?:[^\\]|\\.)*?\"\"\"|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|//[^\n]*+|/\*.*?\*/|/)*+([{}])""",
    re.DOTALL,
)
_HEAD_OF_BODY = re.compile(rb"\)(?:\s*throws\s[\w\s.,]+)?\s*\Z")
_RECORD = re.compile(rb"\brecord\s+\w+\s*[(<]")
_WRAPPERS = {"variable_declarator": (b"class A{A ", b";}"), "enum_constant": (b"enum A{", b"}")}
_NOT_NEWLINE = bytes(range(256)).replace(b"\n", b"")


@cache
def _language() -> Language:
    return Language(tree_sitter_java.language())


def _parse(source: bytes) -> Node:
    return Parser(_language()).parse(source).root_node


class Syntax:
    """`root` is the file with its method bodies emptied. Every line keeps its number."""

    def __init__(self, source: bytes) -> None:
        self._source = source
        self._cuts: list[int] = []
        self._removed = [0]
        self.root = _parse(self._skeleton())
        if self.root.has_error and self._cuts:
            self._cuts, self._removed, self.root = [], [0], _parse(source)
        self.met = _problem(self.root)
        """What was wrong in the parts that have been parsed so far."""

    def _skeleton(self) -> bytes:
        pieces, kept = [], 0
        for start, end in _bodies(self._source) if len(self._source) > _SMALL else ():
            newlines = self._source[start:end].translate(None, _NOT_NEWLINE)
            pieces += [self._source[kept:start], newlines]
            self._cuts.append(start - self._removed[-1] + len(newlines))
            self._removed.append(self._removed[-1] + end - start - len(newlines))
            kept = end
        return b"".join([*pieces, self._source[kept:]])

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
        root = _parse(head + b"\n" * node.start_point[0] + text + tail)
        problem = _problem(root)
        self.met = problem if problem == TOO_DEEP else self.met or problem
        if problem == TOO_DEEP:
            return node
        return _first(root, node.type) or self._from_whole_file(node)

    def _from_whole_file(self, node: Node) -> Node:
        """A member that has a syntax error may only make sense in its place."""
        start = node.start_byte + self._removed[bisect_left(self._cuts, node.start_byte)]
        found = _parse(self._source).descendant_for_byte_range(start, start + len(self.text(node)))
        return found or node

    def problem(self, thorough: bool) -> str:
        return _problem(_parse(self._source)) if self._cuts and (thorough or self.met) else self.met


def _problem(root: Node) -> str:
    if _too_deep(root):
        return TOO_DEEP
    return f"partly parsed: syntax error at line {_first_error(root)}" if root.has_error else ""


def _bodies(source: bytes) -> Iterator[tuple[int, int]]:
    """The insides of the outermost blocks that follow a closing parenthesis."""
    depth = start = at = 0
    while match := _TO_BRACE.match(source, at):
        opens = match[1] == b"{"
        if depth:
            depth += 1 if opens else -1
            if not depth:
                yield start, match.start(1)
        elif opens and _is_body(source, at, match.start(1)):
            depth, start = 1, match.end()
        at = match.end()


def _is_body(source: bytes, start: int, end: int) -> bool:
    closing = source.rfind(b")", start, end)
    if closing < 0 or not _HEAD_OF_BODY.match(source, closing, end) or _RECORD.search(source, start, end):
        return False
    return b"//" not in source[max(source.rfind(b"\n", start, closing), start) : closing]


def _first(root: Node, kind: str) -> Node | None:
    level = [root]
    for _ in range(4):
        level = [child for node in level for child in children(node)]
        if found := next((node for node in level if node.type == kind), None):
            return found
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
