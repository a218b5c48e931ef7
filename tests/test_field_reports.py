"""Faults that users met in other scanners. Those of events and hook managers are in test_action and test_hook."""

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, SOURCES, Repo, java, prigen

READ = "tm.getDeviceId()"
POST = 'http.newCall(new Request.Builder().url("https://api.example.com/d").post({}).build()).execute();'
SEND = POST.format('new FormBody.Builder().add("id", id).build()')


@pytest.fixture(autouse=True)
def started(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED} | java("Device", "int size() { return 1; }"))


def staged(repo, files, *flags):
    repo.stage(files)
    return repo.check("--staged", *flags)


def sent_lines(run, data="device_id"):
    """The lines shown for data that reaches a server."""
    sent = [each for each in run.findings() if each["data"] == data and each["destinations"] == ["server"]]
    return {statement["line"] for finding in sent for statement in finding["statements"]}


def test_a_shallow_clone_is_an_error_that_names_fetch_depth(repo, tmp_path):
    repo.git("checkout", "-q", "-b", "feature")
    repo.commit(java("Device", LEAK))
    repo.git("clone", "-q", "--depth=1", "--no-single-branch", repo.path.as_uri(), str(tmp_path / "clone"))
    for base in ("origin/main", "HEAD~1"):
        run = prigen("-C", tmp_path / "clone", "check", "--base", base)
        assert run.code == 2 and "fetch-depth" in run.err


def test_a_new_submodule_is_named(repo, tmp_path):
    sdk = Repo(tmp_path / "sdk")
    sdk.commit(java("Sdk", LEAK))
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(sdk.path), "libs/sdk.java")
    for run in (repo.check("--staged"), repo.check("--base", "HEAD"), repo.check()):
        assert (run.code, run.json["not_analyzed"]) == (0, [{"path": "libs/sdk.java", "reason": "submodule"}])


def test_in_a_monorepo_each_app_has_its_own_manifest_paths_and_category(repo):
    repo.write({f"apps/{app}/{path}": text for app in "ab" for path, text in java("Device", LEAK).items()})
    assert prigen("-C", repo.path / "apps/a", "init").code == 0
    repo.commit({f"apps/b/{MANIFEST}": NOTHING_DECLARED})
    a, b = (prigen("-C", repo.path / "apps" / app, "check", "--format", "sarif") for app in "ab")
    assert (a.code, b.code) == (0, 1)
    assert [run.json["runs"][0]["automationDetails"]["id"] for run in (a, b)] == [
        "prigen-ci/apps/a/",
        "prigen-ci/apps/b/",
    ]
    places = [result["locations"][0]["physicalLocation"] for result in b.json["runs"][0]["results"]]
    assert {place["artifactLocation"]["uri"] for place in places} == {f"apps/b/{SOURCES}/Device.java"}


def test_a_first_commit_is_compared_with_the_empty_tree(tmp_path):
    assert staged(Repo(tmp_path / "new"), {MANIFEST: NOTHING_DECLARED} | java("Device", LEAK)).code == 1


JAVA_21 = f'''\
record Point(int x, int y) {{}}
String help = """
    tm.getLine1Number() is "text" here
    """;
void register(Object o, TelephonyManager tm, OkHttpClient http) throws Exception {{
    switch (o) {{
        case Integer i when i < -1 -> {{
            String id = {READ};
            {SEND}
        }}
        default -> {{}}
    }}
}}'''


def test_java_21_is_analyzed(repo):
    run = staged(repo, java("Device", JAVA_21))
    assert (run.code, sent_lines(run), run.json["not_analyzed"]) == (1, {14, 15}, [])


@pytest.mark.parametrize("brace", ["default -> {}\n    }", "execute();\n        }"])
def test_a_file_with_a_missing_brace_is_never_counted_clean(repo, brace):
    run = staged(repo, java("Device", JAVA_21.replace(brace, brace[:-1])))
    assert run.code == 2 and "Device.java:11: this change adds code that names `getDeviceId`" in run.err


