"""The model in a process of its own. It loads while the code is analyzed, and all workers share it and its GPU."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from prigen_ci.gate.forks import CAN_FORK, Fork

if TYPE_CHECKING:
    from prigen_ci.model.runtime import Model
    from prigen_ci.model.scoring import Prediction, TokenRows, Traits

    Request = Sequence[TokenRows] | Callable[[], object] | None

T = TypeVar("T")


class ModelProcess:
    """Where there can be no such process, the model loads in this one when it is first asked."""

    def __init__(self, folder: Path | None, device: str) -> None:
        self._folder, self._device = folder, device
        self._fork: Fork | None = None
        with suppress(OSError, ImportError):  # Some sandboxes have no locks between processes.
            if CAN_FORK:
                from multiprocessing import get_context

                self._turn = get_context("fork").Lock()
                self._fork = Fork.serving(self._answer, lambda: self._model)

    @cached_property
    def _model(self) -> Model:
        from prigen_ci.model.folder import shipped_folder
        from prigen_ci.model.runtime import Model

        return Model(self._folder or shipped_folder(), self._device)

    def _answer(self, request: Request) -> object:
        if callable(request):
            return request()
        return self._model.traits if request is None else self._model.predict(request)

    def _ask(self, request: Request, meanwhile: Callable[[], None] = lambda: None) -> Any:
        if not self._fork:
            return self._answer(request)
        with self._turn:
            self._fork.ask(request)
            meanwhile()
            return self._fork.answer()

    def run(self, job: Callable[[], T], meanwhile: Callable[[], None]) -> T:
        """Other work with numpy, which that process has imported already. CUDA would keep it waiting."""
        result: T = self._ask(job, meanwhile) if self._device == "cpu" else job()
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
