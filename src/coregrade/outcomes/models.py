"""Fit a study's models, and put them into a section."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from coregrade.errors import FitError
from coregrade.outcomes import figures
from coregrade.outcomes.cohort import Cohort
from coregrade.pages.document import Figure, Section, Table, p_text
from coregrade.stats.cox import fit_cox
from coregrade.stats.logistic import fit_logistic, fit_proportional_odds
from coregrade.stats.models import FEW_EVENTS_PER_VARIABLE, Fit, Ratio

_FOREST_ROWS = 60


@dataclass(frozen=True, slots=True)
class Plan:
    """One model to fit."""

    title: str
    covariates: Sequence[str]
    outcome: str | None = None
    """None for the time to the event."""
    also_known: Sequence[str] = ()
    """Variables that its patients must have too, so that models that are compared have the same patients."""
    only: Mapping[str, Sequence[str]] = field(default_factory=dict)
    always_firth: bool = False
    is_asked_for: bool = False
    """If it can't be fitted, the study stops. Otherwise its section says why it is missing."""


def fit(cohort: Cohort, plan: Plan) -> list[Fit]:
    outcome = [plan.outcome] if plan.outcome else ["time", "event"]
    rows = cohort.complete([*plan.covariates, *outcome, *plan.also_known], plan.only)
    design = cohort.design(plan.covariates, rows)
    if plan.outcome is None:
        return fit_cox(design, rows["time"].to_numpy(), rows["event"].to_numpy(bool))
    kind, values = cohort.variable(plan.outcome).kind, rows[plan.outcome]
    if kind == "grade":
        return fit_proportional_odds(design, values.to_numpy(), plan.outcome)
    if kind != "binary":
        raise FitError(f"{plan.outcome} must be yes or no to be an outcome. Give it at_least, or yes and no.")
    return fit_logistic(design, values.to_numpy(int), plan.outcome, always_firth=plan.always_firth)


def models_section(cohort: Cohort, name: str, title: str, text: str, plans: Iterable[Plan]) -> Section:
    fitted, failures = [], []
    for plan in plans:
        try:
            fitted += [(plan, one) for one in fit(cohort, plan)]
        except FitError as error:
            if plan.is_asked_for:
                raise FitError(f"The model {plan.title!r} can't be fitted. {error}") from error
            failures.append(f"Not fitted ({plan.title}): {error}")
    section = fits_section(name, title, text, fitted)
    section.warnings.extend(failures)
    return section


def fits_section(name: str, title: str, text: str, fitted: Sequence[tuple[Plan, Fit]]) -> Section:
    warnings = [f"{plan.title}: {warning}" for plan, one in fitted for warning in one.warnings]
    if few := dict.fromkeys(plan.title for plan, one in fitted if one.has_few_events):
        warnings.append(
            f"Under {FEW_EVENTS_PER_VARIABLE} events per variable, so estimates are unsteady: {'; '.join(few)}."
        )
    if not fitted:
        return Section(title, text, warnings)
    measure = "Odds ratio" if fitted[0][0].outcome else "Hazard ratio"
    each = [(plan, one, number, ratio) for plan, one in fitted for number, ratio in enumerate(one.ratios)]
    table = Table(name, f"{measure}s", [_row(*parts) for parts in each], [_shown(measure, *parts) for parts in each])
    first = {id(plan): (plan, one) for plan, one in reversed(fitted)}
    groups: dict[str, list[Ratio]] = {}
    for plan, one in reversed(first.values()):
        groups.setdefault(_title(plan, one), []).extend(one.ratios)
    shown = _first_rows(list(groups.items()))
    caption = f"{measure}s with 95% intervals.{' The table has the rest.' * (len(shown) < len(groups))}"
    return Section(
        title, text, warnings, [Figure(name, caption, figures.forest(shown, measure), is_wide=True)], [table]
    )


def _title(plan: Plan, one: Fit) -> str:
    return plan.title + (" (Firth)" if "Firth" in one.method else "")


def _first_rows(groups: list[tuple[str, list[Ratio]]]) -> list[tuple[str, list[Ratio]]]:
    while len(groups) > 1 and sum(len(ratios) + 1 for _, ratios in groups) > _FOREST_ROWS:
        groups.pop()
    return groups


def _row(plan: Plan, one: Fit, number: int, ratio: Ratio) -> dict[str, object]:
    row = {"model": plan.title, "method": one.method, "term": ratio.term.name, "label": ratio.term.label}
    numbers = {"ratio": ratio.value, "lower": ratio.lower, "upper": ratio.upper, "p": ratio.p}
    counts = {"n": one.n, "events": one.events, "events_per_variable": one.events_per_variable}
    checks = {
        "concordance": one.concordance,
        "proportional_hazards_p": one.hazards_p[number] if one.hazards_p else None,
    }
    return {**row, "unit": ratio.term.unit, **numbers, **counts, **({} if plan.outcome else checks)}


def _shown(measure: str, plan: Plan, one: Fit, number: int, ratio: Ratio) -> dict[str, object]:
    def once(cell: object) -> object:
        return "" if number else cell

    checks = {"C": once(one.concordance), "Proportional, p": p_text(one.hazards_p[number] if one.hazards_p else None)}
    return {
        "Model": once(_title(plan, one)),
        "Term": f"{ratio.term.label}, {ratio.term.unit}",
        f"{measure} (95% CI)": figures.ratio_text(ratio),
        "p": p_text(ratio.p),
        "Events / n": once(f"{one.events}\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}{one.n}"),
        "Events per variable": once(f"{one.events_per_variable:.1f}"),
        **({} if plan.outcome else checks),
    }
