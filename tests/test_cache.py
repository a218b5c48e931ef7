"""The cache and the shortcut of rebuilding only what a change reaches never change a result."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, ROOT, SOURCES, java
from platformdirs import user_cache_path
from prigen_ci.gate.impact import Impact
from prigen_ci.gate.model_process import ModelProcess

from prigen_ci import versions
from prigen_ci.analysis import cache as cache_module
from prigen_ci.analysis.cache import Cache

# Enough files use each name for the search to be narrowed by the words round it.
CROWD = {k: v for n in range(5) for k, v in java(f"Crowd{n}", "Object f(Map m) { return m.get(1); }").items()}
BASE = {
    MANIFEST: NOTHING_DECLARED,
    **CROWD,
    **java("Ids", "TelephonyManager tm;\nString get() { return tm.getImei(); }\nvoid tell(Out o) { o.put(get()); }"),
    **java("Out", "", head="interface Out { void put(String s); } class Unused"),
    **java("Quiet", "public void put(String s) { }\nvoid also(String s) { }", head="class Quiet implements Out"),
    **java("Loud", "FirebaseAnalytics fa;\npublic void put(String s) { fa.setDefaultEventParameters(s); }"),
    **java("Other", 'String get() { return "x"; }'),
    **java("Hub", "Other thing() { return null; }"),
    **java("Chain", "FirebaseAnalytics fa; Hub hub;\nvoid go() { fa.setDefaultEventParameters(hub.thing().get()); }"),
    **java("Held", "FirebaseAnalytics fa;\nOther thing;\nvoid go() {\nfa.setDefaultEventParameters(thing.get());\n}"),
    **java(
        "Local",
        "FirebaseAnalytics fa;\nvoid go() {\nOther thing = null;\nfa.setDefaultEventParameters(thing.get());\n}",
    ),
    **java("Dormant", "FirebaseAnalytics fa;\nvoid go(Ids ids) {\n/*\nfa.setDefaultEventParameters(ids.get());\n*/\n}"),
}


def edited(name, old, new):
    path = f"{SOURCES}/{name}.java"
    assert old in BASE[path]
    return {path: BASE[path].replace(old, new)}


LEAKS = {
    "new source": java("Fresh", LEAK),
    "new caller": java("Fresh", "FirebaseAnalytics fa;\nvoid go(Ids ids) { fa.setDefaultEventParameters(ids.get()); }"),
    "body of a later hop": edited("Quiet", "put(String s) { }", "put(String s) { new Loud().put(s); }"),
    "new supertype": edited("Loud", "class Loud", "class Loud implements Out"),
    "new implementation": java(
        "Fresh", "public void put(String s) { new Loud().put(s); }", head="class F implements Out"
    ),
    "result type elsewhere": edited("Hub", "Other thing", "Ids thing"),
    "field type": edited("Held", "Other thing", "Ids thing"),
    "local type": edited("Local", "Other thing", "Ids thing"),
    "comment marks removed": edited(
        "Dormant", "/*\nfa.setDefaultEventParameters(ids.get());\n*/", "fa.setDefaultEventParameters(ids.get());"
    ),
}


def cache_files():
    return sorted(Path(os.environ["PRIGEN_CI_CACHE"]).iterdir())


@pytest.mark.parametrize("name", LEAKS)
def test_cached_uncached_and_full_results_are_equal(repo, monkeypatch, name):
    repo.commit(BASE)
    repo.run("scan")
    assert cache_files()
    repo.stage(LEAKS[name])

    warm, again, cold = repo.check("--staged"), repo.check("--staged"), repo.check("--staged", "--no-cache")
    monkeypatch.setattr("prigen_ci.gate.survey.impact_of", lambda pairs: Impact(everything=True))
    full = repo.check("--staged", "--no-cache")

    assert warm.code == 1
    assert warm.out == again.out == cold.out == full.out


def test_a_cache_from_several_commits_ago_still_serves(repo):
    repo.commit(BASE)
    repo.run("scan")
    repo.commit(java("Relay", "void go(Ids ids, Quiet quiet) { String id = ids.get(); quiet.also(id); }"))
    repo.stage(edited("Quiet", "also(String s) { }", "also(String s) { new Loud().put(s); }"))

    assert [finding["recipients"] for finding in repo.check("--staged").findings()] == [["Firebase Analytics"]]


@pytest.mark.parametrize("most_amended", [100, 0])
def test_a_cache_that_follows_each_commit_stays_right(repo, monkeypatch, most_amended):
    monkeypatch.setattr("prigen_ci.gate.ledger._MAX_AMENDED", most_amended)
    monkeypatch.setattr("prigen_ci.gate.survey.MANY_FILES", most_amended)  # The index is written anew too.
    repo.commit(BASE)
    repo.run("scan")
    relay = java("Relay", "void go(Ids ids, Quiet quiet) { String id = ids.get(); quiet.also(id); }")
    loud = edited("Quiet", "also(String s) { }", "also(String s) { new Loud().put(s); }")
    codes = []
    for change in (relay, loud, dict.fromkeys(relay), LEAKS["new source"], relay):
        repo.stage(change)
        warm = repo.check("--staged")
        assert warm == repo.check("--staged", "--no-cache")
        codes.append(warm.code)
        repo.commit({})

    assert codes == [0, 1, 0, 1, 1]


def test_the_cache_does_not_change_the_models_batches(repo, monkeypatch):
    sources = {path: text for n in range(12) for path, text in java(f"Leak{n}", LEAK).items()}
    repo.commit(BASE | sources)
    repo.run("scan")
    repo.stage({path: text.replace('"id"', '"key"') for path, text in list(sources.items())[::4]})
    batches, predict = [], ModelProcess.predict
    monkeypatch.setattr("prigen_ci.gate.workers._cores", lambda: 1)
    monkeypatch.setattr(ModelProcess, "predict", lambda model, rows: batches.append(rows) or predict(model, rows))

    repo.check("--staged")
    warm, batches[:] = batches[:], []
    repo.check("--staged", "--no-cache")

    assert warm == batches != []


def test_a_source_that_comes_back_is_built_again(repo):
    """Only the comment's words make the file worth a look, so the method itself never changes."""
    reader = "void go(Holder h, Quiet quiet) { quiet.also(h.place.getLatitude()); } // %s"
    repo.commit(BASE | java("Holder", "Location place;") | java("Gps", reader % "Location"))
    repo.run("scan")
    relay = edited("Quiet", "also(String s) { }", "also(String s) { Relay.on(s); }")
    for change in (
        java("Gps", reader % "") | edited("Ids", "void tell", "void say"),
        relay | java("Relay", "static void on(String s) { }") | edited("Ids", "void tell", "void speak"),
        java("Gps", reader % "Location"),
    ):
        repo.stage(change)
        repo.check("--staged")
        repo.commit({})
    repo.stage(java("Relay", "static void on(String s) { new Loud().put(s); }"))

    assert [finding["data"] for finding in repo.check("--staged").findings()] == ["location"]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[::-1]])
