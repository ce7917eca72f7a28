"""Fit each kind of model to training rows. Scaling, selection and tuning all happen in here."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from firthmodels import FirthLogisticRegression
from scipy.special import logit
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.random_projection import GaussianRandomProjection
from sklearn.svm import SVC

from coregrade.arrays import Array
from coregrade.errors import FitError
from coregrade.prediction import selection
from coregrade.prediction.data import Data
from coregrade.prediction.fitted import Learned, Linear, Logistic, Scaled
from coregrade.prediction.spec import Recipe

_SELECTION_FOLDS, _TUNING_FOLDS = 5, 3
_ALL = ("predictors", "always", "signature")
LEARNERS: dict[str, tuple[Callable[[Any], Any], Sequence[Any]]] = {
    "penalised_logistic": (lambda c: LogisticRegression(C=c, max_iter=300), (1, 0.1, 0.01)),
    "random_forest": (lambda leaf: RandomForestClassifier(60, min_samples_leaf=leaf, random_state=0), (5, 2)),
    "gradient_boosting": (
        lambda depth: GradientBoostingClassifier(
            n_estimators=50, learning_rate=0.07, max_depth=depth, min_samples_leaf=5, random_state=0
        ),
        (2, 1),
    ),
    "svm": (lambda c: CalibratedClassifierCV(SVC(C=c, class_weight="balanced"), cv=3, ensemble=False), (1, 0.2)),
    "perceptron": (
        lambda decay: MLPClassifier((9,), "tanh", solver="lbfgs", alpha=decay, max_iter=100, tol=1e-3, random_state=0),
        (1, 5),
    ),
    "extreme_learning_machine": (
        lambda c: make_pipeline(
            GaussianRandomProjection(200, random_state=0),
            FunctionTransformer(np.tanh),
            LogisticRegression(C=c, max_iter=300),
        ),
        (1, 0.1, 10),
    ),
}
"""Each learner, and the values of its one setting that tuning tries. Without tuning it takes the first."""


def fit(name: str, data: Data, recipe: Recipe, rng: np.random.Generator) -> Logistic | Learned:
    """`name` is firth, baseline, lasso or one of LEARNERS."""
    if np.ptp(data.y) == 0:
        raise FitError(f"One fold's training rows all have the same {recipe.outcome}. Validate in another way.")
    if name == "firth":
        return _selected_firth(data, recipe, rng)
    if name == "baseline":
        return _firth(data.x, data.y, data.roles["baseline"])
    if name == "lasso":
        return Logistic(_lasso(data, data.columns(*_ALL), rng))
    make, settings = LEARNERS[name]
    scaled = Scaled.of(data.x, data.columns(*_ALL))

    def learn(setting: Any, rows: Data) -> Learned:
        return Learned(scaled, make(setting).fit(scaled(rows.x), rows.y), len(data.classes))

    def loss(setting: Any) -> float:
        return sum(
            ((learn(setting, data[train])(data.x[test]) - np.eye(len(data.classes))[data.y[test]]) ** 2).sum()
            for train, test in folds
        )

    folds = list(data.folds(_TUNING_FOLDS, rng))
    can_tune = recipe.validation.nested and all(
        np.bincount(data.y[train], minlength=len(data.classes)).min() >= 3 for train, _ in folds
    )
    try:
        return learn(min(settings, key=loss) if can_tune else settings[0], data)
    except ValueError as error:
        raise FitError(f"The {name.replace('_', ' ')} can't be fitted in one of the folds: {error}") from error


def chosen_columns(data: Data, recipe: Recipe, rng: np.random.Generator) -> Array:
    """The candidates that the recipe's selection keeps, the strongest first."""
    candidates = np.setdiff1d(data.roles["predictors"], data.columns("always", "signature"))
    scaled = Scaled.of(data.x, candidates)
    if recipe.selection == "none" or not len(scaled.columns):
        return candidates
    if recipe.selection == "screening":
        return np.asarray(scaled.columns[selection.screened(scaled(data.x), data.y, recipe.screening_p)])
    if recipe.selection == "mrmr":
        kept, folds = Scaled.of(data.x, data.roles["always"])(data.x), list(data.folds(_TUNING_FOLDS, rng))
        return np.asarray(
            scaled.columns[selection.mrmr_search(scaled(data.x), data.y, kept, recipe.mrmr_features, folds)]
        )
    found = _lasso(data, np.union1d(candidates, data.roles["always"]), rng)
    strongest = found.columns[np.argsort(-np.abs(found.weights * data.x[:, found.columns].std(0)))]
    return np.asarray(strongest[np.isin(strongest, candidates)])


def _selected_firth(data: Data, recipe: Recipe, rng: np.random.Generator) -> Logistic:
    chosen = chosen_columns(data, recipe, rng)
    if len(chosen) > len(data.y) // 2 and recipe.selection == "none":
        raise FitError(f"{len(chosen)} terms are too many for {len(data.y)} training rows. Choose a selection.")
    columns = np.concatenate([data.roles["always"], chosen[: len(data.y) // 4 if recipe.selection != "none" else None]])
    if not len(features := data.roles["signature"]):
        return _firth(data.x, data.y, columns)
    # A signature flatters the rows that it was fitted to, so its weight is learned from scores of rows left out.
    scores = np.zeros(len(data.y))
    for train, test in data.folds(_SELECTION_FOLDS, rng):
        inner = _lasso(data[train], features, rng)
        scores[test] = inner(data.x[test]) - inner(data.x[train]).mean()
    whole = _lasso(data, features, rng)
    signature = Linear(whole.columns, whole.weights, whole.intercept - whole(data.x).mean())
    model = _firth(
        np.column_stack([data.x, scores.round(9) * bool(len(whole.columns))]),
        data.y,
        np.append(data.x.shape[1], columns),
    )
    return Logistic(model.odds, signature, model.fitted_to)


def _lasso(data: Data, columns: Array, rng: np.random.Generator) -> Linear:
    scaled = Scaled.of(data.x, columns)
    return Linear.of(scaled, *selection.lasso(scaled(data.x), data.y, list(data.folds(_SELECTION_FOLDS, rng))))


def _firth(x: Array, y: Array, columns: Array) -> Logistic:
    """A column that follows from those before it is left out."""
    scaled = Scaled.of(x, columns)
    if not len(scaled.columns):
        return Logistic(Linear(scaled.columns, np.zeros(0), float(logit((y.sum() + 0.5) / (len(y) + 1)))))
    remainders = np.abs(np.diag(np.linalg.qr(scaled(x), mode="r")))
    scaled = Scaled.of(x, scaled.columns[: len(remainders)][remainders > 1e-6 * np.sqrt(len(y))])
    model = FirthLogisticRegression("numpy", max_iter=300, gtol=1e-6, xtol=1e-6).fit(scaled(x), y)
    odds = Linear.of(scaled, model.coef_, float(model.intercept_))
    return Logistic(odds, fitted_to=x[:, odds.columns])
