"""Code and manifests as people save them. Each reads as the clean one, or the message names the cause."""

import codecs
from dataclasses import replace

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, SOURCES, java

from prigen_ci.errors import CannotJudge
from prigen_ci.policy.reader import read_manifest
from prigen_ci.repo.text import normalized

FILE = f"{SOURCES}/Device.java"


def code(word="plain", name="name"):
    return java("Device", f'// {word}\nString {name} = "{word}";\n{LEAK}')[FILE]


FORMS = {
    "BOM": codecs.BOM_UTF8 + code().encode(),
    "BOM and a stray byte": codecs.BOM_UTF8 + code("café").encode("latin-1"),
    "CRLF": code().replace("\n", "\r\n").encode(),
    "lone CR": code().replace("\n", "\r").encode(),
    "Ctrl-Z": code().encode() + b"\x1a",
    "Latin-1": code("Müller, café, año", "größe").encode("latin-1"),
    "GBK": code("获取设备编号昞", "设备").encode("gbk"),
    "one GBK character that ends in a backslash": code("昞").encode("gbk"),
    "Shift JIS": code("端末の識別子を表").encode("cp932"),
    "Big5": code("上傳成功").encode("big5"),
    "Windows-1251": code("Привет мир\\n").encode("cp1251"),
    "UTF-16": code("café").replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a BOM": code().encode("utf-16-be"),
    "UTF-32": code().encode("utf-32"),
}


@pytest.fixture
def app(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED} | java("Main", ""))
    return repo


def assert_found_at(repo, path):
    """On disk and in the index, and for the whole tree."""
    on_disk = repo.check("--base", "HEAD")
    repo.git("add", "-A")
    for run in (on_disk, repo.check("--staged"), repo.check()):
        sent = {(f["location"]["path"], f["location"]["line"]) for f in run.findings() if f["destinations"]}
        assert (run.code, sent, run.json["not_analyzed"]) == (1, {(path, 12)}, [])


@pytest.mark.parametrize("form", FORMS)
def test_every_encoding_and_line_end_is_analyzed(app, form):
    app.write({FILE: FORMS[form]})
    assert_found_at(app, FILE)


@pytest.mark.parametrize("word", ["Télé Ads", "año", "São João", "[Zoë]", "Größe", "€5"])
def test_a_few_accents_are_read_as_western(word):
    assert rows(CLEAN.replace("[Télé Ads]", f'["{word}"]').encode("cp1252"))[0].recipients == (word,)


@pytest.mark.parametrize("word", ["ÀÉÎÕÜ" * 200, "§±¬÷" * 300, "😀🎉│├─" * 40, "\x1b[0m" * 50, "a\0b", "coding: gbk é"])
@pytest.mark.parametrize("prose", [False, True])
def test_valid_utf8_is_read_as_utf8_however_odd_it_looks(word, prose):
    for text in (code(word), f'class A {{ String a = "{word}"; }}', f'class A {{ String a = "{word}"; }}\n'):
        assert normalized(text.encode(), prose) == text.encode()


AMBIGUOUS = {
    "Shift JIS": ("端末の識別子を表", "cp932"),
    "one character of Shift JIS": ("表", "cp932"),
    "one character of Big5": ("功", "big5"),
    "an accent before an escaped quote": ('café\\"', "latin-1"),
}


@pytest.mark.parametrize("form", AMBIGUOUS)
def test_a_leak_beside_a_string_that_can_be_misread_never_passes(app, form):
    word, encoding = AMBIGUOUS[form]
    app.stage({FILE: code(word).replace("String id =", f'String label = "{word}"; String id =').encode(encoding)})
    assert app.check("--staged").code in (1, 2)


@pytest.mark.parametrize("data", [code().encode("utf-16")[:-1], bytes(64) + code().encode("utf-32-le")[1:]])
def test_bytes_that_no_encoding_fits_never_pass(app, data):
    app.stage({FILE: data})
    run = app.check("--staged")
    assert run.code == 2
    assert "save it as UTF-8" in run.err


@pytest.mark.parametrize("path", ["my app/Device.java", "café/Dévice.java", "设备/100% [a]'s/Device.java", "-x/D.java"])
def test_any_path_is_analyzed(app, path):
    app.write({path: code()})
    assert_found_at(app, path)


def test_saving_a_file_in_another_form_adds_nothing(app):
    app.commit({FILE: code()})
    app.stage({FILE: code().replace("\n", "\r\n").encode("utf-16")})
    assert app.check("--staged").json["findings"] == []


