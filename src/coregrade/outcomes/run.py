"""Run a study, from its tables to its document."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pandas as pd

from coregrade.errors import InputError
from coregrade.outcomes import follow_up, join
from coregrade.outcomes.analyses import analyse
from coregrade.outcomes.cohort import Cohort
from coregrade.outcomes.reading import read_cohort
from coregrade.outcomes.record import methods_section, record_of
from coregrade.outcomes.sessions import GradedSession
from coregrade.outcomes.spec import Study
from coregrade.outcomes.variables import CLINIC
from coregrade.pages.document import Document

Tables = Mapping[str, Path | pd.DataFrame]
"""By their parts in the study file: table, psa and biopsies."""
Sessions = Callable[[Sequence[str]], Sequence[GradedSession]]
"""Gives the sessions of these patients, and may give others."""


def named_tables(study: Study, locate: Callable[[str], Path]) -> dict[str, Path]:
    sources = {"table": study.table, "psa": study.psa, "biopsies": study.biopsies}
    return {role: locate(source.file) for role, source in sources.items() if source and source.file}


def run_study(study: Study, tables: Tables, sessions: Sessions) -> Document:
    for role in ("table", "psa", "biopsies"):
        if getattr(study, role) and role not in tables:
            raise InputError(f"The study's [{role}] names no file.")
    cohort = read_cohort(tables["table"], study.table, CLINIC, ["patient"] if study.psa or study.grades else [])
    _check_names(cohort, study)
    how, facts = [], dict[str, object]()
    if study.grades:
        use = study.grades.use
        biopsies = join.gather(sessions(list(cohort.frame.index)), use, tables.get("biopsies"), study.biopsies)
        facts["model_sha256"], facts["filter_um2"] = model, filter_um2 = join.join(cohort, biopsies, use)
        grade = "pooled over the session" if use == "pooled" else "that of the highest specimen"
        how.append(
            f"Each patient's last biopsy session with diagnosed cancer before surgery was graded "
            f"by model {model[:12]}, with an area filter of {filter_um2:,.0f} µm². The grade is {grade}."
        )
    if study.psa:
        follow_up.add_recurrence(cohort, tables["psa"], study.psa, study.recurrence)
        how.append(study.recurrence.in_words())
    if study.cox or {"time", "event"} & set(cohort.variables):
        follow_up.require_follow_up(cohort, *(_title(study, name) for name in ("time", "event")))
    sections = list(analyse(cohort, study))
    settings = study.model_dump(mode="json", exclude_defaults=True)
    settings |= {"recurrence": study.recurrence.model_dump()} if study.psa else {}
    record = record_of(settings, tables, patients=len(cohort.frame), **facts)
    return Document(study.title, [*sections, methods_section(sections, how)], record)


def _title(study: Study, name: str) -> str:
    return (study.table.columns[name].column if name in study.table.columns else None) or name


def _check_names(cohort: Cohort, study: Study) -> None:
    for name, variable in cohort.variables.items():
        if name in CLINIC and variable.kind != CLINIC[name].kind:
            raise InputError(f"{name} must be a {CLINIC[name].kind}. Give the {variable.kind} another name.")
    if cohort.repeated:
        raise InputError(
            'An outcome study takes one row for each patient. Set repeats = "first", or remove the others.'
        )
    if study.biopsies and not study.grades:
        raise InputError("The study has [biopsies] but no [grades] to join them to.")
