"""SARIF, by the schema and by the stricter rules of GitHub."""

import gzip
import json
import re

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, ROOT, SOURCES, java
from jsonschema import Draft4Validator
from results import finding

from prigen_ci.model.labelled import Behavior, Located
from prigen_ci.policy.findings import CAUSES, Note, Result
from prigen_ci.reports import sarif
from prigen_ci.words import DATA_TYPES, PRACTICES

SCHEMA = ROOT.parent / "shared" / "sarif-schema-2.1.0.json"
FILE = f"{SOURCES}/Device.java"
STALE = Note(MANIFEST, 3, "No code needs this row.")


@pytest.fixture
def app(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED} | java("Main", ""))
    return repo


def results(repo, files, *flags):
    repo.stage(files)
    return repo.run("check", "--format", "sarif", *flags).json["runs"][0]["results"]


def place(result):
    (location,) = result["locations"]
    return location["physicalLocation"]["artifactLocation"]["uri"], location["physicalLocation"]["region"]["startLine"]


def identities(results):
    return {(each["ruleId"], each["partialFingerprints"]["primaryLocationLineHash"]) for each in results}


def run_of(result):
    return json.loads(sarif.render(result))["runs"][0]


@pytest.fixture
def logs(app):
    app.stage({"my app/Dé 100%.java": java("Device", LEAK)[FILE], "A.scala": ""})
    without_segments = Result(findings=[finding(Located("app/build.gradle", 4, 4))], notes=[STALE])
    real = [app.run(command, "--format", "sarif").json for command in ("check", "scan")]
    return [*real, json.loads(sarif.render(without_segments))]


@pytest.mark.skipif(not SCHEMA.exists(), reason="the SARIF schema is not beside the repository")
def test_the_schema_holds(logs):
    for log in logs:
        Draft4Validator(json.loads(SCHEMA.read_text())).validate(log)


def test_every_result_has_what_github_requires(logs):
    found = [
        (result, log["runs"][0]["tool"]["driver"]["rules"]) for log in logs for result in log["runs"][0]["results"]
    ]
    assert {place(result)[0] for result, _ in found} == {"my%20app/D%C3%A9%20100%25.java", "app/build.gradle", MANIFEST}
    for result, rules in found:
        region = result["locations"][0]["physicalLocation"]["region"]
        assert all(region[key] >= 1 for key in ("startLine", "endLine", "startColumn", "endColumn"))
        assert result["level"] and result["message"]["text"] and identities([result])
        assert [rule["id"] for rule in rules].count(result["ruleId"]) == 1


def test_every_rule_has_a_plain_id_and_says_what_to_do():
    behaviors = [Behavior(data, practice, "other") for data in DATA_TYPES for practice in PRACTICES]
    findings = [finding(Located("A.java", 1, 1), each) for each in behaviors]
    rules = run_of(Result(findings=findings))["tool"]["driver"]["rules"]
    assert {rule["id"] for rule in rules} == {f"{each.data}/{each.practice}" for each in behaviors}
    for rule in rules:
        assert "prigen-ci accept" in rule["help"]["text"]
        assert all(0 < len(rule[key]["text"]) <= 1024 for key in ("shortDescription", "fullDescription"))


def test_dependencies_and_permissions_get_alerts_on_their_lines(app):
    gradle = "dependencies {\n    implementation 'com.google.android.gms:play-services-ads:23.0.0'\n}\n"
    permission = '<uses-permission android:name="android.permission.READ_CONTACTS"/>'
    xml = f'<manifest xmlns:android="http://schemas.android.com/apk/res/android">\n\n{permission}\n</manifest>\n'
    found = results(app, {"app/build.gradle": gradle, "app/src/main/AndroidManifest.xml": xml}, "--staged")
    assert {(each["ruleId"], *place(each)) for each in found} >= {
        ("advertising_id/sharing", "app/build.gradle", 2),
        ("contacts/permission", "app/src/main/AndroidManifest.xml", 3),
    }
    assert len(identities(found)) == len(found)


