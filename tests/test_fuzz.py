"""No mutation of a source file makes a front end or the binder fail. benchmarks/fuzz.py runs longer, on any app."""

import pytest
from apps import ROOT
from bench import changes, fuzz

from prigen_ci.java.statements import Body
from prigen_ci.kotlin.syntax import Syntax


def sources(suffix):
    files = [
        item for file in sorted(ROOT.glob("benchmarks/changes*/*.yml")) for item in changes.read(file)["head"].items()
    ]
    return [(path, text) for path, text in files if text and path.endswith(suffix)]


@pytest.mark.parametrize("suffix", [".java", ".kt"])
def test_mutated_files_are_read_without_a_bug(suffix):
    assert sum(map(fuzz.read_all, fuzz.mutants(sources(suffix), rounds=300, seed=1))) > 300


def test_the_fuzzer_sees_a_bug(monkeypatch):
    monkeypatch.setattr(Body, "statements", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        fuzz.read_all({"A.java": "class A { void m() { } }"})


STALLS = b"fun f() {\n g()\n a\n `b" + b"\ng(1)" * 600 + b"\n}"


def test_code_on_which_the_kotlin_grammar_never_ends_is_unreadable():
    assert Syntax(STALLS).unreadable


def test_a_large_file_is_not_taken_for_a_stall():
    assert Syntax(b"class A {\n" + b"fun f() { g(1, a.b) }\n" * 5000 + b"}").unreadable == []


ODD = {
    "nested receivers": "fun f() {\n" + "x.apply { a = 1; " * 40 + "}" * 40 + "\n}",
    "nested lambdas in places": "fun f() {\n" + "g { " * 40 + "}.a += 1" * 40 + "\n}",
    "cycles": "class A(b: A) : A by b\ntypealias T = List<T>\nval a = b + a\nval b by a\nfun f(t: T, a: A) = a.x(t())",
}


@pytest.mark.parametrize("name", ODD)
def test_binding_ends(name):
    assert fuzz.read_all({"A.kt": ODD[name]})
