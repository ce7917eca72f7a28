"""Label each patient's series of biopsies as rapid or slow progression."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from coregrade.clinical.progression import UNKNOWN, VISIT_GRACE_MONTHS, Count, Visit, course_of
from coregrade.errors import InputError
from coregrade.outcomes.cohort import Variable
from coregrade.outcomes.sessions import Grade
from coregrade.outcomes.sheet import RAGGED, Sheet, read_sheet
from coregrade.outcomes.spec import Source
from coregrade.outcomes.values import DAYS_PER_MONTH
from coregrade.outcomes.variables import BIOPSIES
from coregrade.tables.reader import Row

SERIES = {
    **{name: BIOPSIES[name] for name in ("patient", "session", "date")},
    "grade": Variable("Highest grade group", "grade"),
    "positive_cores": Variable("Positive cores", "number"),
    "group_2_cores": Variable("Cores of group 2", "number"),
    "baseline": Variable("Baseline visit", "binary"),
}
Grades = Callable[[list[str]], Mapping[str, tuple[str | None, Grade]]]
"""From patients to the patient and the grade of each session, by the session's name in folded case."""


def label_series(
    table: Path, source: Source, grades: Grades | None = None, grace: float = VISIT_GRACE_MONTHS
) -> Iterator[dict[str, Any]]:
    """With `grades`, a row that has no grade of its own takes its session's."""
    sheet = read_sheet(table, source, SERIES, ["patient", "date", "session" if grades else "grade"])
    if ragged := sheet.left_out.get(RAGGED):
        raise InputError(f"In {table.name}, a row of {ragged[0]} has more values than columns.")
    series = defaultdict(list)
    for row in sheet.rows:
        series[sheet.who(row).casefold()].append(_facts(sheet, row))
    patients = [biopsies[0]["patient"] for biopsies in series.values()]
    sessions = grades(patients) if grades else {}
    for patient, biopsies in zip(patients, series.values(), strict=True):
        course = course_of(_visits(biopsies, sessions), grace)
        words = {name: ("no", "yes")[value] for name, value in asdict(course).items() if isinstance(value, bool)}
        yield {"patient": patient} | asdict(course) | words


def _facts(sheet: Sheet, row: Row) -> dict[str, Any]:
    facts = sheet.facts(row, SERIES)
    if not (facts["patient"] and facts["date"]):
        raise row.error("a biopsy needs its patient and its date.")
    grade = facts.get("grade")
    positive, second = (_count(row, facts, name) for name in ("positive_cores", "group_2_cores"))
    if grade is not None:
        is_cancer_wrong = bool(positive[0]) if grade == 0 else not positive[1]
        is_second_wrong = bool(second[0]) if grade < 2 else grade == 2 and not second[1]
        if is_cancer_wrong or is_second_wrong or second[0] > positive[1]:
            raise row.error("the grade and the counts of cores contradict each other.")
        facts["grade"] = Grade(highest=int(grade), positive_cores=positive, group_2_cores=second)
    return facts | {"row": row}


def _count(row: Row, facts: Mapping[str, Any], name: str) -> Count:
    if (number := facts.get(name)) is None:
        return UNKNOWN
    if number.bound or not float(number.value).is_integer() or not 0 <= number.value <= 100:
        raise row.error(f"{name} must be a whole number from 0 to 100.")
    return int(number.value), int(number.value)


def _visits(biopsies: Sequence[Mapping[str, Any]], sessions: Mapping[str, tuple[str | None, Grade]]) -> list[Visit]:
    by_date: dict[Any, Grade] = {}
    for biopsy in biopsies:
        owner, graded = sessions.get((biopsy.get("session") or "").casefold(), (None, Grade()))
        if owner and owner.casefold() != biopsy["patient"].casefold():
            raise biopsy["row"].error(f"the session {biopsy['session']} was graded as {owner}'s.")
        if biopsy["date"] in by_date:
            raise biopsy["row"].error(f"{biopsy['patient']} has two rows for {biopsy['date']}. Give one for a biopsy.")
        by_date[biopsy["date"]] = biopsy.get("grade") or graded
    marked = [biopsy for biopsy in biopsies if biopsy.get("baseline")]
    if len(marked) > 1:
        raise marked[1]["row"].error(f"{marked[1]['patient']} has two baseline visits.")
    cancers = [day for day, grade in by_date.items() if grade.highest != 0]
    start = marked[0]["date"] if marked else min(cancers or by_date)
    return [
        Visit((day - start).days / DAYS_PER_MONTH, grade.highest, grade.positive_cores, grade.group_2_cores)
        for day, grade in by_date.items()
    ]
