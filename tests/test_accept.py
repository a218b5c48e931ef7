import codecs

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, SOURCES, java

from prigen_ci.errors import CannotJudge
from prigen_ci.policy.editor import with_rows
from prigen_ci.policy.manifest import Row
from prigen_ci.policy.reader import read_manifest

ROW = Row("location", ("sharing",), ("analytics",), ("third_party",), ("Météo-France",), 'It says "no": #1')
OLD = "{data: sms, practices: [processing], purposes: [functionality]}"
AD = 'void ad(LocationManager lm) { new AdRequest.Builder().setLocation(lm.getLastKnownLocation("gps")); }'


@pytest.mark.parametrize(
    "text",
    [
        "version: 1",
        "version: 1\nbehaviors:\n",
        "version: 1\nbehaviors:  # none yet\nexclude: [a]\n",
        f"# Top\nversion: 1\nbehaviors:\n- {OLD}  # Ours\n\n# Next\nexclude: [a]\n",
        f"behaviours:\n    -   &row {OLD}\n    -   *row\nversion: 1\n...\n",
        "version: 1\r\nbehaviors:\r\n  - data: sms\r\n"
        "    practices: other\r\n    purposes: other\r\n    reason: |\r\n      x",
        f"version: 1\nbehaviors: [\n  {OLD},  # Ours\n]\n",
        '{"version": 1, "behaviors": []}',
        "version: 1\nbehaviors:\nsinks:\n  - {type: a.B, calls: [send], destination: server}\n",
    ],
)
@pytest.mark.parametrize(
    ("mark", "encoding"), [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_an_edit_only_inserts(text, mark, encoding):
    before = mark + text.encode(encoding)
    after = with_rows(MANIFEST, before, [ROW])
    assert read_manifest(MANIFEST, after).rows == (*read_manifest(MANIFEST, before).rows, ROW)
    rest = iter(after)
    assert all(byte in rest for byte in before)
    assert "\r\n" not in text or "\n" not in after[len(mark) :].decode(encoding).replace("\r\n", "")


def test_a_layout_that_cannot_take_a_row_is_refused():
    with pytest.raises(CannotJudge, match="paste the rows"):
        with_rows(MANIFEST, f"version: 1\nbehaviors: {OLD}\n".encode(), [ROW])


def test_accept_unblocks_a_commit(repo):
    repo.commit({MANIFEST: "version: 1\nbehaviors: []  # Ask Legal first\n"})
    repo.stage(java("Device", LEAK))
    blocked = repo.run("check", "--staged")
    assert blocked.code == 1
    assert "prigen-ci accept --staged" in blocked.out
    assert repo.run("accept", "--staged", "--reason", "Registers the device.").code == 0
    written = (repo.path / MANIFEST).read_text()
    assert "# Ask Legal first" in written
    assert "reason: Registers the device." in written
    assert "already" in repo.run("accept", "--staged").err
    assert (repo.path / MANIFEST).read_text() == written
    repo.stage({})
    assert repo.check("--staged").code == 0


def test_a_dry_run_writes_nothing(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED, **java("Device", LEAK)})
    assert "+  - data: device_id" in repo.run("accept", "--dry-run").out
    assert repo.git("status", "--porcelain") == ""


@pytest.mark.parametrize("word", ["location", "google admob", "Ads.java", f"{SOURCES}/Ads.java:7"])
def test_only_the_chosen_findings_are_declared(repo, word):
    repo.commit({MANIFEST: NOTHING_DECLARED, **java("Device", LEAK), **java("Ads", AD)})
    assert repo.run("accept", word).code == 0
    assert {finding["data"] for finding in repo.check().findings()} == {"device_id"}


def test_a_choice_that_matches_nothing_is_an_error(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED, **java("Device", LEAK)})
    run = repo.run("accept", "device_id", "locaton")
    assert (run.code, repo.git("status", "--porcelain")) == (2, "")


def test_a_row_that_no_code_needs_is_noted_without_failing(repo):
    repo.commit(java("Device", LEAK) | java("Ads", AD))
    repo.run("init")
    assert repo.check().json["notes"] == []
    repo.commit({f"{SOURCES}/Ads.java": None})
    run = repo.check()
    assert run.code == 0
    assert run.json["notes"]
    assert all("location" in note["text"] for note in run.json["notes"])
    assert repo.check("--base", "HEAD~1").json["notes"] == []


def test_explain_shows_code_scores_decider_and_declaration(repo):
    repo.commit(java("Device", LEAK))
    repo.run("init")
    out = repo.run("explain", "Device.java:10").out
    for part in (
        "tm.getDeviceId()",
        "Scores: ",
        "Decided by the catalog",
        f"Declared at {MANIFEST}:",
        "method: Device.register",
    ):
        assert part in out
    assert repo.run("explain", "Device.java:1").out.startswith("No segment")
    assert repo.run("explain", "Nowhere.java").code == 2
