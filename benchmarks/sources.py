"""How many of the labelled pointers' sources `scan` finds.

Usage: sources.py FILE... --repos DIR
"""

import argparse
import gc
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.limits import RECURSION
from prigen_ci.segments.pointers import Pointer
from prigen_ci.segments.repositories import builder_for, by_code, read_pointers
from prigen_ci.segments.segment import Step


def how_found(pointer: Pointer, roots: Sequence[Step]) -> str:
    line = pointer["source_line"]
    ours = [root for root in roots if root.entry.data == pointer["data"]]
    sources = [root.entry.source for root in ours if root.entry.source]
    if any(each.line == line or each.statement.line <= line <= each.statement.end_line for each in sources):
        return "at the statement"
    return "in the method" if any(root.method.line <= line <= root.method.end_line for root in ours) else "not found"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--repos", type=Path, required=True)
    options = parser.parse_args()
    sys.setrecursionlimit(RECURSION)
    gc.disable()
    counts = {file.name: Counter[str]() for file in options.files}
    for group in by_code({**each, "file": file.name} for file in options.files for each in read_pointers(file)):
        builder = builder_for(group, options.repos, Catalog())
        files = builder.program.index.files
        roots = {
            path: builder.roots(builder.sources.in_file(path))
            for path in {each["hops"][0]["path"] for each in group} & files.keys()
        }
        for pointer in group:
            counts[pointer["file"]][how_found(pointer, roots.get(pointer["hops"][0]["path"], ()))] += 1
        gc.collect(0)
    for name, count in counts.items():
        print(name, dict(count))


if __name__ == "__main__":
    main()
