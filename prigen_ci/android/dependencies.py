"""The libraries that build scripts put into the shipped app."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from prigen_ci.android.aliases import COORDINATE, Aliases
from prigen_ci.android.files import blanked, block_end, without_comments

_CONFIGURATION = re.compile(
    r"""(?<![\w$-])(?:implementation|api|compile|runtimeOnly|(\w+?)(?:Implementation|Api|Compile|RuntimeOnly))"""
    r"""(?:["']?[ \t]*(?=\()|["']\s*,\s*|["']?[ \t]+(?=[\w"'\[]))"""
)
_NOT_SHIPPED = re.compile(r"(?:^(?:test|debug)|Test|Debug)(?![a-z])")
_BY_PARTS = re.compile(r"""group\s*[:=]\s*["']([\w.-]+)["']\s*,\s*name\s*[:=]\s*["']([\w.-]+)["']""")
_LOOK_UP = re.compile(r"""(?:\.find(Library|Bundle)\(|\[)\s*["']([\w.-]+)["']\s*[)\]]""")
_REFERENCE = re.compile(r"""(?<![\w"'.:$-])(?:["']\$\{?)?([A-Za-z_][\w.]*)""")
_NO_LIBRARY = re.compile(r"\W*(?:platform|enforcedPlatform|project|files|fileTree|testFixtures)\b")


class Dependency(NamedTuple):
    coordinate: str
    """`group:artifact`."""
    source_set: str
    """`main`, or the flavor or build type that alone has it."""
    offset: int


def dependencies(path: str, script: str, aliases: Aliases) -> Iterator[Dependency]:
    code = _without_constraints(without_comments(script))
    for match in _CONFIGURATION.finditer(code):
        arguments = code[match.end() : _arguments_end(code, match.end())]
        if not _NOT_SHIPPED.search(match[1] or "") and not _NO_LIBRARY.match(arguments):
            for offset, coordinate in _named(arguments, path, aliases):
                yield Dependency(coordinate, match[1] or "main", match.end() + offset)


def _without_constraints(code: str) -> str:
    """A constraint fixes a version and adds no library."""
    for match in re.finditer(r"\bconstraints\s*(?=\{)", code):
        end = block_end(code, match.end())
        code = code[: match.end()] + blanked(code[match.end() : end]) + code[end:]
    return code


def _arguments_end(code: str, start: int) -> int:
    """Without brackets, Groovy's arguments go on for as long as lines end in a comma."""
    if code.startswith(("(", "["), start):
        return block_end(code, start)
    match = re.compile(r"(?:,\s*|\$\{[^}\n]*\}|[^\n;{}])*").match(code, start)
    return match.end() if match else start


def _named(arguments: str, path: str, aliases: Aliases) -> Iterator[tuple[int, str]]:
    written = [(match.start(), match[1]) for match in re.finditer(COORDINATE, arguments)]
    written += [(match.start(), f"{match[1]}:{match[2]}") for match in _BY_PARTS.finditer(arguments)]
    yield from written
    if not written:
        dotted = _LOOK_UP.sub(lambda m: f"{'.bundles' * (m[1] == 'Bundle')}.{m[2].replace('-', '.')}", arguments)
        for match in _REFERENCE.finditer(dotted):
            yield from ((match.start(), each) for each in aliases.resolve(match[1], path))
