"""The Action's inputs. GitHub hands them over as text and checks none of them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from prigen_ci.errors import CannotJudge


@dataclass(frozen=True)
class Inputs:
    path: Path
    manifest: Path | None
    play: Path | None
    base: str
    whole_tree: bool
    device: str
    fail_on: str
    strict: bool
    upload: bool
    category: str
    token: str = field(repr=False)


def read_inputs() -> Inputs:
    if _text("base") and _flag("whole-tree", "false"):
        raise CannotJudge("the inputs `base` and `whole-tree` contradict each other: drop one of them")
    path = _path("path", Path()) or Path()
    return Inputs(
        path=path,
        manifest=_path("manifest", path),
        play=_path("play", path),
        base=_text("base"),
        whole_tree=_flag("whole-tree", "false"),
        device=_choice("device", ("cpu", "cuda", "auto"), "cpu"),
        fail_on=_choice("fail-on", ("error", "warning", "never"), "error"),
        strict=_flag("strict", "false"),
        upload=_flag("upload", "true"),
        category=_text("category").rstrip("/"),
        token=_text("token"),
    )


def _text(name: str) -> str:
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip()


def _path(name: str, start: Path) -> Path | None:
    """The workflow may name any place. A link that the checkout brought along may not lead out of it."""
    if not (text := _text(name)):
        return None
    here = Path.cwd().resolve()
    written = Path(os.path.normpath(here / start / text))
    if written.is_relative_to(here) and not Path(os.path.realpath(written)).is_relative_to(here):
        raise CannotJudge(
            f"the input `{name}` names {text}, and a link leads that out of the checkout: remove the link"
        )
    return Path(text)


def _choice(name: str, choices: Sequence[str], default: str) -> str:
    word = _text(name).lower() or default
    if word not in choices:
        raise CannotJudge(f"the input `{name}` cannot be {word[:60]!r}: use one of {', '.join(choices)}")
    return word


def _flag(name: str, default: str) -> bool:
    return _choice(name, ("true", "false"), default) == "true"
