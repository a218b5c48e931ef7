"""Which content is judged where the disk, the index and the stored blobs differ."""

import os

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, SOURCES, java, prigen

from prigen_ci.limits import MAX_FILE_BYTES

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the tests use links, pipes and gzip")
ON_DISK = {
    "edited to the same length": lambda file, text: file.write_text(text.replace("getDeviceId", "getSomeName")),
    "other line ends": lambda file, text: file.write_text(text, newline="\r\n"),
    "too large": lambda file, text: file.write_text(text + " " * MAX_FILE_BYTES),
    "deleted": lambda file, text: None,
    "a folder": lambda file, text: file.mkdir(),
    "a named pipe": lambda file, text: os.mkfifo(file),
    "a link to itself": lambda file, text: file.symlink_to(file),
}


@pytest.mark.parametrize("name", ON_DISK)
def test_what_is_on_disk_does_not_change_a_staged_verdict(repo, name):
    repo.commit({MANIFEST: NOTHING_DECLARED})
    repo.stage(java("A", LEAK))
    usual, file = repo.check("--staged", "--no-cache"), repo.path / SOURCES / "A.java"
    text = file.read_text()
    file.unlink()
    ON_DISK[name](file, text)

    assert usual.code == 1
    assert repo.check("--staged", "--no-cache") == usual


FILE = f"{SOURCES}/A.java"
CLEAN, LEAKY = java("A", ""), java("A", LEAK)


@pytest.fixture
def app(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED} | CLEAN)
    return repo


def leaks(run):
    return run.code == 1 and {finding["location"]["path"] for finding in run.findings()} == {FILE}


def refuses(run, *words):
    return run.code == 2 and all(word in run.err.splitlines()[-1] for word in words)


@pytest.mark.parametrize(
    "flags", [["--assume-unchanged"], ["--skip-worktree"], ["--assume-unchanged", "--skip-worktree"]]
)
def test_an_edit_that_git_was_told_to_overlook_is_judged(app, flags):
    for flag in flags:
        app.git("update-index", flag, FILE)
    assert app.check().code == 0
    app.write(LEAKY)

    assert leaks(app.check())
    assert leaks(app.check("--base", "HEAD"))
    assert app.check("--staged").code == 0


def test_a_deleted_file_that_is_assumed_unchanged_is_gone(app):
    app.commit(LEAKY)
    app.git("update-index", "--assume-unchanged", FILE)
    app.write({FILE: None})
    assert app.check().code == 0


@pytest.mark.parametrize("index", ["--sparse-index", "--no-sparse-index"])
def test_code_that_a_sparse_checkout_leaves_out_is_judged(app, index):
    app.commit(LEAKY)
    app.git("sparse-checkout", "set", "--cone", index, "docs")

    assert not (app.path / FILE).exists()
    assert leaks(app.check())
    assert leaks(app.check("--base", "HEAD~1"))
    assert app.check("--staged").json["findings"] == []


def set_up_filter(repo):
    for key, value in {"clean": "gzip -n", "smudge": "gunzip", "required": "true"}.items():
        repo.git("config", f"filter.packed.{key}", value)
    repo.write({".gitattributes": "*.java filter=packed\n*.yml filter=packed\n"})


def test_the_code_behind_a_filter_is_judged(app):
    set_up_filter(app)
    app.stage(LEAKY)
    assert leaks(app.check("--staged"))
    app.commit({})
    for flags in ([], ["--base", "HEAD~1"], ["--base", "HEAD~1", "--head", "HEAD"], ["--head", "HEAD"]):
        assert leaks(app.check("--strict", *flags))


def test_the_base_behind_a_filter_is_read_too(app):
    set_up_filter(app)
    app.commit(LEAKY)
    app.stage(java("A", f"int count;\n{LEAK}"))
    app.write(java("A", f"int count, unstaged;\n{LEAK}"))
    assert (app.check("--staged").code, app.check("--base", "HEAD").code) == (0, 0)


def test_filtered_code_outside_a_sparse_checkout_is_judged(app):
    set_up_filter(app)
    app.commit(LEAKY)
    app.git("sparse-checkout", "set", "--cone", "docs")
    assert leaks(app.check())


def test_code_whose_filter_is_not_set_up_cannot_be_judged(app, tmp_path):
    set_up_filter(app)
    app.commit(LEAKY | {".gitattributes": "*.java filter=packed\n"})
    app.git("clone", "-q", ".", str(tmp_path / "locked"))
    assert leaks(app.check())
    app.path = tmp_path / "locked"

    assert refuses(app.check("--base", "HEAD~1"), FILE, "filter")


@pytest.mark.parametrize("path", [FILE, "app/build.gradle"])
@pytest.mark.parametrize("damage", [None, b"damaged"])
def test_a_changed_file_that_git_cannot_give_is_exit_2(app, path, damage):
    app.commit({path: "// Edited.\n"})
    blob = app.git("rev-parse", f"HEAD:{path}")
    stored = f".git/objects/{blob[:2]}/{blob[2:]}"
    app.write({stored: None})
    if damage:
        app.write({stored: damage})
    assert refuses(app.check("--base", "HEAD~1", "--head", "HEAD"), "clone")


def test_a_folder_that_git_spells_in_another_case_is_read(app):
    """The link stands in for a disk that ignores case: both spellings open the same folder."""
    app.stage(LEAKY)
    (app.path / "app").rename(app.path / "App")
    (app.path / "app").symlink_to("App")
    assert leaks(prigen("-C", app.path / "App", "check", "--staged", "--format", "json"))


def test_folders_that_differ_only_in_case_stay_apart(app):
    app.commit(LEAKY)
    if (app.path / "App").exists():
        pytest.skip("this disk ignores case")
    app.write({f"App/{MANIFEST}": NOTHING_DECLARED})
    assert prigen("-C", app.path / "App", "check").code == 0
