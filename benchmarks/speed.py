"""Times whole processes of prigen-ci on real apps and their last commits, in floors. It needs Linux.

Usage: speed.py --repos DIR [--commits N] [--scans N] [--cold N] [--copies N] OWNER/NAME[@REF]...

A floor is the time of floor.py on the same tree, in the same run. The commits are staged one after another in a
scratch working tree, under the manifest that `init` made before the first, and each is checked with the cache that
the earlier ones left. The large tree holds copies of the app, each in packages of its own and with no blob in common.
Prints a Markdown table for each app, and each commit's time on stderr.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median

from history import CODE, commits, git

Times = list[float]

PRIGEN = [sys.executable, "-m", "prigen_ci"]
SCAN, CHECK = [*PRIGEN, "scan", "--no-cache"], [*PRIGEN, "check", "--staged"]
FLOOR = [sys.executable, str(Path(__file__).resolve().with_name("floor.py")), "."]
MANIFEST = "privacy-labels.yml"
_BUILD = (".gradle", ".kts", ".toml", ".xml", ".properties")
_LIBRARIES = (b"android", b"java", b"kotlin", b"com.google", b"com.android")


def started(command: Sequence[str], tree: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(command, cwd=tree, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def finish(process: subprocess.Popen[str]) -> None:
    errors = process.communicate()[1]
    if process.returncode not in (0, 1) or "Traceback" in errors or "No module named" in errors:
        raise SystemExit(f"{process.args} ended with {process.returncode}:\n{errors}")


def seconds(command: Sequence[str], tree: Path) -> float:
    start = time.perf_counter()
    finish(started(command, tree))
    return time.perf_counter() - start


def megabytes(command: Sequence[str], tree: Path) -> float:
    """The peak over the process and its children together. A page that they share counts once."""
    peak, process = 0, started(command, tree)
    while process.poll() is None:
        peak = max(peak, kilobytes(process.pid))
        time.sleep(0.05)
    finish(process)
    return peak / 1024


def kilobytes(pid: int) -> int:
    with suppress(OSError):
        own = re.findall(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)
        children = " ".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")).split()
        return sum(map(int, own)) + sum(kilobytes(int(child)) for child in children)
    return 0


def stage(tree: Path, commit: str) -> None:
    """Puts the commit's files into the index and onto the disk, less any that the clone lacks. The manifest stays."""
    entries = [entry for entry in git(tree, "ls-tree", "-rz", commit).split("\0") if entry.startswith("100")]
    answers = git(tree, "cat-file", "--batch-check", given="".join(f"{entry.split()[2]}\n" for entry in entries))
    kept = [entry for entry, answer in zip(entries, answers.splitlines(), strict=True) if "missing" not in answer]
    kept += git(tree, "ls-files", "--stage", MANIFEST).splitlines()
    before = git(tree, "write-tree")
    git(tree, "read-tree", "--empty")
    git(tree, "update-index", "-z", "--index-info", given="".join(f"{entry}\0" for entry in kept))
    after = git(tree, "write-tree")
    git(tree, "read-tree", before)
    git(tree, "update-index", "-q", "--refresh")
    git(tree, "read-tree", "--reset", "-u", after)


def check_times(clone: Path, tree: Path, history: Sequence[tuple[str, str]], cold: int) -> tuple[Times, Times]:
    """The seconds of each commit's warm check, and of the last few with no cache. Leaves the tree at the last."""
    git(tree, "init", "-q")
    (tree / ".git/objects/info/alternates").write_text(git(clone, "rev-parse", "--absolute-git-dir") + "/objects\n")
    warm_times, cold_times = [], []
    for number, (commit, parent) in enumerate(history):
        stage(tree, parent)
        if not number:
            finish(started([*PRIGEN, "init"], tree))
            git(tree, "add", "-f", MANIFEST)
        git(tree, "commit", "-qm", "Parent", "--allow-empty", "--no-verify", "--no-gpg-sign")
        stage(tree, commit)
        warm_times.append(seconds(CHECK, tree))
        print(f"{commit[:9]} {warm_times[-1]:.2f} s", file=sys.stderr, flush=True)
        if number >= len(history) - cold:
            cold_times.append(seconds([*CHECK, "--no-cache"], tree))
    return warm_times, cold_times


def copy(tree: Path, large: Path, copies: int) -> None:
    """Each copy gets another first word for the app's packages, so that it is new code to every cache and index."""
    paths = [path for path in git(tree, "ls-files", "-z").split("\0") if path and path != MANIFEST]
    texts = {path: (tree / path).read_bytes() for path in paths if path.endswith((*CODE, *_BUILD))}
    packages = {
        name for path in texts if path.endswith(CODE) for name in re.findall(rb"(?m)^package (\w+\.\w+)", texts[path])
    }
    own = [re.escape(name) for name in packages if not name.startswith(_LIBRARIES)]
    pattern = re.compile(rb"\b(?=(?:%s)\b)" % b"|".join(own))
    for number in range(copies):
        for path, text in texts.items():
            file = large / f"copy{number}" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pattern.sub(b"c%d" % number, text) + b"\n" * number if path.endswith(CODE) else text)
    git(large, "init", "-q")
    git(large, "add", "-Af")


def measure(app: str, scratch: Path, options: argparse.Namespace) -> None:
    name, _, ref = app.partition("@")
    clone, tree, large = options.repos / name, scratch / "tree", scratch / "large"
    os.environ["PRIGEN_CI_CACHE"] = str(scratch / "cache")
    tree.mkdir()
    warm, cold = check_times(clone, tree, commits(clone, ref or "HEAD", options.commits), options.cold)
    pairs = [(seconds(FLOOR, tree), seconds(SCAN, tree)) for _ in range(options.scans)]
    floor, scan = map(median, zip(*pairs, strict=True))
    lines = int(subprocess.check_output(FLOOR, cwd=tree))
    print(f"\n{name}: {lines:,} lines, and a floor is {floor:.2f} s\n\n| Case | Measured | Which is |\n|---|---|---|")
    print(f"| `scan`, no cache | {scan:.2f} s | {scan / floor:.2f} floors |")
    print(f"| `check`, warm, median of {len(warm)} | {median(warm):.2f} s | {median(warm) / floor:.2f} floors |")
    print(f"| `check`, warm, worst | {max(warm):.2f} s | {max(warm) / floor:.2f} floors |")
    if cold:
        print(f"| `check`, no cache, median of {len(cold)} | {median(cold):.2f} s | {median(cold) / scan:.2f} scans |")
    print(f"| Memory of a scan, all processes | {megabytes(SCAN, tree):,.0f} MB | |", flush=True)
    if options.copies:
        copy(tree, large, options.copies)
        longer = seconds(SCAN, large)
        print(f"| {options.copies} times the tree | {longer:.2f} s | {longer / scan:.2f} scans |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("apps", nargs="+")
    parser.add_argument("--repos", type=Path, required=True)
    parser.add_argument("--commits", type=int, default=30, help="that touch Java or Kotlin")
    parser.add_argument("--scans", type=int, default=3, help="runs of the floor and of the scan, in turn")
    parser.add_argument("--cold", type=int, default=3, help="commits that are also checked with no cache")
    parser.add_argument("--copies", type=int, default=10, help="of the app in the large tree; 0 leaves it out")
    options = parser.parse_args()
    for app in options.apps:
        with tempfile.TemporaryDirectory() as scratch:
            measure(app, Path(scratch), options)


if __name__ == "__main__":
    main()
