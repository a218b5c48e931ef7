"""Takes one piece at a time out of an app, and checks that the shortcut finds every start whose segments change.

Usage: edits.py --repos DIR [--edits N] [--seed N] OWNER/NAME[@REF]...
A piece is a file, a member or a line that some segment needs. Each edit is judged in both directions.
"""

import argparse
import gc
import random
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from prigen_ci.gate.survey import Survey
from prigen_ci.gate.version import Start, Version

from prigen_ci.analysis.cache import Cache
from prigen_ci.android.applications import COMMON
from prigen_ci.catalog.entries import Additions
from prigen_ci.limits import RECURSION
from prigen_ci.repo.git import Git
from prigen_ci.repo.scope import Scope
from prigen_ci.repo.text import normalized
from prigen_ci.repo.trees import tree_at, tree_of
from prigen_ci.segments.digests import Digests

Texts = Mapping[str, str]


def survey(head: Texts, *bases: Texts) -> Survey:
    return Survey(tree_of(head), [tree_of(each) for each in bases], Scope(), Additions(), Cache(None))


def pieces(texts: Texts) -> Iterator[tuple[str, str]]:
    """Each path that is on a segment's way, with a part of its text."""
    app = survey(texts).head
    steps = [step for segment in app.builder(COMMON).all_segments() for step in segment.steps]
    for path in sorted({step.method.owner.file.path for step in steps} | (texts.keys() if len(texts) < 10 else set())):
        yield path, texts[path]
        yield from ((path, method.text.decode()) for method in app.files.by_path[path].facts.methods)
    for step in steps:
        path = step.method.owner.file.path
        lines = texts[path].split("\n")
        yield from ((path, "\n".join(lines[s.line - 1 : s.end_line])) for s in step.flow.touches if not s.blocks)


def without(texts: Texts, path: str, piece: str) -> Texts:
    edited = {**texts, path: texts[path].replace(piece, "", 1)}
    return {name: text for name, text in edited.items() if text}


def digests(version: Version) -> dict[Start, Counter[str]]:
    of, starts = Digests().of, (start for path in version.paths for start in version.starts_in(path))
    return {start: found for start in starts if (found := Counter(map(of, version.segments([start]))))}


def missed(one: Texts, other: Texts) -> tuple[set[Start], set[Start]]:
    """The starts whose segments differ, and those of them that the shortcut overlooks in either direction."""
    surveys = survey(one, other), survey(other, one)
    found = [
        {start for path in each.reached_paths() for start in each.affected(path, each.needs_in(path))}
        for each in surveys
    ]
    before, after = (digests(each.head) for each in surveys)
    differing = {start for start in before.keys() | after.keys() if before.get(start) != after.get(start)}
    return differing, differing - (found[0] & found[1])


def code_of(clone: Path, ref: str) -> Texts:
    git = Git(clone)
    tree = tree_at(git, git.commit(ref))
    return {path: normalized(data).decode() for path, data in tree.read(Scope().select(tree).readable) if data}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apps", nargs="+")
    parser.add_argument("--repos", type=Path, required=True)
    parser.add_argument("--edits", type=int, default=20, help="for each app")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    sys.setrecursionlimit(RECURSION)
    gc.disable()
    counts = Counter[str]()
    for app in options.apps:
        name, _, ref = app.partition("@")
        texts = code_of(options.repos / name, ref or "HEAD")
        possible = sorted(set(pieces(texts)))
        for path, piece in random.Random(options.seed).sample(possible, min(options.edits, len(possible))):
            differing, overlooked = missed(texts, without(texts, path, piece))
            counts.update({"edits": 1, "change a segment": bool(differing), "overlooked": bool(overlooked)})
            if overlooked:
                print(f"=== {name} {path} without {piece[:200]!r} overlooks {sorted(overlooked)}", flush=True)
            gc.collect()
        print(f"--- after {name}: {dict(counts)}", flush=True)


if __name__ == "__main__":
    main()
