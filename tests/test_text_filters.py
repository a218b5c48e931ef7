"""The looks at Java's text that spare parsing it agree with the parser."""

import pytest
from kotlin_apps import builder

from prigen_ci.java.outline import read_java
from prigen_ci.java.tokens import same_code
from prigen_ci.program import mentions
from prigen_ci.segments.plain import is_plain


@pytest.mark.parametrize(
    "header",
    [
        "package a.b;\nimport c.D;\nimport static c.E.f;\nimport g.*;\n",
        "/** import x.Y; */ package a.b; // import x.Z;\nimport c.D; /***/ import static c.E.f;import g.*;\n\n\n",
        "package a . b;\n\nimport c.D;\nimport static c.E.f;import g.*;\n",
        "package a.b;\nimport c.D;\nimport static /* why */ c.E.f;\nimport\tg.*;\n",
    ],
)
def test_a_header_is_read_however_it_is_written(header):
    file = read_java("A.java", f"{header}class A {{\nvoid m() {{\nf();\n{'//' * 300}\n}} }}".encode())

    assert (file.package, file.imports, file.wildcards) == ("a.b", {"D": "c.D", "f": "c.E.f"}, ["g"])
    assert file.methods[0].function.body[0].line == header.count("\n") + 3


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("f(a, b);", "f(\n a, // first\n b /* second */ );", True),
        ("x = a + b;", "x=a+b;", True),
        ('f("a b");', 'f("a  b");', False),
        ('f("//", a);', 'f("//", b);', False),
        ("f('\"', a); g('\"');", "f('\"', b); g('\"');", False),
        ('f("""\n// a\n""");', 'f("""\n// b\n""");', False),
        ("x = a + +b;", "x = a++ b;", False),
        ("return a;", "returna;", False),
        ("/* f(); */ g();", "f(); g();", False),
    ],
)
def test_same_code(one, other, same):
    assert same_code(one.encode(), other.encode()) == same


@pytest.mark.parametrize(
    "head",
    [
        "class B extends A",
        "class B<T extends Number> extends p.A<T>",
        "class B extends Base implements I<X, Y>,\n A",
        "/** A class that extends C. */ class B extends /* the */ A",
        "record B(int x) implements A",
        "enum B implements A",
        "class B\n// class C extends D\nextends A",
        "class B implements " + ", ".join(f"Interface{n}" for n in range(40)) + ", A",
        "@Named({1}) class B extends @Marked A",
    ],
)
def test_an_heir_is_found(head):
    (file,) = builder({"B.java": f"import q.R; {head} {{ }}"}).program.files
    assert "B" in file.heirs("A")


@pytest.mark.parametrize(
    ("body", "plain"),
    [
        ("x = s; y = s;", True),
        ("super.m(s); this.x = s; return this;", True),
        ("if (s == null) return; f(s);", True),
        ("if (s == null) { return null; } if (l != null) { l.f(s); };", True),
        ('f(s, "a; b; c;"); // g(); h();', True),
        ("for (L l : all) { l.f(s); }", True),
        ("post(() -> { try { f(s); g(s); } finally { } });", True),
        ("f(s); g(s);", False),
        ("x = s; f(s);", False),
        ("String t = s; x = t;", False),
    ],
)
def test_plain_methods(body, plain):
    (method,) = read_java("A.java", f"class A {{ A m(String s) {{ {body}\n}} }}".encode()).methods
    assert is_plain(method) == plain


@pytest.mark.parametrize("code", ["a.go(x)", "go (x)", "a.go /* now */ (x)", "A::go", "A :: <T> go", "a.<T>go(x)"])
def test_a_call_is_seen(code):
    assert mentions.may_call(code.encode(), b"go")


@pytest.mark.parametrize("code", ["x = 1", "a.x += 1", "x[0] = 1", "(x) = 1", "x /* too */ = 1", "x >>>= 1"])
def test_an_assignment_is_seen(code):
    assert mentions.may_assign(code.encode(), b"x")


@pytest.mark.parametrize(
    ("body", "reads"),
    [
        ('f("size"); /* size */', False),
        ("f(all.size());", False),
        ('f("//", size);', True),
        ("f('\"', size, '\"');", True),
        ("f(size /* ( */);", True),
    ],
)
def test_only_a_body_that_may_read_a_field_is_parsed(body, reads):
    program = builder({"A.java": f"class A {{ int size; void m() {{ {body} }} }}"}).program
    (owner,) = program.files.by_path["A.java"].facts.classes
    assert bool(list(program.usages.readers(owner.fields["size"]))) == reads == owner.methods["m"][0].is_read
