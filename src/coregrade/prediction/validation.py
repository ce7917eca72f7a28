"""Predict each patient from models that never saw him, and measure what resampling says of the whole procedure."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
import sklearn
from joblib import Parallel, delayed

from coregrade.arrays import Array
from coregrade.errors import FitError
from coregrade.prediction import learners
from coregrade.prediction.data import Data
from coregrade.prediction.spec import Recipe
from coregrade.stats import diagnostic

MAX_EXPLAINED = 60
_MAX_LEFT_OUT = 2000
_SHUFFLES = 5
Outcome = TypeVar("Outcome")
Progress = Callable[[str, float, float], None]


@dataclass(frozen=True)
class Validated:
    risks: dict[str, Array]
    """By model, shaped (rounds, rows, classes). NaN where a row wasn't tested in a round."""
    importance: dict[str, dict[str, float]]
    """By model and variable, how much the Brier score of the first round rises when the variable is shuffled."""
    unseen_rows: int
    """Rows that had a level which their training rows lacked. It counted as the reference level."""


def in_parallel(
    name: str, work: Callable[..., Outcome], jobs: Sequence[tuple[Any, ...]], progress: Progress
) -> list[Outcome]:
    done: list[Outcome] = []
    for outcome in Parallel(n_jobs=-1, return_as="generator")(delayed(quietly)(work, *job) for job in jobs):
        done.append(outcome)
        progress(name, len(done), len(jobs))
    return done


def quietly(work: Callable[..., Outcome], *arguments: Any) -> Outcome:
    """Thousands of small fits spend most of their time on scikit-learn's checks of input that is known to be good."""
    with (
        warnings.catch_warnings(action="ignore"),
        sklearn.config_context(assume_finite=True, skip_parameter_validation=True),
    ):
        return work(*arguments)


def validate(data: Data, recipe: Recipe, models: Sequence[str], progress: Progress) -> Validated:
    splits = list(_splits(data, recipe, np.random.default_rng(recipe.seed)))
    jobs = [(data, recipe, models, number, *split) for number, split in enumerate(splits)]
    risks = {name: np.full((splits[-1][0] + 1, len(data.y), len(data.classes)), np.nan) for name in models}
    importance: dict[str, dict[str, float]] = {name: {} for name in models}
    unseen, first_round = np.zeros(len(data.y), bool), sum(len(test) for place, _, test in splits if place == 0)
    levels = data.x[:, [number for number, term in enumerate(data.terms) if term.level is not None]]
    for (place, train, test), fitted in zip(splits, in_parallel("Validating", _one_split, jobs, progress), strict=True):
        unseen[test] |= levels[test][:, ~levels[train].any(0)].any(1)
        for name, (own, rises) in fitted.items():
            risks[name][place, test] = own.round(12)
            for variable, rise in rises.items():
                importance[name][variable] = importance[name].get(variable, 0) + rise / first_round
    return Validated(risks, importance, int(unseen.sum()))


def stability(data: Data, recipe: Recipe, progress: Progress) -> Array:
    """For each column, the share of bootstrap resamples in which it is selected."""
    jobs = [(data, recipe, number) for number in range(recipe.stability_resamples)]
    chosen = in_parallel("Selecting in resamples", _resampled_choice, jobs, progress)
    return np.asarray(np.bincount(np.concatenate(chosen), minlength=data.x.shape[1]) / len(jobs))


def optimism(data: Data, recipe: Recipe, progress: Progress) -> Array:
    """Harrell's: how much better each of `measures` is on the resample that a model was made from, than on the data."""
    jobs = [(data, recipe, number) for number in range(recipe.optimism_resamples)]
    return diagnostic.mean_risk(np.array(in_parallel("Correcting for optimism", _resampled_gap, jobs, progress)))


def measures(model: Callable[[Array], Array], data: Data) -> Array:
    """The AUC and the Brier score."""
    outcome, risks = data.y > 0, model(data.x)[None, :, 1].round(12)
    return np.array([diagnostic.auc(outcome, risks).value, diagnostic.brier(outcome, risks)], float)


