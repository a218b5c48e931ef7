"""Scores `prigen-ci check` on changes with a known verdict: python benchmarks/changes.py [FOLDER]

Each .yml file holds `declared` (the manifest's behaviors), `base` and `head` (text by path, null deletes)
and `expect` (the undeclared behaviors that head adds, each with text `at` the statement to show).
An expected behavior may list further right data types under `also`, and part of a `recipient`'s name.
"""

from __future__ import annotations

import argparse
import contextlib
import io
import json
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from prigen_ci.cli.main import main as prigen_ci

FOLDER = Path(__file__).with_suffix("")
SPARE_CLAIMS = 2
"""A change still counts as named with this many behaviors beyond the expected ones."""
LONGEST_STATEMENT = 12
_GIT = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]

Json = Mapping[str, Any]


def read(file: Path) -> Json:
    return yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def load(folder: Path = FOLDER) -> dict[str, Json]:
    return {file.stem: read(file) for file in sorted(folder.glob("*.yml"))}


def _commit(root: Path, files: Mapping[str, str | None]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            (root / name).unlink()
        else:
            (root / name).write_text(text, encoding="utf-8")
    for command in ("init -q", "add -A", "commit -qm Change"):
        subprocess.run([*_GIT, *command.split()], cwd=root, check=True)


def _check(change: Json) -> tuple[int, list[Json]]:
    """The exit code and the errors."""
    manifest = yaml.safe_dump({"version": 1, "behaviors": change["declared"]})
    out = io.StringIO()
    with tempfile.TemporaryDirectory() as root:
        _commit(Path(root), change["base"] | {"privacy-labels.yml": manifest})
        _commit(Path(root), change["head"])
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
            code = prigen_ci(["-C", root, "check", "--base", "HEAD~1", "--format", "json"])
    findings = json.loads(out.getvalue())["findings"] if code == 1 else []
    return code, [each for each in findings if each["level"] == "error"]


def _fitting(errors: list[Json], expected: Json) -> list[Json]:
    """The errors that have a right data type and, if one is expected, the recipient."""
    data_types = (expected["data"], *expected.get("also", ()))
    recipient = expected.get("recipient", "").lower()
    return [
        error for error in errors if error["data"] in data_types and recipient in " ".join(error["recipients"]).lower()
    ]


def _shown(errors: list[Json], files: Json) -> str:
    places = [place for error in errors for place in error["statements"]]
    spans = [files[place["path"]].split("\n")[place["line"] - 1 : place["end_line"]] for place in places]
    return "\n".join(line for span in spans if len(span) <= LONGEST_STATEMENT for line in span)


def judge(change: Json) -> dict[str, bool]:
    """Whether the check meets each measure that applies to the change."""
    code, errors = _check(change)
    if not (expected := change["expect"]):
        return {"passed": code == 0}
    claimed, wanted = ({(e["data"], e["practice"], e["purpose"]) for e in each} for each in (errors, expected))
    files = change["base"] | change["head"]
    return {
        "caught": any(_fitting(errors, behavior) for behavior in expected),
        "named": wanted <= claimed and len(claimed) <= len(expected) + SPARE_CLAIMS,
        "located": all(behavior["at"] in _shown(_fitting(errors, behavior), files) for behavior in expected),
    }


def score(folder: Path = FOLDER) -> dict[str, dict[str, bool]]:
    """For each measure, whether each change that it applies to met it."""
    measures: dict[str, dict[str, bool]] = {}
    for name, change in load(folder).items():
        for measure, met in judge(change).items():
            measures.setdefault(measure, {})[name] = met
    return measures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    if not (measures := score(folder)):
        parser.error(f"no .yml file in {folder}")
    for measure, results in sorted(measures.items()):
        print(f"{measure} {sum(results.values())}/{len(results)}")
        print("".join(f"  missed: {name}\n" for name, met in results.items() if not met), end="")


if __name__ == "__main__":
    main()
