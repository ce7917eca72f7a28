"""A cohort as arrays. Nothing here is learned from the outcome, so it may be done before the folds are made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
import pandas as pd

from coregrade.arrays import Array
from coregrade.errors import FitError, InputError
from coregrade.outcomes.cohort import Cohort, level_text, plain
from coregrade.outcomes.reading import read_cohort
from coregrade.outcomes.sheet import read_sheet
from coregrade.outcomes.spec import Column, Source
from coregrade.outcomes.variables import PATIENT
from coregrade.prediction.spec import Recipe
from coregrade.stats.models import Term

MAX_CLASSES = 6
_FEWEST_OF_A_CLASS = 5


@dataclass(frozen=True)
class Data:
    x: Array
    y: Array
    """The number of each row's class. With two classes, 1 is the event."""
    patients: Array
    """A number for each patient, who may have several rows."""
    terms: Sequence[Term]
    classes: Sequence[str]
    roles: dict[str, Array]
    """For predictors, always, signature and baseline: which columns of `x` they are."""
    centres: Array

    def __getitem__(self, rows: Array) -> "Data":
        return replace(self, x=self.x[rows], y=self.y[rows], patients=self.patients[rows], centres=self.centres[rows])

    @property
    def is_binary(self) -> bool:
        return len(self.classes) == 2

    def columns(self, *roles: str) -> Array:
        return np.asarray(np.unique(np.concatenate([self.roles[role] for role in roles])))

    def folds(self, count: int, rng: np.random.Generator) -> Iterator[tuple[Array, Array]]:
        """Training and test rows. Classes are spread evenly, and a patient is on one side."""
        place = self.shuffled(rng)
        for fold in range(min(count, place.max() + 1)):
            yield np.flatnonzero(place % count != fold), np.flatnonzero(place % count == fold)

    def shuffled(self, rng: np.random.Generator) -> Array:
        """Each row's patient's place in a random order within the classes."""
        patient = np.unique(self.patients, return_inverse=True)[1]
        highest = np.zeros(patient.max() + 1)
        np.maximum.at(highest, patient, self.y)
        return np.asarray(np.argsort(np.argsort(highest + rng.random(len(highest))))[patient])

    def resampled(self, rng: np.random.Generator) -> "Data":
        """Whole patients, drawn again until every class has two."""
        while True:
            counts = np.bincount(rng.integers(total := self.patients.max() + 1, size=total), minlength=total)
            if np.bincount(self.y[counts[self.patients] > 0], minlength=len(self.classes)).min() >= 2:
                return self[np.repeat(np.arange(len(self.y)), counts[self.patients])]


def prepare(recipe: Recipe, table: Path | pd.DataFrame) -> tuple[Cohort, Data, Source]:
    """The source that is returned maps every variable."""
    roles = _expanded(recipe, table)
    covariates = list(dict.fromkeys(name for names in roles.values() for name in names))
    if not covariates or recipe.outcome in map(plain, covariates):
        raise InputError("Name some predictors, and leave the outcome out of them.")
    centre = [recipe.validation.centre] if recipe.validation.method == "centre" else []
    names = list(dict.fromkeys([recipe.outcome, *centre, *map(plain, covariates)]))
    sources = [spec.of for spec in recipe.table.columns.values() if spec.of]
    unmapped = {
        name: Column(column=name) for name in (*sources, *recipe.only, *names) if name not in recipe.table.columns
    }
    source = recipe.table.model_copy(update={"columns": unmapped | recipe.table.columns})
    cohort = read_cohort(table, source, PATIENT)
    for name, values in recipe.only.items():
        others = cohort.frame.index.difference(cohort.complete([], {name: values}).index, sort=False)
        cohort.leave_out(dict.fromkeys(others, f"{name} is not {' or '.join(values)}"))
    missing = cohort.frame[names].isna()
    cohort.leave_out({row: f"{name} is missing" for row, name in missing.idxmax(axis=1)[missing.any(axis=1)].items()})

    frame = cohort.frame
    terms, x = cohort.matrix(covariates, frame)
    classes, y = _classes(cohort, recipe.outcome)
    columns = {
        role: np.flatnonzero([term.variable in set(map(plain, own)) for term in terms]) for role, own in roles.items()
    }
    patients = np.unique([cohort.repeated.get(row, row).casefold() for row in frame.index], return_inverse=True)[1]
    centres = frame[centre[0]].map(level_text).to_numpy(str) if centre else np.zeros(len(y), str)
    return cohort, Data(x, y, patients, terms, classes, columns, centres), source


def _expanded(recipe: Recipe, table: Path | pd.DataFrame) -> dict[str, list[str]]:
    roles = {role: getattr(recipe, role) for role in ("predictors", "always", "signature", "baseline")}
    if not any("*" in name for names in roles.values() for name in names):
        return roles
    titles = [*recipe.table.columns, *read_sheet(table, recipe.table, PATIENT, [recipe.outcome]).rows[0].cells]

    def fitting(pattern: str) -> list[str]:
        if not (
            found := [title for title in titles if fnmatchcase(title.lower(), pattern.lower())]
            if "*" in pattern
            else [pattern]
        ):
            raise InputError(f"No column fits {pattern}.")
        return found

    return {role: [name for pattern in names for name in fitting(pattern)] for role, names in roles.items()}


def _classes(cohort: Cohort, outcome: str) -> tuple[list[str], Array]:
    values, is_binary = cohort.frame[outcome], cohort.variables[outcome].kind == "binary"
    levels = sorted(set(values))
    if not 1 < len(levels) <= MAX_CLASSES:
        raise FitError(f"{outcome} has {len(levels)} different values. An outcome needs 2 to {MAX_CLASSES}.")
    if len(levels) == 2 and not is_binary:
        raise FitError(
            f"Is the event of {outcome} {level_text(levels[0])} or {level_text(levels[1])}? Give its yes and no."
        )
    y, classes = (
        np.array([levels.index(value) for value in values]),
        ["no", "yes"] if is_binary else list(map(level_text, levels)),
    )
    for name, count in zip(classes, np.bincount(y), strict=True):
        if count < _FEWEST_OF_A_CLASS:
            raise FitError(
                f"{outcome} is {name} in only {count} rows. Validating a model takes at least {_FEWEST_OF_A_CLASS}."
            )
    return classes, y
