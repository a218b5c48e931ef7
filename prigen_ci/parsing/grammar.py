"""A tree-sitter grammar, with the few things that recovery has to know about its language."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass

from tree_sitter import Language, Node, Parser, Point

_SPACES = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
_REREADS = 3000
"""How often the parser may ask for text without moving on. In a sound file it does so a few times."""
_ERRORS = 3
"""How many hundred steps it may take within errors. Each of those can scan to the end of the file."""
_ENDING = b"\n// )\n"
"""Closes every text. Kotlin's grammar can stop early without an error, and then the tree lacks this comment. Its
scanner also looks for a space and a parenthesis without minding the end of the file."""


class _Watch:
    """Feeds the parser, and counts its steps. It measures no time, so every machine gives up on the same files."""

    def __init__(self, text: bytes) -> None:
        self._text = memoryview(text)
        self._reports_left = 100 + len(text) // 2  # Real code takes a fortieth of this.
        self._furthest = self._rereads = self._errors = 0

    def read(self, offset: int, _point: Point) -> memoryview:
        self._rereads += 1
        return self._text[offset:]

    def has_stalled(self, offset: int, has_error: bool) -> bool:
        """Is called after every hundred steps."""
        if offset > self._furthest:
            self._furthest, self._rereads = offset, 0
        self._reports_left -= 1
        self._errors += has_error
        return self._reports_left < 0 or self._rereads > _REREADS or self._errors > _ERRORS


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
    may_stall: bool = False
    """Its scanner can make the parser go round for ever at a syntax error."""

    def parse(self, text: bytes) -> Node:
        """A parse that stalls is ended, and gives a tree that lacks the ending."""
        parser, text = Parser(self.language), text + _ENDING
        if not self.may_stall:
            return parser.parse(text).root_node
        # Tree-sitter reports its progress only for text that it gets from a function.
        watch = _Watch(text)
        try:
            return parser.parse(watch.read, progress_callback=watch.has_stalled).root_node
        except ValueError:
            return Parser(self.language).parse(b"").root_node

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
