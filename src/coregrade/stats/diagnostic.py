"""How good predicted risks are: DeLong's AUC, calibration, IDI, thresholds and net benefit.

Risks are shaped (rounds, patients). A figure is the mean over the rounds, and NaN is a patient who wasn't in one.
"""

import warnings
from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit
from scipy.stats import binomtest, norm, rankdata

from coregrade.arrays import Array
from coregrade.stats.bootstrap import Estimate
from coregrade.stats.models import Z95


def auc(outcome: Array, risks: Array) -> Estimate:
    return _estimate(*_placements(outcome, risks), limits=(0, 1))


def auc_difference(outcome: Array, first: Array, second: Array) -> tuple[Estimate, float]:
    """With the p of DeLong's paired test."""
    return _tested(
        *(one - other for one, other in zip(_placements(outcome, first), _placements(outcome, second), strict=True))
    )


def idi(outcome: Array, first: Array, second: Array) -> tuple[Estimate, float]:
    """How much further apart `first` puts the mean risks of events and others."""
    gain = mean_risk(first - second)
    events, others = (gain[side & ~np.isnan(gain)] for side in (outcome, ~outcome))
    return _tested(events - others.mean(), others)


def brier(outcome: Array, risks: Array) -> float:
    return float(np.nanmean((risks - outcome) ** 2))


def calibration(outcome: Array, risks: Array) -> tuple[float | None, float | None]:
    """The intercept with the slope held at 1, and the slope. A perfect model has 0 and 1."""
    known = ~np.isnan(risks)
    y, odds = np.broadcast_to(outcome, risks.shape)[known], logit(risks[known].clip(1e-6, 1 - 1e-6))
    ones = np.ones((len(y), 1))
    return _last_coefficient(ones, y, odds), _last_coefficient(np.column_stack([ones, odds]), y, 0)


def net_benefit(outcome: Array, risks: Array, thresholds: Array) -> Array:
    known = ~np.isnan(risks)
    y, values = np.broadcast_to(outcome, risks.shape)[known], risks[known]
    return np.array([np.mean((values >= cut) * np.where(y, 1, -cut / (1 - cut))) for cut in thresholds])


def threshold_table(outcome: Array, risk: Array, thresholds: Sequence[float]) -> list[dict[str, Estimate]]:
    """For one risk a patient, with Clopper and Pearson's intervals."""
    y, risk = outcome[~np.isnan(risk)], risk[~np.isnan(risk)]
    return [
        {
            "sensitivity": exact_share(called[y]),
            "specificity": exact_share(~called[~y]),
            "ppv": exact_share(y[called]),
            "npv": exact_share(~y[~called]),
        }
        for called in (risk >= cut for cut in thresholds)
    ]


def exact_share(hits: Array) -> Estimate:
    return (
        Estimate(float(hits.mean()), *binomtest(int(hits.sum()), len(hits)).proportion_ci())
        if len(hits)
        else Estimate(None)
    )


def mean_risk(risks: Array) -> Array:
    with warnings.catch_warnings(action="ignore"):  # A patient who was in no round stays NaN.
        return np.asarray(np.nanmean(risks, 0))


def _placements(outcome: Array, risks: Array) -> tuple[Array, Array]:
    """For each event, the share of others below it; and for each other, the share of events above."""
    placed = np.full(risks.shape, np.nan)
    for own, risk in zip(placed, risks, strict=True):
        known = ~np.isnan(risk)
        ranks, events, others = np.zeros(len(risk)), known & outcome, known & ~outcome
        if events.any() and others.any():
            ranks[known] = rankdata(risk[known])
            own[events] = (ranks[events] - rankdata(risk[events])) / others.sum()
            own[others] = 1 - (ranks[others] - rankdata(risk[others])) / events.sum()
    mean = mean_risk(placed)
    return mean[outcome & ~np.isnan(mean)], mean[~outcome & ~np.isnan(mean)]


def _estimate(events: Array, others: Array, limits: tuple[float, float] = (-np.inf, np.inf)) -> Estimate:
    if min(len(events), len(others)) < 2:
        return Estimate(None)
    margin = Z95 * np.sqrt(events.var(ddof=1) / len(events) + others.var(ddof=1) / len(others))
    return Estimate(*np.clip(events.mean() + np.array([0, -margin, margin]), *limits).tolist())


def _tested(events: Array, others: Array) -> tuple[Estimate, float]:
    found = _estimate(events, others)
    if found.value is None or found.upper is None or found.upper - found.value < 1e-12:
        return found, 1.0
    return found, float(2 * norm.sf(abs(found.value) * Z95 / (found.upper - found.value)))


def _last_coefficient(x: Array, y: Array, offset: Array | float) -> float | None:
    """Of a logistic model with one or two terms, or None if it has no finite fit."""
    coefficients = np.zeros(x.shape[1])
    for _ in range(60):
        risk = expit(x @ coefficients + offset)
        if np.linalg.cond(information := x.T * (risk * (1 - risk)) @ x) > 1e10:
            return None
        coefficients += (step := np.linalg.solve(information, x.T @ (y - risk))).clip(-1, 1)
        if np.abs(step).max() < 1e-8:
            return float(coefficients[-1])
    return None
