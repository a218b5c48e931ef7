"""Which files `check` judges with each flag, and `init`."""

import subprocess

import pytest
import yaml
from apps import LEAK, MANIFEST, NOTHING_DECLARED, Repo, java, prigen
from tables import refused

CLEAN, LEAKY, EMPTY = java("A", ""), java("A", LEAK), {MANIFEST: NOTHING_DECLARED}
ADS = java("B", "void m(TelephonyManager tm) { new AdRequest.Builder().addKeyword(tm.getImei()); }")


@pytest.fixture
def app(repo):
    repo.commit(CLEAN | EMPTY)
    return repo


def declared(repo):
    repo.write({MANIFEST: None})
    assert repo.run("init").code == 0
    return {MANIFEST: (repo.path / MANIFEST).read_text()}


@pytest.mark.parametrize("files", [LEAKY, ADS], ids=["edited", "untracked"])
def test_the_working_tree_is_head_unless_one_is_named(app, files):
    app.write(files)
    modes = [[], ["--base", "HEAD"], ["--base", "HEAD", "--head", "HEAD"], ["--staged"]]
    assert [app.check(*mode).code for mode in modes] == [1, 1, 0, 0]


def test_head_brings_its_own_code_and_manifest(app):
    app.git("switch", "-qc", "topic")
    leak = app.commit(LEAKY)
    app.commit(declared(app))
    app.git("switch", "-q", "main")
    assert [app.check("--base", "main", "--head", head).code for head in (leak, "topic")] == [1, 0]


def test_base_means_the_merge_base(app):
    app.commit(LEAKY)
    app.git("branch", "topic")
    app.commit(CLEAN)
    app.git("switch", "-q", "topic")
    app.commit(java("C", ""))
    assert app.check("--base", "main").code == 0


def test_staged_judges_the_index(app):
    app.stage(LEAKY)
    app.write(CLEAN)
    assert (app.check("--staged").code, app.check().code) == (1, 0)


def test_staged_takes_the_manifest_from_the_index(app):
    app.stage(LEAKY)
    declared(app)
    assert app.check("--staged").code == 1
    app.stage({})
    assert app.check("--staged").code == 0


def test_staged_refuses_a_manifest_that_is_only_on_disk(repo):
    repo.stage(LEAKY)
    repo.write(EMPTY)
    refused(repo.check("--staged"), "git add")


@pytest.mark.parametrize(("files", "code"), [(CLEAN, 0), (LEAKY, 1)])
def test_the_first_commit(repo, files, code):
    repo.stage(files | EMPTY)
    assert repo.check("--staged").code == code


def test_a_file_that_is_only_announced_is_not_staged(app):
    app.write(ADS)
    app.git("add", "-N", ".")
    assert app.check("--staged").code == 0


@pytest.mark.parametrize(("added", "code"), [({}, 0), (ADS, 1)])
def test_both_parents_of_a_merge_are_base(app, added, code):
    app.git("switch", "-qc", "topic")
    app.commit(LEAKY)
    app.git("switch", "-q", "main")
    app.commit(java("C", ""))
    app.git("merge", "--no-commit", "--no-ff", "topic")
    app.stage(added)
    assert app.check("--staged").code == code


def test_a_merge_that_joins_two_halves_of_a_leak_fails(repo):
    ids = "static String id(TelephonyManager tm) {{ return {}; }}"
    repo.commit(java("Ids", ids.format('""')) | {MANIFEST: NOTHING_DECLARED})
    repo.git("switch", "-qc", "topic")
    repo.commit(java("Ids", ids.format("tm.getImei()")))
    repo.git("switch", "-q", "main")
    repo.commit(java("B", "void m(FirebaseAnalytics fa) { fa.setDefaultEventParameters(Ids.id(null)); }"))
    repo.git("merge", "--no-commit", "--no-ff", "topic")
    assert repo.check("--staged").code == 1


