"""What labelling needs of a model. Nothing here loads numpy or onnxruntime."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from prigen_ci.model.folder import Calibration

TokenRows = Sequence[Sequence[Sequence[str]]]
"""A segment's hops, each a list of rows of tokens."""


class Traits(NamedTuple):
    style: str
    calibration: Calibration
    device: str


class Prediction(NamedTuple):
    scores: dict[str, float]
    attention: dict[tuple[int, int], Sequence[float]]
    """Each row's weight for each label, then its relevance, by hop and row."""


class Scorer(Protocol):
    @property
    def traits(self) -> Traits: ...

    def predict(self, segments: Sequence[TokenRows]) -> list[Prediction]: ...
