"""How well a score separates two classes."""

import math

from sklearn.metrics import roc_auc_score

from coregrade.arrays import Array


def auc(positive: Array, score: Array, weights: Array) -> float:
    """The area under the ROC curve, or NaN unless both classes have weight."""
    if not (weights[positive].any() and weights[~positive].any()):
        return math.nan
    return float(roc_auc_score(positive, score, sample_weight=weights))
