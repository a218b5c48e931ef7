"""What the front ends make of a file's declarations."""

import pytest

from prigen_ci.java.escapes import unescaped
from prigen_ci.java.outline import read_java
from prigen_ci.kotlin.outline import read_kotlin
from prigen_ci.kotlin.syntax import Syntax

SOUND = [
    'void m() {\n  /* a\n  // b */ f();\n  // g();\n\th("größe  // x");\n}',
    'String n() {\n  return """\n  // t\n  """;\n}',
    '@Override\n@Named(value = "a)", other = @B(1))\npublic <T extends List<T>> Map<T, int[]>[] m(T a, int... b)\n'
    'throws A, b.C // why\n{ if (a) { { { f(\'}\', "}\\""); } } } /* } */ // }\n}',
    "@Inject A(int a) { this(a, 1); }\nprivate A(int a, int b) { super(); }\nabstract void m();;",
    'String s = """\n  }" ;\n""";\nchar c = \'\\\'\';\nprivate static final\nList<String>\nall = f(a, b) ;',
    "int a = 1, b[] = {1, 2}, c;\nint d, // why\ne = 2;\nint f[];\nMap<A, B> g = new HashMap<A, B>();",
    "Runnable r = new Runnable() { int a, b; public void run() { f(); } };\nF f = x -> { return x; }, g;",
    "static { a = 1; }\n{ b = 2; }\npublic /* why */ void m(int a /* ) */) { f(); }\nint größe() { return 1; }",
    "enum E implements I { ONE(1) { void m() { f(); } }, TWO; int a; }\nenum F { A, B }\nenum G { }\nvoid m() { }",
    "record R<T>(int a, T b) implements I { R { f(a); } int c() { return a; } }\nvoid record(int record) { }",
    "interface I extends J /* { */ { int A = 1; default void m() { f(); } }\nsealed class S permits T { int a; }",
    '@interface N { String[] value() default {"a"}; int b() default 1; }\nclassy finality; interfaced m() { }',
    "@Override\n@a.b.C private static\nbyte[][]\nm(final @N a.B b, Map<K, ? extends V> c, List<A>[] d) throws E { }",
    "void m(A this, int a) { }\nvoid n(int a[], List<A>b) { }\nvoid o( ) { }\nvoid p(List<A> a, Set<B> b) { f(a); }",
    "@a.N static class B extends a.C implements D, e.F { int a; }\ninterface I extends J { void m(int a); }",
    "interface I extends J, K { }\nclass B implements D<E> { }\nclass\nC { }\nclass D extends @N E { }",
]
NEWER = {
    "qualified record pattern": "void m(Object o) { if (o instanceof a.Outer.Rec(int a, In.Pair(var b))) f(a, b); }",
    "qualified record in a case": "void m(Object o) { switch (o) { case Outer.Rec(int a) when G.H(a) -> f(a); } }",
    "several patterns": "void m(Object o) { switch (o) { case A _, b.B _, C<?> _ -> f(o); } }",
    "final in a case": "void m(Object o) { switch (o) { case final A a -> f(a); case R(final int b) -> f(b); } }",
    "late super": "A(int a) { f(a); super(a); }",
    "late this": "A(int a) { f(a); this(a, 1); }",
    "annotated varargs": "void m(String @Nullable ... all) { f(all); }",
    "escaped letter": "void m(int gr\\u00f6\\u00dfe) { f(größe); }",
}


def java(members, imports=""):
    return read_java("A.java", unescaped(f"package p; {imports}\n@Keep public class A<T> {{\n{members}\n}}\n".encode()))


def kotlin(text):
    return read_kotlin("Ids.kt", Syntax(text.encode()), lambda _, body: body)


@pytest.mark.parametrize("members", SOUND)
def test_sound_java_is_read_whole(members):
    file = java(members)
    for method in file.methods:
        assert method.exprs == [expr for _, expr in method.code]
    assert file.unreadable == []


@pytest.mark.parametrize("name", NEWER)
def test_valid_java_that_the_grammar_rejects_is_read(name):
    file = java(NEWER[name], "import module java.base;")
    arguments = [argument.kind for call in file.methods[0].named["f"] for argument in call.args]
    assert (set(arguments), file.unreadable) == ({"local"}, [])


def test_a_late_super_is_a_constructors_call():
    (call,) = java(NEWER["late super"]).methods[0].named["<init>"]
    assert call.target.kind == "super"


def test_java_declarations_keep_their_annotations_and_static():
    file = java("""@Json(name = "e") static String mail; @Named("not static here") int age;
        void m(@a.Query("q") String q, @Part({"p"}) int... rest) { }
        @Entity(tableName = "t") record R(@Json("r") int r) { } interface I { int C = 1; } enum E { @Json("o") ONE }""")
    fields = {name: (f.static, f.annotations) for owner in file.classes for name, f in owner.fields.items()}
    assert fields == {
        "mail": (True, {"Json": "e"}),
        "age": (False, {"Named": "not static here"}),
        "r": (False, {"Json": "r"}),
        "C": (True, {}),
        "ONE": (True, {"Json": "o"}),
    }
    assert [p.annotations for p in file.methods[0].function.parameters] == [{"Query": "q"}, {"Part": "p"}]
    assert [owner.annotations for owner in file.classes[:2]] == [{"Keep": ""}, {"Entity": "t"}]


def test_kotlin_declarations_keep_their_annotations_and_static():
    file = kotlin("""@Entity(tableName = "t") class A(@field:Json("e") val mail: String, private @Id val id: Int) {
        fun m(@Query("q") q: String, @Part("p") vararg rest: Int, plain: Int) { }
        companion object {
            @Json("k") var key = ""
            fun make() = 1
        }
    }
    object B
    val top = 1""")
    owner = file.top["A"]
    fields = {name: (field.static, field.annotations) for name, field in owner.fields.items()}
    assert fields == {"mail": (False, {"Json": "e"}), "id": (False, {"Id": ""}), "key": (True, {"Json": "k"})}
    assert [p.annotations for p in owner.methods["m"][0].function.parameters] == [{"Query": "q"}, {"Part": "p"}, {}]
    assert [name for name, (method,) in owner.methods.items() if method.function.static] == ["make"]
    assert (owner.annotations, [c.name for c in file.classes if c.singleton]) == ({"Entity": "t"}, ["B", "IdsKt"])
