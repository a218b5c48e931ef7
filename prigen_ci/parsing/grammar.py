"""A tree-sitter grammar, with the few things that recovery has to know about its language."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass

from tree_sitter import Language, Node, Parser

_SPACES = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
_ENDING = b"\n// )\n"
"""Closes every text. Kotlin's grammar can stop early without an error, and then the tree lacks this comment. Its
scanner also looks for a space and a parenthesis without minding the end of the file."""


@dataclass(frozen=True)
class Grammar:
    language: Language
    top_level: Set[str]
    """The kinds of node that a file is made of. The grammars also accept scripts, which no app is built from."""
    not_code: re.Pattern[bytes]
    """Matches a comment or a literal."""
    rewrites: Callable[[bytes], Sequence[bytes]]
    """Other spellings of a text, of the same length, for valid code that the grammar rejects."""
    lines_end_statements: bool

    def parse(self, text: bytes) -> Node:
        return Parser(self.language).parse(text + _ENDING).root_node

    def errors(self, root: Node) -> list[Node]:
        """Finds what was not understood. A semicolon that the grammar inserts unseen loses nothing, and is left out."""
        last = root.child(root.child_count - 1) if root.child_count else None
        if root.is_error or not last or last.end_byte < root.end_byte - 1:
            return [root]
        found = [node for node in root.named_children if node.type not in self.top_level and not node.has_error]
        stack = [root] if root.has_error else []
        while stack:
            node = stack.pop()
            if node.is_error or node.is_missing:
                found.append(node)
            else:
                stack += [child for child in reversed(node.children) if child.has_error]
        return found

    def masked(self, text: bytes) -> bytes:
        """Turns comments into spaces and literals into zeros, so that every bracket and quote left is code."""
        return self.not_code.sub(lambda match: blank(match) if match[0][:1] == b"/" else b"0" * len(match[0]), text)


def blanked(text: bytes) -> bytes:
    """Gives spaces in place of the text, and keeps its line ends."""
    return text.translate(_SPACES)


def blank(match: re.Match[bytes]) -> bytes:
    return blanked(match[0])
