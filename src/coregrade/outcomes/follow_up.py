"""Each patient's time and event: from the clinic's own columns, or from a table of PSA values."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import pandas as pd

from coregrade.clinical.recurrence import Definition, Ending, outcome
from coregrade.errors import InputError
from coregrade.outcomes.cohort import Cohort, Variable
from coregrade.outcomes.sheet import Sheet, read_sheet
from coregrade.outcomes.spec import Source
from coregrade.outcomes.values import DAYS_PER_MONTH
from coregrade.outcomes.variables import CLINIC, PSA_SERIES
from coregrade.tables.reader import Row


def add_recurrence(cohort: Cohort, table: Path | pd.DataFrame, source: Source, rule: Definition) -> None:
    if cohort.has("time") or cohort.has("event"):
        raise InputError("The study has both a time or event column and a PSA table. Use only one of them.")
    sheet = read_sheet(table, source, PSA_SERIES, ["patient", "psa"])
    if not ("after" in sheet.readers or ("date" in sheet.readers and cohort.has("surgery_date"))):
        raise InputError("PSA values need a date, with a surgery_date in the patients' table, or a time after surgery.")
    for reason, patients in sheet.left_out.items():
        cohort.note(f"A PSA row was left out. {reason}", patients)
    rows: dict[str, list[Row]] = defaultdict(list)
    for row in sheet.rows:
        rows[sheet.who(row).casefold()].append(row)

    outcomes, problems = {}, {}
    for patient, facts in cohort.frame.to_dict("index").items():
        try:
            series = _series(cohort, str(patient), facts, sheet, rows.pop(str(patient).casefold(), []), rule)
            outcomes[patient] = outcome(series, _salvage_day(facts), rule)
        except _Unusable as problem:
            problems[str(patient)] = str(problem)
            continue
        if outcomes[patient].days is None:
            problems[str(patient)] = f"The patient has {outcomes[patient].ending}"
    known = {patient.casefold() for patients in cohort.left_out.values() for patient in patients}
    cohort.note(
        "Has PSA values, but is not in the patients' table",
        (sheet.who(own[0]) for key, own in rows.items() if key not in known),
    )
    cohort.leave_out(problems)
    kept = [outcomes[patient] for patient in cohort.frame.index]
    cohort.add("time", [(one.days or 0) / DAYS_PER_MONTH for one in kept], CLINIC["time"])
    cohort.add("event", [one.is_event for one in kept], CLINIC["event"])
    cohort.add("ending", [str(one.ending) for one in kept], Variable("Follow-up ended with", "category"))
    cohort.note(
        "The last PSA is high, but unconfirmed", cohort.frame.index[cohort.frame["ending"] == Ending.UNCONFIRMED]
    )


def require_follow_up(cohort: Cohort, time: str = "time", event: str = "event") -> None:
    """`time` and `event` are what the user calls them."""
    for name, title in (("time", time), ("event", event)):
        if name not in cohort.frame:
            raise InputError(f"The study has no {name}. Map its column, or give a table of PSA values.")
        cohort.leave_out(dict.fromkeys(cohort.frame.index[cohort.frame[name].isna()], f"{title} is missing"))
    if not cohort.frame["event"].any():
        raise InputError(
            f"{event} shows no event in any of the {len(cohort.frame)} patients, so there is nothing to fit."
        )


class _Unusable(Exception):
    """Why a patient's follow-up can't be worked out."""


def _series(
    cohort: Cohort, patient: str, facts: Any, sheet: Sheet, rows: list[Row], rule: Definition
) -> list[tuple[float, float]]:
    by_day: dict[float, float] = {}
    for row in rows:
        psa, day = sheet.readers["psa"].read(row, "number"), _day(sheet, row, facts)
        if psa and psa.value < 0:
            raise row.error("the PSA is negative.")
        is_open = psa and psa.bound == (
            "<" if psa.value > rule.threshold else ">" if psa.value < rule.threshold else None
        )
        if psa is None or day is None or is_open:
            cohort.note("A PSA was ignored: it has no value or date, or its limit may be on either side", [patient])
            continue
        value = 0 if psa.bound == "<" else psa.value
        if day >= rule.ignore_days and (by_day.get(day, value) >= rule.threshold) != (value >= rule.threshold):
            raise _Unusable("Two PSA values of one day contradict each other")
        by_day[day] = max(value, by_day.get(day, 0))
    return list(by_day.items())


def _day(sheet: Sheet, row: Row, facts: Any) -> float | None:
    if "after" in sheet.readers:
        months = sheet.readers["after"].read(row, "duration")
        return None if months is None else round(float(months) * DAYS_PER_MONTH, 6)
    if facts["surgery_date"] is None:
        raise _Unusable("The surgery date is missing")
    day = sheet.readers["date"].read(row, "date")
    return None if day is None else float((day - facts["surgery_date"]).days)


def _salvage_day(facts: Any) -> float | None:
    if facts.get("salvage_date"):
        if not facts.get("surgery_date"):
            raise _Unusable("The surgery date is missing")
        day = float((facts["salvage_date"] - facts["surgery_date"]).days)
    elif pd.notna(facts.get("salvage_time")):
        day = facts["salvage_time"] * DAYS_PER_MONTH
    else:
        return None
    if day <= 0:
        raise _Unusable("Salvage treatment is dated before surgery")
    return day
