"""The index that numpy makes knows the words that Python finds."""

import pytest

from prigen_ci.program.mentions import words_of
from prigen_ci.program.postings import Postings

TEXTS = [
    b"",
    b"a",
    b"class A { int abcdefgh, abcdefghi, abcdefgh12345678, abcdefgh123456789; }",
    'val größe = "$name and ${other}" + a$b'.encode(),
    b"getOneThingOfMany(); getOneThinkOfMany(); " + b"x" * 1000,
    b" ".join(b"word%d" % number for number in range(30_000)),
    b"a word7",
]


def known(postings, words):
    return {word: list(postings.holding(word)) for word in words}


@pytest.mark.parametrize("first", [0, 2**16 - 2])
def test_each_word_leads_to_just_the_files_that_hold_it(first):
    texts = list(enumerate(TEXTS, first))
    expected = {word: [] for word in (b"absent", b"abcdefg", b"word30000", b"a b")}
    for number, text in texts:
        for word in words_of(text):
            expected.setdefault(word, []).append(number)

    assert known(Postings().updated(texts, {}), expected) == expected


def test_files_come_go_and_move():
    old = Postings().updated([(0, b"gone all"), (1, b"kept all")], {})
    new = old.updated([(1, b"fresh all")], {1: 0})
    assert known(new, [b"gone", b"kept", b"fresh", b"all"]) == {
        b"gone": [],
        b"kept": [0],
        b"fresh": [1],
        b"all": [0, 1],
    }


def test_no_files_hold_no_word():
    assert known(Postings(), [b"a"]) == known(Postings().updated([], {}), [b"a"]) == {b"a": []}
