import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.clinical.gleason import parse_score
from coregrade.clinical.signoff import Findings, contradictions, pooled_contradictions, reported
from coregrade.grading.areas import Areas
from coregrade.grading.cores import PlacedPiece, measure_cores
from coregrade.grading.lengths import TissuePiece
from coregrade.reports.case import ReviewedSlide, specimen_report
from coregrade.reports.sites import Place, place_of
from coregrade.store.results import Specimen

CANCER = {"diagnosis": "adenocarcinoma", "gleason": "3+4"}


@pytest.mark.parametrize(
    ("found", "message"),
    [
        ({}, "no diagnosis"),
        ({"diagnosis": "adenocarcinoma"}, "needs a Gleason"),
        ({"diagnosis": "benign", "gleason": "3+3"}, "Only adenocarcinoma"),
        ({"diagnosis": "atypical", "positive_cores": 1}, "not cancer"),
        ({"diagnosis": "intraductal_only", "intraductal": True, "perineural": True}, "invasive"),
        ({"diagnosis": "intraductal_only", "intraductal": False}, "marked absent"),
        (CANCER | {"positive_cores": 3, "total_cores": 2}, "3 positive cores of 2"),
        (CANCER | {"positive_cores": 0}, "is 0"),
        (CANCER | {"cancer_length_mm": 5, "cancer_span_mm": 4}, "longer"),
        (CANCER | {"percent_pattern_4": 70}, "doesn't fit"),
        (CANCER | {"gleason": "3+3", "cribriform": True}, "Cribriform"),
    ],
)
def test_each_contradiction_is_named(found, message):
    (problem,) = contradictions(Findings(**found), cancer_on_map=False)
    assert message in problem


@pytest.mark.parametrize(
    ("pooled", "scores", "fits"),
    [
        ("3+4", ["3+3", "4+4"], True),
        ("4+5", ["3+3", "4+4"], False),
        ("3+3", ["4+4", "4+4"], False),
        ("3+3", ["3+4"], False),
        ("3+3", [], False),
        (None, ["3+3", "3+4"], False),
        (None, [], True),
    ],
)
def test_the_overall_score_must_follow_from_the_specimens(pooled, scores, fits):
    assert fits != bool(list(pooled_contradictions(pooled and parse_score(pooled), list(map(parse_score, scores)))))


def test_an_overridden_score_drops_the_share_that_was_measured_for_the_other():
    found = reported(Findings(gleason="3+4", percent_pattern_4=20, cancer_length_mm=3), Findings(gleason="4+3"))
    assert (found.gleason, found.percent_pattern_4, found.cancer_length_mm) == ("4+3", None, 3)


def piece(length, cancer, core=None, level=1):
    return PlacedPiece(TissuePiece((0, 0, 1, 1), 1, length, cancer, cancer, 0, 0), core, level)


@given(st.lists(st.sampled_from([0, 0, 1e-4, 0.05, 0.5, 0.95, 1, 19]), min_size=4, max_size=4).filter(any))
def test_agreeing_with_any_map_is_never_a_contradiction(areas):
    slide = ReviewedSlide("a", Areas(100, 0, *areas), True, [piece(10, 0.01)])
    specimen = specimen_report(Specimen(name="A", cores=2), [slide], Findings(diagnosis="adenocarcinoma"), "")
    assert list(contradictions(specimen.findings, cancer_on_map=True)) == []


def test_fragments_add_up_and_the_level_with_most_cancer_stands_for_its_core():
    first = [piece(4, 1, 1), piece(6, 3, 1), piece(12, 3.5, 1, level=2)]
    measures = measure_cores([*first, piece(10, 1, 2), piece(10, 0, 3), piece(9, 0)])
    assert (measures.positive_cores, measures.cancer_length_mm, measures.percent_involved) == (2, 5, 40)


def test_pieces_that_are_not_grouped_are_not_taken_for_cores():
    measures = measure_cores([piece(10, 2), piece(10, 3)])
    assert (measures.positive_cores, measures.cancer_length_mm, measures.is_grouped) == (None, 3, False)


@pytest.mark.parametrize(
    ("site", "place"),
    [
        ("Left Apex", Place(1, 2)),
        ("base, right lateral", Place(-2, 0)),
        ("LLM", Place(2, 1)),
        ("R mid", Place(-1, 1)),
        ("left", None),
        ("left and right apex", None),
    ],
)
def test_a_site_is_placed_only_where_it_is_clear(site, place):
    assert place_of(site) == place
