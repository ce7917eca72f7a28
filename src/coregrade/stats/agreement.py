"""Agreement from confusion matrices, whose rows are the truth. Leading axes, such as resamples, are kept."""

from typing import Literal

import numpy as np

from coregrade.arrays import Array


def confusion(truth: Array, called: Array, classes: int, weights: Array | None = None) -> Array:
    return np.bincount(truth * classes + called, weights, minlength=classes**2).reshape(classes, classes)


def kappa(counts: Array, weights: Literal["linear", "quadratic"]) -> Array:
    """Cohen's weighted kappa. With two classes, either weighting gives the plain one."""
    steps = np.arange(counts.shape[-1])
    penalty = np.abs(steps[:, None] - steps) ** (1 if weights == "linear" else 2)
    by_chance = counts.sum(-1, keepdims=True) * counts.sum(-2, keepdims=True)
    return 1 - ratio((penalty * counts).sum((-2, -1)) * counts.sum((-2, -1)), (penalty * by_chance).sum((-2, -1)))


def accuracy(counts: Array) -> Array:
    return ratio(np.trace(counts, axis1=-2, axis2=-1), counts.sum((-2, -1)))


def two_by_two(counts: Array, negative: list[int], positive: list[int]) -> Array:
    """Merge classes into two. Cases that either side puts in neither are left out."""
    merge = np.array([np.isin(np.arange(counts.shape[-1]), side) for side in (negative, positive)], float)
    return np.asarray(merge @ counts @ merge.T)


def predictive_values(table: Array) -> dict[str, Array]:
    """Of a two-by-two table, with the second class as the positive one."""
    truth, called = table.sum(-1), table.sum(-2)
    return {
        "sensitivity": ratio(table[..., 1, 1], truth[..., 1]),
        "specificity": ratio(table[..., 0, 0], truth[..., 0]),
        "ppv": ratio(table[..., 1, 1], called[..., 1]),
        "npv": ratio(table[..., 0, 0], called[..., 0]),
    }


def ratio(part: Array, whole: Array) -> Array:
    """NaN where `whole` is 0."""
    return np.asarray(part / np.where(whole == 0, np.nan, whole))
