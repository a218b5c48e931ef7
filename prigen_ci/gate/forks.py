"""A copy of this process that answers requests. It inherits all that is loaded, and ends with the run."""

from __future__ import annotations

import os
import pickle
import select
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NoReturn

from prigen_ci.errors import CannotJudge

CAN_FORK = sys.platform == "linux"
"""Elsewhere a fork is unsafe or missing."""
_KILL = 9
_PIPE_BYTES = 2**20


class _Line:
    """One end of a connection. Unlike that of multiprocessing, it makes no whole copy of a large message."""

    def __init__(self, incoming: int, outgoing: int) -> None:
        self.incoming, self._outgoing = os.fdopen(incoming, "rb"), os.fdopen(outgoing, "wb")

    @classmethod
    def pair(cls) -> tuple[_Line, _Line]:
        import fcntl

        there, back = os.pipe(), os.pipe()
        with suppress(OSError):  # An app's code goes through it, and each refill waits for the other process to wake.
            fcntl.fcntl(there[1], fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        return cls(back[0], there[1]), cls(there[0], back[1])

    def send(self, message: object) -> None:
        pickle.dump(message, self._outgoing, pickle.HIGHEST_PROTOCOL)
        self._outgoing.flush()

    def receive(self) -> Any:
        return pickle.load(self.incoming)

    def close(self) -> None:
        self.incoming.close()
        with suppress(OSError):
            self._outgoing.close()


class Fork:
    def __init__(self, pid: int, line: _Line) -> None:
        self._pid = pid
        self._line = line

    @classmethod
    def serving(cls, answer: Callable[[Any], object], prepare: Callable[[], object] = lambda: None) -> Fork | None:
        """None where the system gives no further process. If `prepare` fails, it is left to `answer` to fail too."""
        if not CAN_FORK:
            return None
        try:
            ours, theirs = _Line.pair()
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
            self._line.send((request, True))

    def tell(self, request: object) -> None:
        """Nothing comes back, not even an error."""
        with suppress(OSError):
            self._line.send((request, False))

    def answer(self) -> Any:
        try:
            answer, error = self._line.receive()
        except (EOFError, OSError, pickle.UnpicklingError) as lost:
            raise CannotJudge("a worker process was killed: free some memory, then run this again") from lost
        if error:
            raise error
        return answer

    def stop(self) -> None:
        with suppress(ProcessLookupError, ChildProcessError):  # A parent may have told the system to reap for it.
            os.kill(self._pid, _KILL)
            os.waitpid(self._pid, 0)
        self._line.close()


def answering(forks: Collection[Fork]) -> list[Fork]:
    """Waits until at least one has an answer, or has died."""
    poll = select.poll()
    for fork in forks:
        poll.register(fork._line.incoming, select.POLLIN)
    ready = dict(poll.poll())
    return [fork for fork in forks if fork._line.incoming.fileno() in ready]


def _serve(line: _Line, answer: Callable[[Any], object], prepare: Callable[[], object]) -> NoReturn:
    try:
        with suppress(Exception):
            prepare()
        while True:
            request, is_asked = line.receive()
            outcome = _outcome(answer, request)
            if is_asked:
                line.send(outcome)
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
