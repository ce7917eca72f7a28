import json
import shutil
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit

from coregrade.errors import InputError, ModelError
from coregrade.outcomes.spec import Source, load_spec
from coregrade.prediction import validation
from coregrade.prediction.data import prepare
from coregrade.prediction.locked import Locked
from coregrade.prediction.predict import predict
from coregrade.prediction.run import fit_model
from coregrade.prediction.scoring import score_table
from coregrade.prediction.spec import Recipe
from coregrade.stats import diagnostic
from coregrade.stats.logistic import fit_firth
from coregrade.stats.models import Design
from coregrade.store.documents import write_document
from tests.conftest import need

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
QUICK = {"stability_resamples": 10, "optimism_resamples": 10, "validation": {"repeats": 2}}


def locked_of(document):
    return Locked.model_validate_json(document.attached["model.json"])


def warnings_of(document):
    return " ".join(warning for section in document.sections for warning in section.warnings)


@pytest.fixture(scope="module")
def cohort():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(
        {
            "age": rng.normal(65, 7, 400).round(),
            "psa": rng.lognormal(2, 0.6, 400).round(1),
            "noise": rng.normal(size=400),
        }
    )
    table["zone"] = rng.choice(["anterior", "peripheral", "<transition>"], 400)
    odds = (
        0.1 * (table["age"] - 65)
        + 1.5 * (np.log2(table["psa"]) - 3)
        + 1.5 * (table["zone"] == "peripheral")
        + rng.logistic(size=400)
    )
    return table.assign(cancer=odds > 1, level=np.array(["low", "mid", "top"])[np.digitize(odds, [-1, 2])])


@pytest.fixture(scope="module")
def fitted(cohort):
    columns = {"psa": {"log2": True}, "age": {"per": 10}}
    common = {"table": {"columns": columns}, "predictors": ["age", "psa", "noise", "zone"], **QUICK}
    recipes = {
        "logistic": {"outcome": "cancer", "baseline": "age", "compare": ["svm"]},
        "two classes": {"outcome": "cancer", "locked": "perceptron", "optimism_resamples": 0},
        "three classes": {"outcome": "level", "locked": "perceptron"},
    }
    return {name: fit_model(Recipe(**common | own), cohort) for name, own in recipes.items()}


def test_a_planted_signal_is_found_and_explained(fitted):
    need(find_spec("shap"), "needs the extra coregrade[risk]")
    document = fitted["logistic"]
    psa = next(row for row in document.table("locked") if row["term"] == "psa")
    assert psa["lower"] < np.exp(1.5) < psa["upper"]
    assert document.table("comparison")[0]["delong_p"] < 0.001 < document.table("comparison")[0]["idi_lower"]
    assert 0.8 < document.table("validation")[0]["calibration_slope"] < 1.2
    assert 0 <= document.table("optimism")[0]["optimism"] + 0.01 < 0.05
    for table in ("permutation", "shap"):
        by_size = [row["variable"] for row in sorted(document.table(table), key=lambda row: row["Firth"])]
        assert (by_size[0], by_size[-1]) == ("noise", "psa")
    assert "fixed function" not in warnings_of(document)


@pytest.mark.parametrize("name", ["logistic", "two classes", "three classes"])
def test_an_independent_pmml_evaluator_gives_the_same_probabilities(fitted, cohort, name):
    need(shutil.which("java"), "needs Java, for the PMML evaluator")
    from pypmml import Model

    theirs = Model.fromString(fitted[name].attached["model.pmml"].decode())
    for ours, row in zip(predict(locked_of(fitted[name]), cohort[:20]), cohort.to_dict("records"), strict=False):
        given = theirs.predict(
            {"age": row["age"], "psa": float(np.log2(row["psa"])), "noise": row["noise"], "zone": row["zone"]}
        )
        key, level = ("_top", "top") if name == "three classes" else ("", "yes")
        assert given[f"probability({level})"] == pytest.approx(ours[f"risk{key}"], abs=1e-9)
        assert ours[f"lower{key}"] < ours[f"upper{key}"]


