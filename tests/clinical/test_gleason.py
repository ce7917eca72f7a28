import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.clinical.gleason import (
    PatternAreas,
    biopsy_score,
    grade_group,
    parse_score,
    score_without_minor_patterns,
)


@pytest.mark.parametrize("scale", [1, 0.01, 0.000016, 0.37])
@pytest.mark.parametrize(
    ("percent", "score", "group"),
    [
        ((100, 0, 0), "3+3", 1),
        ((98, 2, 0), "3+4", 2),
        ((5, 95, 0), "4+3", 3),
        ((2, 98, 0), "4+4", 4),
        ((60, 37, 3), "3+5", 4),
        ((37, 60, 3), "4+5", 5),
        ((0, 3, 97), "5+5", 5),
        ((50, 50, 0), "4+3", 3),
        ((96, 0, 4), "3+5", 4),
        ((45, 4, 51), "5+3", 4),
        ((40, 8, 52), "5+4", 5),
    ],
)
def test_scores_follow_isup_2014(percent, score, group, scale):
    found = biopsy_score(PatternAreas(*(part * scale for part in percent)))
    assert (str(found), found.grade_group) == (score, group)


def test_no_cancer_has_no_score_and_is_group_0():
    assert biopsy_score(PatternAreas(0, 0, 0)) is None
    assert grade_group(None) == 0


@pytest.mark.parametrize(
    ("percent", "without"), [((98, 2, 0), "3+3"), ((60, 37, 3), "3+4"), ((95, 5, 0), None), ((2, 98, 0), None)]
)
def test_the_grade_without_a_minor_pattern_is_given_only_when_lower(percent, without):
    score = score_without_minor_patterns(PatternAreas(*percent))
    assert (score and str(score)) == without


@given(st.tuples(*[st.integers(0, 500)] * 3).filter(any))
def test_the_largest_and_the_highest_pattern_are_always_in_the_score(areas):
    score = biopsy_score(PatternAreas(*areas))
    assert areas[score.primary - 3] == max(areas)
    assert max(score.primary, score.secondary) == max(p for p, area in zip((3, 4, 5), areas, strict=True) if area)
    assert parse_score(f" {score.primary} + {score.secondary} = {score.primary + score.secondary}") == score


@pytest.mark.parametrize("text", ["7", "3+4=8", "2+3", "3+", ""])
def test_text_that_is_no_score_is_refused(text):
    with pytest.raises(ValueError, match="not a Gleason score"):
        parse_score(text)
