"""Every report shows a long route briefly, with the read, the changed line and the send in view."""

import json
import re

import pytest
from apps import SOURCES, java
from routes import EMPTY, SEND, chain, link


@pytest.fixture
def joined(repo):
    """A change in the twentieth of forty methods completes the route."""
    repo.commit(EMPTY | chain() | link(20, '""'))
    repo.stage(link(20))
    return repo


def classes(text):
    return sorted({int(number) for number in re.findall(r"C(\d+)\.java", text)})


def gaps(text):
    return [int(count) for count in re.findall(r"(\d+) methods left out", text)]


@pytest.mark.parametrize("form", ["text", "markdown", "github", "sarif", "html"])
def test_a_report_keeps_the_ends_and_the_changed_line(joined, form):
    run = joined.run("check", "--staged", "--format", form)
    assert run.code == 1
    assert classes(run.out) == [1, 2, 20, 39, 40]
    assert gaps(run.out)[-2:] == [17, 18]


def test_json_keeps_the_whole_route(joined):
    run = joined.check("--staged")
    (finding,) = run.findings()
    assert finding["location"] == {"path": f"{SOURCES}/C20.java", "line": 8, "end_line": 8}
    assert len(finding["statements"]) == len(run.json["segments"][finding["segments"][0]]["route"]) == 40


def test_the_text_marks_the_changed_line_and_the_send(joined):
    out = joined.run("check", "--staged").out
    assert "  20. C20.go" in out
    assert "+     8 | C21.go(s);" in out
    assert f">     8 | {SEND}" in out


def test_scan_accounts_for_every_method(repo):
    repo.write(chain())
    out = repo.run("scan").out
    assert {1, 40} <= set(classes(out))
    assert len(classes(out)) + sum(gaps(out)) == 40


@pytest.mark.parametrize("line", [7, 8])
def test_explain_finds_a_segment_by_any_method_of_its_route(repo, line):
    repo.write(chain())
    assert classes(repo.run("explain", f"C23.java:{line}").out) == [1, 2, 23, 39, 40]


def test_a_short_route_is_shown_whole(repo):
    repo.write(EMPTY | chain(6))
    out = repo.run("check").out
    assert (classes(out), gaps(out)) == ([1, 2, 3, 4, 5, 6], [])


def test_a_long_method_keeps_its_changed_line(repo):
    def method(middle):
        steps = [f"String s{n + 1} = {middle if n == 15 else f's{n}'}.trim();" for n in range(30)]
        lines = ["void m(TelephonyManager tm) { String s0 = tm.getImei();", *steps, f"String s = s30; {SEND} }}"]
        return java("A", "\n".join(lines))

    repo.commit(EMPTY | method('""'))
    repo.stage(method("s15"))
    out = repo.run("check", "--staged", "--format", "github").out
    assert all(part in out for part in ("getImei", "s16 = s15", "addKeyword", "statements of this method left out"))
    assert "s8 = s7" not in out


def test_the_route_that_is_shown_is_the_one_that_changed(repo):
    short = java("Short", "void go(TelephonyManager tm) { C12.go(tm.getImei()); }")
    repo.commit(EMPTY | chain(12) | short | link(6, '""'))
    repo.stage(link(6))
    (result,) = json.loads(repo.run("check", "--staged", "--format", "sarif").out)["runs"][0]["results"]
    assert classes(json.dumps(result["locations"])) == [6]
    assert classes(json.dumps(result["codeFlows"])) == [1, 2, 6, 11, 12]
