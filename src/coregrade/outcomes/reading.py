"""Turn a table into a cohort, as a study file says."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from coregrade.clinical.stages import parse_stage
from coregrade.errors import InputError
from coregrade.outcomes.cohort import Cohort, Variable, level_text
from coregrade.outcomes.sheet import Known, Sheet, read_sheet
from coregrade.outcomes.spec import Column, Kind, Source
from coregrade.outcomes.values import Contradiction, Reader, folded
from coregrade.tables.cells import Bounded
from coregrade.tables.reader import Row

_UNITS: dict[Kind, str] = {"binary": "yes against no", "grade": "per grade group", "duration": "per month"}


def read_cohort(table: Path | pd.DataFrame, source: Source, known: Known, required: Sequence[str] = ()) -> Cohort:
    """One row for each patient."""
    sheet = read_sheet(table, source, known, required)
    rows, repeated = _by_patient(sheet, source)
    sheet, patients = replace(sheet, rows=list(rows.values())), list(rows)
    frame = pd.DataFrame(index=pd.Index(patients, name="patient"))
    cohort, read = Cohort(frame, {}, sheet.rows_read, sheet.left_out, repeated=repeated), dict[str, list[Any]]()
    contradictions: dict[str, str] = {}
    for name, reader in sheet.readers.items():
        if name == "patient":
            continue
        spec, default = reader.spec, known.get(name)
        if spec.of:
            kind, values = cohort.variable(spec.of).kind, read[spec.of]
        else:
            is_derived = spec.at_least is not None
            kind = spec.kind or (default.kind if default and not is_derived else reader.guess_kind(sheet.rows))
            values = [
                _value(reader, row, kind, who, cohort, contradictions)
                for row, who in zip(sheet.rows, patients, strict=True)
            ]
        read[name] = _transformed(name, spec, kind, values, sheet.rows)
        cohort.variables[name] = replace(_variable(name, spec, kind, default), read_as=kind)
    columns = {name: cohort.column(values, cohort.variables[name]) for name, values in read.items()}
    cohort.frame = pd.DataFrame(columns, frame.index)
    cohort.leave_out(contradictions)
    return cohort


def _by_patient(sheet: Sheet, source: Source) -> tuple[dict[str, Row], dict[str, str]]:
    rows: dict[str, Row] = {}
    first: dict[str, Row] = {}
    repeated = {}
    for row in sheet.rows:
        if (earlier := first.setdefault((patient := sheet.who(row)).casefold(), row)) is row:
            rows[patient] = row
        elif source.repeats == "refuse":
            raise row.error(f"the patient {patient} is on line {earlier.line} too. Keep one row, or set repeats.")
        elif source.repeats == "first":
            sheet.left_out.setdefault("The patient has an earlier row", []).append(patient)
        else:
            rows[name := f"{patient}, line {row.line}"], repeated[name] = row, patient
    return rows, repeated


def _value(reader: Reader, row: Row, kind: Kind, who: str, cohort: Cohort, contradictions: dict[str, str]) -> Any:
    try:
        value = reader.read(row, kind)
    except Contradiction as contradiction:
        contradictions.setdefault(who, str(contradiction))
        return None
    if not isinstance(value, Bounded):
        return value
    if value.bound:
        cohort.note(f"{reader.spec.column} is a limit, such as <0.1, and was taken at that limit", [who])
    if reader.spec.divide_by is None:
        return value.value
    divisor = reader.parsed(row, reader.spec.divide_by, reader.spelling.number)
    if divisor and not divisor.value:
        raise row.error(f"{reader.spec.divide_by} is 0, so nothing can be divided by it.")
    return value.value / divisor.value if divisor else None


def _transformed(name: str, spec: Column, kind: Kind, values: list[Any], rows: Sequence[Row]) -> list[Any]:
    if kind == "category":  # Spellings that differ only in letter case are one level.
        spellings: dict[str, str] = {}
        return [value and spellings.setdefault(folded(value), value) for value in values]
    if (spec.log2 or spec.at_least is not None) and kind not in {"number", "grade", "duration", "stage"}:
        raise InputError(f"{name} can't have log2 or at_least, since it isn't a number, a grade or a stage.")
    if spec.at_least is not None:
        try:
            limit: Any = parse_stage(str(spec.at_least)) if kind == "stage" else float(spec.at_least)
        except ValueError as error:
            raise InputError(f"The at_least of {name} doesn't fit its values.") from error
        return [None if one is None else one.reaches(limit) if kind == "stage" else one >= limit for one in values]
    if spec.log2:
        for value, row in zip(values, rows, strict=True):
            if value is not None and (kind == "stage" or value <= 0):
                raise row.error(f"{spec.column or spec.of} is {level_text(value)}, which has no logarithm.")
        return [None if value is None else math.log2(value) for value in values]
    return values


def _variable(name: str, spec: Column, kind: Kind, default: Variable | None) -> Variable:
    kind = "binary" if spec.at_least is not None else kind
    variable = default if default and default.kind == kind else Variable(name, kind, unit=_UNITS.get(kind, "per unit"))
    if spec.log2:
        variable = replace(variable, unit="per doubling")
    elif kind == "number" and (spec.unit or spec.per != 1):
        variable = replace(
            variable, per=spec.per, unit=f"per {spec.per:g} {spec.unit or 'units'}".replace("per 1 ", "per ")
        )
    reference = None if spec.reference is None else level_text(spec.reference)
    return replace(variable, label=spec.label or variable.label, reference=reference)
