"""Tries on real apps what the engine promises: no cache, order of work or narrowing changes a result.

Usage: invariants.py {edits,order,narrowing} --repos DIR [--edits N] [--seed N] OWNER/NAME[@REF]...

edits      takes out one file, method or line of a route at a time, and compares a warm analysis with a cold one.
order      does the jobs in a random order, and compares each with the same job done alone.
narrowing  compares every source, caller and reader with those found when each file and method is a candidate.

Each fault is a line that starts with FAULT. The tests run the same checks on small apps.
"""

import argparse
import gc
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from prigen_ci.analysis.analyzer import Side
from prigen_ci.analysis.cache import Cache
from prigen_ci.analysis.engine import Engine
from prigen_ci.analysis.results import Found
from prigen_ci.analysis.snapshot import Snapshot
from prigen_ci.analysis.worker import Worker
from prigen_ci.android.applications import COMMON, Applications
from prigen_ci.catalog.catalog import Catalog
from prigen_ci.catalog.entries import Additions
from prigen_ci.facts.declarations import Method
from prigen_ci.limits import RECURSION
from prigen_ci.model.folder import shipped_folder
from prigen_ci.model.runtime import Model
from prigen_ci.program.parsing import read_symbols
from prigen_ci.program.program import Program
from prigen_ci.program.usages import Site
from prigen_ci.repo.git import Git
from prigen_ci.repo.scope import READABLE, Scope
from prigen_ci.repo.text import normalized
from prigen_ci.repo.trees import tree_at, tree_of
from prigen_ci.segments.builder import Builder
from prigen_ci.sources.finder import Sources
from prigen_ci.symbols.index import Index, Paths

Texts = Mapping[str, str]


@cache
def model() -> Model:
    return Model(shipped_folder(), "cpu")


def snapshot_of(texts: Texts) -> Snapshot:
    files = {path: read_symbols(path, text.encode()) for path, text in texts.items() if path.endswith(READABLE)}
    blobs = {path: entry.blob for path, entry in tree_of(texts).entries.items()}
    return Snapshot(files, blobs, Applications(), Additions(), Catalog())


def analyzed(versions: Sequence[Texts], folder: Path | None = None) -> list[Any]:
    """The segments and stops of each version, from one run with the cache in that folder, or with none."""
    sides = [Side(tree_of(texts), Scope(), Additions()) for texts in versions]
    engine = Engine(Cache(folder), "", shipped_folder(), "cpu", model)
    return [(scanned.segments, scanned.stops) for scanned in engine.run(sides)]


def stale(one: Texts, other: Texts) -> bool:
    """Whether `other` gets a result of `one` that is not its own, from the cache or within one run."""
    with tempfile.TemporaryDirectory() as folder:
        analyzed([one], Path(folder))
        return (
            analyzed([other], Path(folder)) != analyzed([other])
            or analyzed([other, one])[0] != analyzed([other])[0]
            or analyzed([one, other], Path(folder)) != analyzed([one, other])
        )


def pieces(texts: Texts) -> list[tuple[str, str]]:
    """Each path that is on a route, or any path of a small app, with a part of its text."""
    program = Program(snapshot_of(texts).index(COMMON), Catalog())
    steps = [step for segment in Builder(program).all_segments() for step in segment.steps]
    paths = program.index.files if len(texts) < 10 else {step.method.owner.file.path for step in steps}
    found = {(path, texts[path]) for path in paths}
    found.update((path, method.text.decode()) for path in paths for method in program.files.open(path).methods)
    for step in steps:
        path = step.method.owner.file.path
        lines = texts[path].split("\n")
        simple = [statement for statement in step.flow.touches if not statement.blocks]
        found.update((path, "\n".join(lines[statement.line - 1 : statement.end_line])) for statement in simple)
    return sorted(found)


def without(texts: Texts, path: str, piece: str) -> Texts:
    edited = {**texts, path: texts[path].replace(piece, "", 1)}
    return {name: text for name, text in edited.items() if text}


