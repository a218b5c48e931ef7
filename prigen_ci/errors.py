"""The one error that users see as a line instead of a traceback."""

from collections.abc import Iterable


class CannotJudge(Exception):
    """Bad input or a broken setup. The message gives the cause, then the cure. Exit code 2."""


def nearest(word: str, choices: Iterable[str]) -> str:
    """The valid word that is most like a wrong one."""
    from difflib import get_close_matches

    return get_close_matches(word.lower(), list(choices), n=1, cutoff=0)[0]