@pytest.mark.parametrize("cause", CAUSES)
def test_every_cause_has_a_rule(cause):
    (rule,) = run_of(Result(findings=[finding(Located("A.java", 1, 1), cause=cause)]))["tool"]["driver"]["rules"]
    assert rule["help"]["text"] and "{" not in rule["shortDescription"]["text"]


def test_an_alert_keeps_its_identity_and_a_copy_gets_its_own(app):
    first = identities(results(app, java("Device", LEAK)))
    assert first and identities(results(app, java("Device", "\n" * 10 + LEAK.replace("    ", "\t")))) == first
    for copy in (LEAK.replace("register", "again"), LEAK.replace("http)", "http, int overload)")):
        both = identities(results(app, java("Device", f"{LEAK}\n{copy}")))
        assert first < both and len(both) == 2 * len(first)


HARMLESS = LEAK.replace("tm.getDeviceId()", '"none"')
FILLER = "".join(f"\nint size{n}() {{ return {n}; }}" for n in range(9))


@pytest.mark.parametrize(
    "before, after, line",
    [
        (java("Device", HARMLESS), java("Device", LEAK), 8),
        (java("Device", LEAK.replace('"id", id', '"id", "none"')), java("Device", LEAK), 9),
        (
            java("Device", LEAK.replace(".add(", "\n.add(").replace('"id", id', '"id", "none"')),
            java("Device", LEAK.replace(".add(", "\n.add(")),
            10,
        ),
        (java("Former", HARMLESS + FILLER), dict.fromkeys(java("Former", "")) | java("Device", LEAK + FILLER), 8),
    ],
    ids=["the read", "a step", "one line of a statement", "a moved file"],
)
def test_the_alert_is_on_a_line_that_the_change_edited(app, before, after, line):
    app.commit(before)
    errors = [each for each in results(app, after, "--staged") if each["level"] == "error"]
    assert {place(each) for each in errors} == {(FILE, line)}
    assert {each["locations"][0]["physicalLocation"]["region"]["endLine"] for each in errors} == {line}


def test_the_code_flow_runs_from_the_read_to_the_send(app):
    result = results(app, java("Device", LEAK))[0]
    steps = [step["location"] for step in result["codeFlows"][0]["threadFlows"][0]["locations"]]
    assert [step["physicalLocation"]["region"]["startLine"] for step in steps] == [8, 9, 10]
    assert re.findall(r"\]\((\d)\)", result["message"]["text"]) == [str(result["relatedLocations"][0]["id"])]


def test_columns_count_utf_16_units():
    result = run_of(Result(findings=[finding(Located("A.java", 1, 1, '\tsend("é😀");'))]))["results"][0]
    region = result["locations"][0]["physicalLocation"]["region"]
    assert (region["startColumn"], region["endColumn"]) == (2, 14)


def test_past_the_limit_on_results_errors_are_kept_and_the_rest_counted():
    warnings = [finding(Located("A.java", n, n), cause="existing") for n in range(1, sarif.MAX_RESULTS + 2)]
    run = run_of(Result(findings=[*warnings, finding(Located("B.java", 1, 1))]))
    assert (len(run["results"]), run["results"][0]["level"]) == (sarif.MAX_RESULTS, "error")
    assert "2 results left out" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


def test_a_long_flow_keeps_its_two_ends():
    flow = [Located("A.java", n, n) for n in range(1, 1500)]
    result = run_of(Result(findings=[finding(flow[-1], before=flow[:-1])]))["results"][0]
    steps = result["codeFlows"][0]["threadFlows"][0]["locations"]
    lines = [step["location"]["physicalLocation"]["region"]["startLine"] for step in steps]
    assert (len(lines), lines[0], lines[-1]) == (6, 1, 1499)


def test_a_log_is_cut_to_the_size_that_github_takes(monkeypatch):
    monkeypatch.setattr(sarif, "MAX_GZIPPED_BYTES", 3000)
    text = sarif.render(Result(findings=[finding(Located(f"A{n}.java", n, n)) for n in range(1, 200)]))
    assert len(gzip.compress(text.encode())) <= 3000 and json.loads(text)["runs"][0]["results"]
