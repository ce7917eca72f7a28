"""Intervals from resampling whole patients, since one patient's slides aren't independent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from coregrade.arrays import Array

RESAMPLES = 1000


@dataclass(frozen=True, slots=True)
class Estimate:
    """A figure with its 95% percentile interval. None is a figure that the data can't give."""

    value: float | None
    lower: float | None = None
    upper: float | None = None

    @classmethod
    def of(cls, values: Array) -> "Estimate":
        """From the output of `resampled`. Resamples that lack a class, and so give NaN, are left out."""
        if np.isnan(values[0]):
            return cls(None)
        return cls(float(values[0]), *np.nanpercentile(values[1:], [2.5, 97.5]).tolist())

    def in_full(self) -> str:
        """For a figure that may be negative, where a dash between the limits would mislead."""
        return "–" if self.value is None else f"{self.value:.3f} ({self.lower:.3f} to {self.upper:.3f})"

    def __str__(self) -> str:
        return "–" if self.value is None else f"{self.value:.2f} ({self.lower:.2f}–{self.upper:.2f})"


def resampled(patients: Sequence[str], statistic: Callable[[Array], Array | float]) -> Array:
    """`statistic` of a weight for each row: first for the data as they are, and then for each resample."""
    names, patient_of_row = np.unique(patients, return_inverse=True)
    rng = np.random.default_rng(0)
    draws = (np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names)) for _ in range(RESAMPLES))
    return np.array([statistic(np.ones(len(patients))), *(statistic(draw[patient_of_row]) for draw in draws)])
