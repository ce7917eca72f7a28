"""Give each patient the grades and areas of one session: the last with diagnosed cancer before surgery."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd

from coregrade.errors import InputError
from coregrade.outcomes.cohort import Cohort
from coregrade.outcomes.sessions import GradedSession
from coregrade.outcomes.sheet import read_sheet
from coregrade.outcomes.spec import Source
from coregrade.outcomes.variables import AREAS, BIOPSIES, CLINIC, GRADES


@dataclass
class Biopsy:
    """One session, from its result and from the table of biopsies."""

    session: str
    patient: str | None = None
    day: date | None = None
    pathologist_grade: float | None = None
    signed_grade: float | None = None
    result: GradedSession | None = None

    @property
    def diagnosed(self) -> float | None:
        """Never the AI's grade, which would choose the sessions that suit it."""
        return (
            self.pathologist_grade if self.signed_grade is None else max(self.signed_grade, self.pathologist_grade or 0)
        )


def gather(
    sessions: Sequence[GradedSession], use: str, table: Path | pd.DataFrame | None, source: Source | None
) -> list[Biopsy]:
    biopsies = {
        one.session.casefold(): Biopsy(
            one.session, one.patient, one.biopsy_date, getattr(one.unaided, use), getattr(one.signed, use), one
        )
        for one in sessions
    }
    if table is None or source is None:
        return list(biopsies.values())
    sheet, seen = read_sheet(table, source, BIOPSIES, ["patient", "session"]), set()
    for row in sheet.rows:
        given = sheet.facts(row, BIOPSIES)
        if not given["session"] or given["session"].casefold() in seen:
            raise row.error(f"the session {given['session'] or 'is empty, or'} is listed twice.")
        seen.add(key := given["session"].casefold())
        biopsy = biopsies.setdefault(key, Biopsy(given["session"]))
        if biopsy.patient and biopsy.patient.casefold() != sheet.who(row).casefold():
            raise row.error(f"the session {biopsy.session} was graded as {biopsy.patient}'s, not {sheet.who(row)}'s.")
        biopsy.patient, biopsy.day = sheet.who(row), given.get("date") or biopsy.day
        for name in ("pathologist_grade", "signed_grade"):
            if given.get(name) is not None:
                setattr(biopsy, name, given[name])
    return list(biopsies.values())


def join(cohort: Cohort, biopsies: Sequence[Biopsy], use: str) -> tuple[str, float]:
    """Returns the one model and filter that the chosen sessions were graded with."""
    if cohort.has("ai_grade"):
        raise InputError("The table has an ai_grade, and the study also reads graded sessions. Use only one of them.")
    by_name = {biopsy.session.casefold(): biopsy for biopsy in biopsies}
    by_patient = defaultdict(list)
    for biopsy in biopsies:
        by_patient[(biopsy.patient or biopsy.session).casefold()].append(biopsy)
    chosen, problems = {}, {}
    for patient, facts in cohort.frame.to_dict("index").items():
        own = by_patient.pop(str(patient).casefold(), [])
        if facts.get("session"):
            named = by_name.get(facts["session"].casefold())
            own = [named] if named and (named in own or not named.patient) else []
            by_patient.pop(facts["session"].casefold(), None)
        found = _choose(own, facts)
        if isinstance(found, str):
            problems[str(patient)] = found
        else:
            chosen[patient] = found
    known = {patient.casefold() for patients in cohort.left_out.values() for patient in patients}
    strangers = (own[0].patient or own[0].session for key, own in by_patient.items() if key not in known)
    cohort.note("Has a session, but is not in the patients' table", strangers)
    cohort.leave_out(problems)
    return _add_grades(cohort, [chosen[patient] for patient in cohort.frame.index], use)


def _choose(biopsies: Sequence[Biopsy], facts: Any) -> Biopsy | str:
    """The session, or why there is none. An earlier one never stands in for one that the AI didn't grade."""
    surgery = facts.get("surgery_date")
    if not biopsies:
        return "No session matches the patient"
    if not (before := [one for one in biopsies if not (one.day and surgery) or one.day < surgery]):
        return "No session is from before surgery"
    if not (cancers := [one for one in before if one.diagnosed != 0]) or facts.get("pathologist_grade") == 0:
        return "No session has diagnosed cancer"
    if len(cancers) > 1:
        days = sorted(one.day for one in cancers if one.day)
        if not surgery or len(days) < len(cancers) or days[-1] == days[-2]:
            return "There are several sessions, and their dates and the surgery's don't show the last"
        if (cancers := [one for one in cancers if one.day == days[-1]])[0].diagnosed is None:
            return "There are several sessions, and the last has no diagnosis"
    (last,) = cancers
    if last.result is None or last.result.area_mm2 is None:
        return f"The session has no AI grade ({last.result.status.replace('_', ' ') if last.result else 'not graded'})"
    return last


def _add_grades(cohort: Cohort, chosen: Sequence[Biopsy], use: str) -> tuple[str, float]:
    results = [biopsy.result for biopsy in chosen if biopsy.result]
    made = {pair: result.session for result in results for pair in result.made_with}
    if len(made) > 1:
        ways = [
            f"{session} with model {model[:12]} and a filter of {um2:,.0f} µm²"
            for (model, um2), session in made.items()
        ]
        raise InputError(
            f"A study uses one model and one filter, but it has {ways[0]}, and {ways[1]}. Grade them alike."
        )
    cohort.add("session", [biopsy.session for biopsy in chosen], CLINIC["session"])
    cohort.add("ai_grade", [getattr(result.ai, use) for result in results], GRADES["ai_grade"])
    for name in ("pathologist_grade", "signed_grade"):
        listed = cohort.frame[name] if name in cohort.frame else [None] * len(chosen)
        own = [getattr(biopsy, name) for biopsy in chosen]
        cohort.add(
            name, [other if grade is None else grade for grade, other in zip(own, listed, strict=True)], GRADES[name]
        )
    for name, variable in AREAS.items():
        cohort.add(name, [getattr(result.area_mm2, name.removesuffix("_mm2")) for result in results], variable)
    seen = [patient for patient, result in zip(cohort.frame.index, results, strict=True) if result.in_training_data]
    cohort.note("A slide was in the model's training data", seen)
    return next(iter(made))
