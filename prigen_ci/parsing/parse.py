"""Parses a whole file, and says which stretches of it the tree lacks."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import NamedTuple

from tree_sitter import Node

from prigen_ci.facts.unreadable import NOT_SOURCE, Unreadable
from prigen_ci.limits import MAX_DEPTH, TOO_DEEP
from prigen_ci.parsing.grammar import Grammar
from prigen_ci.parsing.layout import left_open
from prigen_ci.parsing.recovery import Recovery

_DECLARES = re.compile(
    rb"\b(?:package|import|module|class|interface|enum|record|object|typealias|fun|va[lr]|void)[\s<]"
)
_MAY_HIDE_A_QUOTE = re.compile(rb'\\"(?<=[\x80-\xff]..)')
"""A two-byte character that is read in the wrong encoding can end in a backslash."""
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")


class Parsed(NamedTuple):
    root: Node
    unreadable: list[Unreadable]


def parse_file(grammar: Grammar, text: bytes) -> Parsed:
    """The text is UTF-8 with LF line ends."""
    if not _DECLARES.search(text) and grammar.masked(text).strip():
        return _nothing(grammar, text, NOT_SOURCE)
    root = grammar.parse(text)
    if _too_deep(root):
        return _nothing(grammar, text, TOO_DEEP)
    has_open_string = _MAY_HIDE_A_QUOTE.search(text) and b'"' in grammar.masked(text)
    if not has_open_string and not grammar.errors(root):
        return Parsed(root, [])
    parsed = _recovered(grammar, text)
    return _nothing(grammar, text, TOO_DEEP) if _too_deep(parsed.root) else parsed


def _nothing(grammar: Grammar, text: bytes, reason: str) -> Parsed:
    return Parsed(grammar.parse(b""), [Unreadable(1, text.rstrip().count(b"\n") + 1, reason)])


def _recovered(grammar: Grammar, text: bytes) -> Parsed:
    unclosed = left_open(grammar.masked(text))
    closed = text + b"\n}" * len(unclosed)
    recovery = Recovery(grammar, [closed, *grammar.rewrites(closed)])
    root = grammar.parse(bytes(recovery.text))
    # Pieces that parse alone can still fail together. Tree-sitter's own recovery then has the last word.
    stretches = [(*member, at) for member, at in recovery.losses]
    stretches += [(at, len(text), at) for at in unclosed[-1:]]
    for node in grammar.errors(root):
        stretches.append((0, len(text), 0) if node == root else (node.start_byte, node.end_byte, node.start_byte))
    line_starts = [0, *(match.end() for match in re.finditer(rb"\n(?=[\s\S])", text))]
    found = []
    for start, end, at in sorted(stretches):
        first, last, line = (bisect_right(line_starts, offset) for offset in (start, max(start, end - 1), at))
        reason = NOT_SOURCE if _CONTROL.search(text, start, end) else f"partly parsed: syntax error at line {line}"
        found.append(Unreadable(first, last, reason))
    return Parsed(root, found)


def _too_deep(root: Node) -> bool:
    """Only a node with many descendants can be deep, so this visits few. A run of operators counts once."""
    stack = [(root, 0)] if root.descendant_count >= MAX_DEPTH else []
    while stack:
        node, depth = stack.pop()
        if depth > MAX_DEPTH:
            return True
        for child in node.named_children:
            if child.descendant_count + depth >= MAX_DEPTH:
                stack.append((child, depth if child.type == node.type == "binary_expression" else depth + 1))
    return False
