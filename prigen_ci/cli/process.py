"""How an entry point runs as a process of its own."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TextIO

from prigen_ci.cli.output import CANNOT_JUDGE, PASS, say
from prigen_ci.errors import CannotJudge


def run_to_the_end(main: Callable[[], int]) -> NoReturn:
    """Facts live until the process ends, so collecting or freeing them would only cost time."""
    gc.disable()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Else numpy starts a thread for each core, and they spin.
    sys.stdout, sys.stderr = _as_utf8(sys.stdout), _as_utf8(sys.stderr)
    try:
        code = main()
    except SystemExit as stop:  # argparse ends --help and --version this way.
        code = CANNOT_JUDGE if stop.code else PASS
    except CannotJudge as error:
        say(f"error: {error}")
        code = CANNOT_JUDGE
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(code)


def _as_utf8(stream: TextIO | None) -> TextIO:
    """Python gives None for a stream that the caller closed. What is written to that one is dropped."""
    if stream is None:
        return Path(os.devnull).open("w", encoding="utf-8")
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    return stream
