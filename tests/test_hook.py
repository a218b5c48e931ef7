"""Real commits and pushes, with the hook installed from this repository by pre-commit and prek, or copied."""

import os
import shutil
import subprocess
import sysconfig

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, ROOT, SOURCES, Repo, java
from snapshot import published

LEAKING = java("Device", LEAK)
DECLARED = """\
version: 1
behaviors:
  - {data: device_id, practices: [processing, collecting, sharing], purposes: [functionality, analytics, advertisement]}
"""
CONFIG = "repos:\n  - repo: {}\n    rev: {}\n    hooks:\n      - id: prigen-ci\n      - id: prigen-ci-push\n"


def run(repo, *command):
    done = subprocess.run(command, cwd=repo.path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.returncode, done.stdout


def commit(repo, files, *flags):
    repo.stage(files)
    return run(repo, "git", "commit", "-m", "Change", *flags)


def slip_in(repo, files):
    assert commit(repo, files, "--no-verify")[0] == 0


def blocked(outcome):
    code, output = outcome
    return code != 0 and "error: device_id is" in output


def allowed(outcome):
    code, output = outcome
    return code == 0 and "Passed: 0 errors" in output


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Shared, so that each manager builds the hook's environment once."""
    return tmp_path_factory.mktemp("hooks")


@pytest.fixture
def install(repo, home, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PATH", os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]))
    monkeypatch.setenv("PRE_COMMIT_HOME", str(home / "pre-commit"))
    monkeypatch.setenv("PREK_HOME", str(home / "prek"))
    if not (home / "config").exists():
        (home / "config").write_text(CONFIG.format(home / "project", published(home / "project")))
    repo.stage({MANIFEST: NOTHING_DECLARED, ".pre-commit-config.yaml": (home / "config").read_text()})

    def install(manager, stage="pre-commit", first_commit=True):
        if first_commit:
            repo.commit(java("Main", "int size() { return 1; }"))
        if manager == "plain":
            monkeypatch.setenv("PYTHONPATH", str(ROOT))
            monkeypatch.setenv("PATH", os.pathsep.join([str(commands(home)), os.environ["PATH"]]))
            shutil.copy(ROOT / "hooks" / stage, repo.path / ".git" / "hooks")
        else:
            code, output = run(repo, manager, "install", "--install-hooks", "--hook-type", stage)
            assert code == 0, output

    return install


def commands(home):
    """The project's commands, as an install of it puts them on PATH."""
    folder = home / "bin"
    folder.mkdir(exist_ok=True)
    for name, module in {"prigen-ci": "main", "prigen-ci-hook": "hook"}.items():
        (folder / name).write_text(f"#!/usr/bin/env python\nfrom prigen_ci.cli.{module} import run\nrun()\n")
        (folder / name).chmod(0o755)
    return folder


@pytest.mark.parametrize("manager", ["pre-commit", "prek", "plain"])
def test_a_commit_is_blocked_until_the_manifest_declares_it(repo, install, manager):
    install(manager)
    start = repo.git("rev-parse", "HEAD")
    assert blocked(commit(repo, LEAKING))
    assert repo.git("rev-parse", "HEAD") == start
    assert allowed(commit(repo, {MANIFEST: DECLARED}))
    assert repo.git("rev-parse", "HEAD^") == start


@pytest.mark.parametrize("manager", ["pre-commit", "plain"])
def test_the_first_commit_is_judged(repo, install, manager):
    install(manager, first_commit=False)
    assert blocked(commit(repo, LEAKING))


@pytest.mark.parametrize("manager", ["pre-commit", "plain"])
def test_what_is_committed_is_judged_not_what_is_on_disk(repo, install, manager):
    install(manager)
    repo.write(java("Main", LEAK))
    assert blocked(run(repo, "git", "commit", "-am", "All"))
    assert blocked(run(repo, "git", "commit", "-m", "One", f"{SOURCES}/Main.java"))
    repo.write({"notes.txt": "Only this is staged."})
    repo.git("add", "notes.txt")
    assert allowed(run(repo, "git", "commit", "-m", "Notes"))


def test_two_hundred_files_are_one_run_and_one_report(repo, install):
    install("pre-commit")
    files = {path: text for n in range(198) for path, text in java(f"M{n:03}", "int n;").items()}
    files |= java("A", "static String id(TelephonyManager tm) { return tm.getDeviceId(); }")
    code, output = commit(repo, files | java("Z", LEAK.replace("tm.getDeviceId()", "A.id(tm)")))
    assert blocked((code, output)) and output.count("Failed: ") == 1
    assert "A.java" in output and "Z.java" in output and "200 changed files" in output


def test_removing_a_declaration_or_the_manifest_is_blocked(repo, install):
    install("pre-commit")
    slip_in(repo, LEAKING | {MANIFEST: DECLARED})
    assert blocked(commit(repo, {MANIFEST: NOTHING_DECLARED}))
    code, output = commit(repo, {MANIFEST: None})
    assert code != 0 and f"no {MANIFEST}" in output


@pytest.mark.parametrize("manager", ["pre-commit", "prek"])
def test_all_files_judges_the_tree_and_a_range_only_itself(repo, install, manager):
    install(manager)
    for files in (LEAKING, {"a.txt": "a"}):
        slip_in(repo, files)
    assert blocked(run(repo, manager, "run", "--all-files"))
    assert allowed(run(repo, manager, "run", "--from-ref", "HEAD~1", "--to-ref", "HEAD"))
    slip_in(repo, dict.fromkeys(LEAKING))
    assert allowed(run(repo, manager, "run", "--all-files"))
    assert blocked(run(repo, manager, "run", "--from-ref", "HEAD~3", "--to-ref", "HEAD~2"))


def test_a_merge_does_not_answer_for_what_it_brings_along(repo, install):
    install("pre-commit")
    repo.git("checkout", "-q", "-b", "other")
    slip_in(repo, LEAKING | {"a.txt": "theirs"})
    repo.git("checkout", "-q", "main")
    slip_in(repo, {"a.txt": "ours"})
    assert "CONFLICT" in run(repo, "git", "merge", "other")[1]
    assert allowed(commit(repo, {"a.txt": "both"}))


def test_args_reach_the_check(repo, install):
    install("pre-commit")
    config = (repo.path / ".pre-commit-config.yaml").read_text()
    strict = config.replace("id: prigen-ci\n", "id: prigen-ci\n        args: [--strict, -C, app]\n")
    code, output = commit(repo, {".pre-commit-config.yaml": strict, f"{SOURCES}/Tracker.scala": "class Tracker"})
    assert code != 0 and "drop --strict" in output


def test_rewording_a_commit_does_not_answer_for_the_tree(repo, install):
    install("pre-commit")
    slip_in(repo, LEAKING)
    assert allowed(commit(repo, {}, "--amend"))


def test_a_passing_commit_still_shows_what_was_not_analyzed(repo, install):
    install("pre-commit")
    code, output = commit(repo, {f"{SOURCES}/Tracker.scala": "class Tracker"})
    assert code == 0 and "Tracker.scala: not analyzed" in output


@pytest.mark.parametrize("manager", ["pre-commit", "prek", "plain"])
def test_a_push_is_judged_by_what_the_remote_lacks(repo, install, tmp_path, manager):
    install(manager, "pre-push")
    repo.git("remote", "add", "origin", str(Repo(tmp_path / "remote").path))
    repo.commit(LEAKING)
    assert blocked(run(repo, "git", "push", "origin", "main:trunk"))
    repo.git("push", "--no-verify", "origin", "main:trunk")
    repo.commit({"a.txt": "a"})
    assert allowed(run(repo, "git", "push", "origin", "main:trunk"))
    repo.git("checkout", "-q", "-b", "feature")
    repo.commit(java("Other", LEAK.replace("api.example.com", "api.mixpanel.com")))
    repo.git("checkout", "-q", "main")
    assert blocked(run(repo, "git", "push", "origin", "feature"))
    repo.git("push", "--no-verify", "origin", "feature")
    assert run(repo, "git", "push", "origin", "--delete", "feature")[0] == 0
