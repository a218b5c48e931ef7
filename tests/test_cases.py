"""Small changes on which the gate was once wrong. The format is that of benchmarks/changes.py."""

import pytest
from apps import ROOT
from bench import changes

CASES = sorted((ROOT / "tests/cases").glob("*/*.yml"))


@pytest.mark.parametrize("file", CASES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_the_case_holds(file):
    case = changes.read(file)
    measure = "caught" if case["expect"] else "passed"
    assert changes.judge(case)[measure], f"not {measure}: {case['title']}"
