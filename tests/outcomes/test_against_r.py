"""From the raw cohort files to R's answers."""

import json

import numpy as np
import pytest
from typer.testing import CliRunner

import coregrade
from coregrade.cli.app import app
from coregrade.outcomes.reading import read_cohort
from coregrade.outcomes.spec import Source
from coregrade.outcomes.variables import CLINIC
from coregrade.stats.survival import Curve, compare_concordance, log_rank

FOUR_FIGURES = 5e-5
TAYLOR = {
    "where": {"Type": "PRIMARY"},
    "columns": {
        "patient": "Sample ID",
        "time": {"column": "BCR_FreeTime", "unit": "months"},
        "event": {"column": "BCR_Event", "yes": "BCR_Algorithm"},
        "age": "DxAge",
        "psa": "PreTxPSA",
        "bx_gg": {"primary": "BxGG1", "secondary": "BxGG2", "total": "BxGGS"},
        "rp_gg": {"primary": "PathGG1", "secondary": "PathGG2"},
        "bx_gg35": {"of": "bx_gg", "at_least": 3},
        "csu": {"of": "rp_gg", "at_least": 3},
        "margin": "SMS",
        "svi": "SVI",
        "epe": {"column": "ECE", "yes": ["FOCAL", "ESTABLISHED"], "no": ["NONE", "INV_CAPSULE"]},
        "nodes": {"column": "LNI", "yes": "Abnormal_N1", "no": "Normal_N0"},
    },
}
BLOOD = {
    "columns": {
        "time": {"column": "TimeToRecurrence", "unit": "months"},
        "event": "Recurrence",
        "psa": "PreopPSA",
        "bGS": "bGS",
        "psad": {"column": "PreopPSA", "divide_by": "PVol"},
        "psad10": {"of": "psad", "per": 0.1},
        "organ_confined": "OrganConfined",
        "preop_therapy": "PreopTherapy",
        "not_assigned": {"column": "sGS", "yes": 1, "no": [2, 3, 4]},
        "upgraded": {"column": "sGS", "yes": [3, 4], "no": 2, "missing": 1},
    }
}
ONLY = {"csu": {"bx_gg": [1, 2]}, "upgraded": {"bGS": 1}}


@pytest.fixture(
    scope="module", params=[("taylor2010_mskcc", TAYLOR), ("blood_storage", BLOOD)], ids=["taylor", "blood"]
)
def pair(request, data):
    """Our tables, and R's answers."""
    name, source = request.param
    answers = json.loads((data / f"cohorts/reference/{name}.json").read_text())

    def model(title, answer):
        return {"title": title, "covariates": answer["formula"].split(" ~ ")[1].split(" + ")}

    settings = {
        "table": source | {"file": str(data / f"cohorts/{name}.csv")},
        "cox": [model(*entry) for entry in answers["cox"].items()],
        "logistic": [
            model(title, answer) | {"outcome": answer["formula"].split()[0], "only": ONLY.get(title, {}), "firth": True}
            for title, answer in answers["logistic"].items()
        ],
        "cutpoints": list(answers["maxstat"]),
    }
    return coregrade.study(settings).tables, answers


def rows(table, model, method):
    return table[(table["model"] == model) & (table["method"] == method)]


def column(terms, name):
    return [term[name] for term in terms if term["term"] != "(Intercept)"]


def test_cox_models(pair):
    tables, answers = pair
    for title, answer in answers["cox"].items():
        ours = rows(tables["cox"], title, "Cox")
        assert (ours["n"].iloc[0], ours["events"].iloc[0]) == (answer["n"], answer["events"])
        assert ours["concordance"].iloc[0] == pytest.approx(answer["concordance"]["harrell_c"], rel=FOUR_FIGURES)
        for own, theirs in (("ratio", "hr"), ("lower", "lower"), ("upper", "upper"), ("p", "p")):
            assert list(ours[own]) == pytest.approx(column(answer["terms"], theirs), rel=FOUR_FIGURES, abs=0), (
                title,
                own,
            )


def test_logistic_and_firth_models(pair):
    tables, answers = pair
    for title, answer in answers["logistic"].items():
        for method, key, p in (("Logistic", "maximum_likelihood", "p_wald"), ("Firth's logistic", "firth", "p")):
            ours, terms = rows(tables["logistic"], title, method), answer.get(key, {"terms": []})["terms"]
            assert list(ours["n"]) == [answer["n"]] * len(column(terms, "or"))
            assert list(ours["ratio"]) == pytest.approx(column(terms, "or"), rel=FOUR_FIGURES)
            assert list(ours["p"]) == pytest.approx(column(terms, p), rel=5e-4)
            for limit in ("lower", "upper"):
                assert list(ours[limit]) == pytest.approx(column(terms, f"profile_{limit}"), rel=1e-3)


