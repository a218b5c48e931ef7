"""The keys of the form's rows, and the rows of a form that nobody has filled in."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from prigen_ci.policy.play_words import PLAY_PURPOSES, PLAY_TYPES

Key = tuple[str, str]
"""A question and, for a choice, the response."""

ANY_DATA = ("PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA", "")
ENCRYPTED = ("PSL_DATA_COLLECTION_ENCRYPTED_IN_TRANSIT", "")
COLLECTED, SHARED = WAYS = ("collected", "shared")


def listed(kind: str) -> Key:
    return f"PSL_DATA_TYPES_{PLAY_TYPES[kind].group}", PLAY_TYPES[kind].id


def _usage(kind: str, question: str) -> str:
    return f"PSL_DATA_USAGE_RESPONSES:{PLAY_TYPES[kind].id}:{question}"


def handled(kind: str, way: str) -> Key:
    return _usage(kind, "PSL_DATA_USAGE_COLLECTION_AND_SHARING"), f"PSL_DATA_USAGE_ONLY_{way.upper()}"


def ephemeral(kind: str) -> Key:
    return _usage(kind, "PSL_DATA_USAGE_EPHEMERAL"), ""


def control(kind: str, optional: bool) -> Key:
    response = f"PSL_DATA_USAGE_USER_CONTROL_{'OPTIONAL' if optional else 'REQUIRED'}"
    return _usage(kind, "DATA_USAGE_USER_CONTROL"), response


def serves(kind: str, way: str, purpose: str) -> Key:
    question = f"DATA_USAGE_{'COLLECTION' if way == COLLECTED else 'SHARING'}_PURPOSE"
    return _usage(kind, question), PLAY_PURPOSES[purpose]


@cache
def blank_rows() -> dict[Key, tuple[str, ...]]:
    return {key: (*key, "", requirement, label) for key, requirement, label in _questions()}


def _questions() -> Iterator[tuple[Key, str, str]]:
    yield ANY_DATA, "REQUIRED", "Does the app collect or share user data?"
    yield ENCRYPTED, "MAYBE_REQUIRED", "Is all collected data encrypted in transit?"
    yield from ((listed(kind), "MULTIPLE_CHOICE", each.label) for kind, each in PLAY_TYPES.items())
    for kind, (_, _, label) in PLAY_TYPES.items():
        yield from ((handled(kind, way), "MULTIPLE_CHOICE", f"{label}/{way}") for way in WAYS)
        yield ephemeral(kind), "MAYBE_REQUIRED", f"{label}/processed ephemerally"
        yield control(kind, True), "SINGLE_CHOICE", f"{label}/optional"
        yield control(kind, False), "SINGLE_CHOICE", f"{label}/required"
        for way in WAYS:
            yield from ((serves(kind, way, p), "MULTIPLE_CHOICE", f"{label}/{way} for {p}") for p in PLAY_PURPOSES)
