"""The model in a process of its own. It loads while the code is analyzed, and all workers share it and its GPU."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from prigen_ci.gate.forks import CAN_FORK, Fork

if TYPE_CHECKING:
    from prigen_ci.model.runtime import Model
    from prigen_ci.model.scoring import Prediction, TokenRows, Traits

T = TypeVar("T")


class _Choice(NamedTuple):
    folder: Path | None = None
    device: str = "cpu"


Request: TypeAlias = "Sequence[TokenRows] | Callable[[], object] | _Choice | None"


class ModelProcess:
    """It imports onnxruntime at once. Where there can be no such process, the model loads here when first asked."""

    def __init__(self) -> None:
        self._choice = _Choice()
        self._fork: Fork | None = None
        with suppress(OSError, AttributeError):  # Some sandboxes and old C libraries have no eventfd.
            if CAN_FORK:
                self._turns = os.fdopen(os.eventfd(1), "rb", 0)
                self._fork = Fork.serving(self._answer, lambda: import_module("prigen_ci.model.runtime"))

    def load(self, folder: Path | None, device: str) -> None:
        """It does not wait, and a fault shows at the first use. Call it before any worker is forked."""
        self._choice = _Choice(folder, device)
        if self._fork:
            self._fork.tell(self._choice)

    @cached_property
    def _model(self) -> Model:
        from prigen_ci.model.folder import shipped_folder
        from prigen_ci.model.runtime import Model

        return Model(self._choice.folder or shipped_folder(), self._choice.device)

    def _answer(self, request: Request) -> object:
        if callable(request):
            return request()
        if isinstance(request, _Choice):
            self._choice, request = request, None
        return self._model.traits if request is None else self._model.predict(request)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """One worker at a time. Reading the counter empties it, or waits until it is filled."""
        os.eventfd_read(self._turns.fileno())
        try:
            yield
        finally:
            os.eventfd_write(self._turns.fileno(), 1)

    def _ask(self, request: Request, meanwhile: Callable[[], None] = lambda: None) -> Any:
        if not self._fork:
            return self._answer(request)
        with self._turn():
            self._fork.ask(request)
            meanwhile()
            return self._fork.answer()

    def run(self, job: Callable[[], T], meanwhile: Callable[[], None]) -> T:
        """Other work with numpy, which that process has imported. CUDA would keep it waiting."""
        result: T = self._ask(job, meanwhile) if self._choice.device == "cpu" else job()
        return result

    @cached_property
    def traits(self) -> Traits:
        traits: Traits = self._ask(None)
        return traits

    def predict(self, segments: Sequence[TokenRows]) -> list[Prediction]:
        predictions: list[Prediction] = self._ask(segments)
        return predictions

    def stop(self) -> None:
        if self._fork:
            self._fork.stop()
            self._turns.close()
            self._fork = None
