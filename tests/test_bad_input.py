"""Bad input is exit 2 and one line with cause and cure."""

import os
import shutil
import subprocess
import sys

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, ROOT, Run, java, prigen
from tables import cases, refused

ROW = "version: 1\nbehaviors:\n  - data: location\n    practices: [sharing]\n    purposes: [analytics]\n"

# The text, the line at fault, and a word of the message.
MANIFESTS = {
    "empty": ("", 1, "empty"),
    "a list": ("- a\n", 1, ""),
    "no version": ("behaviors: []\n", 1, "version"),
    "later version": ("version: 2\n", 1, "upgrade"),
    "syntax": (ROW + "    reason: a: b\n", 6, ""),
    "tab": (ROW + "\treason: a\n", 6, ""),
    "top key": (ROW.replace("behaviors", "behavior"), 2, "behaviors"),
    "row key": (ROW.replace("purposes", "purpses"), 5, "purposes"),
    "data type": (ROW.replace("location", "locaton"), 3, "location"),
    "practice": (ROW.replace("sharing", "shareing"), 4, "sharing"),
    "purpose": (ROW.replace("analytics", "analitics"), 5, "analytics"),
    "destination": (ROW + "    destinations: [sever]\n", 6, "server"),
    "missing key": (ROW.replace("    purposes: [analytics]\n", ""), 3, "purposes"),
    "repeated key": (ROW + "behaviors: []\n", 6, "behaviors"),
    "a date": (ROW.replace("location", "2026-13-45"), 3, ""),
    "a mapping for a word": (ROW.replace("location", "{a: b}"), 3, ""),
    "unquoted pattern": (ROW + "exclude: [**/x]\n", 6, ""),
    "cyclic alias": ("version: 1\nbehaviors: &a [*a]\n", 2, ""),
    "two documents": (ROW + "---\nversion: 1\n", 6, ""),
    "conflict markers": (ROW + "<<<<<<< HEAD\n=======\n", 6, "conflict"),
    "source without calls": (ROW + "sources: [{data: sms, type: a.B}]\n", 6, "calls"),
    "sink without destination": (ROW + "sinks: [{type: a.B, calls: [c]}]\n", 6, "destination"),
    "SDK without name": (ROW + "sdks: [{packages: [a.b]}]\n", 6, "name"),
    "source pattern": (ROW + 'sources: [{data: sensors, type: a.B, calls: ["pul*"]}]\n', 6, "exact name"),
    "SDK that matches nothing": (ROW + "sdks: [{name: Acme}]\n", 6, "packages"),
    "first party as a list": (ROW + "first_party: [example.com]\n", 6, "first_party"),
}
USAGE = {
    "no command": ([], "--help"),
    "unknown flag": (["check", "--fast"], "--fast"),
    "unknown format": (["check", "--format", "xml"], "sarif"),
    "base and staged": (["check", "--base", "HEAD", "--staged"], "--staged"),
    "head and staged": (["check", "--head", "HEAD", "--staged"], "--head"),
    "unknown base": (["check", "--base", "nowhere"], "nowhere"),
    "unknown head": (["check", "--base", "HEAD", "--head", "nowhere"], "nowhere"),
    "empty base": (["check", "--base", ""], "--base"),
    "base of zeros": (["check", "--base", "0" * 40], "0000"),
    "base like a flag": (["check", "--base=--all"], "--all"),
    "base is a tree": (["check", "--base", "HEAD^{tree}"], "HEAD"),
    "missing folder": (["check", "-C", "no/where"], "where"),
    "missing manifest": (["check", "--manifest", "gone.yml"], "gone.yml"),
    "manifest is a folder": (["check", "--manifest", "app"], "app"),
    "output is a folder": (["check", "--output", "app"], "cannot write"),
    "missing model": (["check", "--model", "gone"], "--model"),
}


@pytest.fixture
def app(repo):
    repo.commit(java("A", LEAK) | {MANIFEST: NOTHING_DECLARED})
    return repo


@cases(MANIFESTS)
def test_a_malformed_manifest(repo, case):
    repo.write({MANIFEST: case[0]})
    refused(repo.check(), f"{MANIFEST}:{case[1]}:", case[2])


@pytest.mark.parametrize("content", [b"\xff\x00\x01\x80", "[" * 100_000], ids=["binary", "deep"])
def test_a_manifest_that_is_no_yaml(repo, content):
    repo.write({MANIFEST: content})
    refused(repo.check(), MANIFEST)


def test_no_manifest(repo):
    refused(repo.check(), MANIFEST, "prigen-ci init")


@cases(USAGE)
def test_bad_usage(app, case):
    refused(app.run(*case[0]), case[1])


DAMAGE = {
    f"{name} is {content}": (name, content)
    for name in ("model.onnx", "config.json", "vocabulary.json")
    for content in (None, b"", b"[]", b"null", b"\xff{")
}


@cases(DAMAGE)
def test_a_broken_model(app, case):
    name, content = case
    shutil.copytree(ROOT / "models/v1", app.path / "model")
    app.write({f"model/{name}": content})
    refused(app.check("--model", "model"), "broken", "--model")


def test_a_broken_model_is_refused_when_there_is_nothing_to_label(app):
    refused(app.check("--staged", "--model", "gone"), "--model")


@pytest.mark.parametrize("mode", [["--staged"], ["--base", "main"]], ids=str)
def test_no_repository(tmp_path, mode):
    (tmp_path / MANIFEST).write_text(NOTHING_DECLARED)
    refused(prigen("-C", tmp_path, "check", *mode), "git")


def test_no_git_program(app, tmp_path):
    def run(*args):
        command = [sys.executable, "-m", "prigen_ci", "-C", app.path, *args]
        done = subprocess.run(command, env=os.environ | {"PATH": str(tmp_path)}, capture_output=True, text=True)
        return Run(done.returncode, done.stdout, done.stderr)

    refused(run("check", "--staged"), "git")
    assert run("scan").code == 0


def test_a_damaged_cache_is_ignored(app, tmp_path, monkeypatch):
    monkeypatch.setenv("PRIGEN_CI_CACHE", str(tmp_path / "cache"))
    before = app.check().json
    for file in filter(lambda each: each.is_file(), (tmp_path / "cache").rglob("*")):
        file.write_bytes(b"junk")
    assert app.check().json == before


ODD_CODE = {
    "long concatenation": "String s = tm.getImei()" + ' + "a"' * 2000 + "; fa.setUserId(s);",
    "long chain": "fa.setUserId(tm.getImei()" + ".trim()" * 500 + ");",
    "long else-if": "String s = tm.getImei();" + "if (s == null) { } else " * 500 + "fa.setUserId(s);",
    "nested loops": "String s = tm.getImei();"
    + "while (s != null) { s = s.trim();" * 12
    + "fa.setUserId(s);"
    + "}" * 12,
    "self-made constant": "class K { static final String A = B, B = A; } fa.setUserId(K.A + tm.getImei());",
    "self-made variable": "var v = v.next(); fa.setUserId(v.go(tm.getImei()) + tm.getImei());",
}


@cases(ODD_CODE)
def test_odd_code_is_still_judged(app, case):
    app.write(java("A", f"void m(TelephonyManager tm, FirebaseAnalytics fa) {{ {case} }}"))
    assert any(each["recipients"] for each in app.check().findings())
