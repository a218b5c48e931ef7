"""Lets the model's libraries load on a second core while the command's own are imported."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from prigen_ci.gate.cache import nothing_is_cached

if TYPE_CHECKING:
    from prigen_ci.gate.model_process import ModelProcess


@contextmanager
def head_start(arguments: Namespace) -> Iterator[ModelProcess | None]:
    """Only without a cache, as in a fresh CI job. With one, most commits turn out to need no model."""
    if not arguments.command.startswith("gate.") or not (arguments.no_cache or nothing_is_cached()):
        yield None
        return
    from prigen_ci.gate.model_process import ModelProcess

    process = ModelProcess()
    try:
        yield process
    finally:
        process.stop()
