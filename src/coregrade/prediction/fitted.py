"""Fitted models, as functions from rows to each class's risk."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from coregrade.arrays import Array


@dataclass(frozen=True)
class Scaled:
    """Columns that vary among the training rows, with their means and deviations there."""

    columns: Array
    mean: Array
    deviation: Array

    @classmethod
    def of(cls, x: Array, columns: Array) -> "Scaled":
        columns = columns[np.ptp(x[:, columns], axis=0) > 0]
        return cls(columns, x[:, columns].mean(0), x[:, columns].std(0))

    def __call__(self, x: Array) -> Array:
        return np.asarray((x[:, self.columns] - self.mean) / self.deviation)


@dataclass(frozen=True)
class Linear:
    """A weighted sum of columns, in their own units."""

    columns: Array
    weights: Array
    intercept: float

    @classmethod
    def of(cls, scaled: Scaled, weights: Array, intercept: float) -> "Linear":
        own, used = weights / scaled.deviation, weights != 0
        return cls(scaled.columns[used], own[used], intercept - float(own @ scaled.mean))

    def __call__(self, x: Array) -> Array:
        return np.asarray(x[:, self.columns] @ self.weights + self.intercept)


@dataclass(frozen=True)
class Logistic:
    odds: Linear
    signature: Linear | None = None
    """Its score is one more column, after the last."""
    fitted_to: Array | None = None
    """The training values of the columns of `odds`."""

    def __call__(self, x: Array) -> Array:
        risk = expit(self.odds(np.column_stack([x, self.signature(x)]) if self.signature else x))
        return np.column_stack([1 - risk, risk])


@dataclass(frozen=True)
class Learned:
    scaled: Scaled
    estimator: Any
    classes: int

    def __call__(self, x: Array) -> Array:
        """A class that training lacked has a probability of 0."""
        risks = np.zeros((len(x), self.classes))
        risks[:, self.estimator.classes_] = self.estimator.predict_proba(self.scaled(x))
        return risks
