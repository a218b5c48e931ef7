"""Reads and binds every method of mutated source files, and prints each one on which prigen-ci fails.

    python benchmarks/fuzz.py FOLDER [--rounds N] [--seed N]

With no rounds it reads the folder's own code as one app, unchanged.
"""

from __future__ import annotations

import argparse
import faulthandler
import os
import random
import re
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.facts.unreadable import RAISE_BUGS
from prigen_ci.limits import RECURSION
from prigen_ci.segments.repositories import builder_for

_TOKEN = re.compile(r"\w+|\s+|.")
_UNBOUND = ("implicit", "named", "field")
_SECONDS = 60
_FRAGMENTS = (
    *"(){}[]<>,;.:?!=+-*@\"'`$#\\\n\0é_",
    *("->", "::", "?.", "?:", "..", "+=", "++", '"""', "${", '$$"', "/*", "//", "{ }", "()", "[]", "<T>", "{ it }"),
    *("{ a, b -> }", "(a = 1)", "(val a)", "context(a: A)", "contextOf()", ".copy()", ".let", ".apply", ".update"),
    *(" this ", " super ", " null ", " by ", " in ", " is ", " as ", " else ", " return ", " field ", " new ", " it "),
    *(" fun ", " val ", " class ", " object ", " operator ", " vararg ", " when ", " case ", " with ", " record "),
)


def mutated(text: str, chance: random.Random) -> str:
    """Makes a few edits of whole tokens. Many keep the syntax valid, and so reach the binder."""
    tokens = _TOKEN.findall(text) or [""]
    words = [position for position, token in enumerate(tokens) if token.isidentifier()] or [0]
    for _ in range(chance.randint(1, 6)):
        at, other, edit = chance.randrange(len(tokens)), chance.randrange(len(tokens)), chance.randrange(6)
        if edit == 0:
            tokens[at] = ""
        elif edit == 1:
            tokens[at] += chance.choice(_FRAGMENTS)
        elif edit == 2:
            tokens[at] += "".join(tokens[other : other + chance.randint(1, 12)])
        elif edit == 3:
            tokens[chance.choice(words)] += chance.choice(_FRAGMENTS)
        elif edit == 4:
            tokens[chance.choice(words)] = tokens[chance.choice(words)]
        else:
            tokens[at] = re.sub(r"\n", "\n//", tokens[at])
    return "".join(tokens)


def mutants(sources: Sequence[tuple[str, str]], rounds: int, seed: int) -> Iterator[dict[str, str]]:
    """Yields apps of one file each."""
    chance = random.Random(seed)
    for _ in range(rounds):
        path, text = chance.choice(sources)
        yield {f"app/src/main/java/{Path(path).name}": mutated(text, chance)}


def read_all(files: Mapping[str, str]) -> int:
    """Reads and binds every method, and gives their number."""
    program = builder_for([{"files": dict(files)}], None, Catalog()).program
    methods = [method for path in program.index.files for method in program.files.open(path).methods]
    for method in methods:
        unbound = [expr.kind for expr in method.exprs if expr.kind in _UNBOUND]
        assert not unbound, f"{method.owner.file.path}:{method.line} is left with {unbound}"
    return len(methods)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    os.environ[RAISE_BUGS] = "1"
    sys.setrecursionlimit(RECURSION)
    paths = sorted(path for path in arguments.folder.rglob("*") if path.suffix in (".java", ".kt") and path.is_file())
    sources = [(path.relative_to(arguments.folder).as_posix(), path.read_text("utf-8", "replace")) for path in paths]
    if not arguments.rounds:
        print(f"{read_all(dict(sources)):,} methods read")
    failures = 0
    for number, files in enumerate(mutants(sources, arguments.rounds, arguments.seed)):
        faulthandler.dump_traceback_later(_SECONDS, exit=True)
        try:
            read_all(files)
        except Exception:
            failures += 1
            print(f"Round {number}:", *files.values(), traceback.format_exc(), sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
