"""The behaviors that a tree's build files show. A claim's `method` holds the name of its SDK or permission."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from prigen_ci.android.files import ANDROID_MANIFEST, CATALOG, is_script, may_name_libraries, texts
from prigen_ci.android.permissions import data_types, requested
from prigen_ci.model.labelled import Behavior, Claim
from prigen_ci.policy.lines import claim_at, line_at
from prigen_ci.repo.scope import Scope
from prigen_ci.repo.trees import Tree
from prigen_ci.words import OTHER

DEPENDENCY: Final = "dependency"
PERMISSION: Final = "permission"


def build_claims(tree: Tree, scope: Scope) -> list[Claim]:
    return list(dict.fromkeys([*_of_dependencies(tree, scope), *permission_claims(tree, scope)]))


def _ships(scope: Scope, path: str) -> bool:
    """The code in buildSrc is not shipped, but the dependencies that its plugins add are."""
    return scope.governs(path) and not scope.leaves_out(path.replace("buildSrc/src/", "src/"))


def _of_dependencies(tree: Tree, scope: Scope) -> Iterator[Claim]:
    scripts = {path for path in tree.entries if is_script(path) and _ships(scope, path)}
    if not scripts:
        return
    from prigen_ci.android.aliases import Aliases
    from prigen_ci.android.dependencies import dependencies
    from prigen_ci.android.sdks import sdk_at

    files = texts(tree, (path for path in tree.entries if may_name_libraries(path) and not _dropped(scope, path)))
    aliases = Aliases(files)
    for path in sorted(scripts & files.keys()):
        for coordinate, source_set, offset in dependencies(path, files[path], aliases):
            sdk = sdk_at(coordinate)
            if sdk and _ships(scope, f"{path[: path.rfind('/') + 1]}src/{source_set}/java/"):
                for behavior in sdk.behaviors():
                    yield _named(
                        claim_at(behavior, path, files[path], line_at(files[path], offset), DEPENDENCY), sdk.name
                    )


def _dropped(scope: Scope, path: str) -> bool:
    """Names may come from above the manifest's folder and from buildSrc, but not from an excluded catalog."""
    return path.endswith(CATALOG) and scope.governs(path) and scope.leaves_out(path)


def permission_claims(tree: Tree, scope: Scope) -> Iterator[Claim]:
    named = (path for path in tree.entries if path.endswith(ANDROID_MANIFEST))
    shipped = (path for path in named if _ships(scope, path) and _ships(scope, path.replace(ANDROID_MANIFEST, "java/")))
    for path, xml in texts(tree, shipped).items():
        for name, offset in requested(xml):
            for data in data_types(name)[:1]:
                yield _named(claim_at(Behavior(data, OTHER, OTHER), path, xml, line_at(xml, offset), PERMISSION), name)


def _named(claim: Claim, name: str) -> Claim:
    at = claim.at._replace(method=name)
    return replace(claim, at=at, statements=(at,))
