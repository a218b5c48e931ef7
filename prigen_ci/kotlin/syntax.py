"""One parsed file, and small readers of its nodes."""

from __future__ import annotations

from bisect import bisect_left
from functools import cache

import tree_sitter_kotlin
from tree_sitter import Language, Node, Parser

from prigen_ci.facts.code import TypeName
from prigen_ci.kotlin.repair import Annotation, repaired
from prigen_ci.kotlin.types import type_named
from prigen_ci.limits import MAX_DEPTH, TOO_DEEP

TYPES = ("user_type", "nullable_type", "function_type", "parenthesized_type", "non_nullable_type")


@cache
def _language() -> Language:
    return Language(tree_sitter_kotlin.language())


class Syntax:
    def __init__(self, source: bytes) -> None:
        """The source is UTF-8 with LF line ends."""
        self.source = source
        self._repaired, self._annotations, self._type_arguments = repaired(source)
        self.root = _parse(self._repaired)
        errors = _errors(self.root)
        if errors:
            from prigen_ci.kotlin.second_tries import second_tries

            for text in second_tries(self._repaired):
                if errors and _size(fewer := _errors(root := _parse(text))) < _size(errors):
                    self.root, errors = root, fewer
        self.problem = f"partly parsed: syntax error at line {first_line(errors[0])}" if errors else ""
        if _too_deep(self.root):
            self.problem = TOO_DEEP

    def text(self, node: Node | None) -> str:
        return self.source[node.start_byte : node.end_byte].decode("utf-8", "replace") if node else ""

    def name(self, node: Node | None) -> str:
        return self.text(node).strip("`")

    def code(self, node: Node) -> bytes:
        """The text without comments and annotations."""
        return self._repaired[node.start_byte : node.end_byte]

    def type_arguments(self, name: Node) -> str:
        return self._type_arguments.get(name.end_byte, "")

    def type(self, node: Node) -> TypeName:
        return type_named(self.code(node).decode("utf-8", "replace") + self.type_arguments(node))

    def type_in(self, node: Node) -> TypeName | None:
        """The type after a declaration's colon."""
        written = after(node, ":")
        return self.type(written) if written and written.type in TYPES else None

    def modifiers(self, node: Node) -> list[bytes]:
        first = node.child(0)
        return self.code(first).split() if first and first.type == "modifiers" else []

    def annotations(self, node: Node) -> list[Annotation]:
        """Those between a declaration and whatever stands before it."""
        last = first = bisect_left(self._annotations, (node.start_byte,))
        while first and self._repaired[self._annotations[first - 1].start : node.start_byte].isspace():
            first -= 1
        return self._annotations[first:last]


def _parse(text: bytes) -> Node:
    return Parser(_language()).parse(text).root_node


def _errors(root: Node) -> list[Node]:
    """A semicolon that the grammar misses before a brace is hidden, and loses nothing."""
    found, stack = [], [root] if root.has_error else []
    while stack:
        node = stack.pop()
        if node.is_error or node.is_missing:
            found.append(node)
        else:
            stack += [child for child in reversed(node.children) if child.has_error]
    return found


def _size(errors: list[Node]) -> int:
    return sum(node.end_byte - node.start_byte + 1 for node in errors)


def _too_deep(root: Node) -> bool:
    """Only a node with many descendants can be deep, so this visits few. A run of operators counts once."""
    stack = [(root, 0)]
    while stack:
        node, depth = stack.pop()
        if depth > MAX_DEPTH:
            return True
        for part in node.named_children:
            if part.descendant_count + depth >= MAX_DEPTH:
                stack.append((part, depth if part.type == node.type == "binary_expression" else depth + 1))
    return False


def children(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if not child.type.endswith("comment")] if node else []


def child(node: Node | None, *kinds: str) -> Node | None:
    return next((each for each in node.children if each.type in kinds), None) if node else None


def after(node: Node, token: str) -> Node | None:
    """The first named child after a token."""
    seen = False
    for each in node.children:
        if seen and each.is_named:
            return each
        seen = seen or each.type == token
    return None


def first_line(node: Node) -> int:
    return node.start_point[0] + 1


def last_line(node: Node) -> int:
    return node.end_point[0] + 1
