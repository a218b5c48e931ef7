"""Limits a manifest to one product flavor, by leaving out the source sets of its rivals."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from prigen_ci.android.files import SCRIPTS, block_end, texts, without_comments
from prigen_ci.errors import CannotJudge
from prigen_ci.repo.scope import Scope
from prigen_ci.repo.trees import Tree

_FLAVOR = re.compile(r"""(?:\w+\(\s*)?["']?(\w+)["']?\s*(?:\)\s*(?:\.apply\s*)?(?=(\{)?)|(?=(\{)))""")
_DIMENSION = re.compile(r"""\b(?:d|setD|flavorD)imension\s*[=(]?\s*["']?([\w.]+)""")


def patterns_outside(chosen: Sequence[str], tree: Tree, scope: Scope) -> list[str]:
    """Only what Gradle names as a rival is left out, so a source set of unknown use is still judged."""
    scripts = texts(tree, (path for path in tree.entries if path.endswith(SCRIPTS) and scope.governs(path)))
    flavors = dict(each for script in scripts.values() for each in _flavors(without_comments(script)))
    for name in chosen:
        if name not in flavors:
            cure = f"choose among {', '.join(flavors)}" if flavors else "`exclude` the other source sets instead"
            raise CannotJudge(f"no build script has the product flavor {name!r}: {cure}")
    dimensions = {flavors[name] for name in chosen}
    rivals = [name for name, dimension in flavors.items() if dimension in dimensions and name not in chosen]
    kept = [name for name in flavors if name not in rivals]
    globs = [glob for rival in sorted(rivals) for glob in _source_sets(rival)]
    return [f"**/src/{glob}/" for glob in globs if not any(fnmatchcase(name, glob) for name in kept)]


def _source_sets(flavor: str) -> list[str]:
    """The flavor's own, and those that combine it with a build type or another dimension."""
    inner = flavor[0].upper() + flavor[1:]
    return [flavor, f"{flavor}[A-Z]*", f"*{inner}", f"*{inner}[A-Z]*"]


def _flavors(code: str) -> Iterator[tuple[str, str]]:
    """Each flavor with its dimension."""
    for block in re.finditer(r"\bproductFlavors\s*(?=\{)", code):
        position, end = block.end() + 1, block_end(code, block.end())
        while match := _FLAVOR.search(code, position, end):
            position = block_end(code, match.end()) if match[2] or match[3] else match.end()
            dimension = _DIMENSION.search(code, match.end(), position)
            if match[1] not in ("all", "configureEach"):
                yield match[1], dimension[1] if dimension else ""