def test_a_damaged_cache_is_a_miss(repo, damage):
    repo.commit(BASE)
    repo.run("scan")
    repo.stage(LEAKS["new caller"])
    for file in cache_files():
        file.write_bytes(damage(file.read_bytes()))

    assert repo.check("--staged").out == repo.check("--staged", "--no-cache").out


def test_a_full_disk_leaves_the_verdict_and_no_half_file(repo, monkeypatch):
    repo.commit(BASE)
    repo.stage(LEAKS["new caller"])

    def full(file=None, data=None):
        if file:
            file.touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    monkeypatch.setattr("tempfile.TemporaryFile", full)

    assert repo.check("--staged").code == 1
    assert cache_files() == []


def test_runs_at_once_agree(repo):
    repo.commit(BASE)
    repo.stage(LEAKS["new caller"])
    command = [sys.executable, "-m", "prigen_ci", "-C", repo.path, "check", "--staged"]

    runs = [subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) for _ in range(3)]
    outputs = {run.communicate()[0] for run in runs}

    assert [run.returncode for run in runs] == [1, 1, 1]
    assert len(outputs) == 1


def test_no_cache_writes_nothing(repo):
    repo.commit(BASE)

    assert repo.run("scan", "--no-cache").code == 0
    assert cache_files() == []


def test_a_cache_inside_the_working_tree_is_not_used(repo, monkeypatch):
    repo.commit(BASE)
    monkeypatch.setenv("PRIGEN_CI_CACHE", str(repo.path / "cache"))

    assert repo.run("scan").code == 0
    assert not (repo.path / "cache").exists()


@pytest.mark.parametrize("folder", [None, "", "{}/elsewhere"])
def test_the_cache_lies_in_the_users_cache_folder(repo, tmp_path, monkeypatch, folder):
    repo.commit(BASE)
    monkeypatch.delenv("PRIGEN_CI_CACHE")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    if folder is not None:
        monkeypatch.setenv("XDG_CACHE_HOME", folder.format(tmp_path))

    assert repo.run("scan").code == 0
    assert any(user_cache_path("prigen-ci").iterdir())


def test_the_oldest_files_go_when_the_cache_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(cache_module, "MAX_BYTES", 2500)
    cache = Cache(tmp_path)
    for number in range(4):
        cache.put(number, bytes(1000))
        for file in tmp_path.iterdir():
            os.utime(file, (0, file.stat().st_mtime - 10))

    assert [cache.get(number) is not None for number in range(4)] == [False, False, True, True]


@pytest.mark.parametrize("can_fork", [True, False])
@pytest.mark.parametrize("name", ["new caller", "result type elsewhere"])
def test_a_tree_that_is_indexed_with_numpy_gives_the_same_result(repo, monkeypatch, name, can_fork):
    repo.commit(BASE)
    repo.stage(LEAKS[name])
    small = repo.check("--staged", "--no-cache")
    monkeypatch.setattr("prigen_ci.program.word_index._WORTH_NUMPY", 0)
    monkeypatch.setattr("prigen_ci.gate.model_process.CAN_FORK", can_fork)

    cold, warm = repo.check("--staged"), repo.check("--staged")

    assert small.code == 1
    assert cold == warm == small


@pytest.mark.parametrize("name", ["limits.py", "catalog/sinks.yml", "program/binding/binder.py"])
def test_every_file_of_the_package_is_part_of_the_key(tmp_path, monkeypatch, name):
    package = shutil.copytree(ROOT / "prigen_ci", tmp_path / "prigen_ci")
    monkeypatch.setattr(versions, "_PACKAGE", package)
    before = versions.analysis_version.__wrapped__()
    (package / name).write_text("# edited")
    assert versions.analysis_version.__wrapped__() != before


def test_a_syntax_error_in_an_unchanged_hop_is_named_by_whichever_process_reads_it(repo, monkeypatch):
    broken = java("Relay", "static void on(String s) { f(,); new Loud().put(s); }")
    repo.commit(BASE | broken | {path: text for n in range(12) for path, text in java(f"Leak{n}", LEAK).items()})
    repo.run("scan")
    repo.stage(java("Fresh", "void go(TelephonyManager tm) { Relay.on(tm.getImei()); }"))
    monkeypatch.setattr("prigen_ci.gate.workers._cores", lambda: 2)

    for run in (repo.check("--staged"), repo.check("--staged", "--no-cache")):
        assert [each["path"] for each in run.json["not_analyzed"]] == [*broken]
