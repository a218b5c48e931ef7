"""One parsed file, and small readers of its nodes."""

from __future__ import annotations

import re
from bisect import bisect_left
from itertools import accumulate

import tree_sitter_kotlin
from tree_sitter import Language, Node

from prigen_ci.facts.code import TypeName
from prigen_ci.facts.unreadable import Unreadable
from prigen_ci.kotlin.repair import NOT_CODE, Annotation, repaired
from prigen_ci.kotlin.second_tries import second_tries
from prigen_ci.kotlin.types import type_named
from prigen_ci.parsing.grammar import Grammar
from prigen_ci.parsing.parse import parse_file

TYPES = ("user_type", "nullable_type", "function_type", "parenthesized_type", "non_nullable_type")

_SPACE = re.compile(rb"\s*+")
_DECLARATIONS = (*(f"{kind}_declaration" for kind in ("class", "object", "function", "property")), "type_alias")
_GRAMMAR = Grammar(
    Language(tree_sitter_kotlin.language()),
    {"package_header", "import", "shebang", "line_comment", "block_comment", *_DECLARATIONS},
    NOT_CODE,
    second_tries,
    lines_end_statements=True,
)


class Syntax:
    def __init__(self, source: bytes) -> None:
        """The source is UTF-8 with LF line ends."""
        self.source = source
        self._repaired, self._annotations, self._type_arguments = repaired(source)
        self.root, unreadable = parse_file(_GRAMMAR, self._repaired)
        lines = self._repaired.split(b"\n") if unreadable else []
        starts = [0, *accumulate(len(line) + 1 for line in lines)]
        self.unreadable = [self._with_annotations(lost, starts[lost.first_line - 1]) for lost in unreadable]

    def _with_annotations(self, stretch: Unreadable, start: int) -> Unreadable:
        """The grammar never saw the annotations above an unreadable member, but they belong to it."""
        first = min([start, *(annotation.start for annotation in self._annotations_in(start, start))])
        return stretch._replace(first_line=stretch.first_line - self.source.count(b"\n", first, start))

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
        """Those between a declaration and whatever stands before it, and those among its modifiers."""
        if not self._annotations:
            return []
        first = node.child(0) if node.child_count > 1 else None
        keyword = first.next_sibling if first and first.type == "modifiers" else None
        return self._annotations_in(node.start_byte, (keyword or node).start_byte)

    def _annotations_in(self, start: int, end: int) -> list[Annotation]:
        """Those between two offsets, and those that only white space divides from the first."""
        first = bisect_left(self._annotations, (start,))
        while first and _SPACE.fullmatch(self._repaired, self._annotations[first - 1].start, start):
            first -= 1
        return self._annotations[first : bisect_left(self._annotations, (end,))]

    def annotated(self, node: Node) -> dict[str, str]:
        """A declaration's annotations by simple name, each with its first string."""
        return {annotation.name: annotation.text for annotation in self.annotations(node)}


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
