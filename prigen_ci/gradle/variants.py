"""Which source sets of a module go into a build for users."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache

from prigen_ci.gradle.dependencies import MAIN, TOOLS

TEST_SET = re.compile(
    r"(?:test|javatests|(?:android(?:Unit|Instrumented|Host|Device)?|screenshot|shared|common|unit|integration"
    r"|functional|instrument(?:ation|ed)?|jvm|js|wasmJs|ios|native|desktop)Test)(?![a-z])"
)
_WORD_START = re.compile(r"(?=[A-Z])")
_BUILT_IN = ("debug", "release")
_MAX_WORDS = 12
"""A source set with more words in its name is none of Gradle's making, and ships."""


@dataclass
class BuildType:
    is_debuggable: bool | None = None
    """None where the script does not say."""
    copies: str = ""
    """The argument of `initWith`."""
    fallbacks: list[str] = field(default_factory=list)


class Variants:
    def __init__(self, declared: Set[str], debug: Set[str], rivals: Set[str], may_have_flavors: bool) -> None:
        """`declared` has the names of flavors and build types. Where flavors cannot be, `betaTest` is a test set."""
        self._declared = declared
        self._debug = debug
        self._rivals = rivals
        self._may_have_flavors = may_have_flavors
        self.ships = cache(self._ships)

    def _ships(self, source_set: str) -> bool:
        parts = self._parts(source_set)
        if source_set == TOOLS or parts[-1] in self._debug or not self._rivals.isdisjoint(parts):
            return False
        if set(parts) <= self._declared:
            return True
        return not TEST_SET.match(source_set) and (self._may_have_flavors or "test" not in parts)

    def is_built(self, source_set: str) -> bool:
        """True if Gradle ships the set's own folder without being told to."""
        is_known = source_set == MAIN or source_set.endswith("Main") or set(self._parts(source_set)) <= self._declared
        return is_known and self.ships(source_set)

    def _parts(self, source_set: str) -> list[str]:
        """Splits `betaTestDebug` into the longest declared names, and what is not declared into words."""
        words = _WORD_START.split(source_set)
        if len(words) > _MAX_WORDS:
            return [source_set]
        parts = []
        while words:
            spellings = (
                (count, name)
                for count in range(len(words), 0, -1)
                for name in ("".join(words[:count]), _decapitalized("".join(words[:count])))
            )
            count, name = next((found for found in spellings if found[1] in self._declared), (1, words[0].lower()))
            words = words[count:]
            parts.append(name)
        return parts


def _decapitalized(name: str) -> str:
    return name[:1].lower() + name[1:]


def rivals(flavors: Mapping[str, str], chosen: Sequence[str]) -> set[str]:
    """The other flavors in the dimensions of the chosen ones."""
    dimensions = {flavors[name] for name in chosen if name in flavors}
    return {name for name, dimension in flavors.items() if dimension in dimensions and name not in chosen}


def debug_types(declarations: Iterable[Mapping[str, BuildType]]) -> set[str]:
    """The build types that every script which declares them makes debuggable. Google Play takes no such build."""
    debuggable, others = {"debug"}, {"release"}
    for build_types in declarations:
        found = {"debug"}
        for name, build_type in build_types.items():
            if build_type.is_debuggable or (build_type.is_debuggable is None and build_type.copies in found):
                found.add(name)
            elif name == "debug" and build_type.is_debuggable is False:
                found.discard(name)
        debuggable |= found - {"release"}
        others |= build_types.keys() - found
    return (debuggable - others) | {"debug"}


def fallback_types(declarations: Iterable[Mapping[str, BuildType]], debug: Set[str]) -> set[str]:
    """The build types of libraries that a shipped build type falls back on. Every library has the built-in ones."""
    found = set()
    for build_types in declarations:
        for name in build_types.keys() - debug - set(_BUILT_IN):
            for fallback in build_types[name].fallbacks:
                found.add(fallback)
                if fallback in _BUILT_IN:
                    break
    return found
