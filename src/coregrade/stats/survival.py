"""Kaplan–Meier curves, the log-rank test, cut-points, and two grades' concordance on the same patients."""

from dataclasses import dataclass

import numpy as np
from lifelines import KaplanMeierFitter
from lifelines.statistics import multivariate_logrank_test
from scipy.stats import norm, rankdata

from coregrade.arrays import Array
from coregrade.errors import FitError
from coregrade.stats.bootstrap import Estimate
from coregrade.stats.models import Z95

_SMALLEST_SHARE = 0.1


@dataclass(frozen=True)
class Curve:
    """Steps from time 0, with log-log limits. As in R, there are none once the curve reaches 0."""

    follow_up: Array
    events: int
    times: Array
    survival: Array
    lower: Array
    upper: Array

    @classmethod
    def of(cls, time: Array, event: Array) -> "Curve":
        fitted = KaplanMeierFitter().fit(time, event)
        survival = fitted.survival_function_.to_numpy()[:, 0]
        lower, upper = np.where(survival > 0, fitted.confidence_interval_.to_numpy().T, np.nan)
        return cls(time, int(event.sum()), fitted.timeline, survival, lower, upper)

    def at_risk(self, time: float) -> int:
        return int((self.follow_up >= time).sum())

    def at(self, time: float) -> Estimate:
        """None past the last follow-up."""
        step = np.searchsorted(self.times, time, side="right") - 1
        if self.survival[step] == 0:
            return Estimate(0.0)
        values = (float(line[step]) for line in (self.survival, self.lower, self.upper))
        return Estimate(*values) if time <= self.times[-1] else Estimate(None)

    @property
    def median(self) -> Estimate:
        """Each is None if it isn't reached."""
        return Estimate(*map(self._halfway, (self.survival, self.lower, self.upper)))

    def _halfway(self, line: Array) -> float | None:
        """As in R, a step that lies exactly at a half gives its middle."""
        reached, passed = (self.times[line < 0.5 + margin] for margin in (1e-9, -1e-9))
        return float(reached[0] + (passed[0] if len(passed) else self.times[-1])) / 2 if len(reached) else None


@dataclass(frozen=True, slots=True)
class LogRank:
    chi_squared: float
    df: int
    p: float


def log_rank(time: Array, event: Array, groups: Array) -> LogRank | None:
    if len(np.unique(groups)) < 2 or not event.any():
        return None
    test = multivariate_logrank_test(time, groups, event)
    return LogRank(float(test.test_statistic), int(test.degrees_of_freedom), float(test.p_value))


@dataclass(frozen=True, slots=True)
class Cutpoint:
    value: float
    """The low group is at or below this."""
    n_low: int
    statistic: float
    p_lausen_1992: float
    p_lausen_1994: float


def best_cutpoint(values: Array, time: Array, event: Array, name: str) -> Cutpoint:
    """The maximally selected log-rank statistic, as R's maxstat gives it, with p corrected for the search."""
    n, by_time, rank = len(time), np.argsort(time), rankdata(time, "max").astype(int)
    scores = event - np.cumsum((event / (n - rank + 1))[by_time])[rank - 1]
    cuts, counts = np.unique(values, return_counts=True)
    low = counts.cumsum()
    allowed = (low >= max(1, np.floor(n * _SMALLEST_SHARE))) & (low <= np.floor(n * (1 - _SMALLEST_SHARE)))
    if not allowed.any() or not scores.any():
        raise FitError(f"{name} has no cut-point with events, and with a tenth of the patients on each side.")
    cuts, low = cuts[allowed], low[allowed]
    sums = np.cumsum(scores[np.argsort(values)])[low - 1]
    statistics = np.abs(sums - low * scores.mean()) / np.sqrt(low * (n - low) / (n - 1) * scores.var())
    b, best = statistics.max(), statistics.argmax()
    steps = np.sqrt(1 - low[:-1] * (n - low[1:]) / ((n - low[:-1]) * low[1:]))
    lausen_1994 = 2 * norm.sf(b) + (np.exp(-(b**2) / 2) / np.pi * (steps - (b**2 / 4 - 1) * steps**3 / 6)).sum()
    lausen_1992 = norm.pdf(b) * (4 / b + (b - 1 / b) * 2 * np.log(1 / _SMALLEST_SHARE - 1)) if b > 1 else 1
    return Cutpoint(float(cuts[best]), int(low[best]), float(b), min(float(lausen_1992), 1), min(float(lausen_1994), 1))


@dataclass(frozen=True, slots=True)
class Comparison:
    first: Estimate
    second: Estimate
    difference: Estimate
    p: float


def compare_concordance(first: Array, second: Array, time: Array, event: Array) -> Comparison:
    """Harrell's C of two scores with few levels. Variances are the infinitesimal jackknife's, as in R."""
    (c1, influence1), (c2, influence2) = (_concordance(score, time, event) for score in (first, second))

    def estimate(value: float, influence: Array) -> Estimate:
        margin = Z95 * float(np.linalg.norm(influence))
        return Estimate(value, value - margin, value + margin)

    error = np.linalg.norm(influence1 - influence2)
    p = float(2 * norm.sf(abs(c1 - c2) / error)) if error > 1e-12 else 1.0
    return Comparison(estimate(c1, influence1), estimate(c2, influence2), estimate(c1 - c2, influence1 - influence2), p)


def _concordance(score: Array, time: Array, event: Array) -> tuple[float, Array]:
    """The index, and each patient's influence on it. A censoring outlives an event at the same time."""
    level = np.unique(score, return_inverse=True)[1]
    step = np.unique(2 * rankdata(time, "dense") + ~event, return_inverse=True)[1]
    everyone, events = np.zeros((2, step.max() + 1, level.max() + 1))
    np.add.at(everyone, (step, level), 1)
    np.add.at(events, (step, level), event)
    outlived_by = (everyone.sum(0) - everyone.cumsum(0))[step] * event[:, None]
    outlived = (events.cumsum(0) - events)[step]
    credit = (np.sign(level[:, None] - np.arange(level.max() + 1)) + 1) / 2
    agreeing, pairs = (outlived_by * credit + outlived * (1 - credit)).sum(1), (outlived_by + outlived).sum(1)
    if not pairs.any():
        raise FitError("No event comes before another patient's follow-up ends, so there is no concordance.")
    index = agreeing.sum() / pairs.sum()
    return float(index), (agreeing - index * pairs) / (pairs.sum() / 2)
