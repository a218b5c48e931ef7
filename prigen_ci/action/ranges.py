"""Which commits an event asks to compare. docs/action.md has the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from prigen_ci.action.event import Event
from prigen_ci.action.history import History
from prigen_ci.action.inputs import Inputs
from prigen_ci.errors import CannotJudge


class Range(NamedTuple):
    head: str
    bases: Sequence[str] = ()
    """Empty for the whole tree."""
    problem: str = ""
    """Why the whole tree stands in for a change."""

    def __str__(self) -> str:
        head, bases = self.head[:10] or "the checkout", " and ".join(base[:10] for base in self.bases)
        return f"what {head} adds to {bases}" if bases else f"the whole tree of {head}"


def find_range(event: Event, inputs: Inputs, history: History) -> Range:
    head = _head(event, history)
    if inputs.whole_tree:
        return Range(head)
    if inputs.base:
        return _since_named(inputs.base, head, history)
    if event.is_pull_request:
        return _pull_request(event, head, history)
    if event.name == "merge_group":
        return _against(history.commit(event.get("merge_group", "base_sha")), head)
    if event.name == "push" and event.ref.startswith("refs/heads/") and head == event.sha:
        return _push(event, head, history)
    return Range(head)


def _head(event: Event, history: History) -> str:
    """The checkout, unless it lacks the change: `pull_request_target` checks out the base, which would always pass."""
    checkout = history.git.commit("HEAD")
    proposed = event.get("pull_request", "head", "sha") or event.get("merge_group", "head_sha")
    if not proposed or proposed in (checkout, *history.git.parents_of(checkout)):
        return checkout
    if event.ref.startswith("refs/pull/") and checkout == event.sha:
        return checkout
    if found := history.commit(proposed):
        return found
    raise CannotJudge(f"the checkout lacks the change, and {proposed[:10]} cannot be fetched: check out that commit")


def _since_named(name: str, head: str, history: History) -> Range:
    if not (base := history.named(name, head)):
        raise CannotJudge(
            f"the input `base` names {name[:80]!r}, which cannot be found or fetched:"
            " check its spelling, or check out with fetch-depth: 0"
        )
    return _since(base, head, history)


def _pull_request(event: Event, head: str, history: History) -> Range:
    """The other parent of a test merge is the base. The event's own `base.sha` can be older."""
    parents, proposed = history.git.parents_of(head), event.get("pull_request", "head", "sha")
    if len(parents) == 2 and head != proposed:
        return _against(history.commit(parents[1] if parents[0] == proposed else parents[0]), head)
    return _since(history.commit(event.get("pull_request", "base", "sha")), head, history)


def _push(event: Event, head: str, history: History) -> Range:
    """A new or rewritten branch answers for all that it adds to the default branch."""
    on_default = event.default_branch in (event.ref, "")
    if (on_default or not event.get("forced")) and (before := history.commit(event.get("before"))):
        return Range(head, [before])
    if not on_default:
        return _since(history.branch(event.default_branch), head, history)
    return _against(None, head) if event.get("before").strip("0") else Range(head)


def _since(base: str | None, head: str, history: History) -> Range:
    if base and (bases := history.merge_bases(base, head)):
        return Range(head, bases)
    if base and not history.git.is_shallow():
        return Range(head, problem="The change and its base have no commit in common.")
    return _against(None, head)


def _against(base: str | None, head: str) -> Range:
    if base:
        return Range(head, [base])
    return Range(head, problem="The base could not be fetched: if it still exists, check out with fetch-depth: 0.")
