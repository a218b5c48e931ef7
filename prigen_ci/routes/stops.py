"""Says why data goes no further from a statement, for `explain`."""

from __future__ import annotations

from collections.abc import Iterator

from prigen_ci.flow.keys import NAMED
from prigen_ci.flow.trail import Trail
from prigen_ci.flow.values import Exit, Invocation, Outcome, Stored, Touch
from prigen_ci.routes.search import Search
from prigen_ci.routes.step import Step

_BY_ROLE = {
    "metadata": "only a count, or what a reading says about itself, is taken from it",
    "query": "it only picks what a lookup gives",
    "check": "it is only tested for null or for its type",
    "decide": "it only decides a branch",
    "library": "it is given to a library call that the catalog has as no sink, and no sink gets the result",
}


def stops_in(search: Search) -> Iterator[tuple[str, int, int, str, str]]:
    """The path, the first and last line, the data type and the reason, for each end of a route that is no sink."""
    followed = {exit.statement for step in search.steps for exit in step.arrivals}
    for step in (*search.steps, *search.idle):
        sinks = {use.statement for use in step.uses}
        trails = [*(use.trail for use in step.uses), *(exit.trail for exit in step.flow.exits.values())]
        carriers = Trail(None, trails)
        for statement, touch in step.flow.touches.items():
            exits = step.flow.exits_at.get(statement, [])
            if statement not in sinks and statement not in followed and (exits or statement not in carriers):
                reason = step.flow.lost.get(statement) or _reason(step, touch, exits)
                yield step.method.owner.file.path, statement.line, statement.end_line, step.entry.data, reason


def _reason(step: Step, touch: Touch, exits: list[Exit]) -> str:
    if not exits:
        return next(
            (reason for role, reason in _BY_ROLE.items() if role in touch.roles), "nothing takes it on from here"
        )
    to = exits[0].to
    if isinstance(to, Invocation):
        return "the method that gets it leads nowhere new"
    if isinstance(to[0], Outcome):
        return "it goes back to the caller that brought it" if step.entry.called else "no caller takes it anywhere new"
    if isinstance(to[0], Stored):
        return f"nothing that reads the {to[0].channel} key {to[0].key.lstrip(NAMED)!r} takes it anywhere new"
    if step.weak:
        return f"{to[0]!r} would be a second jump from one object to any other, which is not taken"
    return f"nothing that reads {to[0]!r} takes it anywhere new"
