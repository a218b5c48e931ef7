"""Spreads the files of a large job over the cores."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from heapq import nlargest
from typing import Generic, TypeVar

from prigen_ci.gate.forks import CAN_FORK, Fork, answering

T = TypeVar("T")
Job = Callable[[Sequence[str]], T]
_WORTH_FORKING = 8
_MAX_WORKERS = 16
_SHARES = 48
_LARGEST_SHARE = 12
_HEAVIEST = 6
_MEGABYTES, _LEAST_MEGABYTES = 700, 100
"""What all workers together may add to the run's memory, and what each may in any case."""
_WORTH_A_BAR = 40


def spread(job: Job[T], sizes: Mapping[str, int], meanwhile: Callable[[], None] = lambda: None) -> list[T]:
    """Runs the job on shares of the files, and keeps their order. The shares are the same on any machine."""
    paths = list(sizes)
    size = min(len(paths) // _SHARES or 1, _LARGEST_SHARE) if len(paths) >= _WORTH_FORKING else _WORTH_FORKING
    shares = [paths[start : start + size] for start in range(0, len(paths), size)]
    weights = [sum(sizes[path] for path in share) for share in shares]
    with closing(_results(lambda number: job(shares[number]), weights, meanwhile)) as results:
        done = dict(_with_bar(results, len(shares)) if len(paths) >= _WORTH_A_BAR and sys.stderr.isatty() else results)
    return [done[number] for number in range(len(shares))]


def _with_bar(results: Iterable[T], count: int) -> Iterable[T]:
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # It would start a thread, and forks follow.
    return tqdm(results, "prigen-ci", count, leave=False, bar_format="{l_bar}{bar}| {elapsed}")


def _cores() -> int:
    return min(len(os.sched_getaffinity(0)), _MAX_WORKERS) if CAN_FORK else 1


def _results(
    work: Callable[[int], T], weights: Sequence[int], meanwhile: Callable[[], None]
) -> Generator[tuple[int, T], None, None]:
    """What no worker can be had for is done in this process."""
    runs = _runs(weights, min(_cores(), len(weights)))
    with closing(_Crew(work, len(runs))) as crew:
        for run in runs if len(runs) > 1 else ():
            crew.hire(run, runs)
        meanwhile()
        yield from crew.results(runs)
    yield from ((number, work(number)) for run in runs for number in sorted(run))


def _runs(weights: Sequence[int], count: int) -> list[deque[int]]:
    """Neighboring paths tend to need the same files, so each worker has a run of them.

    The heaviest shares come first, so that none keeps the rest waiting at the end.
    """
    runs = [range(len(weights) * at // count, len(weights) * (at + 1) // count) for at in range(count)]
    return [deque(dict.fromkeys([*nlargest(_HEAVIEST, run, key=weights.__getitem__), *run])) for run in runs]


class _Crew(Generic[T]):
    """A worker keeps all that it has parsed, so one that has grown too large makes way for a fresh one."""

    def __init__(self, work: Callable[[int], T], count: int) -> None:
        self._work = work
        self._allowance = max(_MEGABYTES // (count or 1), _LEAST_MEGABYTES)
        self._busy: dict[Fork, deque[int]] = {}
        self._first_size = 0.0

    def hire(self, run: deque[int], runs: Sequence[deque[int]]) -> None:
        if any(runs) and (worker := Fork.serving(self._answer, self._weigh)):
            self._busy[worker] = run
            self._assign(worker, runs)

    def _weigh(self) -> None:
        self._first_size = _megabytes()

    def _answer(self, number: int) -> tuple[int, T, bool]:
        return number, self._work(number), _megabytes() - self._first_size > self._allowance

    def _assign(self, worker: Fork, runs: Sequence[deque[int]]) -> None:
        """A worker that has finished its own run helps with the longest, from its end."""
        run = self._busy[worker]
        worker.ask(run.popleft() if run else max(runs, key=len).pop())

    def results(self, runs: Sequence[deque[int]]) -> Iterator[tuple[int, T]]:
        while self._busy:
            for worker in answering(self._busy):
                number, result, is_too_large = worker.answer()
                if any(runs) and not is_too_large:
                    self._assign(worker, runs)
                else:
                    worker.stop()
                    self.hire(self._busy.pop(worker), runs)
                yield number, result

    def close(self) -> None:
        for worker in self._busy:
            worker.stop()


def _megabytes() -> float:
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
