"""`--device` says what it took, and never falls back quietly."""

import onnxruntime
import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, java
from tables import refused

without_cuda = pytest.mark.skipif(
    "CUDAExecutionProvider" in onnxruntime.get_available_providers(), reason="CUDA may load here"
)


@pytest.fixture
def app(repo):
    repo.commit(java("A", LEAK) | {MANIFEST: NOTHING_DECLARED})
    return repo


@without_cuda
@pytest.mark.parametrize("command", [["scan"], ["check"], ["check", "--staged"]], ids=" ".join)
def test_cuda_without_cuda_cannot_judge(app, command):
    app.run(*command)  # A warm cache must not hide it.
    refused(app.run(*command, "--device", "cuda"), "CUDA", "--device cpu")


@without_cuda
@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_provider_that_is_listed_and_does_not_load(app, monkeypatch):
    listed = ["CUDAExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: listed)
    refused(app.check("--device", "cuda"), "CUDA")
    assert "device: cpu" in app.check().err


def test_every_device_gives_one_verdict_and_names_itself(app):
    auto, cpu = (app.check("--no-cache", "--device", device) for device in ("auto", "cpu"))
    assert auto.json["findings"] == cpu.json["findings"] != []
    assert "device: c" in auto.err
    assert "device: cpu" in cpu.err
