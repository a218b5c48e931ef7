"""Where a form says less than the manifest."""

from __future__ import annotations

from collections.abc import Iterator

from prigen_ci.play import questions as q
from prigen_ci.play.filling import required_ticks
from prigen_ci.play.form import Form
from prigen_ci.play.meaning import Meaning
from prigen_ci.policy.play_words import PLAY_TYPES


def gaps(form: Form, meaning: Meaning) -> list[str]:
    """Where a person has yet to choose the row's type, any one that the form gives in full will do."""
    if not meaning.ways or meaning.may_be_no_type:
        return []
    if meaning.types:
        return [gap for kind in meaning.types for gap in _gaps(form, meaning, kind)]
    found = sorted(
        meaning.choices, key=lambda kind: (not form.answer(q.listed(kind)), len(list(_gaps(form, meaning, kind))))
    )
    if not form.answer(q.listed(found[0])):
        return [f"the form lists none of {', '.join(PLAY_TYPES[kind].label for kind in meaning.choices)}"]
    return list(_gaps(form, meaning, found[0]))


def _gaps(form: Form, meaning: Meaning, kind: str) -> Iterator[str]:
    label, answers = PLAY_TYPES[kind].label, meaning.row.play
    if not form.answer(q.listed(kind)):
        yield f"the form does not list {label}"
    elif missing := [words for key, words in required_ticks(meaning, kind).items() if not form.answer(key)]:
        yield f"the form does not have {label} as {', '.join(missing)}"
    elif form.answer(q.ANY_DATA) is False:
        yield f"the form says that no data is collected or shared, but {label} is"
    if q.COLLECTED in meaning.ways and answers.ephemeral is False and form.answer(q.ephemeral(kind)):
        yield f"the form calls {label} ephemeral, and it is not"
    if q.COLLECTED in meaning.ways and answers.optional is False and form.answer(q.control(kind, True)):
        yield f"the form calls {label} optional, and it is not"