@pytest.mark.parametrize(
    "file, link, target, found_at",
    [
        (FILE, f"{SOURCES}/Alias.java", "Device.java", FILE),
        ("src/test/java/Device.java", "app/Device.java", "../src/test/java/Device.java", "app/Device.java"),
        ("src/test/java/shared/Device.java", "app/shared", "../src/test/java/shared", "app/shared/Device.java"),
    ],
)
def test_what_a_link_leads_to_is_analyzed_once(app, file, link, target, found_at):
    app.write({file: code()})
    (app.path / link).symlink_to(target)
    assert_found_at(app, found_at)


def test_a_link_to_a_file_of_another_name_is_analyzed(app):
    app.write({"Device.txt": code()})
    (app.path / "Device.java").symlink_to("Device.txt")
    app.git("add", "-A")
    assert_found_at(app, "Device.java")


@pytest.mark.parametrize("target", ["absent.java", "Loop.java", "."])
def test_a_link_to_no_file_is_named(app, target):
    (app.path / "Loop.java").symlink_to(target)
    run = app.check()
    assert (run.code, run.json["not_analyzed"]) == (0, [{"path": "Loop.java", "reason": "symbolic link"}])


def test_code_that_does_not_compile_is_analyzed(app):
    app.write({FILE: code().replace('"plain";', "new Missing(3).undefined();")})
    assert_found_at(app, FILE)


CLEAN = """\
version: 1
behaviors:
  - data: advertising_id
    practices: [sharing]
    purposes: [advertisement]
    recipients: [Télé Ads]
"""


def rows(data):
    return [replace(row, line=0) for row in read_manifest(MANIFEST, data).rows]


@pytest.mark.parametrize(
    "old, new",
    [
        ("behaviors", "behaviours"),
        ("behaviors", "Behaviors"),
        ("advertising_id", "Advertising ID"),
        ("[sharing]", "SHARING"),
        ("[sharing]", "\n      - sharing"),
        ("sharing", "".join(chr(ord(letter) + 0xFEE0) for letter in "sharing")),
        ("[advertisement]", "ads"),
        ("[advertisement]", "[advertising]"),
        ("purposes", "purpose"),
        ("[Télé Ads]", "Télé Ads"),
        ("version: 1", '---\nversion: "1"'),
        ("    ", "\u00a0" * 4),
        ("\n", "\r\n"),
        ("\n", "\r"),
    ],
)
def test_a_manifest_typed_another_way_reads_as_the_clean_one(old, new):
    assert rows(CLEAN.replace(old, new).encode()) == rows(CLEAN.encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "latin-1"])
def test_a_manifest_in_another_encoding_reads_as_the_clean_one(encoding):
    assert rows(CLEAN.encode(encoding))[0].recipients == ("Télé Ads",)


@pytest.mark.parametrize(
    "text, message",
    [
        ("", ":1: the manifest is empty"),
        ("# Later.\n", ":1: the manifest is empty"),
        (CLEAN + "behaviours: []\n", ":7: `behaviors` stands twice"),
        (CLEAN + "    purposes: [analytics]\n", ":7: `purposes` stands twice"),
        (CLEAN.replace("sharing", "shareing"), ":4: unknown practice 'shareing': did you mean 'sharing'"),
        (CLEAN.replace("  - ", "\t- "), ":3: .* not tabs"),
        (f"```yaml\n{CLEAN}```\n", ":1: .* delete the ``` lines"),
        (f"{CLEAN}---\n{CLEAN}", ":7: .* one document"),
        (CLEAN + "exclude: [**/gen]\n", ":7: .* in quotes"),
        (CLEAN + "<<<<<<< HEAD\n=======\n>>>>>>> main\n", ":7: .* merge conflict"),
        (CLEAN + "\0", "not text"),
    ],
)
def test_a_manifest_that_cannot_be_read_names_the_cause(text, message):
    with pytest.raises(CannotJudge, match=message):
        read_manifest(MANIFEST, text.encode())


@pytest.mark.parametrize(
    "members",
    ["// \\u000a " + LEAK.replace("\n", " "), LEAK.replace("getDeviceId", "getDevice\\u0049d")],
    ids=["ends a comment", "spells a name"],
)
def test_a_unicode_escape_hides_nothing(repo, members):
    repo.commit({MANIFEST: NOTHING_DECLARED, **java("A", members + '\nString quote = "\\\\u0022";')})

    run = repo.check("--strict")

    assert run.code == 1
    assert {finding["data"] for finding in run.findings()} == {"device_id"}
