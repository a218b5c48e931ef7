"""The gate's score on the changes in benchmarks/changes."""

from bench import changes

SHARES = {"caught": 0.90, "named": 0.75, "located": 0.80, "passed": 0.96}


def test_the_gate_reaches_its_shares():
    measures = changes.score()
    missed = {measure: [name for name, met in measures[measure].items() if not met] for measure in SHARES}
    low = {each: names for each, names in missed.items() if 1 - len(names) / len(measures[each]) < SHARES[each]}
    assert low == {}


def test_the_judge_notices_a_wrong_answer():
    change = changes.load()["app-set-id-to-adjust"]
    wrong = [each | {"data": "calendar"} for each in change["expect"]]
    assert changes.judge(change | {"expect": wrong}) == {"caught": False, "named": False, "located": False}
    assert changes.judge(change | {"expect": []}) == {"passed": False}
