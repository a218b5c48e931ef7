"""What a settings script says about its build."""

from __future__ import annotations

from dataclasses import dataclass, field

from prigen_ci.gradle.files import MAX_PATH, folder_of
from prigen_ci.gradle.locations import locations
from prigen_ci.gradle.script import BuildFile
from prigen_ci.gradle.syntax import is_string, tokens, unquoted


@dataclass
class Settings:
    modules: dict[str, str] = field(default_factory=dict)
    """The folder of each module that is named, by its path without the first colon."""
    included_builds: set[str] = field(default_factory=set)
    plugin_builds: set[str] = field(default_factory=set)
    renames_scripts: bool = False


def read_settings(root: str, file: BuildFile) -> Settings:
    settings = Settings(renames_scripts="uildFileName" in file.code)
    for statement in file.statements:
        first, *rest = tokens(statement.text)
        paths = [unquoted(token).lstrip(":") for token in rest if is_string(token)]
        if first in ("include", "includeFlat"):
            parent = root if first == "include" else folder_of(root[:-1])
            for path in paths:
                if "$" not in path and len(path) <= MAX_PATH:
                    settings.modules.setdefault(path, default_folder(parent, path))
        elif first == "includeBuild":
            builds = (
                settings.plugin_builds if "pluginManagement" in statement.context.names else settings.included_builds
            )
            builds.update(_folders(root, statement.text.removeprefix(first), file))
        elif first in ("project", "findProject") and paths and "$" not in paths[0] and "projectDir" in rest:
            for folder in _folders(root, statement.text.partition("projectDir")[2], file)[:1]:
                settings.modules[paths[0]] = folder
    return settings


def default_folder(root: str, module_path: str) -> str:
    return root + "".join(f"{name}/" for name in module_path.split(":") if name)


def _folders(root: str, expression: str, file: BuildFile) -> list[str]:
    return sorted(location.resolved(root, root) for location in locations(expression, file.variables) if location)
