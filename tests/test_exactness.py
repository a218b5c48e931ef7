"""No stored result, order of work, narrowing or unrelated file changes what the analysis finds."""

from random import Random

from bench import invariants
from hard_apps import FOLLOWED, HARD, PAIRS, RECURSIONS, crowded, written_changes
from kotlin_apps import reached
from tables import cases

APPS = FOLLOWED | {name: after for name, (_, after) in written_changes().items()}


@cases(HARD)
def test_the_data_arrives(case):
    assert "device_id" in {data for data, _ in reached(case)}


@cases(FOLLOWED)
def test_unrelated_classes_with_the_same_member_names_change_nothing(case):
    assert reached(crowded(case)) == reached(case) != set()


@cases(PAIRS)
def test_a_declaration_that_no_body_on_the_route_names_ends_a_stored_result(case):
    before, after = case
    assert reached(before) != reached(after)
    assert not invariants.stale(before, after)
    assert not invariants.stale(after, before)


@cases(HARD)
def test_warm_equals_cold_whatever_piece_comes_or_goes(case):
    assert list(invariants.edit_faults(case, Random(0), 2)) == []


@cases(RECURSIONS)
def test_the_order_of_jobs_changes_no_result_and_hides_no_question(case):
    assert list(invariants.order_faults(case, Random(0))) == []


@cases(APPS)
def test_narrowing_drops_no_source_and_no_use(case):
    assert list(invariants.narrowing_faults(case)) == []
