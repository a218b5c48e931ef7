"""Small apps whose route is easy to overlook, and the apps of the flow tables beside them."""

# A case reads best on one line.
# ruff: noqa: E501

import test_flow_between as between
import test_kotlin_flow as in_kotlin
from apps import ROOT, SOURCES, java
from bench import changes
from kotlin_apps import java as plain_java
from kotlin_apps import kotlin
from test_flow_between import app

from prigen_ci.symbols.names import names_in

TASK = "class A extends android.os.AsyncTask<Void, Void, String> { String doInBackground(Void... v) { return ID; } %s }"
BEAN = "class P { %s String id; void fill() { id = ID; } }"
READER = "class B { void m(P p) { SEND(p.getId()); } }"
CHILD = "class A extends P { A() { super(ID); } }"
HIDDEN = {
    "a method that a library calls": (app(TASK % ""), app(TASK % "void onPostExecute(String s) { SEND(s); }")),
    "a generated getter": (app(BEAN % 'String getId() { return ""; }', READER), app(BEAN % "@lombok.Getter", READER)),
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
"""Pairs of apps. A declaration that no body on the route names lets the data arrive in the second."""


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


HOLDER = "class A { static String x; static String id() { return ID; } void fill() { x = ID; } }"
OWN = "class A { String x; String id() { return ID; } void fill() { x = ID; } }"


def imported(line, use):
    return app(HOLDER) | app(f"class B {{ void m() {{ SEND({use}); }} }}", imports=line)


USES = {
    "a lambda's parameter, by a library's interface": app(
        OWN,
        "class B { static void on(java.util.function.Consumer<A> hook) { } }",
        "class C { void m() { B.on(a -> SEND(a.id())); } }",
    ),
    "a lambda's parameter, by a generic interface": app(
        OWN,
        "interface Hook<T> { void got(int count, T value); }",
        "class B { B(String name, Hook<A> hook) { } }",
        'class C { void m() { new B("b", (n, a) -> SEND(a.id())); } }',
    ),
    "a nested class that only an heir of its outer class names": app(
        "class A { static class Part { String id() { return ID; } } }",
        "class B extends A { static Part part; }",
        "class C { void m() { SEND(B.part.id()); } }",
    ),
    "a nested class as the parameter of a nested interface": app(
        "class A { static class Part { String id() { return ID; } } interface Hook { void got(Part p); } }",
        "class B { static void on(A.Hook hook) { } }",
        "class C { void m() { B.on(p -> SEND(p.id())); } }",
    ),
    "an imported interface that declares its parameter's class": app(
        "class A { interface Hook { class Part { String id() { return ID; } } void got(Part p); } }",
        "class C { void m() { B.on(p -> SEND(p.id())); } }",
    )
    | app("class B { static void on(Hook hook) { } }", imports="import com.example.app.A.Hook;"),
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

HEIR = "class Caller { void m(A a) { a.go(ID); } }"
HEADS = [
    "class B extends A",
    "class B<T extends Number> extends com.example.app.A<T>",
    "class B extends Base implements I<X, Y>,\n A",
    "class B /* class C extends D */ extends /* the */ A",
    "record B(int x) implements A",
    "enum B implements A",
    "class B\n// class C extends D\nextends A",
    "class B implements " + ", ".join(f"Interface{n}" for n in range(40)) + ", A",
    "@Named({1}) class B extends @Marked A",
]
CALLS = ["a.go(ID)", "a.go (ID)", "a.go /* now */ (ID)", "a.<T>go(ID)", "Optional.of(ID).ifPresent(a :: <T> go)"]
WRITES = ["x = ID", "this.x += ID", "x[0] = ID", "x /* too */ = ID"]
READS = ['SEND("//" + x)', "SEND('\"' + x + '\"')", "SEND(x /* ( */)"]
HEADERS = [
    "/** import x.Y; */ package a.b; // import x.Z;\nimport c.D; /***/ import static com.example.app.A.go;\n\n",
    "package a . b;\nimport static /* why */ com . example.app.A.go;import\tg.*;\n",
]


def heir(head):
    members = f"{'ONE;' if 'enum' in head else ''} public void go(String s) {{ {SEND}(s); }}"
    return app("interface A { void go(String s); }", HEIR) | java("B", members, head=head)


SEND = "FirebaseAnalytics.getInstance(null).setDefaultEventParameters"
FIELD = "class A { String x; void m() { %s; } void n() { %s; } }"
WRITTEN = {
    **{head[:50]: heir(head) for head in HEADS},
    **{call: app(between.BASE, f"class B {{ void m(A a) {{ {call}; }} }}") for call in CALLS},
    **{write: app(FIELD % (write, "SEND(x)")) for write in WRITES},
    **{read: app(FIELD % ("x = ID", read)) for read in READS},
    **{
        f"header {number}": app("public class A { public static void go(String s) { SEND(s); } }")
        | {"app/src/main/java/a/b/B.java": header + "class B { void m() { go(android.os.Build.getSerial()); } }"}
        for number, header in enumerate(HEADERS)
    },
}

RECURSIONS = {
    "a recursion that two files enter": app(
        "class R { static String a(String s) { return s.isEmpty() ? s : b(s); } static String b(String s) { return a(s); } }",
        "class A { void m() { SEND(R.a(ID)); } }",
        "class B { void m() { SEND(R.b(ID)); } }",
    ),
    "a recursion that wraps the data": app(
        "class N { N next; String id; }",
        "class R { static N a(N n) { N m = new N(); m.next = n; return n == null ? m : S.b(m); } }",
        "class S { static N b(N n) { return n.id == null ? R.a(n) : n.next; } }",
        "class A { void m(N n) { n.id = ID; SEND(R.a(n).next.id); } }",
        "class B { void m(N n) { n.id = ID; SEND(S.b(n).id); } }",
    ),
}

OPERATOR = "operator fun String.minus(n: Int): String = android.os.Build.getSerial()"
USER = "fun f(fa: FirebaseAnalytics) { fa.setDefaultEventParameters(%s - 1) }"
KOTLIN_USES = {
    "a private constructor that a nested builder calls": kotlin(
        "class Env private constructor(private val hook: (String) -> Unit) {\n"
        "fun go(tm: TelephonyManager) = hook(tm.imei)\n"
        "class Builder { fun build(fa: FirebaseAnalytics) = Env { fa.setDefaultEventParameters(it) }\n}\n}"
    ),
    "a delegate that the constructor makes": kotlin(
        "interface I { fun id(): String }\nclass R(val v: String) : I { override fun id() = v\n}\n"
        "class W(tm: TelephonyManager) : I by R(tm.imei)",
        "W",
    )
    | kotlin("fun f(w: W, fa: FirebaseAnalytics) { fa.setDefaultEventParameters(w.id()) }"),
    "a Java method as an operator": app("class J { String get(int n) { return ID; } }")
    | kotlin("fun f(j: J, fa: FirebaseAnalytics) { fa.setDefaultEventParameters(j[1]) }"),
    "a call from Java on a class that delegates": app("class J { void f(W w) { w.send(ID); } }")
    | kotlin(
        "interface I { fun send(x: String) }\nclass W(i: I) : I by i\n"
        "class R(val fa: FirebaseAnalytics) : I { override fun send(x: String) = fa.setDefaultEventParameters(x)\n}"
    ),
    "an operator from an object": kotlin(f"object Text {{\n{OPERATOR}\n}}", "Text")
    | kotlin(USER % '"x"', imports=["com.example.app.Text.minus"]),
    "an operator on a literal": kotlin(OPERATOR, "Operators") | kotlin(USER % '"x"'),
    **{
        f"an operator from {name}": kotlin(OPERATOR, "Operators", "org.text") | kotlin(USER % '"x"', imports=[name])
        for name in ("org.text.minus", "org.text.*")
    },
}

PAIRS = HIDDEN | FAR
HARD = USES | WRITTEN | RECURSIONS | KOTLIN_USES | {name: after for name, (_, after) in PAIRS.items()}
FOLLOWED = {
    **HARD,
    **{name: app(*case) for name, case in between.ARRIVES.items()},
    **{f"Kotlin {name}": in_kotlin.body(*case) for name, case in in_kotlin.DECLARED.items()},
    **{f"mixed {name}": plain_java(one, "J") | kotlin(other) for name, (one, other) in in_kotlin.MIXED.items()},
}
"""In each, a device ID reaches a sink."""


def written_changes():
    """The files of each written change, before and after it."""
    folders = (ROOT / "benchmarks").glob("changes*/"), (ROOT / "tests/cases").glob("*/")
    found = {}
    for folder in sorted(folder for group in folders for folder in group):
        for name, change in changes.load(folder).items():
            after = {path: text for path, text in (change["base"] | change["head"]).items() if text is not None}
            found[f"{folder.name}/{name}"] = change["base"], after
    return found


def crowded(files):
    """With unrelated classes in both languages, which declare and use a member for each name in the app."""
    code = " ".join(text for path, text in files.items() if path.endswith((".java", ".kt")))
    words = sorted(name for name in names_in(code.encode()) if name.isascii() and name.isalnum() and name[0].islower())
    names = sorted(set(words) - set(KEYWORDS.split()))
    in_java = "\n".join(
        f"String {n}; String {n}(String s) {{ this.{n} = s; return other.{n}(other.{n}); }}" for n in names
    )
    in_kotlin = "\n".join(f'var `{n}` = ""\nfun `{n}`(s: String): String = other.`{n}`(other.`{n}`)' for n in names)
    crowd = {}
    for number in range(4):
        name = f"Crowd{number}"
        crowd[f"{SOURCES}/{name}.java"] = f"package com.example.app;\nclass {name} {{ {name} other;\n{in_java}\n}}\n"
        crowd[f"{SOURCES}/K{name}.kt"] = (
            f"package com.example.app\nclass K{name}(val other: K{name}) {{\n{in_kotlin}\n}}\n"
        )
    return files | crowd


KEYWORDS = """abstract assert boolean break byte case catch char class const continue default do double else enum
extends false final finally float for goto if implements import instanceof int interface long native new null other
package private protected public record return s short static super switch synchronized this throw throws transient
true try void volatile while yield"""
