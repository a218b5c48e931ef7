"""Which files and methods may hold a source, going by their words."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property

from prigen_ci.catalog.entries import SourceRule, within
from prigen_ci.facts.code import TypeName
from prigen_ci.facts.declarations import Method
from prigen_ci.flow import providers, signs
from prigen_ci.program.files import SourceFile
from prigen_ci.program.mentions import may_assign
from prigen_ci.program.program import Program

Trigger = tuple[SourceRule, str]
"""A rule, and the one of its names to look for."""

_LAST_WORD = re.compile(r"\w+(?=\W*$)")


class Triggers:
    def __init__(self, program: Program) -> None:
        self._program = program

    @cached_property
    def files(self) -> dict[SourceFile, list[Trigger]]:
        """In the order of their paths. A file that only may query a provider has no trigger."""
        files = self._program.files
        found: dict[SourceFile, list[Trigger]] = {file: [] for file in providers.candidates(files)}
        for rule in self._program.catalog.sources:
            needed = _needed(rule)
            for name in dict.fromkeys((*rule.calls, *rule.fields, *rule.listens, *rule.callbacks, *rule.reflects)):
                beside = needed or (_type_names(rule) if name in rule.listens and len(name) < 10 else [])
                for file in files.with_words(name, beside) if beside else files.with_word(name):
                    found.setdefault(file, []).append((rule, name))
        return dict(sorted(found.items(), key=lambda item: item[0].path))

    def methods(self, file: SourceFile) -> dict[Method, list[Trigger]]:
        """A method that only may query a provider has no trigger. The file may be that of a part of the program."""
        found: dict[Method, list[Trigger]] = {method: [] for method in providers.querying(file)}
        for rule, name in self.files.get(self._program.files.by_path[file.path], ()):
            for method in _methods(rule, name, file):
                found.setdefault(method, []).append((rule, name))
        return found

    def checksum(self, file: SourceFile, triggers: Iterable[Sequence[Trigger]]) -> int:
        """Of what makes a source in some methods, beside their bodies: imports, inferred types and bound views."""
        ours = [each for held in triggers for each in held]
        rules = [(self._program.catalog.sources.index(rule), name) for rule, name in ours]
        version = file.version if file.kotlin or any(rule.sign == "text_field" for rule, _ in ours) else ""
        imported = [*file.facts.imports.values(), *file.facts.wildcards]
        vouching = [rule.types for rule, _ in ours if within(imported, rule.types)]
        return zlib.crc32(repr((rules, version, vouching)).encode())


def _needed(rule: SourceRule) -> list[str]:
    """A file needs one of these words beside the rule's name."""
    if rule.given:
        words = [word for each in rule.given for word in _LAST_WORD.findall(each)]
        return words + ["Secure"] * ("android.provider.Settings" in rule.types)  # Its key may be another file's.
    return list(rule.needs) or (_type_names(rule) if rule.exact else [])


def _type_names(rule: SourceRule) -> list[str]:
    return [each.rpartition(".")[2] for each in rule.types]


def _methods(rule: SourceRule, name: str, file: SourceFile) -> Sequence[Method]:
    if rule.unless and not file.facts.imports.keys().isdisjoint(rule.unless):
        return ()
    if file.kotlin:
        return () if _means_another(rule, file) else file.methods_with(name)
    is_call = name not in (*rule.fields, *rule.callbacks, *rule.reflects)
    methods = file.methods_calling(name) if is_call else file.methods_with(name)
    if rule.sign:
        return [method for method in methods if signs.may_read(rule, method)]
    if methods and rule.given and not rule.types and len(rule.calls) > 1:
        leading = _leading_to(_needed(rule), file)
        return [method for method in methods if method in leading]
    return methods


def _means_another(rule: SourceRule, file: SourceFile) -> bool:
    """Whether the file's `Location` is not Android's. Reading the Kotlin bodies that have `latitude` is costly."""
    return rule.exact and not any(".".join(each.split(".")[:2]).encode() in file.text for each in rule.types)


def _leading_to(keys: Iterable[str], file: SourceFile) -> set[Method]:
    """The methods that have one of the keys, or name a member that may hand them one. Any map has a `get`."""
    found: set[Method] = set()
    words = list(keys)
    fields = [name for owner in file.facts.classes for name, each in owner.fields.items() if _may_be_key(each.type)]
    for word in words:
        for method in file.methods_with(word):
            if method not in found:
                found.add(method)
                passing = [name for name in fields if may_assign(method.text, name.encode())]
                passing += [method.name] * (method.callable and _may_be_key(method.function.returns))
                words += [name for name in passing if name not in words]
    return found


def _may_be_key(written: TypeName | None) -> bool:
    return bool(written and any(each.name in ("String", "Object", "CharSequence") for each in (written, *written.args)))
