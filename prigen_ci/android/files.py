"""Finds and reads build files. Gradle is never run."""

from __future__ import annotations

import re
from collections.abc import Iterable

from prigen_ci.repo.git import SUBMODULE, SYMLINK
from prigen_ci.repo.text import normalized
from prigen_ci.repo.trees import Tree

SCRIPTS = (".gradle", ".gradle.kts")
CATALOG = ".versions.toml"
ANDROID_MANIFEST = "AndroidManifest.xml"

_STRING = r"""'''.*?'''|\"\"\".*?\"\"\"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""


def is_build_file(path: str) -> bool:
    return path.endswith(ANDROID_MANIFEST) or may_name_libraries(path)


def may_name_libraries(path: str) -> bool:
    return is_script(path) or path.endswith(CATALOG)


def is_script(path: str) -> bool:
    """A build script, or the code of the project's own Gradle plugins."""
    return path.endswith(SCRIPTS) or (is_in_plugins(path) and path.endswith((".kt", ".java", ".groovy")))


def is_in_plugins(path: str) -> bool:
    return "buildSrc/" in path or "build-logic/" in path


def texts(tree: Tree, paths: Iterable[str]) -> dict[str, str]:
    files = sorted(path for path in paths if tree.entries[path].mode not in (SYMLINK, SUBMODULE))
    return {path: normalized(data).decode() for path, data in sorted(tree.read(files)) if data}


def without_comments(code: str) -> str:
    """Blanks the comments of Groovy, Kotlin or Java, so that offsets and lines stay."""
    pattern = re.compile(rf"{_STRING}|(//[^\n]*|/\*.*?\*/)", re.DOTALL)
    return pattern.sub(lambda match: blanked(match[0]) if match[1] else match[0], code)


def blanked(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def block_end(code: str, start: int) -> int:
    """The offset just after the bracket that closes the one at `start`."""
    depth = 0
    for match in re.compile(rf"{_STRING}|[(){{}}\[\]]", re.DOTALL).finditer(code, start):
        depth += (match[0] in ("(", "{", "[")) - (match[0] in (")", "}", "]"))
        if depth <= 0:
            return match.end()
    return len(code)
