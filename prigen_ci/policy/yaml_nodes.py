"""YAML as nodes with line numbers. Every scalar is text, so `no` and `1.10` stay what was written."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping
from itertools import chain
from typing import NoReturn

import yaml

from prigen_ci.errors import CannotJudge, nearest
from prigen_ci.repo.text import normalized

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 20
MAX_ALIASES = 1000
MAX_VALUES = 200_000
"""With every alias written out."""
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
_NULLS = ("", "~", "null", "Null", "NULL")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def canonical(word: str) -> str:
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", word).strip().lower())


class Document:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        if len(data) > MAX_BYTES:
            raise CannotJudge(
                f"{name} is larger than {MAX_BYTES // 2**20} MiB: check that it is the manifest, or shorten it"
            )
        text = normalized(data, prose=True).decode().replace("\u00a0", " ")
        try:
            self._check_limits(text)
            self.root: yaml.Node | None = yaml.compose(text, _LOADER)
            self._check_expansion()
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            if marker := re.search("^<{7}", text, re.MULTILINE):  # The parser stumbles only further on.
                line = text.count("\n", 0, marker.start()) + 1
            if "nesting depth" in str(error.problem):  # libyaml looks ahead, so its own limit can come first.
                raise CannotJudge(f"{name}:{line}: {_TOO_DEEP}: write the rows out plainly") from error
            raise CannotJudge(f"{name}:{line}: not valid YAML ({error.problem}): {_cure(text, line)}") from error
        except yaml.YAMLError as error:
            raise CannotJudge(f"{name}:1: not text ({str(error).splitlines()[0]}): save it as UTF-8") from error

    def _check_limits(self, text: str) -> None:
        depth = aliases = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            if depth > MAX_DEPTH or aliases > MAX_ALIASES:
                cause = _TOO_DEEP if depth > MAX_DEPTH else f"more than {MAX_ALIASES:,} aliases"
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise CannotJudge(f"{self.name}:{line}: {cause}: write the rows out plainly")

    def _check_expansion(self) -> None:
        """A few aliases of aliases can stand for billions of values, and one inside its own anchor for no end."""
        pending, left = [self.root] if self.root else [], MAX_VALUES
        while pending:
            node = pending.pop()
            left -= 1 + len(node.value) // 100 if isinstance(node, yaml.ScalarNode) else 1
            if left < len(pending):
                self.fail(node, f"more than {MAX_VALUES:,} values once aliases are written out: use fewer of them")
            if isinstance(node, yaml.CollectionNode):
                pending += chain.from_iterable(node.value) if isinstance(node, yaml.MappingNode) else node.value

    def fail(self, node: yaml.Node, message: str) -> NoReturn:
        raise CannotJudge(f"{self.name}:{line_of(node)}: {message}")

    def mapping(
        self,
        node: yaml.Node,
        what: str,
        keys: Collection[str],
        synonyms: Mapping[str, str] | None = None,
        needs: Collection[str] = (),
    ) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            self.fail(node, f"{what} must be `key: value` lines: use the keys {', '.join(keys)}")
        found: dict[str, yaml.Node] = {}
        merged: dict[str, yaml.Node] = {}
        for key, value in node.value:
            if key.value == "<<":
                merged = self._merged(value, what, keys, synonyms)
                continue
            name = self.word(key, f"key of {what}", keys, synonyms)
            if name in found:
                self.fail(key, f"`{name}` stands twice in {what} (first at line {line_of(found[name])}): merge the two")
            found[name] = value
        found = merged | found
        for name in needs:
            if name not in found or is_null(found[name]) or not found[name].value:
                self.fail(found.get(name, node), f"{what} has no `{name}`: add it")
        return found

    def _merged(
        self, node: yaml.Node, what: str, keys: Collection[str], synonyms: Mapping[str, str] | None
    ) -> dict[str, yaml.Node]:
        if isinstance(node, yaml.MappingNode) and any(key.value == "<<" for key, _ in node.value):
            self.fail(node, "a `<<` merges a row that has a `<<` itself: write that row out")
        return self.mapping(node, what, keys, synonyms)

    def items(self, node: yaml.Node | None) -> list[yaml.Node]:
        """A list. One item may stand without the brackets."""
        if node is None or is_null(node):
            return []
        return [item for item in node.value if not is_null(item)] if isinstance(node, yaml.SequenceNode) else [node]

    def text(self, node: yaml.Node, what: str) -> str:
        if not isinstance(node, yaml.ScalarNode):
            self.fail(node, f"{what} must be a single value: remove the list or the keys round it, or put it in quotes")
        return "" if is_null(node) else str(node.value).strip()

    def texts(self, node: yaml.Node | None, what: str) -> tuple[str, ...]:
        return tuple(self.text(item, what) for item in self.items(node))

    def word(
        self, node: yaml.Node, what: str, choices: Collection[str], synonyms: Mapping[str, str] | None = None
    ) -> str:
        return self._choose(node, self.text(node, f"a {what}"), what, choices, synonyms or {})

    def words(
        self, node: yaml.Node | None, what: str, choices: Collection[str], synonyms: Mapping[str, str] | None = None
    ) -> tuple[str, ...]:
        """Words of a fixed vocabulary. They hold no comma, so `a, b` without brackets is two."""
        parts = [
            (item, part)
            for item in self.items(node)
            for part in self.text(item, f"a {what}").split(",")
            if part.strip()
        ]
        return tuple(dict.fromkeys(self._choose(item, part, what, choices, synonyms or {}) for item, part in parts))

    def _choose(
        self, node: yaml.Node, written: str, what: str, choices: Collection[str], synonyms: Mapping[str, str]
    ) -> str:
        word = synonyms.get(canonical(written), canonical(written))
        if word not in choices:
            self.fail(node, f"unknown {what} {written.strip()[:60]!r}: did you mean '{nearest(word[:60], choices)}'?")
        return word


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in _NULLS


def _cure(text: str, line: int) -> str:
    written = [*text.split("\n"), ""][line - 1]
    if written.lstrip().startswith("```"):
        return "delete the ``` lines that were pasted with it"
    if written.startswith("---"):
        return "delete this `---`, because a manifest is one document"
    if "\t" in written:
        return "indent with spaces, not tabs"
    if written.startswith(("<<<<<<<", "=======", ">>>>>>>")) or "\n<<<<<<< " in text:
        return "resolve the merge conflict"
    return (
        "put a pattern that begins with * in quotes" if "*" in written else "check the indentation, brackets and quotes"
    )
