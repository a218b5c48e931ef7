"""Spreads the files of a large job over the cores."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import TypeVar

from prigen_ci.gate.forks import CAN_FORK, Fork

T = TypeVar("T")
Job = Callable[[Sequence[str]], T]
_WORTH_FORKING = 8
_MAX_WORKERS = 16
_SHARES = 48
_WORTH_A_BAR = 40


def spread(job: Job[T], sizes: Mapping[str, int], meanwhile: Callable[[], None] = lambda: None) -> list[T]:
    """Runs the job on shares of the files, and keeps their order. The shares are the same on any machine."""
    paths = list(sizes)
    size = max(len(paths) // _SHARES, 1) if len(paths) >= _WORTH_FORKING else _WORTH_FORKING
    shares = [paths[start : start + size] for start in range(0, len(paths), size)]
    weights = [sum(sizes[path] for path in share) for share in shares]
    with ExitStack() as stack:
        workers = _hired(stack, lambda number: (number, job(shares[number])), min(_cores(), len(shares)))
        results = _from_workers(workers, weights, meanwhile) if workers else enumerate(map(job, shares))
        if len(paths) >= _WORTH_A_BAR and sys.stderr.isatty():
            from tqdm import tqdm

            bar = tqdm(results, "prigen-ci", len(shares), leave=False, bar_format="{l_bar}{bar}| {elapsed}")
            results = iter(bar)
        done = dict(results)
    if not workers:
        meanwhile()
    return [done[number] for number in range(len(shares))]


def _cores() -> int:
    return min(len(os.sched_getaffinity(0)), _MAX_WORKERS) if CAN_FORK else 1


def _hired(stack: ExitStack, answer: Callable[[int], object], count: int) -> list[Fork]:
    """As many as the system allows."""
    workers: list[Fork] = []
    while count > 1 and len(workers) < count and (worker := Fork.serving(answer)):
        stack.callback(worker.stop)
        workers.append(worker)
    return workers


def _from_workers(
    workers: Sequence[Fork], weights: Sequence[int], meanwhile: Callable[[], None]
) -> Iterator[tuple[int, T]]:
    """Neighboring paths tend to need the same files, so each worker has a run of shares. Then it helps the slowest.

    The heaviest come first, so that none keeps the rest waiting at the end.
    """
    from multiprocessing.connection import wait

    count, cores = len(weights), len(workers)
    runs = {
        worker: deque(sorted(range(count * at // cores, count * (at + 1) // cores), key=lambda n: -weights[n]))
        for at, worker in enumerate(workers)
    }

    def keep_busy(worker: Fork) -> None:
        longest = max(runs.values(), key=len)
        if longest:
            worker.ask(runs[worker].popleft() if runs[worker] else longest.pop())

    by_connection: dict[object, Fork] = {worker.connection: worker for worker in workers}
    for worker in workers:
        keep_busy(worker)
    meanwhile()
    while count:
        for connection in wait([worker.connection for worker in workers]):
            result = by_connection[connection].answer()
            keep_busy(by_connection[connection])
            count -= 1
            yield result
