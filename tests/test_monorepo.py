"""A manifest governs the folder that holds it."""

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, java, prigen
from tables import refused

LEAKY = java("A", LEAK)


def under(folder, files):
    return {f"{folder}/{path}": text for path, text in files.items()}


@pytest.fixture
def mono(repo):
    """`maps` declares its leak. `maps2` has none."""
    repo.write(under("maps", LEAKY) | under("maps2", java("A", "") | {MANIFEST: NOTHING_DECLARED}))
    assert prigen("-C", repo.path / "maps", "init").code == 0
    repo.commit({})
    return repo


@pytest.mark.parametrize("mode", [[], ["--staged"], ["--base", "HEAD"]], ids=str)
def test_each_app_answers_to_its_own_manifest(mono, mode):
    assert mono.check(*mode).code == 0
    mono.stage(under("maps2", LEAKY))
    errors = mono.check(*mode).findings()
    assert {(each["manifest"], each["location"]["path"]) for each in errors} == {
        (f"maps2/{MANIFEST}", *under("maps2", LEAKY))
    }
    assert [prigen("-C", mono.path / app, "check", *mode).code for app in ("maps", "maps2", "maps2/app")] == [0, 1, 1]


def test_a_named_manifest_is_judged_alone(mono):
    mono.write(under("maps2", LEAKY))
    assert [mono.check("--manifest", f"{app}/{MANIFEST}").code for app in ("maps", "maps2")] == [0, 1]


def test_the_nearest_manifest_governs(mono):
    mono.write({MANIFEST: NOTHING_DECLARED})
    assert mono.check().code == 0


def test_changed_code_that_none_governs_is_named(mono):
    mono.stage(under("tools", LEAKY))
    assert [each["path"] for each in mono.check("--staged").json["not_analyzed"]] == [*under("tools", LEAKY)]
    refused(mono.check("--staged", "--strict"), "tools/")


def test_code_moved_to_an_app_that_does_not_declare_it_fails(mono):
    mono.stage(under("maps", dict.fromkeys(LEAKY)) | under("maps2", LEAKY))
    assert mono.check("--staged").code == 1


def test_deleting_one_manifest_fails(mono):
    mono.stage({f"maps/{MANIFEST}": None})
    assert mono.check("--staged").code == 1


def test_deleting_a_whole_app_passes(mono):
    mono.git("rm", "-qr", "maps")
    assert mono.check("--staged").code == 0


def test_renaming_an_app_with_an_old_fault_passes(mono):
    mono.commit(under("maps2", LEAKY))
    mono.git("mv", "maps2", "atlas")
    assert mono.check("--staged").code == 0


def test_a_manifest_mended_in_one_app_does_not_let_another_withdraw_its_rows(mono):
    mono.commit({f"maps2/{MANIFEST}": "["})
    mono.stage({f"{app}/{MANIFEST}": NOTHING_DECLARED for app in ("maps", "maps2")})
    assert mono.check("--staged").code == 1


def test_exclusions_are_relative_to_their_manifest(mono):
    mono.write(under("maps2", under("vendor", LEAKY) | {MANIFEST: NOTHING_DECLARED + 'exclude: ["vendor/**"]'}))
    assert mono.check().code == 0
