"""The names under which build scripts refer to libraries: version catalogs, and constants."""

from __future__ import annotations

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from prigen_ci.android.files import CATALOG, without_comments
from prigen_ci.errors import CannotJudge

COORDINATE = r"""["']([\w.-]+:[\w.-]+)[:@"']"""
_CONSTANT = re.compile(rf"""([\w-]+)["']?\s*(?::\s*String\s*)?[=:,]\s*{COORDINATE}""")


class Aliases:
    def __init__(self, files: Mapping[str, str]) -> None:
        self._catalogs: dict[str, dict[str, list[str]]] = {}
        self._constants: dict[str, set[str]] = defaultdict(set)
        for path, text in files.items():
            if path.endswith(CATALOG):
                self._catalogs[path] = _catalog(path, text)
            else:
                for name, coordinate in _CONSTANT.findall(without_comments(text)):
                    self._constants[name].add(coordinate)

    def resolve(self, reference: str, script: str) -> list[str]:
        """The `group:artifact` of each library that a reference such as `libs.firebase.analytics` stands for."""
        parts = reference.removesuffix(".get").removesuffix(".asProvider").split(".")
        for path in sorted(self._catalogs, key=lambda path: -_shared_folders(path, script)):
            if found := self._catalogs[path].get(_key(".".join(parts[1:]))):
                return found
        known = self._constants.get(parts[-1], set())
        if len(known) > 1:
            # `deps.firebase.core` and `deps.androidx.core` end alike. The group tells them apart.
            known = {each for each in known if any(part.lower() in each for part in parts[-2:-1])}
        return sorted(known) if len(known) == 1 else []


def _shared_folders(catalog: str, script: str) -> int:
    """A script uses the catalog of its own build, which is the nearest above it."""
    root = catalog.rpartition("/")[0].removesuffix("gradle")
    return len(root) if script.startswith(root) else -1


def _key(alias: str) -> str:
    return re.sub(r"[-_]", ".", alias)


def _catalog(path: str, text: str) -> dict[str, list[str]]:
    try:
        table = tomllib.loads(text)
        found = {_key(alias): [_module(entry)] for alias, entry in table.get("libraries", {}).items()}
        for alias, members in table.get("bundles", {}).items():
            found[f"bundles.{_key(alias)}"] = [each for member in members for each in found.get(_key(member), ())]
    except (tomllib.TOMLDecodeError, AttributeError, TypeError) as error:
        raise CannotJudge(f"{path} is not a version catalog ({error}): mend it, or list it under `exclude`") from error
    return found


def _module(entry: Any) -> str:
    written = entry if isinstance(entry, str) else entry.get("module") or f"{entry.get('group')}:{entry.get('name')}"
    return ":".join(written.split(":")[:2])
