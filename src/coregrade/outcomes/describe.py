"""The sections that say who is in a study."""

from collections.abc import Iterator

import pandas as pd

from coregrade.outcomes import figures
from coregrade.outcomes.cohort import MAX_LEVELS, Cohort, Variable, level_text
from coregrade.outcomes.variables import ADVERSE, CLINIC, READERS
from coregrade.pages.document import Figure, Section, Table, number_text
from coregrade.stats.survival import Curve

_NAMED = 8


def flow_section(cohort: Cohort) -> Section:
    exits = [f"{len(who):,}: {reason}" for reason, who in cohort.left_out.items()] or ["None was left out"]
    people = [
        {"patient": patient, "left_out": is_out, "reason": reason}
        for is_out, reasons in ((True, cohort.left_out), (False, cohort.listed))
        for reason, who in reasons.items()
        for patient in who
    ]
    frame = cohort.frame.reset_index()
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    return Section(
        "Patients",
        flow=[(f"Rows read: {cohort.rows_read:,}", exits), (f"Patients analysed: {len(cohort.frame):,}", [])],
        warnings=[f"{reason}: {_some(who)}." for reason, who in cohort.listed.items()],
        tables=[
            Table("listed", "Each patient who was left out or listed", people, []),
            Table("analysed", "The patients as they were analysed", rows, []),
        ],
    )


def cohort_section(cohort: Cohort) -> Section:
    """Call it before derived variables are added."""
    frame = cohort.frame
    rows = [("Patients", "", f"{len(frame):,}", "")]
    order = {name: place for place, name in enumerate(CLINIC)} | {"event": len(CLINIC) + 1, "ending": len(CLINIC) + 2}
    for name, variable in sorted(cohort.variables.items(), key=lambda item: order.get(item[0], len(CLINIC))):
        if cohort.has(name) and name != "time" and variable.kind not in {"date", "text"}:
            missing = str(frame[name].isna().sum() or "")
            rows += [
                ("", level, text, "") if number else (variable.label, level, text, missing)
                for number, (level, text) in enumerate(_summary(variable, frame[name].dropna()))
            ]
    if cohort.has("time", "event"):
        time, event = frame["time"], frame["event"].astype(bool)
        rows.append(("Months to the event", "Median (IQR)", _quartiles(time[event]), ""))
        rows.append(
            (
                "Months of follow-up",
                "Median, by reverse Kaplan–Meier",
                number_text(Curve.of(time.to_numpy(), ~event.to_numpy()).median.value),
                "",
            )
        )
    titles = ("Variable", "Level", "Value", "Missing")
    return Section(
        "Cohort", tables=[Table("cohort", "Characteristics", [dict(zip(titles, row, strict=True)) for row in rows])]
    )


def patterns_section(cohort: Cohort) -> Iterator[Section]:
    if not cohort.has("cancer_mm2"):
        return
    drawn = []
    if cohort.has("pathologist_grade"):
        split = {"pathologist_grade": ("Pathologist's grade group", {float(group): str(group) for group in range(6)})}
        drawn.append(
            Figure("patterns-by-grade", "By the pathologist's grade.", figures.pattern_boxes(cohort.frame, split), True)
        )
    if adverse := {name: (one.label, {0.0: "No", 1.0: "Yes"}) for name, one in ADVERSE.items() if cohort.has(name)}:
        drawn.append(
            Figure(
                "patterns-by-finding", "By the findings at surgery.", figures.pattern_boxes(cohort.frame, adverse), True
            )
        )
    if drawn:
        yield Section(
            "The AI's patterns", "Boxes span the quartiles, and whiskers 1.5 times that range.", figures=drawn
        )


def prostatectomy_section(cohort: Cohort) -> Iterator[Section]:
    tables, shifts = [], []
    for name in (name for name in READERS if cohort.has(name, "prostatectomy_grade")):
        rows = cohort.complete([name, "prostatectomy_grade", *same_patients(cohort, name)])
        biopsy, surgery = rows[name], rows["prostatectomy_grade"]
        counts = [
            {"Biopsy group": group}
            | {
                f"Prostatectomy {other}": int(((biopsy == group) & (surgery == other)).sum())
                for other in range(int(surgery.all()), 6)
            }
            for group in range(int(biopsy.all()), 6)
        ]
        tables.append(Table(f"{name.replace('_', '-')}-against-prostatectomy", READERS[name], counts))
        moves = {"Same": surgery == biopsy, "Upgraded": surgery > biopsy, "Downgraded": surgery < biopsy}
        shifts.append(
            {"Biopsy grade": READERS[name], "n": len(rows)}
            | {title: _count(moved.sum(), len(rows)) for title, moved in moves.items()}
        )
    if tables:
        yield Section(
            "Biopsy against prostatectomy", tables=[Table("grade-changes", "Changes at surgery", shifts), *tables]
        )


def same_patients(cohort: Cohort, name: str) -> list[str]:
    """The AI's grade and the unaided one are analysed on the patients who have both."""
    pair = ["ai_grade", "pathologist_grade"]
    return pair if name in pair and cohort.has(*pair) else []


def _summary(variable: Variable, values: "pd.Series[float]") -> Iterator[tuple[str, str]]:
    if variable.kind == "binary":
        yield "Yes", _count(values.sum(), len(values))
    elif variable.kind in {"number", "duration"}:
        yield "Median (IQR)", _quartiles(values)
        yield "Mean (SD)", f"{number_text(values.mean())} ({number_text(values.std() if len(values) > 1 else None)})"
    else:
        for level, count in sorted(values.value_counts().head(MAX_LEVELS).items()):
            yield level_text(level), _count(count, len(values))


def _quartiles(values: "pd.Series[float]") -> str:
    lower, median, upper = map(number_text, values.quantile([0.25, 0.5, 0.75]))
    return f"{median} ({lower}–{upper})"


def _count(part: float, whole: int) -> str:
    return f"{part:,.0f} ({part / max(whole, 1):.1%})"


def _some(patients: list[str]) -> str:
    unique = list(dict.fromkeys(patients))
    return ", ".join(unique[:_NAMED]) + (f" and {len(unique) - _NAMED:,} more" if unique[_NAMED:] else "")
