import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.clinical.recurrence import Definition, Ending, Outcome, outcome
from coregrade.clinical.stages import parse_stage

DAYS = (100, 200, 300, 400)


@pytest.mark.parametrize(
    ("values", "salvage", "rule", "expected"),
    [
        ([0, 0.2, 0.2, 0], None, {}, Outcome(Ending.RECURRENCE, 200, True)),
        ([0, 0.19, 0.19, 0.19], None, {}, Outcome(Ending.LAST_PSA, 400)),
        ([0.3, 0, 0.3, 0], None, {}, Outcome(Ending.LAST_PSA, 400)),
        ([0, 0, 0, 5], None, {}, Outcome(Ending.UNCONFIRMED, 400)),
        ([0, 0, 0, 5], None, {"unconfirmed": "event"}, Outcome(Ending.UNCONFIRMED, 400, True)),
        ([0.5, 0.6], None, {}, Outcome(Ending.PERSISTENT, 100, True)),
        ([0.5, 0.6], None, {"persistent": "exclude"}, Outcome(Ending.PERSISTENT)),
        ([0, 0.3, 0, 0], 250, {}, Outcome(Ending.SALVAGE, 250, True)),
        ([0, 0, 0.3, 0.4], 250, {}, Outcome(Ending.SALVAGE, 250, True)),
        ([0, 0.3, 0.4, 0], 350, {}, Outcome(Ending.RECURRENCE, 200, True)),
        ([0, 0, 0.3, 0.4], 250, {"salvage": "censor"}, Outcome(Ending.SALVAGE, 250)),
        ([0, 0, 0.3, 0.4], 250, {"salvage": "ignore"}, Outcome(Ending.RECURRENCE, 300, True)),
        ([0.3, 0.5, 0.45, 0.6], None, {"threshold": 0.4, "rising": True}, Outcome(Ending.RECURRENCE, 300, True)),
        ([5, 0.3, 0], None, {"ignore_days": 101}, Outcome(Ending.LAST_PSA, 300)),
        ([], 250, {}, Outcome(Ending.NO_PSA)),
    ],
)
def test_each_rule(values, salvage, rule, expected):
    assert outcome(list(zip(DAYS, values, strict=False)), salvage, Definition(**rule)) == expected


@given(st.dictionaries(st.integers(42, 900), st.sampled_from([0, 0.1, 0.2, 3])), st.integers(-400, 41))
def test_order_and_values_before_six_weeks_change_nothing(series, early):
    assert outcome([(early, 9), *reversed(series.items())], None, Definition()) == outcome(
        sorted(series.items()), None, Definition()
    )


@pytest.mark.parametrize(
    ("stage", "expected"), [("pT3b", True), ("4", True), ("T3A", False), ("T2c", False), ("cT3", None)]
)
def test_a_stage_without_its_letter_may_leave_a_question_open(stage, expected):
    assert parse_stage(stage).reaches(parse_stage("T3b")) is expected
