"""Makes the postings of many files at once. With numpy that takes a third of the time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from prigen_ci.program.mentions import WORD_BYTES
from prigen_ci.program.postings import FACTOR, LONGEST, NUMBER_BITS, PIECE, SHIFT, Postings

_BYTES_AT_ONCE = 2**17
_MASKS = np.array([2 ** (8 * length) - 1 for length in range(PIECE + 1)], np.uint64)
_FACTOR, _SHIFT, _NUMBER_BITS = np.uint64(FACTOR), np.uint64(SHIFT), np.uint64(NUMBER_BITS)

Texts = Sequence[tuple[int, bytes]]
Keys = NDArray[np.uint64]
"""Each is a word's hash above a file's number."""


def postings_of(texts: Texts, old: Postings, moved: Mapping[int, int]) -> Postings:
    keys = np.sort(np.concatenate([_kept(old, moved), *map(_keys, _batches(texts))]))
    hashes, numbers = keys >> _NUMBER_BITS, keys & np.uint64(2**NUMBER_BITS - 1)
    starts = np.flatnonzero(_is_new(hashes))
    width: Literal["H", "I"] = "H" if numbers.max(initial=0) < 2**16 else "I"
    bounds = np.append(starts, len(keys)).astype("I")
    return Postings(hashes[starts].tobytes(), bounds.tobytes(), numbers.astype(width).tobytes(), width)


def _kept(old: Postings, moved: Mapping[int, int]) -> Keys:
    numbers = np.frombuffer(old.numbers, old.width)
    table = np.array([moved.get(each, -1) for each in range(int(numbers.max(initial=0)) + 1)])
    hashes, new = np.repeat(np.frombuffer(old.hashes, "Q"), np.diff(np.frombuffer(old.starts, "I"))), table[numbers]
    keys: Keys = hashes[new >= 0] << _NUMBER_BITS | new[new >= 0].astype("Q")
    return keys


def _batches(texts: Texts) -> Iterator[Texts]:
    """Small ones stay in the processor's cache. The words are those of `words_of`, with spaces between them."""
    batch, size = [], 0
    for number, text in texts:
        spaced = text.translate(WORD_BYTES)
        batch.append((number, spaced + b" " + spaced.replace(b"$", b" ") if spaced.find(b"$") >= 0 else spaced))
        size += len(text)
        if size > _BYTES_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch


def _keys(texts: Texts) -> Keys:
    joined = b" ".join([b"", *(text for _, text in texts), b" " * PIECE])
    in_word = np.frombuffer(joined, np.uint8) != ord(" ")
    edges = np.flatnonzero(in_word[1:] != in_word[:-1]) + 1
    starts, ends = edges[::2], edges[1::2]
    counts = np.diff(np.searchsorted(starts, np.cumsum([0, *(len(text) + 1 for _, text in texts)])))
    numbers = np.repeat(np.array([number for number, _ in texts], np.uint64), counts)
    keys: Keys = np.sort(_hashes(joined, starts, ends - starts) >> _NUMBER_BITS << _NUMBER_BITS | numbers)
    return keys[_is_new(keys)]


def _hashes(text: bytes, starts: NDArray[Any], lengths: NDArray[Any]) -> Keys:
    """As `hash_of`, before its last shift."""
    pieces: Keys = np.ndarray(len(text) - PIECE + 1, "<u8", text, strides=(1,))
    values: Keys = (pieces[starts] & _MASKS[np.minimum(lengths, PIECE)]) * _FACTOR
    longer = np.flatnonzero(lengths > PIECE)
    for at in range(PIECE, min(lengths.max(initial=0), LONGEST), PIECE):
        left, known = lengths[longer] - at, values[longer]
        piece = pieces[starts[longer] + at] & _MASKS[np.minimum(left, PIECE)]
        values[longer] = (known ^ known >> _SHIFT ^ piece) * _FACTOR
        longer = longer[left > PIECE]
    return values


def _is_new(rising: Keys) -> NDArray[np.bool_]:
    found = np.ones(len(rising), bool)
    found[1:] = rising[1:] != rising[:-1]
    return found
