"""One parsed file, and small readers of its nodes."""

from __future__ import annotations

import re
from bisect import bisect_left
from itertools import accumulate

import tree_sitter_kotlin
from tree_sitter import Language, Node

from prigen_ci.facts.code import TypeName
from prigen_ci.facts.unreadable import Unreadable
from prigen_ci.kotlin.repair import ANGLES, CONTEXT, NOT_CODE, Annotation, repaired
from prigen_ci.kotlin.second_tries import BACKING_FIELD, second_tries
from prigen_ci.kotlin.types import parameters_named, type_named, with_context
from prigen_ci.parsing.grammar import Grammar, blanked
from prigen_ci.parsing.parse import parse_file

TYPES = ("user_type", "nullable_type", "function_type", "parenthesized_type", "non_nullable_type")

_BACKING_FIELD = re.compile(BACKING_FIELD)
_RENAMED = re.compile(rb"\s*=\s*(\w+)")
_TYPE_OF_WHOLE = re.compile(rb"\s*:\s*([\w.]+(?:%b)?)" % ANGLES)
_SPACE = re.compile(rb"\s*+")
_PRIVATE_CONSTRUCTOR = re.compile(rb"\s*private\s+constructor\b")
_DECLARATIONS = (*(f"{kind}_declaration" for kind in ("class", "object", "function", "property")), "type_alias")
_GRAMMAR = Grammar(
    Language(tree_sitter_kotlin.language()),
    {"package_header", "import", "shebang", "line_comment", "block_comment", *_DECLARATIONS},
    NOT_CODE,
    second_tries,
    lines_end_statements=True,
    may_stall=True,
)


class Syntax:
    def __init__(self, source: bytes) -> None:
        """The source is UTF-8 with LF line ends."""
        self.source = source
        self._repaired, self._annotations, self._type_arguments, for_grammar, self._delegates = repaired(source)
        self.root, unreadable = parse_file(_GRAMMAR, for_grammar)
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
        written = type_named(self.code(node).decode("utf-8", "replace") + self.type_arguments(node))
        if not written.args:
            return written
        return with_context(written, [context for _, context in self._contexts_in(node.start_byte, node.end_byte)])

    def type_in(self, node: Node) -> TypeName | None:
        """The type after a declaration's colon."""
        written = after(node, ":")
        if written and written.type == "type_modifiers":
            written = written.next_named_sibling
        return self.type(written) if written and written.type in TYPES else None

    def contexts(self, declaration: Node) -> list[tuple[str, TypeName]]:
        """The names and types of a declaration's context parameters. A context receiver has no name."""
        return self._contexts_in(*_before_keyword(declaration))

    def _contexts_in(self, start: int, end: int) -> list[tuple[str, TypeName]]:
        lists = [annotation.text for annotation in self._annotations_in(start, end) if annotation.name == CONTEXT]
        return parameters_named(lists[0]) if lists else []

    def backing_field(self, declaration: Node) -> tuple[bool, TypeName | None]:
        """Whether an explicit backing field follows a property's name and type, and the type that is written for it."""
        match = _BACKING_FIELD.match(self._repaired, declaration.end_byte)
        return bool(match), type_named(match["type"].decode(errors="replace")) if match and match["type"] else None

    def destructured_properties(self, declaration: Node) -> list[str]:
        """The property that each entry reads, where a destructuring goes by names. Empty where it goes by position."""
        entries = children(declaration)
        renamed = [_RENAMED.match(self._repaired, entry.end_byte) for entry in entries]
        before = self._repaired[max(0, entries[0].start_byte - 20) : entries[0].start_byte] if entries else b""
        by_name = any(renamed) or before.rstrip().endswith((b"val", b"var"))
        if not by_name or self.code(declaration).endswith(b"]"):
            return []
        names = [self.name(child(entry, "identifier")) for entry in entries]
        return [match[1].decode() if match else name for match, name in zip(renamed, names, strict=True)]

    def destructured_type(self, declaration: Node) -> TypeName | None:
        """The `T` of `{ (a, b): T -> }`."""
        match = _TYPE_OF_WHOLE.match(self._repaired, declaration.end_byte)
        return type_named(match[1].decode(errors="replace")) if match else None

    def delegate(self, specifier: Node) -> Node | None:
        """The expression after `by` in a list of supertypes. One that the grammar was not shown is parsed apart."""
        if explicit := child(specifier, "explicit_delegation"):
            return after(explicit, "by")
        if specifier.end_byte not in self._delegates:
            return None
        start, end = self._delegates[specifier.end_byte]
        return _GRAMMAR.parse(blanked(self._repaired[:start]) + self._repaired[start:end]).named_child(0)

    def modifiers(self, node: Node) -> list[bytes]:
        first = node.child(0)
        return self.code(first).split() if first and first.type == "modifiers" else []

    def annotations(self, node: Node) -> list[Annotation]:
        """Those between a declaration and whatever stands before it, and those among its modifiers."""
        return self._annotations_in(*_before_keyword(node)) if self._annotations else []

    def _annotations_in(self, start: int, end: int) -> list[Annotation]:
        """Those between two offsets, and those that only white space divides from the first."""
        first = bisect_left(self._annotations, (start,))
        while first and _SPACE.fullmatch(self._repaired, self._annotations[first - 1].start, start):
            first -= 1
        return self._annotations[first : bisect_left(self._annotations, (end,))]

    def annotated(self, node: Node) -> dict[str, str]:
        """A declaration's annotations by simple name, each with its first string."""
        return {annotation.name: annotation.text for annotation in self.annotations(node) if annotation.name != CONTEXT}

    def constructor_annotations(self, parameters: Node) -> dict[str, str]:
        """Those of a primary constructor. Its parenthesis was moved up, so they stand inside its parameters."""
        first = next(iter(children(parameters)), None)
        keyword = self.source.find(
            b"constructor", parameters.start_byte, first.start_byte if first else parameters.end_byte
        )
        found = self._annotations_in(parameters.start_byte, keyword) if keyword > 0 else []
        return {annotation.name: annotation.text for annotation in found}

    def is_private_constructor(self, parameters: Node) -> bool:
        return bool(_PRIVATE_CONSTRUCTOR.match(self.source, parameters.start_byte))


def _before_keyword(declaration: Node) -> tuple[int, int]:
    """The offsets at which a declaration's modifiers begin and end."""
    first = declaration.child(0) if declaration.child_count > 1 else None
    keyword = declaration.child(1) if first and first.type == "modifiers" else None
    return declaration.start_byte, (keyword or declaration).start_byte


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
