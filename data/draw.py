"""Draws segments of a repository for labelling, the most telling first.

Usage: draw.py OWNER/NAME COMMIT --repos DIR --pointers FILE [--count N]
Prints a sheet for each segment, and appends its pointer to FILE. The sheets show no prediction.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.limits import RECURSION
from prigen_ci.model.folder import shipped_folder
from prigen_ci.model.labelled import Labelled
from prigen_ci.model.labeller import Labeller
from prigen_ci.model.labels import NAMED
from prigen_ci.model.runtime import Model
from prigen_ci.model.topics import project_tokens
from prigen_ci.segments.pointers import pointer_to
from prigen_ci.segments.repositories import builder_for
from prigen_ci.training.sheets import sheet

MOST_OF_A_SOURCE = 3


def worth(labelled: Labelled) -> float:
    """Sharing is the rarest label, and a score near one half teaches most."""
    return labelled.scores["sharing"] + max(1 - abs(2 * labelled.scores[label] - 1) for label in NAMED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repo")
    parser.add_argument("commit")
    parser.add_argument("--repos", type=Path, required=True)
    parser.add_argument("--pointers", type=Path, required=True)
    parser.add_argument("--count", type=int, default=20)
    options = parser.parse_args()
    sys.setrecursionlimit(RECURSION)
    place = {"repo": options.repo, "commit": options.commit}
    builder = builder_for([place], options.repos, Catalog())
    program, segments = builder.program, list(builder.all_segments())
    labeller = Labeller(Model(shipped_folder(), "cpu"), program, project_tokens(list(program.index.files)))
    ranked = sorted(zip(segments, labeller.label(segments), strict=True), key=lambda pair: -worth(pair[1]))
    taken = Counter[object]()
    with options.pointers.open("a", encoding="utf-8") as pointers:
        for segment, _ in ranked:
            if taken.total() < options.count and taken[segment.source] < MOST_OF_A_SOURCE:
                taken[segment.source] += 1
                name = f"{options.repo}#{taken.total()}"
                print(json.dumps({"id": name, **place, **pointer_to(segment)}), file=pointers)
                print(sheet(program, segment, name))


if __name__ == "__main__":
    main()
