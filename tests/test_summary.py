"""The job summary and the annotations, and what they do with text from the analyzed repository."""

import json
import re

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, SOURCES, java
from markdown_it import MarkdownIt
from results import ADS, finding

from prigen_ci.model.labelled import Located
from prigen_ci.policy.findings import Note, Result
from prigen_ci.repo.scope import NotAnalyzed
from prigen_ci.reports import render

ROW = "  - {data: sms, practices: [sharing], purposes: [analytics], recipients: [Sentry]}\n"
MARKDOWN = MarkdownIt("commonmark").enable("table")


@pytest.fixture
def app(repo):
    repo.commit({MANIFEST: f"version: 1\nbehaviors:\n{ROW}"} | java("Main", ""))
    return repo


def report(repo, files, form="markdown"):
    repo.stage(files)
    return repo.run("check", "--staged", "--format", form).out


def block(text, language):
    return "".join(token.content for token in MARKDOWN.parse(text) if token.info == language)


def test_the_summary_has_the_behavior_its_statements_and_yaml_that_makes_it_pass(app):
    text = report(app, java("Device", LEAK))
    assert "| Data | Practice | Purpose | Recipient | Caption |" in text
    assert re.search(r"(?m)^\| device_id \| collecting \(server\) \| \w+ \|  \| We .*device ID", text)
    assert all(f"]({SOURCES}/Device.java#L{line})" in text for line in (8, 9, 10))
    passed = report(app, {MANIFEST: f"version: 1\nbehaviors:\n{ROW}{block(text, 'yaml')}"})
    assert "Passed: 0 errors" in passed and block(passed, "diff").startswith("+ device_id: collecting for ")
    assert "| device_id |" in passed.partition("New behaviors that this change declares")[2]
    app.commit({})
    assert "New behaviors" not in report(app, java("Second", LEAK))


def test_a_scan_lists_its_segments(app):
    app.write(java("Device", LEAK))
    assert "| device_id |" in app.run("scan", "--format", "markdown").out.partition("### Segments")[2]


def test_the_summary_lists_every_kind_of_change_to_the_manifest(app):
    settings = (
        "exclude: [ads/]\nfirst_party: {hosts: [ads.example]}\nsdks: [{name: Acme, packages: [com.acme]}]\n"
        "corrections: [{data: sms, method: Main.send, practices: processing, purposes: functionality, reason: Ok}]\n"
        "sources: [{data: sms, type: a.Inbox, calls: [read]}]\nsinks: [{type: a.Out, calls: [put], destination: log}]\n"
    )
    text = report(app, {MANIFEST: f"version: 1\nbehaviors:\n{ROW.replace(', recipients: [Sentry]', '')}{settings}"})
    assert block(text, "diff").splitlines() == [
        "- sms: sharing for analytics; destinations: any; recipients: Sentry",
        "+ sms: sharing for analytics; destinations: any; recipients: any",
        "+ exclude: ads/",
        "+ source of sms: read in a.Inbox",
        "+ sink to log: put in a.Out",
        "+ SDK Acme: com.acme for none",
        "+ first party: ads.example",
        "+ correction: data: sms; method: Main.send; practices: processing; purposes: functionality (reason: Ok)",
    ]


def test_a_comment_is_no_change_to_the_manifest(app):
    assert "Changes to" not in report(app, {MANIFEST: f"# Read me.\nversion: 1\nbehaviours:\n{ROW}"})


@pytest.mark.parametrize("form", ["github", "markdown", "sarif"])
def test_notes_unread_files_and_findings_without_a_segment_are_shown(form):
    result = Result(
        findings=[finding(Located("app/build.gradle", 4, 4, "implementation 'ads'"))],
        notes=[Note(MANIFEST, 3, "No code needs this row.")],
        not_analyzed=[NotAnalyzed("A.dart", "Dart")],
    )
    assert all(each in render(form, result) for each in ("app/build.gradle", "AdMob", "No code needs", "A.dart"))


def test_a_huge_result_fits_a_summary():
    flow = [Located("folder/" * 100 + "A.java", n, n, "x" * 5000) for n in range(1, 40)]
    findings = [finding(flow[-1], ADS._replace(recipient=f"SDK {n}"), before=flow) for n in range(300)]
    text = render("markdown", Result(findings=findings))
    assert len(text.encode()) < 2**20 and "And 250 more." in text and "300 errors" in text


def test_each_behavior_gets_one_of_the_first_annotations():
    findings = [finding(Located("A.java", n, n)) for n in range(1, 20)]
    findings.append(finding(Located("Z.java", 1, 1), ADS._replace(data="sms")))
    assert render("github", Result(findings=findings)).splitlines()[1].startswith("::error file=Z.java,line=1,")


HOSTILE = "x, line=9::a%0A\n::error::b\r\x1b[2J\u202e</details><img src=x> | ``` [c](https://evil.example) @all {0} #1"


@pytest.fixture
def hostile():
    at = Located(f"{HOSTILE}.java", 1, 1, HOSTILE, HOSTILE)
    return Result(
        findings=[finding(at, ADS._replace(recipient=HOSTILE), before=[at._replace(line=2, end_line=2)])],
        notes=[Note(HOSTILE, 1, HOSTILE)],
        not_analyzed=[NotAnalyzed(HOSTILE, HOSTILE)],
    )


@pytest.mark.parametrize("form", ["text", "github", "markdown", "sarif", "json"])
def test_no_format_carries_a_control_character(hostile, form):
    assert render(form, hostile).replace("\n", "").isprintable()


def test_hostile_text_makes_no_second_annotation_or_property(hostile):
    *commands, last = render("github", hostile).splitlines()
    heads = [re.fullmatch(r"::(\w+) file=[^,:]+(,line=1)?,title=[^,:]+::.*", line)[1] for line in commands]
    assert heads == ["warning", "error", "notice"] and last.startswith("Failed")
    assert all("a%250A" in line for line in commands)


def test_hostile_text_makes_no_markup(hostile):
    text = render("markdown", hostile)
    page = MARKDOWN.render(text)
    assert "<img" not in page and page.count("</details>") == 1 and page.count("<td>") == 6
    assert not re.search(r'href="[^"]*[:/]/', page.replace("%3A//", ""))
    assert not re.search("@all|#1|://", re.sub(r"(?s)<code.*?</code>|<a [^>]*>", "", page))


def test_hostile_text_makes_no_link_or_placeholder_in_sarif(hostile):
    for result in json.loads(render("sarif", hostile))["runs"][0]["results"]:
        text = result["message"]["text"]
        assert "\\[c\\]" in text and "{{0}}" in text and "\\<img" in text


@pytest.mark.parametrize("form", ["text", "github", "markdown", "sarif"])
def test_a_hostile_file_name_and_string_stay_text(app, form):
    (code,) = java("Device", LEAK.replace('"id"', '"\x1b[2J"')).values()
    text = report(app, {MANIFEST: NOTHING_DECLARED, "a\n::warning::b\x1b[2J/Device.java": code}, form)
    assert "device_id" in text and "\x1b" not in text and "\n::warning::b" not in text
