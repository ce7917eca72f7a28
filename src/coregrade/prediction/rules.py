"""The rules of the data-quality gate, after the six dimensions of its paper."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from pydantic import PositiveFloat

from coregrade.clinical.gleason import GleasonScore
from coregrade.clinical.stages import Stage
from coregrade.forms import Form
from coregrade.outcomes.cohort import level_text
from coregrade.outcomes.spec import Source, Words
from coregrade.outcomes.values import folded
from coregrade.prediction.records import Record

Rule = Literal["completeness", "validity", "range", "integrity", "consistency", "staging", "timeliness", "accuracy"]
Breach = tuple[Rule, str, str]
"""The rule, the variable and what is wrong."""
RANGES = {"psa": (0.1, 500.0), "prostate_volume": (10.0, 300.0), "age": (40.0, 90.0), "pirads": (1.0, 5.0)}
_USUALLY_REQUIRED = ("patient", "age", "psa", "prostate_volume", "gleason", "ct_stage")
_INTERVALS = {("psa_date", "biopsy_date"): 30, ("mri_date", "biopsy_date"): 180, ("biopsy_date", "surgery_date"): 365}


class Gate(Form):
    title: str = "Data quality"
    table: Source = Source()
    second: Source | None = None
    """An independent extraction of the same patients."""
    required: list[str] | None = None
    ranges: dict[str, tuple[float, float]] = {}
    allowed: dict[str, Words] = {}
    max_days: dict[Literal["psa_date", "mri_date", "biopsy_date"], PositiveFloat] = {}
    """From that date to the next step's."""
    density_factor: PositiveFloat = 2
    warn_only: list[Rule] = ["staging"]


@dataclass(frozen=True, slots=True)
class Finding:
    line: int
    patient: str
    rule: Rule
    variable: str
    problem: str
    fails: bool


def check(gate: Gate, records: Sequence[Record], second: Sequence[Record] | None) -> Iterator[Finding]:
    lines, twins = defaultdict(list), defaultdict(list)
    for record in records:
        lines[record.patient.casefold()].append(record.row.line)
    for record in second or ():
        twins[record.patient.casefold()].append(record)
    for record in records:
        own = lines[record.patient.casefold()]
        breaches = [*_of_cells(gate, record), *_consistency(gate, record), *_timeliness(gate, record.values)]
        if {"refuse": len(own) > 1, "first": record.row.line != own[0], "keep": False}[gate.table.repeats]:
            breaches.append(("integrity", "patient", f"the patient has {len(own)} rows, from line {own[0]}"))
        if second is not None:
            others = twins[record.patient.casefold()]
            breaches += _differences(record, others.pop(0) if others else None)
        for rule, variable, problem in breaches:
            yield Finding(record.row.line, record.patient, rule, variable, problem, rule not in gate.warn_only)
    for record in (record for rest in twins.values() for record in rest):
        yield Finding(
            record.row.line, record.patient, "accuracy", "patient", "it is only in the second extraction", False
        )


def _of_cells(gate: Gate, record: Record) -> Iterator[Breach]:
    required = [name for name in _USUALLY_REQUIRED if name in record.values] if gate.required is None else gate.required
    for name, value in record.values.items():
        if name in record.unreadable:
            yield "validity", name, record.unreadable[name]
        elif value is None:
            if name in required and name not in record.contradictory:
                yield "completeness", name, "it is missing"
        elif name in gate.allowed and folded(level_text(value)) not in map(folded, gate.allowed[name]):
            yield "integrity", name, f"{level_text(value)} is not one of {', '.join(gate.allowed[name])}"
        elif (
            (limits := (RANGES | gate.ranges).get(name))
            and isinstance(value, float)
            and not limits[0] <= value <= limits[1]
        ):
            yield "range", name, f"{value:g} is outside {limits[0]:g} to {limits[1]:g}"


def _consistency(gate: Gate, record: Record) -> Iterator[Breach]:
    known = {name: value for name, value in record.values.items() if value is not None}
    for name, problem in record.contradictory.items():
        yield "consistency", name, problem
    if {"psa", "psa_density"} <= known.keys() and known.get("prostate_volume"):
        stated, worked_out = known["psa_density"], known["psa"] / known["prostate_volume"]
        if max(stated, worked_out) > gate.density_factor * min(stated, worked_out):
            yield "consistency", "psa_density", f"it is {stated:g}, but PSA over volume is {worked_out:.3g}"
    if known.get("positive_cores", 0) > known.get("total_cores", float("inf")):
        yield "consistency", "positive_cores", "there are more positive cores than cores"
    if (stage := known.get("pt_stage")) and (
        (known.get("svi") and stage.reaches(Stage(3, "b")) is False) or (known.get("epe") and stage.number < 3)
    ):
        yield "staging", "pt_stage", f"{stage} is too low for the extension or invasion that is recorded"
    for later in ("mri_stage", "pt_stage"):
        if {"ct_stage", later} <= known.keys() and known["ct_stage"].number > known[later].number:
            yield "staging", "ct_stage", f"{known['ct_stage']} is above the {later} of {known[later]}"


def _timeliness(gate: Gate, values: dict[str, Any]) -> Iterator[Breach]:
    for name, value in values.items():
        if isinstance(value, date) and value > date.today():
            yield "timeliness", name, f"{value} is in the future"
    for (first, then), days in _INTERVALS.items():
        if values.get(first) and values.get(then):
            gap, limit = (values[then] - values[first]).days, dict[str, float](gate.max_days.items()).get(first, days)
            if not 0 <= gap <= limit:
                yield "timeliness", first, f"it is {abs(gap)} days {'after' if gap < 0 else 'before'} the {then}"


def _differences(record: Record, twin: Record | None) -> Iterator[Breach]:
    if twin is None:
        yield "accuracy", "patient", "it is not in the second extraction"
        return
    for name in (name for name in record.values if name in twin.values):
        pair = [record.values[name], twin.values[name]]
        if any(type(one) is int for one in pair):  # A score is compared with a group by its group.
            pair = [one.grade_group if isinstance(one, GleasonScore) else one for one in pair]
        ours, theirs = (
            "missing" if one is None else f"{one:.12g}" if isinstance(one, float) else str(one) for one in pair
        )
        if folded(ours) != folded(theirs):
            yield "accuracy", name, f"it is {ours} here, and {theirs} in the second extraction"