def test_points_read_off_the_nomogram_give_the_same_probabilities(fitted, cohort):
    scales = dict(list(pd.DataFrame(fitted["logistic"].table("nomogram")).groupby("scale")))
    risk = scales.pop("risk")

    def points(name, value):
        marks, scale = scales[name], np.log if name == "psa" else np.asarray
        if name == "zone":
            return marks.set_index("value")["points"][value]
        return np.interp(scale(value), scale(marks["value"].astype(float)), marks["points"])

    for ours, row in zip(predict(locked_of(fitted["logistic"]), cohort[:40]), cohort.to_dict("records"), strict=False):
        read = np.interp(
            sum(points(name, row[name]) for name in scales),
            risk["points"],
            logit(risk["value"].astype(float)),
            np.nan,
            np.nan,
        )
        assert np.isnan(read) or expit(read) == pytest.approx(ours["risk"], abs=1e-6)


def test_a_locked_model_flags_what_training_lacked_and_drops_nobody(fitted, tmp_path):
    write_document(fitted["logistic"], tmp_path)
    (tmp_path / "new.csv").write_text(
        "patient,Years,psa,noise,zone\na,65,8,0,Peripheral\nb,120,8,0,apex\nc,,8,0,anterior\n"
    )
    usual, unusual, unknown = predict(Locked.load(tmp_path), tmp_path / "new.csv", Source(columns={"age": "Years"}))
    assert usual["lower"] < expit(0.5) < usual["upper"] and usual["outside_training"] == []
    assert unusual["risk"] and unusual["outside_training"] == ["age", "zone"]
    assert (unknown["risk"], unknown["reason"]) == (None, "age is missing")
    (tmp_path / "model.json").write_text(json.dumps(json.loads((tmp_path / "model.json").read_text()) | {"inputs": []}))
    with pytest.raises(ModelError):
        Locked.load(tmp_path)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"selection": "mrmr", "mrmr_features": (3, 6)},
        {"validation": {"method": "leave_one_out"}},
        {"predictors": [], "signature": "f*"},
    ],
    ids=["lasso", "mrmr", "one left out", "signature"],
)
def test_on_pure_noise_with_200_features_the_validated_auc_stays_near_a_half(changes):
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(160, 200))).add_prefix("f").assign(event=rng.random(160) < 0.4)
    recipe = Recipe(**{"outcome": "event", "predictors": "f*", "validation": {"repeats": 3}} | changes)
    data = prepare(recipe, table)[1]
    risks = validation.validate(data, recipe, ["firth"], lambda *_: None).risks["firth"]
    assert diagnostic.auc(data.y > 0, risks[..., 1]).value == pytest.approx(0.5, abs=0.1)


