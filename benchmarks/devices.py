"""Segments a second on the CPU and on CUDA, and whether both give the same labels and statements.

Usage: devices.py FOLDER [--segments N]
"""

import argparse
import sys
import time
from dataclasses import replace
from pathlib import Path

from prigen_ci.analysis.cache import Cache
from prigen_ci.analysis.symbol_store import SymbolStore
from prigen_ci.catalog.catalog import Catalog
from prigen_ci.errors import CannotJudge
from prigen_ci.gate.workspace import Workspace
from prigen_ci.limits import RECURSION
from prigen_ci.model.features import Features
from prigen_ci.model.folder import shipped_folder
from prigen_ci.model.labeller import Labeller
from prigen_ci.model.runtime import Model
from prigen_ci.model.topics import project_tokens
from prigen_ci.program.program import Program
from prigen_ci.repo.scope import Scope
from prigen_ci.segments.builder import Builder
from prigen_ci.symbols.index import Index


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--segments", type=int, default=10_000, help="the app's segments are repeated up to this many")
    options = parser.parse_args()
    sys.setrecursionlimit(RECURSION)
    workspace = Workspace.at(options.folder)
    tree = workspace.whole().head
    files, _ = SymbolStore(Cache(None), "").of(tree, Scope(workspace.prefix).select(tree).readable)
    program = Program(Index(files, {path: tree.entries[path].blob for path in files}), Catalog())
    segments, project = list(Builder(program).all_segments()), project_tokens(list(files))
    features = Features(program, "statements", project)
    tokens = [[[row.tokens for row in rows] for rows in features.of(each)] for each in segments]
    rounds = max(options.segments // len(tokens), 1)
    labelled = {}
    for device in ("cpu", "cuda"):
        try:
            model = Model(shipped_folder(), device)
        except CannotJudge as error:
            print(f"{device}: not measured: {error}")
            continue
        labelled[device] = Labeller(model, program, project).label(segments)
        start = time.perf_counter()
        for _ in range(rounds):  # One pass at a time: a repeat inside a batch would be encoded once.
            model.outputs(tokens)
        print(f"{device}: {rounds * len(tokens) / (time.perf_counter() - start):,.0f} segments a second")
    if len(labelled) == 2:
        pairs = list(zip(labelled["cpu"], labelled["cuda"], strict=True))
        gap = max(abs(a.scores[label] - b.scores[label]) for a, b in pairs for label in a.scores)
        differ = sum(replace(a, scores={}) != replace(b, scores={}) for a, b in pairs)
        print(f"{differ} of {len(pairs)} segments differ in labels or statements; scores by at most {gap:.4f}")


if __name__ == "__main__":
    main()
