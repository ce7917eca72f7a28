"""The sections on how well the models did on patients that they hadn't seen."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

import numpy as np

from coregrade.arrays import Array
from coregrade.pages.document import Section, Table, p_text
from coregrade.prediction import figures
from coregrade.prediction.data import Data
from coregrade.prediction.spec import Recipe
from coregrade.stats import diagnostic
from coregrade.stats.agreement import confusion
from coregrade.stats.bootstrap import Estimate

Risks = Mapping[str, Array]
"""By model, with the locked one first."""


def title_of(model: str) -> str:
    return {"firth": "Firth", "svm": "SVM", "lasso": "LASSO"}.get(model, model.replace("_", " ").capitalize())


def binary_sections(data: Data, recipe: Recipe, all_risks: Risks) -> Iterator[Section]:
    outcome, risks = data.y > 0, {name: own[..., 1] for name, own in all_risks.items()}
    locked, mean = risks[recipe.locked], diagnostic.mean_risk(risks[recipe.locked])
    rows = [{"model": title_of(name), **_measures(outcome, own)} for name, own in risks.items()]
    parts = [
        {"part": part, "model": title_of(name), **_measures(outcome, own)}
        for part, name, own in _parts(data, recipe, risks)
    ]
    against: list[dict[str, object]] = []
    for name in list(risks)[1:]:
        (gap, gap_p), (idi, idi_p) = (
            compare(outcome, locked, risks[name]) for compare in (diagnostic.auc_difference, diagnostic.idi)
        )
        against.append(
            {"against": title_of(name), "AUC difference": gap, "DeLong p": gap_p, "IDI": idi, "IDI p": idi_p}
        )
    cuts = diagnostic.threshold_table(outcome, mean, recipe.thresholds)
    tables = [
        _table("validation", "Each model", rows),
        _table("by-part", "By centre" if recipe.validation.method == "centre" else "By split", parts),
        _table("comparison", "The locked model, less each other one", against),
        _table(
            "thresholds",
            "The locked model at each threshold",
            [{"threshold": cut, **row} for cut, row in zip(recipe.thresholds, cuts, strict=True)],
        ),
    ]
    thresholds = np.arange(1, 81) / 100
    tested = np.where(np.isnan(locked), np.nan, 1.0)
    benefits = {title_of(name): diagnostic.net_benefit(outcome, own, thresholds) for name, own in risks.items()}
    benefits["Treat all"] = diagnostic.net_benefit(outcome, tested, thresholds)
    curve = [
        {"threshold": cut, **{name: own[number] for name, own in benefits.items()}}
        for number, cut in enumerate(thresholds)
    ]
    titled = {title_of(name): own for name, own in risks.items()}
    drawn = [figures.roc(outcome, titled), figures.calibration(outcome, mean), figures.decision(thresholds, benefits)]
    yield Section(
        "Validation",
        "Every figure here is from patients whom the model had not seen.",
        [],
        drawn,
        [*tables, Table("decision-curve", "Net benefit", curve, [])],
    )


def class_sections(data: Data, recipe: Recipe, risks: Risks) -> Iterator[Section]:
    def measures(own: Array) -> dict[str, object]:
        mean = diagnostic.mean_risk(own)
        tested = ~np.isnan(mean[:, 0])
        aucs = {
            f"AUC of {name}": diagnostic.auc(data.y == number, own[..., number])
            for number, name in enumerate(data.classes)
        }
        return {
            "n": int(tested.sum()),
            "accuracy": diagnostic.exact_share(mean[tested].argmax(1) == data.y[tested]),
            **aucs,
        }

    mean = diagnostic.mean_risk(risks[recipe.locked])
    tested = ~np.isnan(mean[:, 0])
    counts = confusion(data.y[tested], mean[tested].argmax(1), len(data.classes)).tolist()
    matrix = [
        {"True": name} | {f"Called {other}": count for other, count in zip(data.classes, row, strict=True)}
        for name, row in zip(data.classes, counts, strict=True)
    ]
    parts = [
        {"part": part, "model": title_of(name), **measures(own)} for part, name, own in _parts(data, recipe, risks)
    ]
    tables = [
        _table("validation", "Each model", [{"model": title_of(name), **measures(own)} for name, own in risks.items()]),
        _table("by-part", "By centre" if recipe.validation.method == "centre" else "By split", parts),
        Table("confusion", "The locked model", matrix),
    ]
    yield Section("Validation", "Every figure here is from patients whom the model had not seen.", tables=tables)


def _parts(data: Data, recipe: Recipe, risks: Risks) -> Iterator[tuple[str, str, Array]]:
    plan = recipe.validation
    for number, share in enumerate(plan.test_shares if plan.method == "splits" else ()):
        yield from ((f"{share:.0%} tested", name, own[number : number + 1]) for name, own in risks.items())
    for centre in np.unique(data.centres) if plan.method == "centre" else ():
        for name, own in risks.items():
            only = own.copy()
            only[:, data.centres != centre] = np.nan
            yield str(centre), name, only


def _measures(outcome: Array, risks: Array) -> dict[str, object]:
    tested, (intercept, slope) = ~np.isnan(risks).all(0), diagnostic.calibration(outcome, risks)
    counts = {"n": int(tested.sum()), "events": int(outcome[tested].sum())}
    fit = {"AUC": diagnostic.auc(outcome, risks), "Brier": diagnostic.brier(outcome, risks)}
    return {**counts, **fit, "calibration intercept": intercept, "calibration slope": slope}


def _table(name: str, title: str, rows: list[dict[str, object]]) -> Table:
    """An estimate is one cell on the page, and three in the file."""

    def spread(key: str, value: object) -> dict[str, object]:
        parts = asdict(value) if isinstance(value, Estimate) else {"value": value}
        return {
            f"{key} {part}".removesuffix(" value").lower().replace(" ", "_"): number for part, number in parts.items()
        }

    def shown(key: str, value: object) -> object:
        if isinstance(value, Estimate):
            return value.in_full()
        if isinstance(value, float):
            return p_text(value) if key.endswith(" p") else f"{value:g}" if key == "threshold" else f"{value:.3f}"
        return value

    files = [
        {column: cell for key, value in row.items() for column, cell in spread(key, value).items()} for row in rows
    ]
    titles = {
        key: key.upper() if key in {"ppv", "npv"} else key if key == "n" else key[0].upper() + key[1:]
        for row in rows
        for key in row
    }
    return Table(name, title, files, [{titles[key]: shown(key, value) for key, value in row.items()} for row in rows])
