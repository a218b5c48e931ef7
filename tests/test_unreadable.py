"""Code that cannot be read costs one member, is always named, and never lets a change with a source or a sink pass."""

import base64
import gzip

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, SOURCES, java
from kotlin_apps import kotlin

from prigen_ci.facts.unreadable import RAISE_BUGS
from prigen_ci.java.outline import read_java
from prigen_ci.java.statements import Body
from prigen_ci.kotlin.outline import read_kotlin
from prigen_ci.kotlin.syntax import Syntax
from prigen_ci.program.binding import library_calls

BROKEN_JAVA = {
    "statement": "void bad() {\n        g(,);\n    }",
    "head": "void bad(int a b) {\n        g();\n    }",
    "field": "int bad = g() +;",
    "missing brace": "void bad() {\n        if (a) {\n            g();\n    }",
    "missing last brace": "void bad() {\n        g();",
    "extra brace": "void bad() {\n        if (a)\n            g();\n        }\n    }",
    "brace inside a line": "void bad() {\n        g(a}b);\n        h();\n    }",
    "open parenthesis": "void bad() {\n        g(h(;\n    }",
    "open string": 'void bad() {\n        g("a);\n    }',
    "string that ends in a misread backslash": 'String bad = "é\\";',
    "conflict marker": "void bad() {\n<<<<<<< HEAD\n        g();\n    }",
    "inside a listener": "void bad() {\n        g(new R() {\n            void run() { # }\n        });\n    }",
}
BROKEN_KOTLIN = {
    "statement": "fun bad() {\n        val = = 1\n    }",
    "head": "fun bad(a: Int b) {\n        g()\n    }",
    "property": "val bad: Int\n        unheard of = g(0)",
    "where the grammar stops silently": "fun bad() = g # 2",
    "missing brace": "fun bad() {\n        if (a) {\n            g()\n    }",
    "missing last brace": "fun bad() {\n        g()",
    "extra brace": "fun bad() {\n        if (a)\n            g()\n        }\n    }",
    "brace inside a line": "fun bad() {\n        g(a}b)\n        h()\n    }",
    "open parenthesis": "fun bad() {\n        g(h(\n    }",
    "open string": 'fun bad() {\n        g("a)\n    }',
    "inside a lambda": "fun bad() = g { a ->\n        h(a)\n        § §\n    }",
}


def read(language, text):
    if language == "java":
        return read_java("A.java", text.encode())
    return read_kotlin("A.kt", Syntax(text.encode()), lambda _, body: body)


def callers_of_f(file):
    return [repr(method) for method in file.methods if "f" in method.named]


@pytest.mark.parametrize("head", ["class A {", "class O { class A {", "enum A { X, Y;"])
@pytest.mark.parametrize(
    "language, name", [*(("java", name) for name in BROKEN_JAVA), *(("kotlin", name) for name in BROKEN_KOTLIN)]
)
def test_a_broken_member_costs_only_itself(language, name, head):
    keyword, member = ("void", BROKEN_JAVA[name]) if language == "java" else ("fun", BROKEN_KOTLIN[name])
    head = head if language == "java" else head.replace("enum", "enum class")
    one, two = (f'    {keyword} {method}() {{\n        f("a");\n    }}' for method in ("one", "two"))
    file = read(language, f"{head}\n{one}\n    {member}\n{two}\n" + "}\n" * head.count("{"))
    assert callers_of_f(file) == ["A.one", "A.two"]
    assert [stretch[:2] for stretch in file.unreadable] == [(5, 5 + member.count("\n"))]


@pytest.mark.parametrize(
    "language, text",
    [
        ("java", "class A extends # B {\n    void one() { f(); }\n}"),
        ("java", "record A(int # a) {\n    void one() { f(); }\n}"),
        ("java", "enum A { X(#), Y;\n    void one() { f(); }\n}"),
        ("java", "import a.;\nclass A {\n    void one() { f(); }\n}"),
        ("java", "class A {\n    void one() { f(); }\n"),
        ("java", "class A { void one() { g(,); f(); } }"),
        ("kotlin", "class A(val a: Int = #) : B {\n    fun one() { f() }\n}"),
        ("kotlin", "unheard of class A {\n    fun one() { f() }\n}"),
        ("kotlin", "enum class A { X(#), Y;\n    fun one() { f() }\n}"),
        ("kotlin", "class A {\n    fun one() { f() }\n"),
        ("kotlin", "g(1)\nclass A {\n    fun one() { f() }\n}"),
        ("kotlin", "class A { fun one() {\n# g\nf()\n}\n}"),
    ],
)
def test_a_class_outlives_an_error_in_its_head_and_a_method_one_in_a_statement(language, text):
    file = read(language, text)
    assert (callers_of_f(file), [stretch.first_line for stretch in file.unreadable]) == (["A.one"], [1])


