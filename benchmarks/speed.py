"""Times whole processes of prigen-ci, each paired with Semgrep in the same run.

Usage: speed.py XDRIP --rules RULES.json [--semgrep COMMAND] [--large FOLDER] [--runs N]
XDRIP is a scratch git working tree of NightscoutFoundation/xDrip: this commits a manifest to it and
stages edits. FOLDER is one that holds the same files at the same paths, and further apps beside them.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

APP = "app/src/main/java/com/eveningoutpost/dexdrip"
HOP = f"{APP}/eassist/GetLocation.java", "lastLocation = location;"
UNTOUCHED = f"{APP}/utils/Telemetry.java", None
NOT_CODE = "README.md", None


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def timed(command: Sequence[str], folder: Path) -> Timing:
    """Peak memory is that of the largest process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed in {folder}")
    return Timing(time.perf_counter() - start, usage.ru_maxrss / 1024)


@contextmanager
def staged(folder: Path, path: str, statement: str | None) -> Iterator[None]:
    """Adds a statement after the given one, or to the file's first method."""
    text = (folder / path).read_text(encoding="utf-8")
    anchor = statement or ") {"
    edited = text.replace(anchor, f"{anchor} Thread.yield();", 1) if path.endswith(".java") else text + "\nMore.\n"
    if edited == text:
        raise SystemExit(f"{path} no longer holds {anchor!r}")
    (folder / path).write_text(edited, encoding="utf-8")
    subprocess.run(["git", "add", path], cwd=folder, check=True)
    try:
        yield
    finally:
        subprocess.run(["git", "checkout", "-q", "HEAD", "--", path], cwd=folder, check=True)


def prepare(folder: Path) -> None:
    (folder / "privacy-labels.yml").unlink(missing_ok=True)
    timed(["prigen-ci", "init"], folder)
    subprocess.run(["git", "add", "privacy-labels.yml"], cwd=folder, check=True)
    subprocess.run(["git", "commit", "-q", "--allow-empty", "-m", "Declare"], cwd=folder, check=True)


def compare(title: str, ours: tuple[Sequence[str], Path], other: tuple[Sequence[str], Path], runs: int) -> None:
    timed(*ours)
    pairs = [(timed(*ours), timed(*other)) for _ in range(runs)]
    a, b = (statistics.median(pair[side].seconds for pair in pairs) for side in (0, 1))
    ratio = statistics.median(theirs.seconds / mine.seconds for mine, theirs in pairs)
    memory = max(mine.megabytes for mine, _ in pairs)
    print(f"| {title} | {a:.2f} s | {b:.2f} s | {ratio:.2f} | {memory:.0f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("xdrip", type=Path)
    parser.add_argument("--rules", type=Path, required=True)
    parser.add_argument("--semgrep", default="semgrep")
    parser.add_argument("--large", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--scans", type=int, default=3, help="runs of each whole-tree scan")
    options = parser.parse_args()
    app, large = options.xdrip, options.large
    peer = [
        options.semgrep,
        "scan",
        "--config",
        str(options.rules.resolve()),
        "--metrics=off",
        "--disable-version-check",
        "-q",
    ]
    scan, check = ["prigen-ci", "scan", "--no-cache"], ["prigen-ci", "check", "--staged"]
    with tempfile.TemporaryDirectory() as os.environ["PRIGEN_CI_CACHE"]:
        prepare(app)
        print("| Case | prigen-ci | Other | Other / prigen-ci | Peak memory |\n|---|---|---|---|---|")
        if options.scans:
            compare("scan, no cache", (scan, app), ([*peer, "."], app), options.scans)
        for title, edit, flags in (
            ("a hop, warm", HOP, []),
            ("a hop, no cache", HOP, ["--no-cache"]),
            ("an untouched file, warm", UNTOUCHED, []),
            ("no code", NOT_CODE, []),
        ):
            with staged(app, *edit):
                compare(
                    title,
                    ([*check, *flags], app),
                    ([*peer, HOP[0] if edit is NOT_CODE else edit[0]], app),
                    options.runs,
                )
        if large:
            prepare(large)
            compare("large scan, against xDrip's", (scan, large), (scan, app), 1)
            with staged(app, *HOP), staged(large, *HOP):
                compare("large tree, a hop, warm, against xDrip's", (check, large), (check, app), options.runs)


if __name__ == "__main__":
    main()