def test_an_unresolved_conflict_cannot_be_judged(app):
    app.git("switch", "-qc", "topic")
    app.commit(LEAKY)
    app.git("switch", "-q", "main")
    app.commit(java("A", "int n;"))
    with pytest.raises(subprocess.CalledProcessError):
        app.git("merge", "topic")
    refused(app.check("--staged"))


def test_a_damaged_index_cannot_be_judged(app):
    app.stage(LEAKY)
    (app.path / ".git/index").write_bytes(b"DIRC" + bytes(60))
    refused(app.check("--staged"), "git", "index")


def test_a_linked_worktree(app, tmp_path):
    app.git("worktree", "add", "-q", str(tmp_path / "linked"))
    app.path = tmp_path / "linked"
    app.stage(LEAKY)
    assert app.check("--staged").code == 1


def test_a_sparse_checkout_still_knows_the_source(app):
    ids = java("Ids", "static String id() { return android.os.Build.getSerial(); }")
    app.commit({f"lib/{path}": text for path, text in ids.items()})
    app.git("sparse-checkout", "set", "app")
    app.stage(java("B", "void m(FirebaseAnalytics fa) { fa.setDefaultEventParameters(Ids.id()); }"))
    assert [app.check(*mode).code for mode in (["--staged"], ["--base", "HEAD"])] == [1, 1]


def test_a_shallow_clone_without_the_merge_base_cannot_be_judged(app, tmp_path):
    app.git("branch", "old")
    app.commit(LEAKY)
    app.git("clone", "-q", "--depth=1", "--no-single-branch", app.path.as_uri(), str(tmp_path / "shallow"))
    refused(prigen("-C", tmp_path / "shallow", "check", "--base", "origin/old"), "fetch")


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("latin-1", "\n"), ("utf-8", "\r")]
)
def test_encodings_line_ends_and_odd_paths(app, encoding, newline):
    (text,) = java("A", f"// caf\xe9\n{LEAK}").values()
    app.stage({"app/src/main/java/b \xe9 [1]/A.java": text.replace("\n", newline).encode(encoding)})
    assert {each["source"]["line"] for each in app.check("--staged").json["segments"]} == {9}


def test_the_cache_changes_nothing(app):
    app.write(LEAKY)
    assert app.check().json == app.check().json == app.check("--no-cache").json
    app.write(CLEAN)
    assert app.check().code == 0


def test_reports_go_to_files(app):
    app.write(LEAKY)
    run = app.check("--output", "out/r.json", "--sarif", "r.sarif")
    assert (run.code, run.out) == (1, "")
    assert '"findings"' in (app.path / "out/r.json").read_text()
    assert '"2.1.0"' in (app.path / "r.sarif").read_text()


@pytest.mark.parametrize("files", [{}, CLEAN, LEAKY | ADS], ids=["no code", "no source", "sources"])
def test_check_passes_after_init(repo, files):
    repo.write(files)
    assert repo.run("init").code == 0
    assert (repo.check().code, repo.check().json["findings"]) == (0, [])


def test_init_declares_only_pairs_that_the_code_has(repo):
    repo.write(ADS | java("C", "void m(TelephonyManager tm, TextView v) { v.setText(tm.getImei()); }") | EMPTY)
    found = {(each["practice"], each["purpose"]) for each in repo.check().json["findings"]}
    rows = yaml.safe_load(declared(repo)[MANIFEST])["behaviors"]
    assert {(a, b) for row in rows for a in row["practices"] for b in row["purposes"]} == found
    assert all({"destinations", "recipients"} <= row.keys() for row in rows)


def test_init_never_overwrites(app):
    app.write(LEAKY)
    refused(app.run("init"), MANIFEST, "exists")
    assert (app.path / MANIFEST).read_text() == NOTHING_DECLARED


def test_init_scan_and_check_need_no_git(tmp_path):
    folder = Repo(tmp_path / "plain")
    (folder.path / ".git").rename(tmp_path / "gone")
    folder.write(LEAKY)
    assert [folder.run(command).code for command in ("scan", "init", "check")] == [0, 0, 0]
