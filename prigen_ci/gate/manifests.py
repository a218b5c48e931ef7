"""Finds the manifests of a tree, and the code that each one governs."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from prigen_ci.analysis.analyzer import Side
from prigen_ci.errors import CannotJudge
from prigen_ci.gate.workspace import Change, Workspace
from prigen_ci.gradle.files import folder_of
from prigen_ci.policy.manifest import MANIFEST_NAME, Manifest
from prigen_ci.policy.reader import read_manifest
from prigen_ci.repo.git import SYMLINK
from prigen_ci.repo.scope import Scope, is_code
from prigen_ci.repo.trees import Tree


class App(NamedTuple):
    manifest: Manifest
    scope: Scope

    def side(self, tree: Tree) -> Side:
        return Side(tree, self.scope, self.manifest.additions)


def apps_of(workspace: Workspace, change: Change, named: Path | None) -> list[App]:
    """The apps at head. Finding none is an error."""
    if named:
        return [_named_app(workspace, change, named)]
    if apps := apps_in(change.head, workspace.prefix):
        return apps
    on_disk = workspace.folder / MANIFEST_NAME
    if on_disk.is_file():
        return [_named_app(workspace, change, on_disk)]
    cure = (
        "rename privacy-labels.yaml" if on_disk.with_suffix(".yaml").exists() else "run `prigen-ci init` to write one"
    )
    raise CannotJudge(f"no {MANIFEST_NAME} in {workspace.folder}: {cure}")


def apps_in(tree: Tree, prefix: str, skip_broken: bool = False) -> list[App]:
    """The manifests in and below a folder and, unless the folder has its own, the nearest above it."""
    paths = [path for path in tree.entries if MANIFEST_NAME in path and path == folder_of(path) + MANIFEST_NAME]
    folders = sorted(folder for folder in map(folder_of, paths) if not _is_left_out(tree, prefix, folder))
    above = [folder for folder in folders if prefix.startswith(folder)]
    ours = {folder for folder in folders if folder.startswith(prefix)} | ({max(above, key=len)} if above else set())
    apps = []
    for folder in sorted(ours):
        with suppress(CannotJudge) if skip_broken else nullcontext():
            apps.append(app_for(tree, _read(tree, folder + MANIFEST_NAME), folder, folders))
    return apps


def _is_left_out(tree: Tree, prefix: str, folder: str) -> bool:
    """A manifest among tests or build output below the working folder is not an app's. One in a module is."""
    if folder == prefix or not folder.startswith(prefix):
        return False
    view = Scope(prefix).view(tree)
    return view.leaves_out(folder) and not view.shipping.is_module(folder.removeprefix(view.top))


def governing(apps: Sequence[App], path: str, tree: Tree | None = None) -> App | None:
    """The app with the nearest manifest above a path. Failing that, one that depends on the path's module in `tree`."""
    nearest = next((app for app in apps if app.scope.holds(path)), None)
    return nearest or next((app for app in apps if tree and app.scope.view(tree).governs(path)), None)


def app_for(tree: Tree, manifest: Manifest, folder: str, all_folders: Sequence[str] = ()) -> App:
    below = tuple(other for other in all_folders if other != folder and other.startswith(folder))
    scope = Scope(folder, tuple(manifest.exclude), below, tuple(manifest.flavor))
    for name in scope.flavors:
        view = scope.view(tree)
        if name not in (known := view.shipping.flavors(view.modules)):
            cure = f"choose among {', '.join(known)}" if known else "`exclude` the other source sets instead"
            raise CannotJudge(f"no build script has the product flavor {name!r}: {cure}")
    return App(manifest, scope)


def without_dependencies_of(apps: Sequence[App], scope: Scope, tree: Tree) -> Scope:
    """The part of a scope that is left once each of the apps has taken its folder and the modules that it needs."""
    taken = {app.scope.folder for app in apps}
    for app in apps:
        view = app.scope.view(tree)
        taken.update(f"{view.top}{folder}src/" for folder in view.modules)
    below = {folder for folder in taken if folder.startswith(scope.folder)}
    return replace(scope, others=tuple(sorted({*scope.others, *below})))


def only_app(workspace: Workspace, change: Change, named: Path | None) -> App:
    """The one app that a store listing or a notice is about."""
    apps = apps_of(workspace, change, named)
    if app := apps[0] if len(apps) == 1 else governing(apps, workspace.prefix):
        return app
    raise CannotJudge(f"{len(apps)} manifests lie below this folder: name one with --manifest, or its folder with -C")


def _read(tree: Tree, path: str) -> Manifest:
    source = path
    if tree.entries[path].mode == SYMLINK:
        source = os.path.normpath(folder_of(path) + os.fsdecode(tree.read_one(path) or b"")).replace(os.sep, "/")
    data = tree.read_one(source) if source in tree.entries and tree.entries[source].mode != SYMLINK else None
    if data is None:
        raise CannotJudge(
            f"{path} cannot be read, or links to no file of the repository: put the manifest itself there"
        )
    return read_manifest(path, data)


def path_inside(workspace: Workspace, file: Path) -> str | None:
    file = file.parent.resolve() / file.name
    return file.relative_to(workspace.root).as_posix() if file.is_relative_to(workspace.root) else None


def folder_governed_by(workspace: Workspace, tree: Tree, file: Path) -> str:
    """A manifest in a folder without code, or outside the repository, governs the working folder."""
    path = path_inside(workspace, file)
    holds_code = path and any(is_code(each) and each.startswith(folder_of(path)) for each in tree.entries)
    return folder_of(path) if path and holds_code else workspace.prefix


def _named_app(workspace: Workspace, change: Change, named: Path) -> App:
    file = Path(os.path.normpath(workspace.folder / named))
    path = path_inside(workspace, file)
    if path and path in change.head.entries and change.head.entries[path].blob:
        manifest = _read(change.head, path)
    elif path and change.staged and file.exists():
        raise CannotJudge(f"{path} is not in the index, which is what --staged judges: run `git add {path}`")
    else:
        manifest = read_manifest(path or str(file), read_from_disk(file))
    return app_for(change.head, manifest, folder_governed_by(workspace, change.head, file))


def apps_at_base(workspace: Workspace, base: Tree, apps: Sequence[App], named: bool) -> list[App]:
    """A manifest that was broken at base covered nothing, and must not block the change that mends it."""
    with suppress(CannotJudge):
        if not named:
            return apps_in(base, workspace.prefix, skip_broken=True)
        return [
            app_for(base, _read(base, manifest.path), scope.folder)
            for manifest, scope in apps
            if manifest.path in base.entries
        ]
    return []


def read_from_disk(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise CannotJudge(f"cannot read {file} ({error.strerror}): check the path, or run `prigen-ci init`") from error
