import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.grading.areas import Areas
from coregrade.pipeline.session import pool_session
from coregrade.store.results import SlideResult, Status


def slide(name, g3=0.0, g4=0.0, specimen="", status=Status.GRADED):
    areas = Areas(10, 10 - g3 - g4, g3, g4, None, 0) if status in {Status.GRADED, Status.INCOMPLETE} else None
    return SlideResult(name=name, status=status, specimen=specimen, area_mm2=areas)


def test_the_session_pools_areas_and_reports_its_highest_specimen():
    session = pool_session("S", [slide("a", g3=6), slide("b", g4=0.2), slide("c")])
    assert (session.gleason, session.grade_group, session.highest_grade_group) == ("3+4", 2, 4)
    assert session.without_minor_pattern == {"gleason": "3+3", "grade_group": 1}
    assert session.area_mm2 == Areas(30, 23.8, 6, 0.2, None, 0)
    assert session.share == {
        "g3": pytest.approx(6 / 6.2),
        "g4": pytest.approx(0.2 / 6.2),
        "g4_cribriform": None,
        "g5": 0,
    }


def test_slides_of_one_specimen_are_pooled_before_the_highest_is_taken():
    session = pool_session("S", [slide("a", g3=1, specimen="A"), slide("b", g4=2, specimen="A"), slide("c", g3=5)])
    assert [(one.name, one.gleason) for one in session.specimens] == [("A", "4+3"), ("c", "3+3")]
    assert (session.grade_group, session.highest_grade_group) == (2, 3)


@given(st.lists(st.sampled_from(Status), max_size=4))
def test_only_a_session_of_graded_slides_has_a_grade(statuses):
    session = pool_session("S", [slide(str(n), status=status) for n, status in enumerate(statuses)])
    if statuses and all(status == "graded" for status in statuses):
        assert (session.status, session.grade_group) == ("graded", 0)
    else:
        assert session.status == (
            "not_gradable" if all(status == "not_gradable" for status in statuses) else "incomplete"
        )
        assert session.grade_group is session.highest_grade_group is None
