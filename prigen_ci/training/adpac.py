"""Reads the paper's data set, ADPAc. A line is `id###path,path,... ###label`, and a path is `start Node|Node end`.

ADPAc has a yes/no file for each label, so a file's name or folder must hold the label's name.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from prigen_ci.errors import CannotJudge
from prigen_ci.limits import MAX_HOPS
from prigen_ci.model.ast_paths import MAX_INNER_NODES
from prigen_ci.model.labels import NAMED, OTHER_PRACTICE, OTHER_PURPOSE
from prigen_ci.training.dataset import Example, Tokens
from prigen_ci.words import subwords

_MARK = "###"
_YES, _NO = ("1", "true", "yes"), ("0", "false", "no")


def is_adpac(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open(encoding="utf-8-sig", errors="replace") as stream:
        first = stream.readline()
    return _MARK in first and not first.lstrip().startswith("{")


def read(files: Sequence[Path]) -> list[Example]:
    """Lines with one id are one segment, and gather their labels. Each further `###` field of paths is a hop."""
    examples: dict[str, Example] = {}
    for file in files:
        for number, line in enumerate(file.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 1):
            if line.strip():
                name, *hops, label = _fields(line, f"{file}:{number}")
                rows = [[_path(each) for each in hop.split(",") if each.strip()] for hop in hops[:MAX_HOPS]]
                example = examples.setdefault(name, Example(name, name, frozenset(), rows, origin="adpac"))
                example.labels |= _labels(label.lower(), file)
    return list(examples.values())


def _fields(line: str, place: str) -> list[str]:
    fields = [field.strip() for field in line.split(_MARK)]
    if len(fields) < 3:
        raise CannotJudge(f"{place}: not an ADPAc line: write it as id###path,path###label")
    return fields


def _path(text: str) -> Tokens:
    start, *rest = text.split()
    inner = "|".join(rest[:-1]).split("|")[:MAX_INNER_NODES]
    return start.lower(), *filter(None, inner), *(word.lower() for word in rest[-1:])


def _labels(label: str, file: Path) -> frozenset[str]:
    if label in _NO:
        return frozenset()
    words = subwords(f"{file.parent.name} {file.stem}" if label in _YES else label)
    if found := [each for each in NAMED if each in words]:
        return frozenset(found)
    if "other" in words:
        return frozenset([OTHER_PURPOSE if "purpose" in str(file).lower() else OTHER_PRACTICE])
    raise CannotJudge(f"{file} does not say which label it holds: put the label in its name, as in sharing_train.txt")
