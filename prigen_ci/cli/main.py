"""The entry point, and the one place where an error becomes a line and an exit code."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from prigen_ci.cli.arguments import parse
from prigen_ci.cli.output import BUG, CANNOT_JUDGE, log_to_stderr, say, write_error
from prigen_ci.cli.process import run_to_the_end
from prigen_ci.errors import CannotJudge
from prigen_ci.limits import RECURSION

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION))
    try:
        arguments = parse(argv)
        log_to_stderr(arguments.verbose)
        module, _, function = arguments.command.rpartition(".")
        code: int = getattr(import_module(f"prigen_ci.cli.{module}"), function)(arguments)
    except CannotJudge as error:
        say(f"error: {error}")
        return CANNOT_JUDGE
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception:
        import traceback

        write_error(traceback.format_exc())
        say("this is a bug in prigen-ci, and nothing was judged: please report it with the lines above")
        return BUG
    return code


def run() -> NoReturn:
    run_to_the_end(main)
