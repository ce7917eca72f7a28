"""Logistic and proportional-odds models."""

import warnings
from dataclasses import replace

import numpy as np
from firthmodels import FirthLogisticRegression, detect_separation

from coregrade.arrays import Array
from coregrade.errors import FitError
from coregrade.stats.models import Design, Fit, runaway, separation_warning


def fit_logistic(design: Design, outcome: Array, name: str, *, always_firth: bool = False) -> list[Fit]:
    """The ordinary fit, and after it Firth's if events are few. Under separation there is only Firth's."""
    if len(np.unique(outcome)) < 2:
        raise FitError(f"{name} is the same for all {len(outcome)} patients with a value for {design.named()}.")
    separation = detect_separation(design.standardised, outcome)
    if separation.separation:
        names = design.named(~np.asarray(separation.is_finite)[: len(design.terms)])
        return [replace(_fit(design, outcome, firth=True), warnings=[separation_warning(names)])]
    fit = _fit(design, outcome, firth=False)
    return [fit, _fit(design, outcome, firth=True)] if fit.has_few_events or always_firth else [fit]


def fit_firth(design: Design, outcome: Array) -> Fit:
    return _fit(design, outcome, firth=True)


def fit_proportional_odds(design: Design, outcome: Array, name: str) -> list[Fit]:
    """A ratio above 1 means higher classes."""
    from statsmodels.miscmodels.ordinal_model import OrderedModel

    classes, counts = np.unique(outcome, return_counts=True)
    if len(classes) < 2:
        raise FitError(f"{name} is the same for all {len(outcome)} patients with a value for {design.named()}.")
    with warnings.catch_warnings(action="ignore"):
        model = OrderedModel(np.searchsorted(classes, outcome), design.standardised, distr="logit")
        fitted = model.fit(method="bfgs", gtol=1e-7, maxiter=300, disp=False)
        errors = fitted.bse[: len(design.terms)]
    if runaway(errors).any() or not np.abs(fitted.mle_retvals["gopt"]).max() < 1e-5:
        raise FitError(
            f"The model of {name} doesn't converge: {design.named(runaway(errors))} may separate its classes."
        )
    ratios = design.wald_ratios(fitted.params[: len(design.terms)], errors)
    return [Fit("Proportional odds", len(outcome), len(outcome) - int(counts.max()), ratios)]


def _fit(design: Design, outcome: Array, *, firth: bool) -> Fit:
    """Limits are the profile likelihood's. p is Wald's, as in glm, or the likelihood ratio's, as in logistf."""
    terms = list(range(len(design.terms)))
    with warnings.catch_warnings(action="ignore"):
        model = FirthLogisticRegression("numpy", max_iter=200, gtol=1e-6, xtol=1e-6, penalty_weight=0.5 * firth)
        model.fit(design.standardised, outcome)
        if not model.converged_:
            raise FitError(
                f"The logistic model of {design.named()} doesn't converge. Some may be near copies of others."
            )
        limits = model.conf_int(method="pl", features=terms, max_iter=200, tol=1e-6)[terms]
        p = model.lrt(terms).lrt_pvalues_ if firth else model.pvalues_
    method = "Firth's logistic" if firth else "Logistic"
    return Fit(method, len(outcome), int(outcome.sum()), design.ratios(model.coef_, limits, p[terms]))
