"""Seeded apps and changes: every way to run a check agrees, and a refactoring changes no proven behavior."""

import os
import subprocess
import sys
from random import Random

import pytest
from apps import MANIFEST, NOTHING_DECLARED, ROOT
from bench import invariants
from generated_apps import drawn, mutated
from hard_apps import FOLLOWED, crowded
from kotlin_apps import reached

from prigen_ci.program.parsing import read_symbols

SEEDS = pytest.mark.parametrize("seed", range(int(os.environ.get("PRIGEN_CI_SEEDS", "12"))))


def is_readable(files):
    return not any(read_symbols(path, text.encode()).unreadable for path, text in files.items())


def proven(run, levels=("error",)):
    assert run.code in (0, 1), run.err
    findings = [finding for level in levels for finding in run.findings(level) if finding["decided_by"] == "catalog"]
    return {(finding["data"], *finding["destinations"], *finding["recipients"]) for finding in findings}


def assert_agreement(repo, versions):
    """Commits one version after another, with one cache that sees them all."""
    files, whole = {}, set()
    repo.commit({MANIFEST: NOTHING_DECLARED})
    for version in versions:
        repo.stage(dict.fromkeys(files) | version)
        warm, cold = repo.check("--staged"), repo.check("--staged", "--no-cache")
        repo.commit({})
        since, tree = repo.check("--base", "HEAD~1"), repo.check("--no-cache")

        assert warm.out == cold.out == since.out
        assert repo.check().out == tree.out
        assert proven(tree) - whole <= proven(warm) <= proven(tree)
        files, whole = version, proven(tree)


@SEEDS
def test_all_ways_to_check_a_generated_change_agree(repo, seed):
    random = Random(seed)
    apps = [drawn(random)]
    for _ in range(3):
        apps.append(mutated(apps[-1], random))
    assert_agreement(repo, [app.files() for app in apps])


@SEEDS
def test_all_ways_to_check_a_piece_that_comes_and_goes_agree(repo, seed):
    random = Random(seed)
    files = random.choice([files for files in FOLLOWED.values() if len(files) > 1])
    smaller = [invariants.without(files, *piece) for piece in invariants.pieces(files)]
    less = random.choice([app for app in smaller if is_readable(app)])
    assert_agreement(repo, [less, files, less])


@SEEDS
def test_extracting_methods_and_adding_unrelated_files_change_no_proven_behavior(repo, seed):
    random = Random(seed)
    app = drawn(random)
    repo.commit(app.files() | {MANIFEST: NOTHING_DECLARED})
    before = proven(repo.check())
    assert before == app.behaviors()
    for files in (app.with_methods_extracted(random).files(), crowded(app.files())):
        repo.stage(files)
        assert proven(repo.check()) == before
        assert proven(repo.check("--staged")) == set()


@SEEDS
def test_neither_the_order_of_jobs_nor_narrowing_changes_a_generated_app(seed):
    random = Random(seed)
    files = drawn(random).files()
    assert list(invariants.order_faults(files, random)) == []
    assert list(invariants.narrowing_faults(files)) == []
    assert reached(dict(reversed(files.items()))) == reached(files)


def test_the_hash_seed_changes_no_report(repo):
    repo.commit(drawn(Random(0), routes=12).files())
    command = [sys.executable, "-m", "prigen_ci", "-C", repo.path, "scan", "--no-cache", "--format", "json"]
    runs = [subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "123"]
    assert runs[0] == runs[1] == runs[2]