@pytest.fixture
def app(repo):
    repo.commit({MANIFEST: NOTHING_DECLARED})
    return repo


def staged(repo, files):
    repo.stage(files)
    return repo.check("--staged")


SDK = ["com.mixpanel.android.mpmetrics.MixpanelAPI"]
RISKY = {
    "getImei": java("A", "void m(Holder h) { keep(h.phone().getImei() #); }"),
    "deviceId": kotlin("fun m(tm: TelephonyManager) = keep(tm.deviceId #)"),
    "ContactsContract": kotlin("fun m() = ask(ContactsContract.Contacts.CONTENT_URI #)"),
    "d": java("A", 'void m(String s) { Log.d("t", s #); }'),
    "metrics": kotlin("class A(val metrics: MixpanelAPI) {\n fun m(s: String) = metrics.track(s #)\n}", imports=SDK),
    "POST": kotlin('interface A {\n @POST("a")\n fun m(s: # String)\n}'),
}


@pytest.mark.parametrize("word", RISKY)
def test_added_unreadable_code_with_a_source_or_a_sink_is_refused(app, word):
    run = staged(app, RISKY[word])
    assert run.code == 2 and f"names `{word}`" in run.err and "`exclude`" in run.err
    assert app.check().code == 0


def test_other_unreadable_code_is_only_named(app):
    run = staged(app, kotlin("fun m(count: Int) = count # 2\nfun n(v: TextView) = v.setText(1)"))
    assert (run.code, [file["path"] for file in run.json["not_analyzed"]]) == (0, [f"{SOURCES}/App.kt"])


def test_unreadable_code_blocks_only_the_change_that_edits_or_copies_it(app):
    member = 'void m(String s) {\n  s = s.trim();\n  Log.d("t", s #);\n}'
    app.commit(java("A", member))
    assert staged(app, java("A", f"int other;\n{member}")).code == 0
    assert staged(app, dict.fromkeys(java("A", "")) | java("B", member.replace("  ", "\t"))).code == 0
    assert staged(app, java("A", member)).code == 2
    assert staged(app, dict.fromkeys(java("B", "")) | java("A", member.replace("s.trim()", "secret()"))).code == 2


GARBAGE = {
    "gzip": lambda data: gzip.compress(data, mtime=0),
    "base64": base64.encodebytes,
    "hexadecimal": lambda data: b"a" + data.hex().encode(),
    "pointer": lambda _: b"version https://git-lfs.example.com/spec/v1\noid sha256:4d7a\nsize 12345\n",
    "read as UTF-16": lambda data: (data * 2).decode("utf-16-le").encode(),
    "EBCDIC": lambda data: data.decode().encode("cp037"),
    "UTF-16 appended": lambda data: b"package a;\n" + data.decode().encode("utf-16-le"),
}


@pytest.mark.parametrize("suffix", ["java", "kt"])
@pytest.mark.parametrize("form", GARBAGE)
def test_a_file_that_is_garbage_never_passes(app, form, suffix):
    (text,) = java("A", LEAK).values()
    run = staged(app, {f"{SOURCES}/A.{suffix}": GARBAGE[form](text.encode())})
    assert run.code == 2 and f"A.{suffix} is not readable as source text" in run.err


@pytest.mark.parametrize("text", ["", "\n", "// Nothing yet.\n", "/* class A { } */"])
def test_a_file_without_code_is_read(text):
    assert read("java", text).unreadable == read("kotlin", text).unreadable == []


def fail(*_):
    raise IndexError


BUGS = {
    "reading": (Body, "_resource", java("A", "void m(TelephonyManager tm) {\ntry (R r = f(tm.getImei())) { } }"), 7),
    "binding": (library_calls, "_update", kotlin("fun m(tm: TelephonyManager) = s.update { tm.imei }"), 14),
}


@pytest.mark.parametrize("stage", BUGS)
def test_a_bug_in_one_method_is_unreadable_code(app, monkeypatch, stage):
    owner, name, files, line = BUGS[stage]
    monkeypatch.setattr(owner, name, fail)
    files = files | java("Sound", LEAK)
    assert staged(app, files).code == 3
    monkeypatch.delenv(RAISE_BUGS)
    run = staged(app, files)
    assert run.code == 2 and f"{next(iter(files))}:{line}: " in run.err and "a bug in prigen-ci (IndexError" in run.err
    whole = app.check()
    assert (whole.code, [file["path"] for file in whole.json["not_analyzed"]]) == (1, [next(iter(files))])
