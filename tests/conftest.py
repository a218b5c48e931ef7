import os

import pytest
from apps import Repo

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["PRIGEN_CI_RAISE_BUGS"] = "1"


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    """No test sees the user's git settings or cache, or the repository whose hook started the tests."""
    for name in [name for name in os.environ if name.startswith(("GIT_", "GITHUB_", "PRE_COMMIT"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.com")
    monkeypatch.setenv("PRIGEN_CI_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def repo(tmp_path):
    return Repo(tmp_path / "app")
