"""Times whole processes of prigen-ci, each paired with Semgrep in the same run. It needs Linux.

Usage: speed.py XDRIP --rules RULES.json [--semgrep COMMAND] [--large FOLDER] [--runs N] [--scans N] [--hops N]
XDRIP is a scratch git working tree of NightscoutFoundation/xDrip: this commits a manifest to it and
stages edits. FOLDER is one that holds the same files at the same paths, and further apps beside them.
"""

import argparse
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

SCAN, CHECK = ["prigen-ci", "scan"], ["prigen-ci", "check", "--staged"]


class Edit(NamedTuple):
    path: str
    line: int = 1
    """A statement is added to the first block that opens after a parenthesis, from this line on."""


APP = "app/src/main/java/com/eveningoutpost/dexdrip"
UNTOUCHED, NOT_CODE = Edit(f"{APP}/utils/Telemetry.java"), Edit("README.md")


class Run(NamedTuple):
    command: Sequence[str]
    folder: Path
    cache: Path | None = None
    """Each run starts from a copy of this cache, or from none."""

    @contextmanager
    def started(self) -> Iterator[subprocess.Popen[bytes]]:
        with tempfile.TemporaryDirectory() as home:
            if self.cache:
                shutil.copytree(self.cache, home, dirs_exist_ok=True)
            environment = os.environ | {"XDG_CACHE_HOME": home, "PRIGEN_CI_CACHE": ""}
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            with subprocess.Popen(self.command, cwd=self.folder, env=environment, **quiet) as process:
                yield process
        if process.returncode:
            raise SystemExit(f"{' '.join(self.command)} failed in {self.folder}")

    def seconds(self) -> float:
        with self.started() as process:
            start = time.perf_counter()
            process.wait()
            return time.perf_counter() - start

    def megabytes(self) -> float:
        """The peak over the process and its children together. A page that they share counts once."""
        peak = 0
        with self.started() as process:
            while process.poll() is None:
                peak = max(peak, kilobytes(process.pid))
                time.sleep(0.05)
        return peak / 1024


def kilobytes(pid: int) -> int:
    with suppress(OSError):
        own = re.findall(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return sum(map(int, own)) + sum(kilobytes(int(each)) for each in children)
    return 0


@contextmanager
def staged(folder: Path, edit: Edit) -> Iterator[None]:
    lines = (folder / edit.path).read_bytes().splitlines(keepends=True)
    before, rest = b"".join(lines[: edit.line - 1]), b"".join(lines[edit.line - 1 :])
    edited = (
        rest + b"\nMore.\n" if edit is NOT_CODE else re.sub(rb"\)[\w\s,]*{", rb"\g<0> Thread.yield();", rest, count=1)
    )
    if edited == rest:
        raise SystemExit(f"{edit.path} has no block from line {edit.line} on")
    (folder / edit.path).write_bytes(before + edited)
    subprocess.run(["git", "add", edit.path], cwd=folder, check=True)
    try:
        yield
    finally:
        subprocess.run(["git", "checkout", "-q", "HEAD", "--", edit.path], cwd=folder, check=True)


def declared(folder: Path, cache: Path) -> Path:
    """Commits a new manifest, and gives the cache that `init` left."""
    (folder / "privacy-labels.yml").unlink(missing_ok=True)
    environment = os.environ | {"XDG_CACHE_HOME": str(cache), "PRIGEN_CI_CACHE": ""}
    subprocess.run(["prigen-ci", "init"], cwd=folder, env=environment, check=True, capture_output=True)
    subprocess.run(["git", "add", "privacy-labels.yml"], cwd=folder, check=True)
    subprocess.run(["git", "commit", "-q", "--allow-empty", "-m", "Declare"], cwd=folder, check=True)
    return cache


def drawn_hops(folder: Path, count: int) -> list[Edit]:
    """One hop in each of some files, drawn from all that have one."""
    report = subprocess.run([*SCAN, "--no-cache", "--format", "json"], cwd=folder, check=True, capture_output=True)
    hops = [hop for segment in json.loads(report.stdout)["segments"] for hop in segment["hops"]]
    lines = {hop["path"]: hop["line"] for hop in hops if hop["path"].endswith(".java")}
    return [Edit(path, lines[path]) for path in random.Random(0).sample(sorted(lines), count)]


def paired(ours: Run, other: Run, runs: int) -> list[tuple[float, float]]:
    return [(ours.seconds(), other.seconds()) for _ in range(runs)]


def row(title: str, pairs: Sequence[tuple[float, float]], note: str = "") -> None:
    ours, other = (statistics.median(side) for side in zip(*pairs, strict=True))
    ratios = [theirs / mine for mine, theirs in pairs]
    spread = f"{statistics.median(ratios):.3g} ({min(ratios):.3g} to {max(ratios):.3g})"
    print(f"| {title} | {ours:.2f} s | {other:.2f} s | {spread} | {note} |", flush=True)


def against_semgrep(options: argparse.Namespace, cache: Path, hops: Sequence[Edit]) -> None:
    app, rules = options.xdrip, str(options.rules.resolve())

    def peer(path: str) -> Run:
        return Run([options.semgrep, "scan", "--config", rules, "--metrics=off", "--disable-version-check", path], app)

    if options.scans:
        row("scan, no cache", paired(Run(SCAN, app), peer("."), options.scans), f"{Run(SCAN, app).megabytes():.0f} MB")
    warm, cold = [], []
    for edit in hops:
        with staged(app, edit):
            other = peer(edit.path).seconds()
            warm.append((Run(CHECK, app, cache).seconds(), other))
            cold.append((Run(CHECK, app).seconds(), other))
    row("a hop, warm", warm)
    row("a hop, no cache", cold)
    for title, edit in (("an untouched file, warm", UNTOUCHED), ("no code", NOT_CODE)):
        with staged(app, edit):
            row(title, paired(Run(CHECK, app, cache), peer(UNTOUCHED.path), options.runs))


def against_large(options: argparse.Namespace, caches: Sequence[Path], hops: Sequence[Edit]) -> None:
    app, large = options.xdrip, options.large
    if options.scans:
        memory = f"{Run(SCAN, large).megabytes():.0f} MB on the large tree"
        row("scan, and of the large tree", paired(Run(SCAN, app), Run(SCAN, large), options.scans), memory)
    pairs = []
    for edit in hops:
        with staged(app, edit), staged(large, edit):
            pairs += paired(Run(CHECK, app, caches[0]), Run(CHECK, large, caches[1]), 1)
    row("a hop, warm, and in the large tree", pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("xdrip", type=Path)
    parser.add_argument("--rules", type=Path, help="without them, Semgrep is not run")
    parser.add_argument("--semgrep", default="semgrep")
    parser.add_argument("--large", type=Path)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--scans", type=int, default=3, help="runs of each whole-tree scan")
    parser.add_argument("--hops", type=int, default=45, help="files to edit, in one run each")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cache, hops = declared(options.xdrip, Path(scratch, "xdrip")), drawn_hops(options.xdrip, options.hops)
        print("| Case | prigen-ci | Other | Other / prigen-ci | Peak memory |\n|---|---|---|---|---|")
        if options.rules:
            against_semgrep(options, cache, hops)
        if options.large:
            against_large(options, [cache, declared(options.large, Path(scratch, "large"))], hops)


if __name__ == "__main__":
    main()
