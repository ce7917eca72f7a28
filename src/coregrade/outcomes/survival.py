"""One Cox model from a table's own columns, without a study file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coregrade.errors import InputError
from coregrade.forms import filled
from coregrade.outcomes import curves, describe, models
from coregrade.outcomes.cohort import Variable
from coregrade.outcomes.follow_up import require_follow_up
from coregrade.outcomes.reading import read_cohort
from coregrade.outcomes.record import methods_section, record_of
from coregrade.outcomes.spec import Column, Source
from coregrade.outcomes.variables import CLINIC
from coregrade.pages.document import Document
from coregrade.stats.models import Fit
from coregrade.tables.reader import column_key

_MAX_CURVES = 6
_KNOWN = {"patient": CLINIC["patient"], "time": CLINIC["time"], "event": Variable("Event", "binary")}


@dataclass(frozen=True, slots=True)
class Question:
    time: Column
    event: Column
    covariates: Sequence[str]
    categories: Sequence[str] = ()
    source: Mapping[str, Any] = field(default_factory=dict)
    """The settings of a study file's table."""


def run_survival(table: Path, question: Question) -> tuple[Document, dict[str, Any]]:
    """The document, and what `--json` prints."""
    names = list(dict.fromkeys([*question.covariates, *question.categories]))
    outcome = {column_key(one.column or "") for one in (question.time, question.event)}
    if clash := next((name for name in names if name in _KNOWN or column_key(name) in outcome), None):
        raise InputError(f"{clash} is the patient, time or event, so it can't be a covariate.")
    columns = {"time": question.time, "event": question.event} | {name: Column(column=name) for name in names}
    cohort = read_cohort(table, source := filled(Source, columns=columns, **question.source), _KNOWN)
    for name in names:
        cohort.leave_out(dict.fromkeys(cohort.frame.index[cohort.frame[name].isna()], f"{name} is missing"))
    require_follow_up(cohort, question.time.column or "", question.event.column or "")
    plan = models.Plan("Cox model", [f"factor({name})" if name in question.categories else name for name in names])
    fits = models.fit(cohort, plan)
    splits = [
        curves.Split(f"covariate-{number}", name, name)
        for number, name in enumerate(names, 1)
        if cohort.frame[name].nunique() <= _MAX_CURVES
    ]
    sections = [
        describe.flow_section(cohort),
        describe.cohort_section(cohort),
        models.fits_section("cox", "Cox model", "", [(plan, fit) for fit in fits]),
        curves.curves_section(cohort, [*splits, curves.Split("all", "All patients")]),
    ]
    record = record_of(
        source.model_dump(mode="json", exclude_defaults=True) | {"covariates": plan.covariates}, {"table": table}
    )
    summary = _summary(fits) | {"left_out": {reason: len(who) for reason, who in cohort.left_out.items()}}
    summary["warnings"] = [*sections[0].warnings, *sections[2].warnings]
    return Document(f"Survival in {table.name}", [*sections, methods_section(sections, [])], record), summary


def _summary(fits: Sequence[Fit]) -> dict[str, Any]:
    def terms(fit: Fit) -> list[dict[str, object]]:
        return [
            {
                "term": one.term.name,
                "hr": one.value,
                "lower": one.lower,
                "upper": one.upper,
                "p": one.p,
                "unit": one.term.unit,
            }
            for one in fit.ratios
        ]

    first = fits[0]
    return {
        "n": first.n,
        "events": first.events,
        "cox": terms(first),
        "method": first.method,
        "concordance": first.concordance,
        "events_per_variable": first.events_per_variable,
        **({"firth": terms(fits[1])} if fits[1:] else {}),
    }
