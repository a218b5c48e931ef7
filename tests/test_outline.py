"""Finding a Java file's members by their text gives what parsing the whole file does."""

import pytest
from apps import ROOT

from prigen_ci.java import outline

USUAL = [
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
UNUSUAL = ["void m() { f(); ", "void m() { } } void n() { }", 'void m() { "a; }', "if (a) { f(); }", "int a = 1"]


def source(members):
    return f"package p;\n\n/** class B {{ */\n@Keep public class A<T> extends B {{\n{members}\n}}\n".encode()


def facts(file):
    yield file.package, file.imports, file.wildcards, file.problem(True)
    for owner in file.classes:
        yield owner.qualified, owner.supertypes, owner.annotations, owner.interface, owner.variables, [*owner.methods]
        yield [(each.name, each.type, each.final, each.private) for each in owner.fields.values()]
    for method in file.methods:
        f = method.function
        yield repr(method), method.line, method.end_line, method.text, method.callable
        yield (
            f.line,
            [(p.name, p.type) for p in f.parameters],
            f.returns,
            f.annotations,
            f.abstract,
            f.throws,
            f.variadic,
            f.private,
            f.static,
        )
        yield [(s.kind, s.line, s.end_line, e.kind, e.name, e.line, e.type) for s, e in method.code]
        assert method.exprs == [expr for _, expr in method.code]


@pytest.mark.parametrize("members", USUAL)
def test_sound_members_are_found_without_parsing_the_file(members, monkeypatch):
    whole = list(facts(outline.read_whole("A.java", source(members))))
    monkeypatch.delattr(outline, "read_whole")
    assert whole[0][-1] == ""
    assert list(facts(outline.read_java("A.java", source(members)))) == whole


@pytest.mark.parametrize("members", UNUSUAL)
def test_a_broken_class_is_left_to_the_parser(members):
    file = outline.read_java("A.java", source(members))
    assert file.problem(False).startswith("partly parsed")
    assert list(facts(file)) == list(facts(outline.read_whole("A.java", source(members))))


@pytest.mark.parametrize("member", ["void m(int a b) { f(); }", "void m() { f(); g(,); }", "int m = f() +;"])
def test_a_broken_member_is_read_as_far_as_it_goes_and_then_named(member):
    file = outline.read_java("A.java", source(member))
    assert "f" in file.methods[0].named
    assert file.problem(False) == "partly parsed: syntax error at line 5"


def test_the_example_apps_read_the_same_either_way():
    paths = sorted(ROOT.glob("examples/**/*.java"))
    assert paths
    for path in paths:
        one, other = (read(path.name, path.read_bytes()) for read in (outline.read_java, outline.read_whole))
        assert list(facts(one)) == list(facts(other))