def test_kaplan_meier_and_log_rank(pair):
    patients, answers = pair[0]["analysed"], pair[1]["km"]
    for name, answer in answers.items():
        known = patients if name == "all" else patients.dropna(subset=name)
        time, event = known["time"].to_numpy(), known["event"].to_numpy(bool)
        for level, group in answer.get("groups", {None: answer}).items():
            own = known[name].to_numpy() == float(level) if level else np.ones(len(known), bool)
            curve = Curve.of(time[own], event[own])
            median = curve.median
            assert [median.value, median.lower, median.upper] == pytest.approx(list(group["median_loglog"].values()))
            for point in (point for point in group["at"] if not point["beyond_last_follow_up"]):
                free, expected = (
                    curve.at(point["month"]),
                    [point[key] for key in ("surv", "lower_loglog", "upper_loglog")],
                )
                assert [free.value, free.lower, free.upper] == pytest.approx(expected, rel=FOUR_FIGURES)
                assert curve.at_risk(point["month"]) == point["n_risk"]
        if name != "all":
            test = log_rank(time, event, known[name].to_numpy())
            expected = [answer["logrank"][key] for key in ("chisq", "df", "p")]
            assert [test.chi_squared, test.df, test.p] == pytest.approx(expected, rel=FOUR_FIGURES, abs=0)


def test_cutpoints(pair):
    for ours in pair[0]["cutpoints"].itertuples():
        expected = [
            pair[1]["maxstat"][ours.variable][key] for key in ("cutpoint", "n_low", "statistic", "p_Lau92", "p_Lau94")
        ]
        assert list(ours[3:]) == pytest.approx(expected, rel=FOUR_FIGURES, abs=0)


def test_the_concordance_index_has_r_s_standard_error(pair):
    name = "bx_gg" if "bx_gg" in pair[1]["cox"] else "bGS"
    known, answer = pair[0]["analysed"].dropna(subset=name), pair[1]["cox"][name]["concordance"]
    both = compare_concordance(*known[[name, name, "time"]].to_numpy().T, known["event"].to_numpy(bool))
    assert (both.first.value, (both.first.upper - both.first.value) / 1.959964) == pytest.approx(
        (answer["harrell_c"], answer["se"]), rel=FOUR_FIGURES
    )
    assert (both.difference.value, both.p) == (0, 1)


def test_the_survival_command_on_the_raw_file(data, tmp_path):
    options = (
        "--time BCR_FreeTime --event BCR_Event --event-value BCR_Algorithm --where Type=PRIMARY --covariate SVI --json"
    )
    ran = CliRunner().invoke(
        app, ["study", "survival", str(data / "cohorts/taylor2010_mskcc.csv"), "--out", tmp_path, *options.split()]
    )
    printed = json.loads(ran.stdout)
    assert (printed["n"], printed["events"], printed["cox"][0]["term"]) == (181, 44, "SVI")
    assert printed["left_out"] == {"Type is not PRIMARY": 51}


def test_unassessed_nodes_are_missing(data):
    cohort = read_cohort(data / "cohorts/taylor2010_mskcc.csv", Source(**TAYLOR), CLINIC)
    assert cohort.frame["nodes"].value_counts(dropna=False).tolist() == [139, 28, 14]


def test_chimera_s_three_contradictory_grades_are_named(data):
    grade = {"column": "ISUP", "primary": "primary_gleason", "secondary": "secondary_gleason"}
    source = Source(columns={"prostatectomy_grade": grade, "nodes": "positive_lymph_nodes"}, missing=["x"])
    cohort = read_cohort(data / "cohorts/chimera_task1.csv", source, CLINIC)
    assert {reason: len(who) for reason, who in cohort.left_out.items()} == {
        "ISUP contradicts primary_gleason and secondary_gleason": 3
    }


def test_tcga_s_extra_headers_and_missing_words(data):
    columns = {
        "patient": "bcr_patient_barcode",
        "event": "biochemical_recurrence_indicator",
        "pt_stage": "pathologic_T",
    }
    cohort = read_cohort(data / "cohorts/tcga_prad_biotab_patient.txt", Source(columns=columns, skip_rows=2), CLINIC)
    assert len(cohort.frame) == 500
    assert set(cohort.frame["event"].dropna()) == {0, 1}