def edit_faults(texts: Texts, random: Random, count: int) -> Iterator[str]:
    possible = pieces(texts)
    for path, piece in random.sample(possible, min(count, len(possible))):
        edited = without(texts, path, piece)
        if stale(texts, edited) or stale(edited, texts):
            yield f"warm and cold differ for {path} without {piece[:200]!r}"


def order_faults(texts: Texts, random: Random) -> Iterator[str]:
    """A job that is done alone asks every question itself. After other jobs, its memos must bring them all along."""
    snapshot = snapshot_of(texts)
    jobs, shared = snapshot.jobs(), Worker([snapshot], model(), ())
    for job in random.sample(jobs, len(jobs)):
        (together,), (alone,) = shared((job, [0])), Worker([snapshot], model(), ())((job, [0]))
        if Found.unpacked(together.found) != Found.unpacked(alone.found):
            yield f"the result of {job.path} depends on the jobs before it"
        if unrecorded := set(alone.answers) - set(together.answers):
            yield f"{job.path} does not record {sorted(repr(question) for question, _ in unrecorded)[:3]}"
        gc.collect(0)


class WideIndex(Index):
    """Takes every file that has a name, whatever types it can get at."""

    def using(self, names: tuple[str, ...], types: tuple[str, ...]) -> Paths:
        return self.mentioning(names)

    def reaching(self, names: tuple[str, ...], types: tuple[str, ...]) -> Paths:
        return self.mentioning(names) if names else tuple(sorted(self.files))

    def seeing(self, package: str, name: str) -> Paths:
        return tuple(sorted(self.files))


def widened(snapshot: Snapshot) -> Program:
    program = Program(WideIndex(snapshot.files, snapshot.blobs), snapshot.catalog)
    program.files.can_have = lambda method, types: True
    return program


def _places(sites: Iterable[Site]) -> Iterator[str]:
    return (f"{method.owner.file.path}:{expr.line or method.line}" for expr, method in sites)


def uses_in(program: Program) -> Iterator[str]:
    """Every source, and every use of a class, a method or a field."""
    sources, usages = Sources(program), program.usages
    for path in sorted(program.index.files):
        yield from (f"{source.rule.data} at {path}:{source.line}" for source in sources.in_file(path))
        for owner in program.files.open(path).classes:
            yield from (f"{owner} named at {place}" for place in _places(usages.naming(owner, ())))
            for member in (*owner.bodies, *owner.fields.values()):
                sites = usages.callers(member) if isinstance(member, Method) else usages.readers(member)
                yield from (f"{member} used at {place}" for place in _places(sites))


def narrowing_faults(texts: Texts) -> Iterator[str]:
    snapshot = snapshot_of(texts)
    narrow = set(uses_in(Program(snapshot.index(COMMON), snapshot.catalog)))
    return (f"narrowing drops {use}" for use in dict.fromkeys(uses_in(widened(snapshot))) if use not in narrow)


def code_of(clone: Path, ref: str) -> Texts:
    git = Git(clone)
    tree = tree_at(git, git.commit(ref))
    return {path: normalized(data).decode() for path, data in tree.read(Scope().select(tree).readable) if data}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("check", choices=("edits", "order", "narrowing"))
    parser.add_argument("apps", nargs="+")
    parser.add_argument("--repos", type=Path, required=True)
    parser.add_argument("--edits", type=int, default=20, help="for each app")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    sys.setrecursionlimit(RECURSION)
    gc.disable()
    checks = {
        "edits": lambda texts: edit_faults(texts, Random(options.seed), options.edits),
        "order": lambda texts: order_faults(texts, Random(options.seed)),
        "narrowing": narrowing_faults,
    }
    faults = 0
    for app in options.apps:
        name, _, ref = app.partition("@")
        texts = code_of(options.repos / name, ref or "HEAD")
        for fault in checks[options.check](texts):
            print(f"FAULT {name} {fault}", flush=True)
            faults += 1
        print(f"DONE {name} files={len(texts)}", flush=True)
        gc.collect()
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
