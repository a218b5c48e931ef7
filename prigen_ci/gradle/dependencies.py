"""The modules and libraries that a statement depends on, and the source set that gets them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from prigen_ci.gradle.catalogs import COORDINATE, Names
from prigen_ci.gradle.syntax import Statement, is_string, tokens, unquoted

MAIN = "main"
TOOLS = "<tools>"
"""Stands for the source set of what runs during the build, such as an annotation processor or a lint check."""
ANY_MODULE = '"$unknown"'
PROJECT_LISTS = frozenset({"subprojects", "allprojects", "childProjects"})

_PACKAGED = r"implementation|api|compile|runtimeOnly|(\w+?)(?:Implementation|Api|Compile|RuntimeOnly)"
_CONFIGURATION = re.compile(_PACKAGED)
_TOOL = re.compile(
    r"(?:ksp|kapt|test|androidTest)(?:[A-Z]\w*+)?|\w*?[aA]nnotationProcessor|apt|anvil|classpath|baselineProfile"
    r"|lint[A-Z]\w*+|detektPlugins|ktlint\w*+|errorprone|kotlinCompilerPluginClasspath"
)
_NEITHER = re.compile(r"\w*?(?:[cC]ompileOnly|[wW]earApp)|provided|kover|jacocoAggregation|dokka\w*+")
"""These do not put a module into the app, and do not show that nothing else does."""
_DECLARATION = re.compile(
    rf"""(?<![\w$-])(?:{_PACKAGED})(?:["']?[ \t]*+(?=\()|["']\s*+,\s*+|["']?[ \t]++(?=[\w"'\[]))"""
)
_BY_PARTS = re.compile(r"""group\s*+[:=]\s*+["']([\w.-]++)["']\s*+,\s*+name\s*+[:=]\s*+["']([\w.-]++)["']""")
_LOOK_UP = re.compile(r"""(?:\.find(Library|Bundle)\(|\[)\s*+["']([\w.-]++)["']\s*+[)\]]""")
_REFERENCE = re.compile(r"""(?<![\w"'.:$-])(?:["']\$\{?)?([A-Za-z_][\w.]*+)""")
_NO_LIBRARY = re.compile(r"\W*+(?:platform|enforcedPlatform|project|files|fileTree|testFixtures)\b")


class ModuleDependency(NamedTuple):
    target: str
    """As written: a path in quotes, an accessor such as `projects.core`, or the name of a constant."""
    source_set: str


class Library(NamedTuple):
    coordinate: str
    """`group:artifact`."""
    source_set: str
    offset: int


def module_dependencies(statement: Statement) -> Iterator[ModuleDependency]:
    """A module under a configuration that is not known counts as a dependency of `main`."""
    parts = tokens(statement.text)
    if parts[0].endswith(("dynamicFeatures", "dynamicFeatures.add", "dynamicFeatures.addAll", "DynamicFeatures")):
        yield from (ModuleDependency(part, MAIN) for part in list(filter(is_string, parts)) or [ANY_MODULE])
        return
    source_set: str | None = _enclosing_source_set(statement)
    for index, token in enumerate(parts):
        word = unquoted(token).rpartition(".")[2]
        if token.startswith("projects."):
            target = token
        elif word in ("project", "findProject") and not is_string(token):
            target = _project_argument(parts[index + 1 : index + 12], index == 0 and statement.opens_block)
        else:
            if match := _CONFIGURATION.fullmatch(word):
                source_set = match[1] or _enclosing_source_set(statement)
                if _takes_listed_module(statement, parts[index + 1 : index + 4]):
                    yield ModuleDependency(ANY_MODULE, source_set)
            elif index < 3 and _NEITHER.fullmatch(word):
                source_set = None
            elif index < 3 and parts[0] in (token, "add") and _TOOL.fullmatch(word) and "=" not in parts[:3]:
                source_set = TOOLS
            continue
        if target and source_set:
            yield ModuleDependency(target, source_set)


def _takes_listed_module(statement: Statement, following: list[str]) -> bool:
    """True for `subprojects.each { implementation it }` and for `implementation(subprojects)`."""
    argument = next((token for token in following if token not in "(,*"), "")
    if argument.isidentifier() and argument not in ("project", "platform", "files", "fileTree", "group", "kotlin"):
        blocks = statement.context.names
        if not PROJECT_LISTS.isdisjoint(blocks) and not {"each", "forEach"}.isdisjoint(blocks):
            return True
    return not PROJECT_LISTS.isdisjoint(argument.split("."))


def _project_argument(following: list[str], is_block: bool) -> str:
    """Empty for `project(':a').file(…)` and `project(':a') { … }`, which declare no dependency."""
    if is_block or following[:1] != ["("] or len(following) < 2 or following[1] == ")":
        return ""
    is_named = "path" in following[:-2] and following[1:3] != ["path", ")"]
    target, *after = following[following.index("path") + 2 if is_named else 1 :]
    if after[:2] == [")", "."] and not "".join(after[2:3]).startswith(("sourceSets", "android")):
        return ""
    return target if after[:1] in ([")"], [","]) else ANY_MODULE


def _enclosing_source_set(statement: Statement) -> str:
    """Kotlin Multiplatform declares dependencies inside a source set."""
    blocks = statement.context.names
    if len(blocks) > 2 and blocks[-1] == "dependencies" and "sourceSets" in blocks[:-2]:
        return blocks[-2]
    return "test" if "suites" in blocks else MAIN


def libraries(statement: Statement, script: str, names: Names) -> Iterator[Library]:
    if "constraints" in statement.context.names:  # A constraint fixes a version and adds no library.
        return
    text = statement.text
    matches = list(_DECLARATION.finditer(text))
    for match, end in zip(matches, [*(later.start() for later in matches[1:]), len(text)], strict=False):
        arguments = text[match.end() : end]
        if not _NO_LIBRARY.match(arguments):
            for offset, coordinate in _named(arguments, script, names):
                source_set = match[1] or _enclosing_source_set(statement)
                yield Library(coordinate, source_set, statement.offset + match.end() + offset)


def _named(arguments: str, script: str, names: Names) -> Iterator[tuple[int, str]]:
    written = [(match.start(), match[1]) for match in COORDINATE.finditer(arguments)]
    written += [(match.start(), f"{match[1]}:{match[2]}") for match in _BY_PARTS.finditer(arguments)]
    yield from written
    if not written:
        for match in _REFERENCE.finditer(_LOOK_UP.sub(_as_accessor, arguments)):
            yield from ((match.start(), coordinate) for coordinate in names.libraries(match[1], script))


def _as_accessor(look_up: re.Match[str]) -> str:
    alias = look_up[2].replace("-", ".")
    return f".bundles.{alias}" if look_up[1] == "Bundle" else f".{alias}"
