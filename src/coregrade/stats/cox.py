"""Cox models, with Firth's correction where events are few or separated."""

import warnings
from dataclasses import replace

import numpy as np
import pandas as pd
from firthmodels import FirthCoxPH
from lifelines import CoxPHFitter
from lifelines.exceptions import ConvergenceError
from lifelines.statistics import proportional_hazard_test
from lifelines.utils import concordance_index

from coregrade.arrays import Array
from coregrade.errors import FitError
from coregrade.stats.models import Design, Fit, runaway, separation_warning

_PRECISION = {"precision": 1e-14, "r_precision": 1e-17, "max_steps": 60, "step_size": 1.0}


def fit_cox(design: Design, time: Array, event: Array) -> list[Fit]:
    """The ordinary fit, and after it Firth's if events are few. Under separation there is only Firth's."""
    if not event.any():
        raise FitError(f"There is no event among the {len(event)} patients with a value for {design.named()}.")
    table = pd.DataFrame(design.standardised).rename(columns=lambda n: f"x{n}").assign(time=time, event=event)
    with warnings.catch_warnings(record=True) as caught, np.errstate(all="ignore"):
        warnings.simplefilter("always")
        try:
            model = CoxPHFitter().fit(table, "time", "event", fit_options=_PRECISION)
            diverging = runaway(model.standard_errors_.to_numpy())
        except ConvergenceError:
            diverging = np.ones(len(design.terms), bool)
        if diverging.any() or any("failed to converge" in str(one.message) for one in caught):
            return [replace(_firth(design, time, event), warnings=[separation_warning(design.named(diverging))])]
        hazards = proportional_hazard_test(model, table, time_transform="km").p_value
    ratios = design.wald_ratios(model.params_.to_numpy(), model.standard_errors_.to_numpy())
    concordance = _concordance(design, model.params_.to_numpy(), time, event)
    doubts = [
        f"The hazards of {one.term.name} may not be proportional."
        for one, p in zip(ratios, hazards, strict=True)
        if p < 0.05
    ]
    fit = Fit("Cox", len(time), int(event.sum()), ratios, concordance, list(map(float, hazards)), doubts)
    try:
        return [fit, _firth(design, time, event)] if fit.has_few_events else [fit]
    except FitError as error:
        return [replace(fit, warnings=[*doubts, str(error)])]


def _firth(design: Design, time: Array, event: Array) -> Fit:
    failure = FitError(f"Firth's Cox model of {design.named()} doesn't converge.")
    with warnings.catch_warnings(action="ignore"):
        try:
            model = FirthCoxPH(backend="numpy", max_iter=200, max_halfstep=25).fit(design.standardised, (event, time))
            limits, p = model.conf_int(method="pl", max_iter=200), model.lrt().lrt_pvalues_
        except (ValueError, np.linalg.LinAlgError) as error:
            raise failure from error
    if not model.converged_:
        raise failure
    ratios = design.ratios(model.coef_, limits, p)
    return Fit("Firth's Cox", len(time), int(event.sum()), ratios, _concordance(design, model.coef_, time, event))


def _concordance(design: Design, coefficients: Array, time: Array, event: Array) -> float | None:
    try:  # Rounding keeps patients with the same covariates tied.
        return float(concordance_index(time, -(design.standardised @ coefficients).round(10), event))
    except ZeroDivisionError:
        return None
