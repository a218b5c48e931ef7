"""Whatever piece of an app comes or goes, a check rebuilds every start whose segments change with it."""

import pytest
import test_flow_between as between
import test_kotlin_flow as in_kotlin
from apps import SOURCES, java
from bench import edits
from kotlin_apps import java as plain_java
from kotlin_apps import kotlin
from prigen_ci.program.mentions import words_of
from tables import cases

app = between.app
APPS = {
    **{name: app(*case) for name, case in between.ARRIVES.items()},
    **{f"Kotlin {name}": in_kotlin.body(*case) for name, case in in_kotlin.DECLARED.items()},
    **{f"mixed {name}": plain_java(one, "J") | kotlin(other) for name, (one, other) in in_kotlin.MIXED.items()},
}


def crowded(files):
    """So many files have each name that a search goes by the words round it."""
    words = b" ".join(sorted(words_of(" ".join(files.values()).encode()))).decode()
    return files | {f"{SOURCES}/Crowd{n}.java": f"package com.example.app; // {words}" for n in range(4)}


@cases(APPS)
@pytest.mark.parametrize("surroundings", [dict, crowded], ids=["alone", "crowded"])
def test_no_piece_is_overlooked(case, surroundings):
    files = surroundings(case)
    results = {piece: edits.missed(files, edits.without(files, *piece)) for piece in set(edits.pieces(files))}

    assert any(differing for differing, _ in results.values())
    assert [piece for piece, (_, overlooked) in results.items() if overlooked] == []


TASK = "class A extends android.os.AsyncTask<Void, Void, String> { String doInBackground(Void... v) { return ID; } %s }"
BEAN = "class P { %s String id; void fill() { id = ID; } }"
READER = "class B { void m(P p) { SEND(p.getId()); } }"
CHILD = "class A extends P { A() { super(ID); } }"
HIDDEN = {
    "a method that a library calls": (app(TASK % ""), app(TASK % "void onPostExecute(String s) { SEND(s); }")),
    "a generated getter": (app(BEAN % "", READER), app(BEAN % "@lombok.Getter", READER)),
    "a constructor that super calls": (
        app(CHILD, "class P { P(Object o) { } }"),
        app(CHILD, "class P { P(Object o) { } P(String s) { SEND(s); } }"),
    ),
    "a type that is inferred twice": tuple(
        kotlin(
            f"object Box {{\n val a = {value}\n val b = a\n}}\nclass Loud {{\n fun go(s: String) = println(s)\n}}",
            "Box",
        )
        | kotlin("fun f(tm: TelephonyManager) { Box.b.go(tm.imei) }")
        for value in ("Any()", "Loud()")
    ),
    "a result that is inferred from a line with a tab": tuple(
        kotlin(
            f"object Box {{\n val a = {value}\n fun b() =\n\ta\n}}\nclass Loud {{\n fun go(s: String) = println(s)\n}}",
            "Box",
        )
        | kotlin("fun f(tm: TelephonyManager) { Box.b().go(tm.imei) }")
        for value in ("Any()", "Loud()")
    ),
    "a listener in a field's value": tuple(
        app(
            "class A { void m() { B.hook.got(ID); } }",
            "interface Hook { void got(String s); }",
            f"class B {{ static final Hook hook = new Hook() {{\n public void got(String s) {{\n{body}\n}} }}; }}",
        )
        for body in ("", "SEND(s);")
    ),
    "a constant that comes to be the same key": tuple(
        app(
            'class A { void m(android.content.Intent i) { i.putExtra("id", ID); } }',
            f'class K {{ static final String KEY =\n"{key}"; }}',
            "class B { void m(android.content.Intent i) { SEND(i.getStringExtra(K.KEY)); } }",
        )
        for key in ("other", "id")
    ),
}


@cases(HIDDEN)
def test_a_declaration_that_no_needed_body_names(case):
    differing, overlooked = edits.missed(*case)
    assert differing and not overlooked


def in_package(package, files):
    return {
        path.replace("com/example/app", package.replace(".", "/")): text.replace("com.example.app;", f"{package};", 1)
        for path, text in files.items()
    }


IDS = app("public class Ids { public String id() { return ID; } }")
FAR = {
    "a first use from another namespace": (
        IDS,
        IDS | in_package("org.other.ui", app("class B { void m() { SEND(new com.example.app.Ids().id()); } }")),
    ),
    "a class that another namespace begins to hand on": tuple(
        IDS
        | in_package("org.middle.box", java("Box", f"public static {name} held;"))
        | in_package("org.other.ui", app("class B { void m() { SEND(org.middle.box.Box.held.id()); } }"))
        for name in ("Object", "com.example.app.Ids")
    ),
}


@cases(FAR)
@pytest.mark.parametrize("surroundings", [dict, crowded], ids=["alone", "crowded"])
def test_a_search_follows_a_class_into_other_namespaces(case, surroundings):
    extra = {path: text for path, text in surroundings(case[1]).items() if path not in case[1]}
    differing, overlooked = edits.missed(case[0] | extra, case[1] | extra)
    assert differing and not overlooked


def rebuilt(before, after):
    survey = edits.survey(after, before)
    return {start[1] for path in survey.reached_paths() for start in survey.affected(path, survey.needs_in(path))}


TWO = "class A { String id; void one() { id = ID; } void two() { %s SEND(ID); } void other() { %s } }"
HELD = crowded(app("class A { String id; void one() { id = ID; } }", "class C { A name; }"))
SPARED = {
    "an edit of one source": (app(TWO % ("", "")), app(TWO % ("f();", "")), {"A.two"}),
    "an edit beside the sources": (app(TWO % ("", "")), app(TWO % ("", "f();")), set()),
    "a comment in a source": (app(TWO % ("", "")), app(TWO % ("/* id */\n", "")), set()),
    "a private field's name elsewhere": (
        app(TWO.replace("String id", "private String id") % ("", ""), "class B { void m(int id) { } }"),
        app(TWO.replace("String id", "private String id") % ("", ""), "class B { void m(int id) { f(id); } }"),
        set(),
    ),
    "another app's use of the name": (
        app(TWO % ("", "")),
        app(TWO % ("", "")) | in_package("org.other.ui", java("B", "void m(Row row) { f(row.id); }")),
        set(),
    ),
    "a class named in a field's value": (
        *(HELD | app(f"class B {{ Runnable job = () -> {{\n{body} f(A.class); }}; }}") for body in ("", "f();")),
        set(),
    ),
    "a new method that has nothing to do with it": (
        *(HELD | app(f"class B {{ {member} }}") for member in ("", "void size(String s) { }")),
        set(),
    ),
}


@cases(SPARED)
def test_no_more_is_rebuilt(case):
    assert rebuilt(*case[:2]) == case[2]
