"""Where many files have a member's name, a search sifts them by their text. It must lose no use."""

import pytest
from apps import SOURCES
from kotlin_apps import builder, reached
from tables import FIREBASE, cases
from test_flow_between import ARRIVES, app
from test_shortcut import crowded

HOLDER = "class A { static String x; static String id() { return ID; } void fill() { x = ID; } }"
OWN = "class A { String x; String id() { return ID; } void fill() { x = ID; } }"


def imported(line, use):
    return app(HOLDER) | app(f"class B {{ void m() {{ SEND({use}); }} }}", imports=line)


USES = {
    **{name: app(*case) for name, case in ARRIVES.items()},
    "a static import of a method": imported("import static com.example.app.A.id;", "id()"),
    "a static import of a field": imported("import static com.example.app.A.x;", "x"),
    "a static import of everything": imported("import static com.example.app.A.*;", "id()"),
    "a comment in a static import": imported("import /* all */ static com.example.app.A.*;", "x"),
    "a comment after the dot": imported("", "A. /* now */ id()"),
    "a comment line after the dot": imported("", "A. // now\nx"),
    "a comment before the arguments": imported("", "A.id /* now */ ()"),
    "a method reference": app(HOLDER, "class B { void m(Optional<String> o) { SEND(o.orElseGet(A::id)); } }"),
    "an heir's heir": app(OWN, "class B extends A { }", "class C extends B { void m() { SEND(id()); } }"),
    "an anonymous heir": app(OWN, "class B { Object o = new A() { void m() { SEND(id()); } }; }"),
    "an anonymous heir's field": app(OWN, 'class B { A a = new com.example.app.A(";") { int n = SEND(x); }; }'),
    "a local heir": app(OWN, "class B { void n() { class L extends A { void m() { SEND(id()); } } } }"),
    "an enum constant's body": app("enum A { ONE { void m() { SEND(id()); } }; String id() { return ID; } }"),
    "a class inside an heir": app(OWN, "class B extends A { class I { void m() { SEND(x); } } }"),
    "an interface's constant": app("interface A { String X = ID; }", "class B implements A { void m() { SEND(X); } }"),
    "a field and a method of one name": app(
        "class A { String x; void x() { x = ID; } }", "class B { void m(A a) { a.x(); SEND(a.x); } }"
    ),
    "an override after a comment": app(
        "abstract class A { abstract void go(String s); void m() { go(ID); } }",
        "class B extends A { void // as asked.\n go(String s) { SEND(s); } }",
    ),
}


@cases(USES)
def test_a_use_is_found_in_a_crowd(case):
    assert ("device_id", FIREBASE) in reached(case)
    assert reached(crowded(case)) == reached(case)


@pytest.mark.parametrize("code", ["A a = new A(); int n = id();", "void m(A a) { f(a.id); }", "Row r; int n = r.id();"])
def test_a_file_with_only_a_namesake_is_not_parsed(code):
    program = builder(crowded(app(OWN, f"class B {{ {code} }}"))).program
    (owner,) = program.files.by_path[f"{SOURCES}/A.java"].facts.classes

    assert list(program.usages.callers(owner.methods["id"][0])) == []
    assert not program.files.by_path[f"{SOURCES}/B.java"].is_parsed
