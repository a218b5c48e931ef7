"""Spreads work over the cores."""

from __future__ import annotations

import gc
import logging
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from logging.handlers import QueueHandler
from queue import SimpleQueue
from typing import Any, TypeVar

from prigen_ci.errors import CannotJudge
from prigen_ci.limits import RECURSION

Item = TypeVar("Item")
Result = TypeVar("Result")
_MAX_WORKERS = 8
_CHUNKS_A_WORKER = 12
_work: Callable[[Any], Any]
"""In a worker, what it does with each item."""
_logged: SimpleQueue[logging.LogRecord] = SimpleQueue()
"""In a worker, what it has logged. The parent writes that, since a spawned process has none of its settings."""
_log = logging.getLogger("prigen_ci")


def spread(work: Callable[[Item], Result], items: Sequence[Item], least: int, may_fork: bool = True) -> list[Result]:
    """Like `map`. Fewer items than `least` are not worth a pool. Each worker gets its own copy of `work`, once."""
    workers = min(_cores(), _MAX_WORKERS, len(items))
    if workers < 2 or len(items) < least:
        return list(map(work, items))
    context = multiprocessing.get_context("fork" if may_fork and sys.platform == "linux" else "spawn")
    try:
        pool = ProcessPoolExecutor(workers, context, partial(_start, work, _log.getEffectiveLevel()))
    except (OSError, NotImplementedError):  # Some sandboxes have no semaphores.
        return list(map(work, items))
    try:
        results = pool.map(_run, items, chunksize=-(-len(items) // (workers * _CHUNKS_A_WORKER)))
        return list(_with_bar(_after_logging(results), len(items)))
    except BrokenProcessPool as error:
        raise CannotJudge("a worker process was killed: free some memory, then run this again") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _start(work: Callable[[Any], Any], log_level: int) -> None:
    global _work
    _work = work
    _log.handlers, _log.propagate = [QueueHandler(_logged)], False
    _log.setLevel(log_level)
    gc.disable()
    sys.setrecursionlimit(RECURSION)


def _run(item: Any) -> tuple[Any, list[logging.LogRecord]]:
    result = _work(item)
    return result, [_logged.get() for _ in range(_logged.qsize())]


def _after_logging(results: Iterable[tuple[Result, list[logging.LogRecord]]]) -> Iterator[Result]:
    for result, records in results:
        for record in records:
            _log.handle(record)
        yield result


def _with_bar(results: Iterable[Result], count: int) -> Iterable[Result]:
    if not sys.stderr or not sys.stderr.isatty():
        return results
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread would outlive this pool, and the next one forks.
    return tqdm(results, "prigen-ci", count, leave=False, delay=1, bar_format="{l_bar}{bar}| {elapsed}")
