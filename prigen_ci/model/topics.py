"""Tokens that sum words up by topic, for a statement, a method or a whole project."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from prigen_ci.catalog import files
from prigen_ci.catalog.entries import Names
from prigen_ci.words import subwords_of_each

_MIN_FILES = 8
_PROJECT_TOPICS = ("ads", "marketing", "analytics", "events", "faults", "push", "screens")
_PERCENTS = (1, 2, 4, 7, 12, 20, 35)


@cache
def _table() -> dict[str, Names]:
    return {topic: Names(words) for topic, words in files.read(Path(__file__).with_suffix(".yml")).items()}


@cache
def _of_word(word: str) -> tuple[str, ...]:
    return tuple(topic for topic, words in _table().items() if word in words)


def topics(tag: str, tokens: Iterable[str]) -> list[str]:
    """The topics of the tokens' words, and which of them have two words or more."""
    counts = Counter(topic for word in dict.fromkeys(t.partition(":")[2] for t in tokens) for topic in _of_word(word))
    return [f"{tag}{level}:{topic}" for topic, count in counts.items() for level in (1, 2, 4) if count >= level]


def project_tokens(paths: Sequence[str]) -> list[str]:
    """What kind of project this is, by the share of its file names that have each topic."""
    if len(paths) < _MIN_FILES:
        return []
    names = subwords_of_each([path.rpartition("/")[2].partition(".")[0] for path in paths])
    words, table = set[str]().union(*names), _table()
    telling = {topic: set(filter(table[topic].__contains__, words)) for topic in _PROJECT_TOPICS}
    counts = {topic: len(names) - sum(map(telling[topic].isdisjoint, names)) for topic in _PROJECT_TOPICS}
    tokens = [
        f"project{percent}:{topic}" if counts[topic] * 100 >= percent * len(paths) else f"project{percent}:few {topic}"
        for topic in _PROJECT_TOPICS
        for percent in _PERCENTS
    ]
    leading = sorted(_PROJECT_TOPICS, key=lambda topic: -counts[topic])
    return [f"project:{leading[0]}", f"project:{leading[0]}>{leading[1]}", *tokens]