def test_a_patient_s_rows_stay_in_one_fold_and_a_rare_level_drops_nobody():
    """Each patient has three equal rows and a random outcome, which a forest would get right from a leak."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame(
        {"patient": range(100), "a": rng.normal(size=100), "b": rng.normal(size=100), "event": rng.random(100) < 0.5}
    )
    table["site"] = ["rare", *["common"] * 99]
    recipe = Recipe(
        outcome="event", predictors=["a", "b", "site"], table={"repeats": "keep"}, validation={"repeats": 1}
    )
    data = prepare(recipe, pd.concat([table] * 3))[1]
    done = validation.validate(data, recipe, ["random_forest"], lambda *_: None)
    assert done.unseen_rows == 3 and not np.isnan(done.risks["random_forest"]).any()
    assert diagnostic.auc(data.y > 0, done.risks["random_forest"][..., 1]).value < 0.65


def test_the_perceptron_recipe_says_that_d_amico_is_a_rule_of_its_inputs(tmp_path):
    rng, recipe = np.random.default_rng(0), load_spec(Recipe, EXAMPLES / "perceptron.toml")
    table = pd.DataFrame({name: rng.uniform(5, 80, 150).round(1) for name in recipe.predictors})
    table["psa"], table["gleason"] = rng.lognormal(2, 0.7, 150).round(1), rng.choice(["3+3", "3+3", "3+4", "4+4"], 150)
    table["ct_stage"] = rng.choice(["T1c", "T1c", "T2a", "T2b", "T3a"], 150)
    table.to_csv(tmp_path / "t.csv", index_label="patient")
    table["damico"] = [row["damico"] for row in score_table(tmp_path / "t.csv", Source())]
    document = fit_model(recipe, table)
    assert "damico is a fixed function of" in warnings_of(document) and "Too few events" in warnings_of(document)
    assert [row["n"] for row in document.table("by-part")] == [30, 51, 58]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"predictors": "cancer"}, "leave the outcome out"),
        ({"outcome": "level"}, "3 classes"),
        ({"outcome": "age", "predictors": "psa"}, "different values"),
        ({"predictors": "adc_*"}, "No column fits"),
    ],
)
def test_a_recipe_that_can_not_work_is_refused(cohort, changes, message):
    with pytest.raises(InputError, match=message):
        fit_model(Recipe(**{"outcome": "cancer", "predictors": "age"} | changes), cohort)


@pytest.mark.parametrize("name", ["taylor2010_mskcc", "blood_storage", "picai_marksheet"])
def test_delong_matches_r(data, name):
    table = pd.read_csv(data / f"cohorts/reference/{name}.analysis.csv")
    if name == "picai_marksheet":  # The file rounds the density, which makes ties that R didn't have.
        raw = pd.read_csv(data / f"cohorts/{name}.csv").drop_duplicates("patient_id")
        table["psad"] = (raw["psa"] / raw["prostate_volume"]).to_numpy()
    for answer in json.loads((data / f"cohorts/reference/{name}.json").read_text())["auc"].values():
        outcome, scores = answer["words"].split()[1].rstrip(";"), list(answer["auc"])
        known = table.dropna(subset=[outcome, *scores])
        y, risks = known[outcome].to_numpy(bool), [known[score].to_numpy(float)[None] for score in scores]
        for own, expected in zip(risks, answer["auc"].values(), strict=True):
            found = diagnostic.auc(y, own)
            assert [found.value, found.lower, found.upper] == pytest.approx(list(expected.values())[:3], rel=1e-7)
        assert diagnostic.auc_difference(y, *risks)[1] == pytest.approx(answer["paired"]["p"], rel=1e-6, abs=0)


def test_firth_and_the_decision_curve_match_r_from_the_raw_marksheet(data):
    answers = json.loads((data / "cohorts/reference/picai_marksheet.json").read_text())
    prepared = prepare(load_spec(Recipe, EXAMPLES / "significant-cancer.toml"), data / "cohorts/picai_marksheet.csv")[1]
    model, curve = answers["logistic"]["cspca"], answers["decision_curve"]
    ratios = fit_firth(Design(prepared.terms, prepared.x), prepared.y).ratios
    for ours, theirs in zip(ratios, model["firth"]["terms"][1:], strict=True):
        assert [ours.value, ours.lower, ours.upper] == pytest.approx(
            [theirs[key] for key in ("or", "profile_lower", "profile_upper")], rel=5e-5
        )
    intercept, *weights = (term["coef"] for term in model["maximum_likelihood"]["terms"])
    risks, outcome, points = expit(prepared.x @ weights + intercept)[None], prepared.y > 0, pd.DataFrame(curve["at"])
    assert diagnostic.brier(outcome, risks) == pytest.approx(curve["brier"])
    assert diagnostic.net_benefit(outcome, risks, points["threshold"]) == pytest.approx(points["model"])
    assert diagnostic.net_benefit(outcome, np.ones_like(risks), points["threshold"]) == pytest.approx(
        points["treat_all"]
    )


@pytest.mark.parametrize(
    ("example", "file", "rows"),
    [("upgrading", "taylor2010_mskcc", 143), ("significant-cancer", "picai_marksheet", 1419)],
)
def test_the_examples_run_on_the_real_cohorts(data, example, file, rows):
    recipe = load_spec(Recipe, EXAMPLES / f"{example}.toml")
    brief = {
        "stability_resamples": 5,
        "optimism_resamples": 5,
        "validation": recipe.validation.model_copy(update={"repeats": 1}),
    }
    locked = fit_model(recipe.model_copy(update=brief), data / f"cohorts/{file}.csv").table("validation")[0]
    assert locked["n"] == rows and locked["auc_lower"] > 0.5