def test_a_leak_at_the_end_of_a_five_megabyte_class_is_found(repo):
    filler = "".join(f'String text{n}() {{ return "{"word " * 90}"; }}\n' for n in range(11_000))
    assert len(filler) > 5_000_000
    run = staged(repo, java("Device", filler + LEAK))
    assert (run.code, sent_lines(run), run.json["not_analyzed"]) == (1, {11_008, 11_009, 11_010}, [])


def test_data_is_followed_through_five_thousand_terms(repo):
    run = staged(repo, java("Device", LEAK.replace(READ, READ + ' + "x"' * 5000)))
    assert (run.code, sent_lines(run), run.json["not_analyzed"]) == (1, {8, 9, 10}, [])


def test_tests_and_build_output_are_counted_and_a_package_named_test_is_judged(repo):
    (text,) = java("Leak", LEAK).values()
    folders = ("app/src/test/java", "app/src/androidTest/java", "app/build/generated")
    run = staged(repo, {f"{folder}/Leak.java": text for folder in folders})
    assert (run.code, run.json["excluded"]) == (0, 3)
    run = staged(repo, {"app/src/main/java/x/test/Leak.java": text})
    assert {each["location"]["path"] for each in run.findings()} == {"app/src/main/java/x/test/Leak.java"}


def test_a_mention_is_no_source(repo):
    members = f'// {READ}\nString help = "{READ}";\n' + LEAK.replace("TelephonyManager tm", "Printer tm")
    run = staged(repo, java("Device", members) | java("Printer", 'String getDeviceId() { return "laser"; }'))
    assert (run.code, run.json["findings"], run.json["segments"]) == (0, [], [])


def test_kotlin_is_never_a_bare_pass(repo):
    kotlin = f"""\
package com.example.app
import android.telephony.TelephonyManager
import okhttp3.*
class Tracker {{
    fun register(tm: TelephonyManager, http: OkHttpClient) {{
        val id = {READ}
        {SEND.replace("new ", "").removesuffix(";")}
    }}
}}
"""
    run = staged(repo, {f"{SOURCES}/Tracker.kt": kotlin})
    named = [each["path"] for each in run.json["not_analyzed"]] == [f"{SOURCES}/Tracker.kt"]
    assert named or (run.code == 1 and sent_lines(run) == {6, 7})


@pytest.mark.parametrize(
    "opening, closing",
    [("new android.view.View.OnClickListener() { public void onClick(android.view.View v) {", "}}"), ("v -> {", "}")],
)
def test_a_send_from_a_listener_is_found(repo, opening, closing):
    members = f"""\
void onCreate(TelephonyManager tm, OkHttpClient http, TextView button) {{
    final String id = {READ};
    button.setOnClickListener({opening}
        {SEND}
    {closing});
}}"""
    assert sent_lines(staged(repo, java("Device", members))) >= {8, 10}


def test_the_argument_of_a_location_callback_is_a_source(repo):
    members = f"""\
OkHttpClient http;
public void onLocationChanged(Location fix) {{
    String id = fix.getLatitude() + "," + fix.getLongitude();
    {SEND}
}}"""
    run = staged(repo, java("Device", members, head="class Device implements LocationListener"))
    assert sent_lines(run, "location") >= {8, 10}


@pytest.mark.parametrize(
    "start, build, send",
    [
        ("StringBuilder b = new StringBuilder();", 'b.append("a").append(id);', POST.format("body(b.toString())")),
        ("JSONObject b = new JSONObject();", 'b.put("id", id);', POST.format("body(b.toString())")),
        (
            'Request.Builder b = new Request.Builder().url("https://api.example.com/d");',
            'b.header("X-Id", id);',
            "http.newCall(b.build()).execute();",
        ),
    ],
)
def test_data_survives_a_builder(repo, start, build, send):
    lines = ["void register(TelephonyManager tm, OkHttpClient http) throws Exception {", f"String id = {READ};"]
    members = "\n".join([*lines, start, build, send.replace("body(", "okhttp3.RequestBody.create(null, "), "}"])
    assert sent_lines(staged(repo, java("Device", members))) >= {8, 10, 11}
