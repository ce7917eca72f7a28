"""A synthetic cohort, from volumes to a model. The planted signal tests the wiring, and says nothing of accuracy."""

import tomllib
from pathlib import Path

import numpy as np
import pytest

from coregrade.models.bundle import load_bundle
from coregrade.outcomes.spec import load_spec
from coregrade.prediction.run import fit_model
from coregrade.prediction.spec import Recipe
from tests.mri.phantom import features, invoke, phantom

QUICK = {"validation": {"folds": 4, "repeats": 1}, "optimism_resamples": 0, "stability_resamples": 0}


@pytest.fixture(scope="module")
def table(tmp_path_factory, torch_extra):
    folder, rng = tmp_path_factory.mktemp("cohort"), np.random.default_rng(0)
    names = ["t2", "adc", "high_b", "dce", "gland", "lesions"]
    rows, biopsies = [f"patient,age,psa,pirads,cancer,{','.join(names)}"], ["patient,date,grade,positive_cores"]
    for number in range(48):
        is_ill = number % 2
        files = phantom(folder / str(number), number, 0.2 + 0.4 * is_ill + rng.normal(0, 0.11), rng.uniform(0.5, 3))
        clinical = [rng.integers(50, 80), rng.integers(3, 12), rng.integers(2, 6), is_ill]
        rows.append(",".join(map(str, [f"P{number}", *clinical, *(files[name] for name in names)])))
        biopsies += [f"P{number},2020-01-15,1,2", f"P{number},2021-01-20,{1 + is_ill},2"]
    (folder / "cases.csv").write_text("\n".join(rows))
    (folder / "biopsies.csv").write_text("\n".join(biopsies))
    (folder / "labels.csv").write_text(invoke("cohort", "progression", folder / "biopsies.csv").stdout)
    invoke(
        "mri", "features", folder / "cases.csv", "--join", folder / "labels.csv", "--deep", "slides", "--out", folder
    )
    return folder / "features.csv"


@pytest.mark.parametrize(("example", "changes"), [("diagnosis", {}), ("progression", {"mrmr_features": [1, 3]})])
def test_the_papers_recipes_find_the_planted_signal(table, example, changes):
    recipe = tomllib.loads(Path(f"examples/{example}.toml").read_text()) | QUICK | changes
    document = fit_model(load_spec(Recipe, recipe), table, lambda *_: None)
    locked, *others = document.table("validation")
    assert locked["auc"] > 0.85
    assert min(row["auc"] for row in others) < 0.7  # The clinical variables alone.
    assert len(others) == 1 + len(recipe.get("compare", []))
    assert b"pirads" in document.files()["figures/nomogram.svg"]


def test_the_two_encoders_differ_and_neither_sees_the_gain(tmp_path, torch_extra):
    def deep(gain, encoder):
        found = features(phantom(tmp_path, gain=gain), "--deep", encoder)
        assert found["encoder"].lower().startswith(encoder)
        return np.array([value for name, value in found.items() if name.startswith("deep_")])

    assert deep(1, "slides") == pytest.approx(deep(3, "slides"), abs=0.01)
    narrow, wide = deep(1, "slides"), deep(1, "imagenet")
    assert (len(narrow), len(wide)) == (256, 512)
    assert np.abs(narrow - wide[:256]).mean() > 0.02
    assert f"deep_{load_bundle().card.sha256[:8]}_000" in features(phantom(tmp_path), "--deep", "slides")
