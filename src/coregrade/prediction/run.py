"""Build, validate and lock a prediction model, and report on it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from coregrade.errors import FitError
from coregrade.outcomes import describe
from coregrade.outcomes.models import Plan, fits_section
from coregrade.outcomes.record import record_of
from coregrade.pages.document import Document, Figure, Section, Table
from coregrade.prediction import learners, nomogram, performance, predictors, validation
from coregrade.prediction.data import Data, prepare
from coregrade.prediction.fitted import Learned, Logistic
from coregrade.prediction.locked import MODEL_FILE, Locked
from coregrade.prediction.locking import lock
from coregrade.prediction.methods import methods_text
from coregrade.prediction.pmml import as_pmml
from coregrade.prediction.spec import Recipe
from coregrade.stats.logistic import fit_firth
from coregrade.stats.models import FEW_EVENTS_PER_VARIABLE, Design, Term


def fit_model(recipe: Recipe, table: Path | pd.DataFrame, progress: validation.Progress = lambda *_: None) -> Document:
    cohort, data, source = prepare(recipe, table)
    names = list(dict.fromkeys([recipe.locked, *["baseline"] * bool(recipe.baseline), *recipe.compare]))
    if not data.is_binary and (unfit := {"firth", "baseline", "lasso"}.intersection(names)):
        raise FitError(
            f'{recipe.outcome} has {len(data.classes)} classes, but {min(unfit)} takes two. Set locked = "perceptron".'
        )
    validated = validation.validate(data, recipe, names, progress)
    errors = {
        name: np.nanmean((validated.risks[name] - np.eye(len(data.classes))[data.y]) ** 2)
        for name in names[1:]
        if name != "baseline"
    }
    explained = [recipe.locked, *sorted(errors, key=errors.__getitem__)[:1]]
    models = {
        name: validation.quietly(learners.fit, name, data, recipe, np.random.default_rng(recipe.seed))
        for name in explained
    }
    locked = lock(models[recipe.locked], cohort, data, source, recipe)
    selects = (
        recipe.locked == "firth" and recipe.selection != "none" and recipe.stability_resamples and recipe.predictors
    )
    for name in {data.terms[column].variable for column in data.roles["signature"]}:
        del cohort.variables[name]
    flow = describe.flow_section(cohort)
    sections = [
        replace(flow, warnings=[*_warnings(recipe, data, validated), *flow.warnings]),
        *(performance.binary_sections if data.is_binary else performance.class_sections)(data, recipe, validated.risks),
        _locked_section(locked, models[recipe.locked], data, recipe, progress),
        *predictors.screening_section(
            data, recipe.outcome, validation.stability(data, recipe, progress) if selects else None
        ),
        *validation.quietly(lambda: list(predictors.importance_section(data, models, validated.importance))),
        describe.cohort_section(cohort),
        Section("Methods", methods_text(recipe, data)),
    ]
    files = {MODEL_FILE: locked.model_dump_json(exclude_none=True).encode(), "model.pmml": as_pmml(locked)}
    return Document(
        recipe.title, sections, record_of(recipe.model_dump(mode="json", exclude_unset=True), {"table": table}), files
    )


def _warnings(recipe: Recipe, data: Data, validated: validation.Validated) -> Iterator[str]:
    candidates = len(np.setdiff1d(data.columns("predictors", "always"), data.roles["signature"])) + bool(
        recipe.signature
    )
    if (fewest := np.bincount(data.y).min()) < FEW_EVENTS_PER_VARIABLE * candidates:
        yield (
            f"Too few events: the rarest outcome has {fewest} rows for {candidates} candidate terms, where "
            f"{FEW_EVENTS_PER_VARIABLE} for each is the usual least. Expect an unsteady model."
        )
    if rule := predictors.fixed_function(data, recipe.outcome):
        yield rule
    if validated.unseen_rows:
        yield f"{validated.unseen_rows} rows had a level that their training folds lacked. It counted as the reference."
    if (repeats := len(data.y) - data.patients.max() - 1) > 0:
        yield f"{repeats} rows repeat a patient. They share his fold, but intervals take all rows as independent."


def _locked_section(
    locked: Locked, model: Logistic | Learned, data: Data, recipe: Recipe, progress: validation.Progress
) -> Section:
    text = f"It was fitted to all {len(data.y):,} rows, and is saved as {MODEL_FILE} and model.pmml."
    section = Section("The locked model", text)
    if isinstance(model, Logistic) and model.fitted_to is None:
        section.warnings.append("No predictor was selected, so the model gives everyone the same risk.")
    elif isinstance(model, Logistic) and model.fitted_to is not None:
        terms = [*data.terms, Term("signature", "Signature", "per unit")]
        fit = fit_firth(Design([terms[column] for column in model.odds.columns], model.fitted_to), data.y)
        caution = " Its intervals and p-values don't allow for the selection." * (
            recipe.selection != "none" and bool(recipe.predictors)
        )
        section = fits_section(
            "locked", section.title, text + caution, [(Plan("Locked model", [], recipe.outcome), fit)]
        )
        scales, risk = nomogram.scales_of(locked)
        caption = "Add up the points above each value, and read the risk below the total."
        section.figures.append(Figure("nomogram", caption, nomogram.draw(scales, risk), is_wide=True))
        ticks = [
            {"scale": one.name, "value": value, "points": points}
            for one in (*scales, risk)
            for value, points in one.ticks.items()
        ]
        section.tables.append(Table("nomogram", "The nomogram's marks", ticks, []))
    if data.is_binary and recipe.optimism_resamples:
        apparent, gaps = validation.measures(model, data), validation.optimism(data, recipe, progress)
        rows = [
            {"measure": name, "apparent": value, "optimism": gap, "corrected": value - gap}
            for name, value, gap in zip(("AUC", "Brier"), apparent.tolist(), gaps.tolist(), strict=True)
        ]
        shown = [
            {key.capitalize(): f"{cell:.3f}" if isinstance(cell, float) else cell for key, cell in row.items()}
            for row in rows
        ]
        section.tables.append(Table("optimism", "Corrected for optimism", rows, shown))
    return section
