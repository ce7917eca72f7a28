"""What every regression model shares: its checked design, and its ratios."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.stats import norm

from coregrade.arrays import Array
from coregrade.errors import FitError

FEW_EVENTS_PER_VARIABLE = 10
Z95 = float(norm.ppf(0.975))
_RUNAWAY_ERROR = 20
"""A coefficient that is heading for infinity has a standard error far above this, per standard deviation."""


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    label: str
    unit: str
    """What one unit of it is, or its reference level."""
    variable: str = ""
    level: str | None = None


@dataclass(frozen=True, slots=True)
class Ratio:
    term: Term
    value: float
    lower: float
    upper: float
    p: float


@dataclass(frozen=True)
class Design:
    terms: Sequence[Term]
    x: Array

    def __post_init__(self) -> None:
        if len(self.x) <= len(self.terms) + 1:
            raise FitError(f"Only {len(self.x)} patients have a value for each of {self.named()}.")
        for term, column in zip(self.terms, self.x.T, strict=True):
            if np.ptp(column) <= 1e-12 * np.abs(column).max():
                raise FitError(
                    f"{term.name} is the same for all {len(self.x)} patients, so it has no effect to estimate."
                )
        remainders = np.abs(np.diag(np.linalg.qr(self.standardised, mode="r"))) / np.sqrt(len(self.x))
        if (remainders < 1e-6).any():
            term = self.terms[int((remainders < 1e-6).argmax())]
            raise FitError(f"{term.name} follows from the model's other covariates. Leave one of them out.")

    @property
    def scale(self) -> Array:
        return np.asarray(self.x.std(0))

    @property
    def standardised(self) -> Array:
        """Models are fitted to this, so that no unit is too large or too small for them."""
        return np.asarray((self.x - self.x.mean(0)) / self.scale)

    def named(self, chosen: Array | None = None) -> str:
        """The chosen terms, or if there are none, all."""
        is_named = chosen if chosen is not None and chosen.any() else [True] * len(self.terms)
        return ", ".join(term.name for term, wanted in zip(self.terms, is_named, strict=True) if wanted)

    def ratios(self, coefficients: Array, limits: Array, p: Array) -> list[Ratio]:
        """From estimates on the standardised scale."""
        with np.errstate(over="ignore"):
            values = np.exp(np.column_stack([coefficients, limits]) / self.scale[:, None])
        if (unusable := ~(np.isfinite(values).all(1) & (values > 0).all(1) & np.isfinite(p))).any():
            raise FitError(f"The fit gave no usable estimate for {self.named(unusable)}. Rescale it, or leave it out.")
        return [Ratio(term, *row) for term, row in zip(self.terms, np.column_stack([values, p]).tolist(), strict=True)]

    def wald_ratios(self, coefficients: Array, errors: Array) -> list[Ratio]:
        limits = coefficients[:, None] + np.outer(errors, [-Z95, Z95])
        return self.ratios(coefficients, limits, 2 * norm.sf(np.abs(coefficients / errors)))


@dataclass(frozen=True)
class Fit:
    method: str
    n: int
    events: int
    """For a model of classes, the patients outside the largest one."""
    ratios: list[Ratio]
    concordance: float | None = None
    hazards_p: Sequence[float] | None = None
    """For each term, the test that its hazards are proportional."""
    warnings: list[str] = field(default_factory=list)

    @property
    def events_per_variable(self) -> float:
        return min(self.events, self.n - self.events if "Cox" not in self.method else self.events) / len(self.ratios)

    @property
    def has_few_events(self) -> bool:
        return self.events_per_variable < FEW_EVENTS_PER_VARIABLE


def runaway(errors: Array) -> Array:
    return np.asarray(~(errors < _RUNAWAY_ERROR))


def separation_warning(names: str) -> str:
    return f"The ordinary fit doesn't converge, since {names} separates the outcomes. These are Firth's estimates."
