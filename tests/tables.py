"""Tables of named cases, and what the command proves about a made-up app."""

import pytest
from apps import MANIFEST, NOTHING_DECLARED

FIREBASE = "Firebase Analytics"


def cases(table, faults=None):
    """`faults` names the cases that the product still gets wrong, each with its cause."""
    marks = {name: pytest.mark.xfail(strict=False, reason=reason) for name, reason in (faults or {}).items()}
    return pytest.mark.parametrize("case", [pytest.param(v, id=k, marks=marks.get(k, ())) for k, v in table.items()])


def imports(*names):
    return " ".join(f"import {name};" for name in names)


def segments(repo, files):
    repo.write(files)
    run = repo.run("scan", "--format", "json")
    assert run.code == 0, run.err
    assert run.json["not_analyzed"] == []
    return run.json["segments"]


def proven(repo, files, additions=""):
    """Each data type, destination and recipient that the catalog decided, so that no score matters."""
    repo.write({MANIFEST: NOTHING_DECLARED + additions, **files})
    run = repo.check()
    assert run.code in (0, 1), run.err
    assert run.json["not_analyzed"] == []
    sure = [each for each in run.findings() if each["decided_by"] == "catalog"]
    return {(each["data"], *each["destinations"], *each["recipients"]) for each in sure}


def refused(run, *words):
    """Exit 2 with one line that holds the words."""
    lines = [line for line in run.err.splitlines() if "model device" not in line]
    assert (run.code, len(lines)) == (2, 1), run.err
    assert all(str(word) in lines[0] for word in words), lines[0]
