"""How well a score separates two classes."""

from collections.abc import Callable

import numpy as np

from coregrade.arrays import Array
from coregrade.stats.agreement import ratio


def weighted_auc(positive: Array, score: Array) -> Callable[[Array], Array]:
    """The area under the ROC curve as a function of row weights, so that resamples share one sort."""
    rank = np.unique(score, return_inverse=True)[1]

    def auc(weights: Array) -> Array:
        hits, others = (np.bincount(rank, weights * side) for side in (positive, ~positive))
        return ratio(hits @ (others.cumsum() - others / 2), hits.sum() * others.sum())

    return auc
