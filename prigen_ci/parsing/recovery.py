"""Blanks the statements and members that a grammar rejects, so that the rest of their file parses cleanly.

Tree-sitter's own recovery can swallow a whole class. Here each piece of the file is tried alone, inside the heads
of the blocks round it. Every text has the length of the source, so all that is kept stays at its offset.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from prigen_ci.parsing.grammar import Grammar, blanked
from prigen_ci.parsing.layout import Layout, Span

_CLASS = re.compile(
    rb"(?<![:.\w])(?:(?:enum\s+class|class|interface|enum|object)\s+\w+|companion\s+object|record\s+\w+\s*\()"
)
_DEEPEST = 50
"""A block that lies deeper is given up whole, which bounds the time that recovery takes."""


class Loss(NamedTuple):
    member: Span
    at: int
    """Where the first piece of it that was blanked begins."""


class _Frame(NamedTuple):
    """The text that a piece needs round it in order to parse."""

    before: bytes = b""
    after: bytes = b""
    member: Span | None = None
    """The member that the piece is a statement of."""
    depth: int = 0


class Recovery:
    def __init__(self, grammar: Grammar, spellings: Sequence[bytes]) -> None:
        """The first spelling is the usual one, and the others are the grammar's rewrites of it."""
        self._grammar = grammar
        self._spellings = spellings
        self._masked = grammar.masked(spellings[0])
        self._layout = Layout(self._masked, grammar.lines_end_statements)
        self.text = bytearray(spellings[0])
        self.losses: list[Loss] = []
        self._mend_all(self._layout.pieces(Span(0, len(self.text))), _Frame())

    def _mend_all(self, pieces: Sequence[Span], frame: _Frame) -> None:
        """A piece that fails alone is also tried with a neighbor, since the layout may have cut a statement in two."""
        kept = Span(0, 0)
        for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
            if piece.start < kept.end:
                continue
            with_previous = Span(kept.start if kept.end else piece.start, piece.end)
            with_next = Span(piece.start, (following or piece).end)
            is_sound = self._keep([piece], frame)
            if is_sound and (not kept.end or self._parses(bytes(self.text[kept.start : piece.end]), frame)):
                kept = piece
            elif kept.end and self._keep([with_previous], frame):
                kept = with_previous
            elif is_sound:
                self._lose(piece, frame)
                kept = Span(0, 0)
            elif following and self._keep([with_next], frame):
                kept = with_next
            else:
                self._mend(piece, frame)
                kept = Span(0, 0)

    def _keep(self, spans: Sequence[Span], frame: _Frame) -> bool:
        """Keeps the first spelling in which the spans parse together, and tells whether there is one."""
        if any(self._masked.find(b'"', *span) >= 0 for span in spans):
            return False  # The grammars let a string that is never closed run on into later lines.
        tried = set()
        for spelling in self._spellings:
            code = b"".join(spelling[start:end] for start, end in spans)
            if code not in tried and self._parses(code, frame):
                for start, end in spans:
                    self.text[start:end] = spelling[start:end]
                return True
            tried.add(code)
        return False

    def _parses(self, code: bytes, frame: _Frame) -> bool:
        return not self._grammar.errors(self._grammar.parse(b"\n".join([frame.before, code, frame.after])))

    def _mend(self, piece: Span, frame: _Frame) -> None:
        blocks = list(self._layout.blocks(piece)) if frame.depth < _DEEPEST else []
        edges = [piece.start, *(edge for block in blocks for edge in block), piece.end]
        shell = list(map(Span, edges[::2], edges[1::2]))
        declared = _CLASS.search(self._masked, *shell[0]) if blocks else None
        if blocks and self._keep(shell, frame):
            texts = [bytes(self.text[start:end]) for start, end in shell]
            for number, block in enumerate(blocks, 1):
                is_class_body = declared and block is blocks[-1]
                inner = _Frame(
                    b"\n".join([frame.before, b"".join(texts[:number])]),
                    b"\n".join([b"".join(texts[number:]), frame.after]),
                    frame.member or (None if is_class_body else piece),
                    frame.depth + 1,
                )
                self._mend_block(block, inner, is_enum=bool(declared and declared[0].startswith(b"enum")))
        elif declared and not frame.member:
            self._keep_only_name(piece, declared, blocks[-1], frame)
        else:
            self._lose(piece, frame)

    def _mend_block(self, block: Span, frame: _Frame, is_enum: bool) -> None:
        if self._keep([block], frame):
            return
        pieces = self._layout.pieces(block)
        if is_enum and pieces:
            constants = pieces.pop(0)
            self._mend_all([constants], frame)
            if self._masked[constants.end - 1] == ord(";"):
                self.text[constants.end - 1] = ord(";")
            frame = frame._replace(before=frame.before + b";")
        self._mend_all(pieces, frame)

    def _keep_only_name(self, piece: Span, declared: re.Match[bytes], body: Span, frame: _Frame) -> None:
        """A class whose head is unreadable keeps its members."""
        self._lose(Span(piece.start, body.start), frame)
        self.text[body.end + 1 : piece.end] = blanked(self._spellings[0][body.end + 1 : piece.end])
        head = declared[0].replace(b"record", b"class ", 1).replace(b"(", b" ") if b"(" in declared[0] else declared[0]
        self.text[declared.start() : declared.end()] = head
        self.text[body.start - 1] = ord("{")
        inner = _Frame(b"%b\n%b {" % (frame.before, head), b"}\n" + frame.after, None, frame.depth + 1)
        self._mend_block(body, inner, is_enum=head.startswith(b"enum"))

    def _lose(self, piece: Span, frame: _Frame) -> None:
        self.text[piece.start : piece.end] = blanked(self._spellings[0][piece.start : piece.end])
        member = frame.member or piece
        if not self.losses or self.losses[-1].member != member:
            self.losses.append(Loss(member, piece.start))
