"""Fills in the form from a manifest, and says what is left for a person.

A tick is never taken away: the form may know of data that leaves from a server, which no manifest shows.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from prigen_ci.play import questions as q
from prigen_ci.play.form import Form
from prigen_ci.play.meaning import Meaning, meanings
from prigen_ci.policy.manifest import Manifest
from prigen_ci.policy.play_words import PLAY_PURPOSES, PLAY_TYPES

_GENERAL = {
    q.ENCRYPTED[0]: "Is all collected data encrypted in transit?",
    "PSL_SUPPORTED_ACCOUNT_CREATION_METHODS": "How can users create an account?",
    "PSL_SUPPORT_DATA_DELETION_BY_USER": "Can users have their data deleted?",
    "PSL_DATA_COLLECTION_USER_REQUEST_DELETE": "Can users have their data deleted?",
}


def fill(form: Form, manifest: Manifest) -> None:
    found = [each for each in meanings(manifest) if each.ways]
    if any(not each.may_be_no_type for each in found):
        form.put(q.ANY_DATA, True)
    for each in found:
        for kind in each.types:
            for key in required_ticks(each, kind):
                form.put(key, True)
    for kind in PLAY_TYPES:
        _fill_handling(form, kind, _collecting(found, kind))


def required_ticks(meaning: Meaning, kind: str) -> dict[q.Key, str]:
    """What the form must have ticked, each with its words."""
    ticks = {q.listed(kind): "listed"}
    for way in meaning.ways:
        ticks[q.handled(kind, way)] = way
        ticks |= {q.serves(kind, way, purpose): f"{way} for {purpose}" for purpose in meaning.purposes}
    return ticks


def _collecting(found: Sequence[Meaning], kind: str) -> list[Meaning]:
    return [each for each in found if kind in each.types and q.COLLECTED in each.ways]


def _fill_handling(form: Form, kind: str, found: Sequence[Meaning]) -> None:
    if (ephemeral := _of_all([each.row.play.ephemeral for each in found])) is not None:
        form.put(q.ephemeral(kind), ephemeral)
    if (optional := _of_all([each.row.play.optional for each in found])) is not None:
        form.put(q.control(kind, optional), True)
        form.put(q.control(kind, not optional), None)


def _of_all(answers: Sequence[bool | None]) -> bool | None:
    """A type is ephemeral, or optional, only if every use of it is."""
    return False if False in answers else True if answers and all(answers) else None


def open_questions(form: Form, manifest: Manifest, lost: Mapping[str, str]) -> Iterator[str]:
    """`lost` says where a data type was not followed."""
    found = meanings(manifest)
    for data, place in lost.items():
        yield f"Does {data} leave the device in a way that no row declares? It was not followed beyond {place}."
    for each in found:
        yield from (f"{manifest.path}:{each.row.line}: {text}" for text in row_questions(each))
    for kind, (_, _, label) in PLAY_TYPES.items():
        if rows := _collecting(found, kind):
            asked = ["Is it processed ephemerally (`ephemeral`)?"] * (form.answer(q.ephemeral(kind)) is None)
            asked += ["Can every user decline (`optional`)?"] * (not form.has_text(q.control(kind, True)[0]))
            lines = ",".join(str(each.row.line) for each in rows)
            yield from [f"{manifest.path}:{lines}: {label}: {' '.join(asked)}"] * bool(asked)
    if form.answer(q.ANY_DATA) is None:
        yield "In the Play Console: Does the app collect or share user data? The manifest shows none for certain."
    for question in form.questions() if form.answer(q.ANY_DATA) else ():
        if question in _GENERAL and not form.has_text(question):
            yield f"In the Play Console: {_GENERAL[question]}"


def row_questions(meaning: Meaning) -> Iterator[str]:
    data = meaning.row.data
    if meaning.may_leave:
        yield f"Does {data} leave the device? Name `storage`, `server` or another place under `destinations`."
    if meaning.ways and not meaning.types:
        none = ", or [] for none" * meaning.may_be_no_type
        yield f"Which of Play's types is {data} here (`types`: {', '.join(meaning.choices)}{none})?"
    if meaning.ways and not meaning.purposes:
        yield f"What is {data} {meaning.ways[0]} for (`purposes`: {', '.join(PLAY_PURPOSES)})?"


def beyond_manifest(form: Form, manifest: Manifest) -> list[str]:
    """What the form says and the manifest does not."""
    found = meanings(manifest)
    needed = {key for each in found for kind in each.types or each.choices for key in required_ticks(each, kind)}
    return [
        f"{PLAY_TYPES[kind].label} {way}"
        for kind in PLAY_TYPES
        for way in q.WAYS
        if form.answer(q.handled(kind, way)) and q.handled(kind, way) not in needed
    ]
