"""Expected values are from the definitions in docs/risk.md, on each side of each boundary."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.clinical import risk
from coregrade.clinical.gleason import parse_score
from coregrade.clinical.stages import parse_stage

LOWEST = {
    **{"age": 49, "psa": 5, "gleason": "3+3", "ct_stage": "T1c", "positive_cores": 2, "total_cores": 100},
    **{"prostate_volume": 50, "greatest_involvement": 50, "high_grade_cores": 1},
    **{"prostatectomy_gleason": "3+3", "margin": 0, "svi": 0, "epe": 0, "nodes": 0},
}
CASES = {
    "damico": {
        "low": ["", "psa=9.99", "ct_stage=T2a", "ct_stage=T1"],
        "intermediate": ["psa=10", "psa=20", "gleason=3+4", "gleason=4+3", "ct_stage=T2b"],
        "high": ["psa=20.01", "gleason=4+4", "gleason=3+5", "ct_stage=T2c", "ct_stage=T3", "ct_stage=T2 psa=30"],
    },
    "cpg": {
        1: ["", "psa=9.99", "ct_stage=T2c"],
        2: ["psa=10", "psa=20", "gleason=3+4"],
        3: ["gleason=4+3", "gleason=3+4 psa=10", "gleason=4+3 psa=20"],
        4: ["gleason=4+4", "psa=20.01", "ct_stage=T3a", "ct_stage=T3b gleason=4+3"],
        5: ["gleason=4+5", "ct_stage=T4", "gleason=4+4 psa=20.01", "ct_stage=T3a psa=21", "ct_stage=T3a gleason=5+3"],
    },
    "nccn": {
        "low": ["", "psa=9.99", "ct_stage=T2a", "positive_cores=90"],
        "favourable intermediate": [
            "psa=10",
            "psa=20",
            "ct_stage=T2b",
            "ct_stage=T2c",
            "gleason=3+4 positive_cores=49",
        ],
        "unfavourable intermediate": ["gleason=4+3", "gleason=3+4 psa=10", "gleason=3+4 positive_cores=50"],
        "high": ["psa=20.01", "psa=41", "ct_stage=T3a", "ct_stage=T4", "gleason=5+5", "gleason=4+4 psa=40"],
        "very high": ["gleason=4+4 psa=40.01", "ct_stage=T3a gleason=4+4", "ct_stage=T3a psa=41"],
    },
    "nccn_2020": {
        "very low": ["", "psa=7.49"],
        "low": ["psa=7.5", "positive_cores=3", "greatest_involvement=51", "ct_stage=T2a", "ct_stage=T1b"],
        "high": ["ct_stage=T3a", "psa=20.01", "gleason=4+5 high_grade_cores=4"],
        "very high": [
            "ct_stage=T3b",
            "ct_stage=T4",
            "gleason=5+3",
            "gleason=4+4 psa=21",
            "gleason=4+4 high_grade_cores=5",
        ],
    },
    "capra": {
        0: ["", "psa=6", "positive_cores=33", "ct_stage=T2c"],
        1: ["psa=6.01", "psa=10", "gleason=3+4", "gleason=3+5", "ct_stage=T3a", "positive_cores=34", "age=50"],
        2: ["psa=10.01", "psa=20"],
        3: ["psa=20.01", "psa=30", "gleason=4+3", "gleason=5+3"],
        4: ["psa=30.01"],
        10: ["psa=31 gleason=5+5 ct_stage=T3a positive_cores=50 age=70"],
    },
    "capra_s": {
        0: ["", "psa=6"],
        1: ["psa=6.01", "psa=10", "prostatectomy_gleason=3+4", "epe=1", "nodes=1"],
        2: ["psa=10.01", "psa=20", "prostatectomy_gleason=4+3", "margin=1", "svi=1"],
        3: ["psa=20.01", "prostatectomy_gleason=3+5", "prostatectomy_gleason=5+5"],
        12: ["psa=99 prostatectomy_gleason=4+4 margin=1 svi=1 epe=1 nodes=1"],
    },
}


def scored(key, changes="", **exact):
    values = LOWEST | dict(change.split("=") for change in changes.split())
    parsers = {"gleason": parse_score, "prostatectomy_gleason": parse_score, "ct_stage": parse_stage}
    return risk.score(
        risk.SYSTEMS[key], risk.Facts(**{name: parsers.get(name, float)(one) for name, one in values.items()} | exact)
    )


@pytest.mark.parametrize(("key", "expected"), [(key, expected) for key, groups in CASES.items() for expected in groups])
def test_each_boundary(key, expected):
    assert {changes: scored(key, changes) for changes in CASES[key][expected]} == dict.fromkeys(
        CASES[key][expected], expected
    )


def test_the_capra_groups():
    assert list(map(risk.capra_group, (2, 3, 5, 6))) == ["low", "intermediate", "intermediate", "high"]


@pytest.mark.parametrize(
    ("key", "changes", "exact", "reason"),
    [
        ("damico", "", {"psa": None}, "psa is missing"),
        ("damico", "ct_stage=T2", {}, "ct_stage is only T2"),
        ("damico", "", {"gleason": 0}, "no cancer"),
        ("capra", "ct_stage=T3b", {}, "undefined above cT3a"),
        ("capra", "", {"gleason": 4}, "gleason is only group 4"),
        ("nccn", "gleason=3+4", {"positive_cores": None}, "positive_cores is missing"),
        ("nccn_2020", "", {"prostate_volume": None}, "prostate_volume is missing"),
        ("capra_s", "", {"epe": None}, "epe is missing"),
    ],
)
def test_a_man_who_can_not_be_scored_gets_the_reason(key, changes, exact, reason):
    with pytest.raises(risk.Unscorable, match=reason):
        scored(key, changes, **exact)


@given(
    st.floats(0, 60),
    st.floats(0, 60),
    st.sampled_from(["3+3", "3+4", "4+3", "4+4", "5+5"]),
    st.sampled_from(["T1c", "T2b", "T3a"]),
)
def test_a_higher_psa_never_lowers_a_score(psa, more, gleason, stage):
    for key in ("cpg", "capra", "capra_s"):
        lower, higher = (scored(key, f"gleason={gleason} ct_stage={stage}", psa=one) for one in (psa, psa + more))
        assert lower <= higher
