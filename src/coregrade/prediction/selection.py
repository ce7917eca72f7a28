"""Choose predictors. Each function sees only the training rows, already standardised, and returns column numbers."""

from itertools import combinations

import numpy as np
from firthmodels import FirthLogisticRegression
from scipy.special import expit
from scipy.stats import rankdata
from sklearn.linear_model import LogisticRegression

from coregrade.arrays import Array

Folds = list[tuple[Array, Array]]
_PENALTIES = np.geomspace(1, 0.03, 8)
"""As shares of the least penalty that leaves every predictor out."""
_NEWTON_STEPS = 4


def lasso(x: Array, y: Array, folds: Folds) -> tuple[Array, float]:
    """The coefficients and intercept at the penalty with the least cross-validated deviance."""
    highest = max(np.abs(x.T @ (y - y.mean())).max(initial=0) / len(y), 1e-9)
    deviances: list[float] = []
    for share in _PENALTIES:
        deviances.append(0)
        for train, test in folds:
            weights, intercept = _lasso_fit(x[train], y[train], share * highest)
            deviances[-1] += np.logaddexp(0, (x[test] @ weights + intercept) * (1 - 2 * y[test])).sum()
        if len(deviances) - np.argmin(deviances) > 2:  # It has got worse twice.
            break
    best = int(np.argmin(deviances))
    return _lasso_fit(x, y, _PENALTIES[best] * highest * (1 if best else 2))


def screened(x: Array, y: Array, largest_p: float) -> Array:
    """Those whose own Firth model has a small p, the smallest first."""
    p = np.array(
        [
            FirthLogisticRegression("numpy", max_iter=100).fit(column[:, None], y).lrt(0).lrt_pvalues_[0]
            for column in x.T
        ]
    )
    return np.argsort(p)[: np.sum(p < largest_p)]


def mrmr_search(x: Array, y: Array, kept: Array, sizes: tuple[int, int], folds: Folds) -> Array:
    """The best by relevance over redundancy, and of those the subset with the best inner AUC beside `kept`."""
    top = _mrmr(x, y, min(sizes[1], x.shape[1]))
    subsets = [
        one for size in range(min(sizes[0], len(top)), len(top) + 1) for one in combinations(range(len(top)), size)
    ]
    design = np.column_stack([x[:, top], kept, np.ones(len(y))])
    masks = np.ones((len(subsets), design.shape[1]))
    masks[:, : len(top)] = [[number in subset for number in range(len(top))] for subset in subsets]
    aucs = np.zeros(len(subsets))
    for train, test in folds:
        if 0 < (events := y[test].sum()) < len(test):
            ranks = rankdata(_ridge_fits(design[train], y[train], masks) @ design[test].T, axis=1)
            aucs += (ranks @ y[test] - events * (events + 1) / 2) / (events * (len(test) - events))
    return np.asarray(top[list(subsets[int(aucs.round(9).argmax())])])


def _lasso_fit(x: Array, y: Array, penalty: float) -> tuple[Array, float]:
    if not x.size or np.ptp(y) == 0:
        return np.zeros(x.shape[1]), 0.0
    # liblinear penalises the intercept too, which scaling it up makes negligible.
    model = LogisticRegression(
        C=1 / (penalty * len(y)), l1_ratio=1, solver="liblinear", intercept_scaling=30, random_state=0
    )
    model.fit(x, y)
    return model.coef_[0], float(model.intercept_[0])


def _mrmr(x: Array, y: Array, count: int) -> Array:
    squared = np.minimum((x.T @ (y - y.mean()) / (len(y) * y.std())) ** 2, 1 - 1e-12)
    relevance, redundancy, chosen = squared / (1 - squared), np.full(x.shape[1], 1e-9), list[int]()
    for _ in range(count):
        quotient = relevance / redundancy
        quotient[chosen] = -1
        chosen.append(int(quotient.argmax()))
        redundancy += np.abs(x.T @ x[:, chosen[-1]]) / len(y)
    return np.array(chosen, int)


def _ridge_fits(x: Array, y: Array, masks: Array) -> Array:
    """One logistic model for each mask, all at once: 4,000 subsets one by one would take hours over the folds."""
    size, weights = x.shape[1], np.zeros(masks.shape)
    products = (x[:, :, None] * x[:, None]).reshape(len(x), -1)
    pairs = masks[:, :, None] * masks[:, None]
    for _ in range(_NEWTON_STEPS):
        risk = expit(weights @ x.T)
        information = ((risk * (1 - risk)) @ products).reshape(-1, size, size) * pairs + np.eye(size)
        weights += np.linalg.solve(information, (((y - risk) @ x - weights) * masks)[..., None])[..., 0]
    return weights
