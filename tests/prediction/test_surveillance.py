import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from coregrade.cli.app import app
from coregrade.clinical.progression import Visit, course_of
from coregrade.errors import InputError
from coregrade.outcomes.spec import Source
from coregrade.prediction.surveillance import label_series


def visit(months, group, positive=1, second=None):
    second = int(group == 2) if second is None else second
    return Visit(months, group, (positive, positive), (second, second))


@pytest.mark.parametrize(
    ("visits", "rapid", "group", "reason"),
    [
        ([visit(0, 1), visit(12, 1, 5)], True, "rapid", "more than 4 positive cores"),
        ([visit(0, 2), visit(13, 2, 3, 3)], True, "rapid", "more than 2 cores of group 2"),
        ([visit(0, 2), visit(6, 3)], True, "rapid", "a core of group 3 or more"),
        ([visit(-9, 1), visit(0, 2)], True, "rapid", "upgraded from group 1"),
        ([visit(0, 1), visit(12, 0, 0), visit(24, 2)], False, "slow", "upgraded from group 1"),
        ([visit(0, 2), visit(12, 1, 4), visit(35, 2, 4, 2)], False, "slow", "No progression"),
        ([visit(0, 1), visit(12, 1)], False, None, "No progression, but followed"),
        ([visit(0, 1), visit(5, 1)], None, None, "Left before"),
        ([visit(0, 3), visit(12, 3)], None, None, "Not eligible"),
        ([visit(0, 0, 0)], None, None, "No biopsy has cancer"),
        ([visit(0, 1), Visit(12, 1), visit(24, 3)], None, None, "The biopsy at 12 months lacks"),
        ([visit(0, 1), Visit(12, None), visit(36, 1)], None, None, "The biopsy at 12 months lacks"),
        ([visit(0, 1), Visit(12, 1, (1, 4)), Visit(36, 0)], False, "slow", "No progression"),
    ],
)
def test_each_criterion_and_group(visits, rapid, group, reason):
    course = course_of(visits)
    assert (course.rapid, course.group) == (rapid, group)
    assert course.reason.startswith(reason)


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(1, 6)), min_size=2, max_size=5), st.integers(1, 4))
def test_losing_a_count_never_flips_a_label(biopsies, lost):
    whole = [visit(12 * year, *biopsy) for year, biopsy in enumerate(biopsies)]
    partial = [Visit(one.months, one.grade_group) if year == lost else one for year, one in enumerate(whole)]
    assert course_of(partial[::-1]).rapid in {None, course_of(whole).rapid}


def test_a_table_with_a_baseline_visit(tmp_path):
    rows = (
        "Patient;Date;Grade;Positive cores;Baseline\nA;15.01.2019;3+3;1;\na;15.01.2020;3+3;2;yes\nA;20.01.2021;3+4;2;\n"
    )
    (table := tmp_path / "t.csv").write_text(rows)
    (row,) = label_series(table, Source())
    assert (row["patient"], row["rapid"], round(row["months"])) == ("A", "yes", 12)
    table.write_text(rows + "B;15.01.2019;benign;2;\n")
    with pytest.raises(InputError, match=r"line 5.*contradict"):
        list(label_series(table, Source()))


def test_graded_sessions_give_the_grade_and_an_ungraded_one_is_never_benign(tmp_path, graded):
    (table := tmp_path / "t.csv").write_text(
        "patient,session,date,grade,positive_cores\n"
        "A,,2020-01-01,1,1\nA,S1,2021-01-01,,\nB,,2020-01-01,1,1\nB,S2,2021-01-01,,\n"
    )
    done = CliRunner().invoke(
        app, ["cohort", "progression", str(table), "--json", "--results", str(graded.report.parents[1])]
    )
    first, second = map(json.loads, done.stdout.splitlines())
    assert graded.highest_grade_group >= 2
    assert (first["rapid"], second["rapid"]) == ("yes", None)
