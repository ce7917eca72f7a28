"""The sections on time to the event that need no model: curves, concordance and cut-points."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass

import pandas as pd

from coregrade.errors import FitError
from coregrade.outcomes import figures
from coregrade.outcomes.cohort import Cohort, level_text
from coregrade.pages.document import Figure, Section, Table, number_text, p_text
from coregrade.stats.bootstrap import Estimate
from coregrade.stats.survival import Curve, best_cutpoint, compare_concordance, log_rank

LANDMARK_MONTHS = (12, 36, 60)


@dataclass(frozen=True, slots=True)
class Split:
    """One figure: a curve for each value of a variable."""

    name: str
    title: str
    variable: str | None = None
    """None for one curve of everyone."""
    also_known: Sequence[str] = ()
    names: Mapping[str, str] | None = None
    """What to call each value."""


def curves_section(cohort: Cohort, splits: Sequence[Split], text: str = "") -> Section:
    drawn, rows, shown = [], [], []
    horizon = max(cohort.frame["time"].max(), 1e-9)
    for split in splits:
        patients = cohort.complete([*filter(None, [split.variable]), *split.also_known])
        if patients.empty:
            continue
        groups = patients[split.variable] if split.variable else pd.Series("All", patients.index)
        time, event = patients["time"].to_numpy(), patients["event"].to_numpy(bool)
        curves = {
            (split.names or {}).get(level_text(level), level_text(level)): Curve.of(time[own], event[own])
            for level in sorted(set(groups))
            for own in [(groups == level).to_numpy()]
        }
        test = log_rank(time, event, groups.map(level_text).to_numpy())
        drawn.append(
            Figure(f"km-{split.name}", f"{split.title}.", figures.kaplan_meier(split.title, curves, test, horizon))
        )
        for number, (group, curve) in enumerate(curves.items()):
            estimates = {"median": curve.median} | {f"free_at_{month}": curve.at(month) for month in LANDMARK_MONTHS}
            counts = {"group": group, "n": len(curve.follow_up), "events": curve.events}
            numbers = {
                f"{name}_{part}".removesuffix("_value"): value
                for name, one in estimates.items()
                for part, value in asdict(one).items()
            }
            numbers |= {f"at_risk_at_{month}": curve.at_risk(month) for month in LANDMARK_MONTHS}
            numbers |= {f"log_rank_{name}": value for name, value in (asdict(test) if test else {}).items()}
            rows.append({"figure": split.name, **counts, **numbers})
            shown.append(
                {"": "" if number else split.title, "Group": group, "Events / n": f"{curve.events} / {counts['n']}"}
                | {"Median months": _months(curve.median)}
                | {f"Free at {month} months": _percent(curve.at(month)) for month in LANDMARK_MONTHS}
                | {"Log-rank p": "" if number or not test else p_text(test.p)}
            )
    return Section(
        "Kaplan–Meier curves",
        text,
        figures=drawn,
        tables=[Table("kaplan-meier", "With 95% intervals. NR is not reached", rows, shown)],
    )


def concordance_section(cohort: Cohort) -> Iterator[Section]:
    if not cohort.has("ai_grade", "pathologist_grade"):
        return
    rows, title = cohort.complete(["ai_grade", "pathologist_grade"]), "AI against pathologist"
    try:
        if rows.empty:
            raise FitError("No patient has both grades.")
        grades = (rows[name].to_numpy() for name in ("ai_grade", "pathologist_grade"))
        both = compare_concordance(*grades, rows["time"].to_numpy(), rows["event"].to_numpy(bool))  # type: ignore[call-arg]
    except FitError as error:
        yield Section(title, warnings=[str(error)])
        return
    estimates = {"AI": both.first, "Pathologist, unaided": both.second, "Difference": both.difference}
    table = [
        {"grade": name, **asdict(one), "p": both.p if one is both.difference else None}
        for name, one in estimates.items()
    ]
    shown = [
        {"Grade": name, "C (95% CI)": one.in_full(), "p": p_text(both.p) if one is both.difference else ""}
        for name, one in estimates.items()
    ]
    text = f"How well each grade group orders the same {len(rows):,} patients by their time to the event."
    yield Section(title, text, tables=[Table("concordance", "Harrell's concordance index", table, shown)])


def cutpoints_section(cohort: Cohort, names: Sequence[str]) -> Iterator[Section]:
    rows, shown, failures = [], [], []
    for name in names:
        patients, variable = cohort.complete([name]), cohort.variable(name)
        try:
            if variable.kind not in {"number", "grade", "duration"} or patients.empty:
                raise FitError(f"{name} has no numbers to cut.")
            cut = best_cutpoint(
                patients[name].to_numpy(), patients["time"].to_numpy(), patients["event"].to_numpy(), name
            )
        except FitError as error:
            failures.append(str(error))
            continue
        rows.append({"variable": name, "n": len(patients), **asdict(cut)})
        shown.append(
            {
                "Variable": variable.label,
                "Low group": f"{cut.value:.4g} or less",
                "Low / n": f"{cut.n_low} / {len(patients)}",
            }
            | {
                "Statistic": number_text(cut.statistic),
                "Corrected p": p_text(min(cut.p_lausen_1992, cut.p_lausen_1994)),
            }
        )
    if names:
        text = "The p-value allows for the search. The cut-point itself needs validating on other patients."
        yield Section(
            "Cut-points", text, failures, tables=[Table("cutpoints", "The best split of each variable", rows, shown)]
        )


def _months(median: Estimate) -> str:
    value, lower, upper = ("NR" if part is None else f"{part:.1f}" for part in asdict(median).values())
    return "NR" if median.value is None else f"{value} ({lower}–{upper})"


def _percent(free: Estimate) -> str:
    if free.value is None:
        return "–"
    return f"{free.value:.0%}" + (f" ({free.lower:.0%}–{free.upper:.0%})" if 0 < free.value < 1 else "")
