"""Workers and the model's process change no result, and their faults never become a pass."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, ROOT, java
from prigen_ci.gate.forks import Fork
from prigen_ci.gate.shares import Shares
from tables import refused

from prigen_ci.errors import CannotJudge
from prigen_ci.gate import workers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
LEAKS = {path: text for number in range(45) for path, text in java(f"Leak{number}", LEAK).items()}
COMMANDS = pytest.mark.parametrize("command", [["scan"], ["check", "--staged"]], ids=" ".join)


@pytest.fixture
def app(repo, monkeypatch):
    repo.commit({MANIFEST: NOTHING_DECLARED})
    repo.stage(LEAKS)
    monkeypatch.setattr(workers, "_cores", lambda: 3)
    return repo


def no_process(*_):
    raise BlockingIOError(11, "Resource temporarily unavailable")


OTHER_WAYS = {
    "one core": ("prigen_ci.gate.workers._cores", lambda: 1),
    "no lock between processes": ("os.eventfd", no_process),
    "no further process": ("os.fork", no_process),
    "workers that grow too large": ("prigen_ci.gate.workers._megabytes", iter(range(0, 10**9, 10**4)).__next__),
}


@COMMANDS
@pytest.mark.parametrize("way", OTHER_WAYS)
def test_the_report_is_the_same(app, monkeypatch, command, way):
    usual = app.run(*command, "--format", "json", "--no-cache")
    monkeypatch.setattr(*OTHER_WAYS[way])

    assert len(usual.json["segments"]) == len(LEAKS)
    assert app.run(*command, "--format", "json", "--no-cache") == usual


@COMMANDS
@pytest.mark.parametrize(
    "victim", ["prigen_ci.gate.shares.Shares._label", "prigen_ci.gate.model_process.ModelProcess._answer"]
)
def test_a_killed_process_cannot_judge(app, monkeypatch, command, victim):
    monkeypatch.setattr(victim, lambda *_: os.kill(os.getpid(), signal.SIGKILL))
    refused(app.run(*command), "killed", "memory")


def test_a_bug_in_a_worker_is_reported_as_ours(app, monkeypatch):
    monkeypatch.setattr(Shares, "_label", lambda *_: 1 / 0)
    run = app.run("check", "--staged")
    assert run.code == 3
    assert "ZeroDivisionError" in run.err


@pytest.mark.parametrize("command", [["scan"], ["check", "--staged"], ["check", "--base", "nowhere"]], ids=" ".join)
def test_no_copy_of_the_process_outlives_a_run(app, command):
    def copies():
        children = Path(f"/proc/{os.getpid()}/task/{os.getpid()}/children").read_text().split()
        return {each for each in children if not Path(f"/proc/{each}/comm").read_text().startswith("git")}

    before = copies()
    assert app.run(*command).code in (0, 1, 2)
    assert copies() <= before


def test_the_model_gets_a_head_start_only_without_a_cache(app, monkeypatch):
    app.commit({})
    app.stage({"README.md": "No code."})
    forks, fork = [], os.fork
    monkeypatch.setattr("os.fork", lambda: forks.append(1) or fork())

    def forks_in_a_check(*options):
        forks.clear()
        assert app.run("check", "--staged", *options).code == 0
        return len(forks)

    assert forks_in_a_check() == 1
    app.run("scan")
    assert (forks_in_a_check(), forks_in_a_check("--no-cache")) == (0, 1)


def test_an_answer_that_cannot_be_sent_is_no_answer():
    fork = Fork.serving(lambda _: [bytes(2**20), lambda: None])
    fork.ask(None)
    with pytest.raises(CannotJudge):
        fork.answer()
    fork.stop()


def test_a_terminal_gets_a_progress_bar(app):
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [sys.executable, "-m", "prigen_ci", "-C", app.path, "scan"]
    piped = subprocess.run(command, cwd=ROOT, capture_output=True)
    shown = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=theirs)

    assert b"0%" in os.read(ours, 2**16)
    assert b"%" not in piped.stderr
    assert shown.stdout == piped.stdout
