"""A copy of this process that answers requests. It inherits all that is loaded, and ends with the run."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn

from prigen_ci.errors import CannotJudge

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

CAN_FORK = sys.platform == "linux"
"""Elsewhere a fork is unsafe or missing."""
_KILL = 9


class Fork:
    def __init__(self, pid: int, connection: Connection) -> None:
        self._pid = pid
        self._connection = connection

    @classmethod
    def serving(cls, answer: Callable[[Any], object], prepare: Callable[[], object] = lambda: None) -> Fork | None:
        """None where the system gives no further process. If `prepare` fails, it is left to `answer` to fail too."""
        if not CAN_FORK:
            return None
        from multiprocessing.connection import Pipe

        try:
            ours, theirs = Pipe()
            pid = os.fork()
        except OSError:
            return None
        if not pid:
            ours.close()
            _serve(theirs, answer, prepare)
        theirs.close()
        return cls(pid, ours)

    def ask(self, request: object) -> None:
        with suppress(OSError):  # The answer will be missing too, and says so.
            self._connection.send(request)

    def answer(self) -> Any:
        try:
            answer, error = self._connection.recv()
        except (EOFError, OSError) as lost:
            raise CannotJudge("a worker process was killed: free some memory, then run this again") from lost
        if error:
            raise error
        return answer

    def stop(self) -> None:
        self._connection.close()
        with suppress(ProcessLookupError, ChildProcessError):  # A parent may have told the system to reap for it.
            os.kill(self._pid, _KILL)
            os.waitpid(self._pid, 0)


def answering(forks: Collection[Fork]) -> list[Fork]:
    """Waits until at least one has an answer, or has died."""
    from multiprocessing.connection import wait

    ready = wait([fork._connection for fork in forks])
    return [fork for fork in forks if fork._connection in ready]


def _serve(connection: Connection, answer: Callable[[Any], object], prepare: Callable[[], object]) -> NoReturn:
    try:
        with suppress(Exception):
            prepare()
        while True:
            connection.send(_outcome(answer, connection.recv()))
    finally:
        os._exit(0)


def _outcome(answer: Callable[[Any], object], request: object) -> tuple[object, Exception | None]:
    try:
        return answer(request), None
    except CannotJudge as error:
        return None, error
    except Exception:
        import traceback

        return None, RuntimeError(f"in a worker process:\n{traceback.format_exc()}")
