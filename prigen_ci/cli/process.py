"""How an entry point runs as a process of its own."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn


def run_to_the_end(main: Callable[[], int], encoding: str | None = None) -> NoReturn:
    """Facts live until the process ends, so collecting or freeing them would only cost time."""
    gc.disable()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Else numpy starts a thread for each core, and they spin.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    code = main()
    with suppress(BrokenPipeError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(code)
