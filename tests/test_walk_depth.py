"""A walk that is reused at another depth is the one that would have been made there."""

from itertools import permutations

import pytest
from apps import SOURCES
from kotlin_apps import builder
from test_flow_between import app

from prigen_ci.flow.values import WHOLE, Entry
from prigen_ci.flow.walk import SUMMARY_DEPTH, Flows

DEPTHS = range(SUMMARY_DEPTH + 1)
CHAIN = """class A {
String none(String s) { return "x"; }
String one(String s) { return none(s); }
String two(String s) { return one(s); }
String three(String s) { return two(s); }
String again(String s) { return s.isEmpty() ? none(s) : again(s); }
}"""


@pytest.fixture(scope="module")
def program():
    return builder(app(CHAIN)).program


def walked(flows, name, depth):
    (owner,) = flows.program.files.by_path[f"{SOURCES}/A.java"].facts.classes
    (method,) = owner.methods[name]
    return flows.of(method, Entry("device_id", frozenset({(method.function.parameters[0], WHOLE)})), depth)


def test_the_depth_decides_whether_a_helper_is_seen_to_drop_the_data(program):
    assert [bool(walked(Flows(program), "two", depth).outcomes) for depth in DEPTHS] == [True, True, False]


@pytest.mark.parametrize("order", list(permutations(DEPTHS)), ids=str)
@pytest.mark.parametrize("step", [1, -1])
def test_no_earlier_walk_changes_a_later_one(program, order, step):
    flows = Flows(program)
    for depth in order:
        for name in ("none", "one", "two", "three", "again")[::step]:
            assert walked(flows, name, depth) == walked(Flows(program), name, depth)


def test_a_method_without_calls_is_walked_once(program):
    flows = Flows(program)
    assert len({id(walked(flows, "none", depth)) for depth in DEPTHS}) == 1
