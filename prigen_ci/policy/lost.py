"""The data types with a route that was cut or lost. No output may say that these stay on the device."""

from __future__ import annotations

from collections.abc import Iterable

from prigen_ci.model.labelled import Labelled


def lost_routes(segments: Iterable[Labelled]) -> dict[str, str]:
    """For each such data type, one place where the analysis ended, and why. A weak route is only a guess."""
    lost: dict[str, str] = {}
    for segment in segments:
        if segment.travelling and not segment.weak:
            at = segment.travelling.at
            lost.setdefault(segment.data, f"{at.path}:{at.line} ({segment.lost_because})")
    return lost
