"""Spreads the files of a large scan over the cores."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
_WORTH_FORKING = 40
_MAX_WORKERS = 16
_SHARES_A_WORKER = 6
_job: Callable[[Sequence[str]], Any]


def spread(job: Callable[[Sequence[str]], T], paths: Sequence[str], fork: bool = True) -> list[T]:
    """Runs the job on runs of neighboring paths, which tend to need the same files. The order is kept."""
    workers = min(_cores(), _MAX_WORKERS) if fork and len(paths) >= _WORTH_FORKING else 1
    size = -(-len(paths) // (workers * _SHARES_A_WORKER)) if len(paths) >= _WORTH_FORKING else len(paths)
    shares = [paths[start : start + size] for start in range(0, len(paths), size or 1)]
    results = _forked(job, shares, workers) if workers > 1 else map(job, shares)
    if len(shares) > 1 and sys.stderr.isatty():
        from tqdm import tqdm

        return list(tqdm(results, "prigen-ci", len(shares), leave=False, bar_format="{l_bar}{bar}| {elapsed}"))
    return list(results)


def _cores() -> int:
    """Workers inherit the loaded files, which takes a fork. Only Linux forks safely."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1


def _forked(job: Callable[[Sequence[str]], T], shares: Sequence[Sequence[str]], workers: int) -> Iterator[T]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    global _job
    _job = job
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork")) as pool:
        yield from pool.map(_run, shares)


def _run(share: Sequence[str]) -> Any:
    return _job(share)