def variables_of(data: Data) -> dict[str, Array]:
    """The columns of each predictor. A signature's features count as one."""
    groups: dict[str, list[int]] = {"signature": list(data.roles["signature"])} if len(data.roles["signature"]) else {}
    for column in np.setdiff1d(data.columns("predictors", "always"), data.roles["signature"]):
        groups.setdefault(data.terms[column].variable, []).append(column)
    return {name: np.array(columns) for name, columns in groups.items()}


def _splits(data: Data, recipe: Recipe, rng: np.random.Generator) -> Iterator[tuple[int, Array, Array]]:
    """The round, and its training and test rows."""
    plan = recipe.validation
    if plan.method == "repeated":
        yield from ((place, *fold) for place in range(plan.repeats) for fold in data.folds(plan.folds, rng))
    elif plan.method == "splits":
        for place, share in enumerate(plan.test_shares):
            order = data.shuffled(rng)
            is_test = np.floor((order + 1) * share) > np.floor(order * share)
            yield place, np.flatnonzero(~is_test), np.flatnonzero(is_test)
    elif plan.method == "centre":
        if len(centres := np.unique(data.centres)) < 2:
            raise FitError(f"Validating by centre needs two or more, but every row's {plan.centre} is {centres[0]}.")
        for is_test in (data.centres == centre for centre in centres):
            yield 0, np.flatnonzero(~np.isin(data.patients, data.patients[is_test])), np.flatnonzero(is_test)
    else:
        yield from _one_left_out(data, rng)


def _one_left_out(data: Data, rng: np.random.Generator) -> Iterable[tuple[int, Array, Array]]:
    """A row of each other class goes too. Otherwise a model's base rate gives the left-out class away, backwards."""
    if data.patients.max() >= _MAX_LEFT_OUT:
        raise FitError(f"Leave-one-out is limited to {_MAX_LEFT_OUT:,} patients. Use repeated folds.")
    for patient in range(data.patients.max() + 1):
        test = np.flatnonzero(data.patients == patient)
        others = [rng.choice(np.flatnonzero(data.y == other)) for other in set(data.y) - set(data.y[test])]
        yield 0, np.setdiff1d(np.arange(len(data.y)), [*test, *others]), test


def _one_split(
    data: Data, recipe: Recipe, models: Sequence[str], number: int, place: int, train: Array, test: Array
) -> dict[str, tuple[Array, dict[str, float]]]:
    rng, variables = np.random.default_rng([recipe.seed, 1, number]), variables_of(data)
    truth, fitted = np.tile(np.eye(len(data.classes))[data.y[test]], (_SHUFFLES, 1)), {}
    for name in models:
        model, rises = learners.fit(name, data[train], recipe, rng), {}
        risks = model(data.x[test])
        for variable, columns in variables.items() if place == 0 and len(variables) <= MAX_EXPLAINED else ():
            shuffled = np.tile(data.x[test], (_SHUFFLES, 1))
            shuffled[:, columns] = data.x[np.ix_(rng.choice(train, len(shuffled)), columns)]
            errors = (model(shuffled) - truth) ** 2 - (np.tile(risks, (_SHUFFLES, 1)) - truth) ** 2
            rises[variable] = float(errors.sum()) / 2 / _SHUFFLES
        fitted[name] = risks, rises
    return fitted


def _resampled_choice(data: Data, recipe: Recipe, number: int) -> Array:
    rng = np.random.default_rng([recipe.seed, 2, number])
    return learners.chosen_columns(data.resampled(rng), recipe, rng)


def _resampled_gap(data: Data, recipe: Recipe, number: int) -> Array:
    rng = np.random.default_rng([recipe.seed, 3, number])
    model = learners.fit(recipe.locked, resample := data.resampled(rng), recipe, rng)
    return np.asarray(measures(model, resample) - measures(model, data))
