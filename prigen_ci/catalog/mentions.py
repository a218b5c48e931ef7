"""Tells whether code that could not be parsed names a source or a sink. Only its words are known."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.catalog.entries import SinkRule, SourceRule
from prigen_ci.facts.properties import getter_name, setter_name

_WORD = re.compile(r"[^\W\d]\w*")
_QUALIFIED = re.compile(r"\b[a-z]\w*+(?:\.\w++){1,30}(?:\.\*)?")
_ALIAS = re.compile(r"\bimport\s+([\w.]+)\s+as\s+(\w+)")
_TYPED_NAME = re.compile(r"\b(?=(\w++)\s*+[:=]\s*+([\w.]++)|(\w++)[ \t]++(\w++)\s*+[;,=)])")
_TELLING = len("getNumber")
"""A sink with a longer name is known without its class. For `add`, the file has to name the class."""


def source_or_sink_in(code: str, file_text: str, catalog: Catalog) -> str:
    """Gives a word of the code that may be a source or a sink, or nothing. The code is a stretch of the file."""
    mentions = _Mentions(code, file_text)
    sources = (word for rule in catalog.sources for word in mentions.of_source(rule))
    sinks = (word for rule in catalog.sinks for word in mentions.of_sink(rule))
    return next(sources, "") or next(mentions.of_sdks(catalog), "") or next(sinks, "")


class _Mentions:
    def __init__(self, code: str, file_text: str) -> None:
        self._code, self._file_text = code, file_text
        self._file_words = set(_WORD.findall(file_text))
        self._aliases = {alias: name for name, alias in _ALIAS.findall(file_text)}
        self._words = dict.fromkeys(_WORD.findall(code))
        self._meanings = {meaning: word for word in self._words for meaning in self._meanings_of(word)}
        """Each name of the catalog that a word can stand for, with that word."""

    def _meanings_of(self, word: str) -> list[str]:
        if word[0].isupper():
            return [word, self._aliases.get(word, word).rpartition(".")[2]]
        return [word, getter_name(word), setter_name(word), f"get{word.upper()}"]

    def _file_names(self, entries: Iterable[str]) -> bool:
        """Whether the file has one of these classes, packages, constants or strings."""
        for entry in entries:
            last = entry.removesuffix("()").rpartition(".")[2]
            if entry.strip('"') in self._file_text or (not last.islower() and last in self._file_words):
                return True
        return False

    def of_source(self, rule: SourceRule) -> Iterator[str]:
        for provider in rule.provider:
            name = provider.strip('"').removeprefix("android.provider.").partition(".")[0]
            if name in self._meanings or (":" in name and name in self._code):
                yield self._meanings.get(name, name)
        if rule.given and not self._file_names(rule.given):
            return
        is_vouched = not rule.types or self._file_names(rule.types)
        for name in (*rule.calls, *rule.fields, *rule.listens, *rule.callbacks, *rule.reflects):
            if name in self._meanings and (is_vouched or not (rule.exact or rule.needs or name in rule.fields)):
                yield self._meanings[name]

    def of_sink(self, rule: SinkRule) -> Iterator[str]:
        yield from (name for name in rule.annotated if re.search(rf"@(?:[\w.]+\.)?{name}\b", self._code))
        if rule.given and not self._file_names(rule.given):
            return
        is_vouched = not rule.types or self._file_names(rule.types)
        for name, word in self._meanings.items():
            is_telling = len(word) > _TELLING and word in rule.calls.patterns
            if name in rule.calls and (is_vouched or is_telling):
                yield word

    def of_sdks(self, catalog: Catalog) -> Iterator[str]:
        """Yields the names that the file takes from an SDK, and those that it declares with one of these."""
        qualified = [name for name in dict.fromkeys(_QUALIFIED.findall(self._file_text)) if catalog.sdk_of(name)]
        names = {name.rpartition(".")[2] for name in qualified}
        names |= {alias for alias, name in self._aliases.items() if name in qualified}
        yield from (name for name in qualified if name in self._code or name.endswith("*"))
        for name, written, java_type, java_name in _TYPED_NAME.findall(self._file_text) if qualified else ():
            if not names.isdisjoint((written or java_type).split(".")):
                names.add(name or java_name)
        yield from (word for word in self._words if word in names)
