"""The names under which build scripts refer to libraries, plugins and modules: version catalogs, and constants."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from prigen_ci.gradle.syntax import is_string, unquoted

COORDINATE = re.compile(r"""["']([\w.-]++:[\w.-]++)[:@"']""")
_CONSTANT = re.compile(
    r"""(?<![\w-])([\w-]++)["']?\s*+(?::\s*+String\s*+)?[=:,]\s*+(?=(["'][\w.-]*+(?::[\w.-]++)?[\w.:-]*+[@"'$]))"""
)
_ACCESSOR_ENDINGS = re.compile(r"\.(?:get|asProvider|pluginId|getPluginId)\b")
_ANDROID_PLUGINS = {f"android{kind}": f"com.android.{kind}" for kind in ("application", "library", "test")}


class Names:
    def __init__(self, catalogs: Mapping[str, str]) -> None:
        self._unread: list[str] = []
        self._constants: dict[str, set[str]] = defaultdict(set)
        self._catalogs: dict[str, dict[str, list[str]]] = {}
        self.broken: dict[str, str] = {}
        """The fault of each catalog that could not be read."""
        for path, text in catalogs.items():
            try:
                self._catalogs[path] = _catalog(text)
            except (ValueError, AttributeError, TypeError, RecursionError) as error:
                self.broken[path] = str(error)

    def add_constants(self, code: Iterable[str]) -> None:
        """The code is searched only once a constant is asked for, which most checks never do."""
        self._unread += code

    def _values(self, reference: str) -> set[str]:
        """The strings that a name is given, with their quotes. One with very many, such as `path`, is no constant."""
        while self._unread:
            for name, value in _CONSTANT.findall(self._unread.pop()):
                self._constants[name].add(value)
        values = self._constants.get(reference.rpartition(".")[2], set())
        return values if len(values) <= 32 else set()

    def _in_catalog(self, alias: str, script: str) -> list[str]:
        for path in sorted(self._catalogs, key=lambda path: -_shared_folders(path, script)):
            if found := self._catalogs[path].get(_key(alias)):
                return found
        return []

    def libraries(self, reference: str, script: str) -> list[str]:
        """The `group:artifact` of each library that a reference such as `libs.firebase.analytics` stands for."""
        reference = _ACCESSOR_ENDINGS.sub("", reference)
        if found := self._in_catalog(reference.partition(".")[2], script):
            return found
        known = {match[1] for match in map(COORDINATE.match, self._values(reference)) if match}
        if len(known) > 1:
            # `deps.firebase.core` and `deps.androidx.core` end alike. The group tells them apart.
            known = {name for name in known if any(part.lower() in name for part in reference.split(".")[-2:-1])}
        return sorted(known) if len(known) == 1 else []

    def plugins(self, written: str, script: str) -> list[str]:
        """The ids that a plugin may have. A string may also be the alias in `findPlugin("android-test")`."""
        if is_string(written):
            return [unquoted(written), *self._in_catalog(f"plugins.{unquoted(written)}", script)]
        reference = _ACCESSOR_ENDINGS.sub("", written)
        alias = reference.partition("plugins.")[2]
        if found := self._in_catalog(f"plugins.{alias}", script):
            return found
        if not alias and reference[:1].isupper() and (values := self._values(reference)):
            return sorted(map(unquoted, values))
        usual = _ANDROID_PLUGINS.get(re.sub(r"[._]", "", alias or reference.rpartition(".")[2]).lower())
        return [usual] if usual else []

    def module_paths(self, reference: str) -> list[str]:
        """The paths that a constant such as `Modules.core` stands for. A variable may hold others too."""
        is_constant = reference[:1].isupper()
        return [unquoted(value) for value in self._values(reference) if value[1] == ":"] if is_constant else []


def _shared_folders(catalog: str, script: str) -> int:
    """A script uses the catalog of its own build, which is the nearest above it."""
    root = catalog.rpartition("/")[0].removesuffix("gradle")
    return len(root) if script.startswith(root) else -1


def _key(alias: str) -> str:
    return alias.replace("-", ".").replace("_", ".")


def _catalog(text: str) -> dict[str, list[str]]:
    import tomllib

    table = tomllib.loads(text)
    found = {_key(alias): [_module(entry)] for alias, entry in table.get("libraries", {}).items()}
    for alias, members in table.get("bundles", {}).items():
        found[f"bundles.{_key(alias)}"] = [name for member in members for name in found.get(_key(member), ())[:1]]
    for alias, entry in table.get("plugins", {}).items():
        found[f"plugins.{_key(alias)}"] = [(entry if isinstance(entry, str) else entry.get("id", "")).partition(":")[0]]
    return found


def _module(entry: Any) -> str:
    written = entry if isinstance(entry, str) else entry.get("module") or f"{entry.get('group')}:{entry.get('name')}"
    return ":".join(written.split(":")[:2])
