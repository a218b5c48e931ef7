import json

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, java, prigen

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.segments.pointers import segment_at
from prigen_ci.segments.repositories import builder_for

READ = """\
void look(TelephonyManager tm, FirebaseAnalytics analytics, SharedPreferences prefs) {
    String id = tm.getDeviceId();
    Log.d("t", id);
    %s
}"""
SEND = 'http.newCall(new Request.Builder().url("https://api.example.com/devices").post(form).build()).execute()'


def correcting(method, more="practices: []", rows="[]"):
    entry = f"{{method: {method}, data: device_id, reason: Not so, {more}}}"
    return {MANIFEST: f"version: 1\nbehaviors: {rows}\ncorrections:\n  - {entry}\n"}


def test_a_correction_settles_a_finding_and_survives_line_shifts(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED, **java("Device", READ % "")})
    assert repo.check().code == 1
    repo.commit(correcting("Device.look") | java("Device", "\n\nint other;\n" + READ % ""))
    run = repo.check()
    assert (run.code, run.json["findings"], run.json["notes"]) == (0, [], [])


def test_the_true_labels_must_be_declared(repo):
    repo.commit(correcting("Device.look", "practices: [processing], purposes: [analytics]") | java("Device", READ % ""))
    [finding] = repo.check().findings()
    assert (finding["practice"], finding["purpose"], finding["decided_by"]) == ("processing", "analytics", "correction")


@pytest.mark.parametrize("later", ['analytics.setUserProperty("d", id);', 'prefs.edit().putString("d", id).apply();'])
def test_a_later_sink_or_recipient_is_not_hidden(repo, later):
    repo.commit(correcting("Device.look") | java("Device", READ % ""))
    repo.stage(java("Device", READ % later))
    assert [finding["decided_by"] for finding in repo.check("--staged").findings()] == ["catalog"]


def test_a_quoted_sink_is_dismissed_until_it_changes(repo):
    repo.commit(java("Device", LEAK))
    sinks = [{"statement": line.strip(), "to": "server"} for line in LEAK.split("\n") if SEND in line]
    repo.commit(correcting("Device.register", f"practices: [], wrong_sinks: {json.dumps(sinks)}"))
    assert repo.check().code == 0
    repo.stage(java("Device", LEAK.replace("api.example.com", "api.mixpanel.com")))
    assert [finding["recipients"] for finding in repo.check("--staged").findings()] == [["Mixpanel"]]


def test_a_new_correction_shows_what_it_hides_and_a_removed_one_fails(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED, **java("Device", READ % "")})
    repo.stage(correcting("Device.look"))
    run = repo.check("--staged")
    assert (run.code, {finding["cause"] for finding in run.json["findings"]}) == (0, {"hidden"})
    repo.commit({})
    repo.stage({MANIFEST: NOTHING_DECLARED})
    assert {finding["cause"] for finding in repo.check("--staged").findings()} == {"withdrawn"}


def test_a_stale_correction_is_noted(repo):
    repo.commit(correcting("Device.gone") | java("Device", "int nothing;"))
    run = repo.check()
    assert run.code == 0
    assert [(note["line"], "Device.gone" in note["text"]) for note in run.json["notes"]] == [(4, True)]


@pytest.mark.parametrize(
    "entry",
    ["{method: A.b, data: sms, practices: []}", "{method: A.b, data: sms, reason: x}", "{data: sms, reason: x}"],
)
def test_an_incomplete_correction_is_refused(repo, entry):
    repo.commit({MANIFEST: f"version: 1\ncorrections: [{entry}]\n"})
    run = repo.check()
    assert (run.code, f"{MANIFEST}:2: a correction" in run.err) == (2, True)


def test_corrections_export_as_labelled_pointers(repo):
    repo.commit(correcting("Device.look", "practices: [processing], purposes: [analytics]") | java("Device", READ % ""))
    assert repo.run("export", "corrections", "--output", "lessons.jsonl").code == 0
    pointer = json.loads((repo.path / "lessons.jsonl").read_text())
    assert (pointer["practices"], pointer["purposes"]) == (["processing"], ["analytics"])
    assert segment_at(builder_for([pointer], None, Catalog()), pointer).source.line == 8
    assert prigen("model", "predict", repo.path / "lessons.jsonl").code == 0
