"""Past a limit comes one clear line. Nothing outside the repository is read."""

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, ROOT, SOURCES, java

from prigen_ci import limits
from prigen_ci.policy import yaml_nodes

ROW = "{data: location, practices: [sharing], purposes: [analytics]}"
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 15))


@pytest.fixture(autouse=True)
def started(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED} | java("Main", ""))


def refusal(repo, files):
    repo.stage(files)
    run = repo.check("--staged")
    assert (run.code, run.out) == (2, "")
    return run.err.splitlines()[-1]


def nested(depth):
    return java("Deep", LEAK.replace("tm.getDeviceId()", f"{'String.valueOf(' * depth}tm.getDeviceId(){')' * depth}"))


def test_a_file_past_the_size_limit_is_refused_until_it_is_excluded(repo):
    assert "Big.java is larger than 16 MiB" in refusal(repo, java("Big", " " * limits.MAX_FILE_BYTES))
    repo.stage({MANIFEST: NOTHING_DECLARED + "exclude: [Big.java]\n"})
    assert repo.check("--staged").code == 0


def test_deep_code_is_analyzed_and_code_past_the_limit_is_refused(repo):
    repo.stage(nested(500))
    assert repo.check("--staged").code == 1
    assert "Deep.java is nested more than 3,000 levels" in refusal(repo, nested(50_000))


@pytest.mark.parametrize(
    "text, cause",
    [
        ("#" * yaml_nodes.MAX_BYTES, "larger than 1 MiB"),
        ("exclude: " + "[" * 100_000, "nested more than 20 deep"),
        (f"behaviors: [&r {ROW}{', *r' * 1001}]", "more than 1,000 aliases"),
        (LAUGHS, "once aliases are written out"),
        ("behaviors: &self [*self]", "once aliases are written out"),
        (f"exclude: [&long {'x' * 900_000}{', *long' * 999}]", "once aliases are written out"),
        ("exclude: !!python/object/apply:os.getcwd {a: b}", "must be a single value"),
    ],
    ids=["size", "depth", "aliases", "aliases of aliases", "cycle", "long alias", "tag"],
)
def test_a_manifest_past_a_limit_is_refused(repo, text, cause):
    assert cause in refusal(repo, {MANIFEST: f"version: 1\n{text}\n"})


def test_ordinary_aliases_work(repo):
    repo.stage({MANIFEST: f"version: 1\nbehaviors: [&r {ROW}{', {<<: *r, data: sms}' * 100}]\n"})
    assert repo.check("--staged").code == 0


@pytest.mark.parametrize("flags", [(), ("--staged",)])
@pytest.mark.parametrize("relative", [False, True])
def test_no_link_leads_outside_the_repository(repo, tmp_path, flags, relative):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "Secret.java").write_text(java("Secret", LEAK)[f"{SOURCES}/Secret.java"])
    outside = "../outside" if relative else tmp_path / "outside"
    (repo.path / "Secret.java").symlink_to(f"{outside}/Secret.java")
    (repo.path / "folder").symlink_to(outside)
    repo.git("add", "-A")
    report = repo.check(*flags).json
    assert (report["segments"], [each["path"] for each in report["not_analyzed"]]) == ([], ["Secret.java"])

    (repo.path / MANIFEST).unlink()
    (repo.path / MANIFEST).symlink_to(f"{outside}/Secret.java")
    repo.git("add", "-A")
    run = repo.check(*flags)
    assert run.code == 2 and "links to no file of the repository" in run.err


def test_the_docs_state_the_limits():
    page = (ROOT / "docs" / "limits.md").read_text()
    sizes = [f"{size // 2**20} MiB" for size in (limits.MAX_FILE_BYTES, yaml_nodes.MAX_BYTES)]
    counts = [f"{n:,}" for n in (limits.MAX_DEPTH, yaml_nodes.MAX_DEPTH, yaml_nodes.MAX_ALIASES, yaml_nodes.MAX_VALUES)]
    assert [each for each in sizes + counts if f"| {each} " not in page] == []
