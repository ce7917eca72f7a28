"""Turn a table into a cohort, as a study file says."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from coregrade.clinical.stages import parse_stage
from coregrade.errors import InputError
from coregrade.outcomes.cohort import Cohort, Variable, level_text
from coregrade.outcomes.spec import Column, Kind, Source
from coregrade.outcomes.values import Contradiction, Reader, folded
from coregrade.tables.cells import Bounded, Spelling
from coregrade.tables.reader import Row, column_key, frame_rows, read_table

Known = Mapping[str, Variable]
"""The variables that an analysis looks for. Each is read from the column of its name, unless it is mapped."""
_UNITS: dict[Kind, str] = {"binary": "yes against no", "grade": "per grade group", "duration": "per month"}
RAGGED = "The row has more values than columns"
_RAGGED_SHARE = 0.02


@dataclass(frozen=True, slots=True)
class Sheet:
    """A table's rows after its filters, and a reader for each variable."""

    rows: list[Row]
    readers: dict[str, Reader]
    rows_read: int
    left_out: dict[str, list[str]]

    @property
    def columns(self) -> set[str]:
        return {column_key(title) for reader in self.readers.values() for title in reader.spec.sources}

    def who(self, row: Row) -> str:
        return _who(row, self.readers)

    def facts(self, row: Row, known: Known) -> dict[str, Any]:
        """The row's value of each known variable that the table has. A contradiction is refused."""
        try:
            return {name: reader.read(row, known[name].kind) for name, reader in self.readers.items() if name in known}
        except Contradiction as contradiction:
            raise row.error(f"{contradiction}.") from contradiction


def read_sheet(table: Path | pd.DataFrame, source: Source, known: Known, required: Sequence[str] = ()) -> Sheet:
    columns = {name: Column(column=name) for name in required} | source.columns
    for name, spec in columns.items():
        if not (spec.column or spec.primary or spec.of):
            columns[name] = spec.model_copy(update={"column": name})
    titles = [*(title for spec in columns.values() for title in spec.sources), *source.where, *source.exclude]
    rows = _rows(table, titles)[source.skip_rows :]
    if not rows:
        raise InputError("skip_rows leaves no row of the table.")
    columns = {name: Column(column=name) for name in known if name not in columns and name in rows[0].cells} | columns
    used = {column_key(title) for spec in columns.values() if not spec.highest for title in spec.sources}
    shown = Spelling.shown_by(row.text(key) for row in rows if not row.is_ragged for key in used)
    decimal = source.decimal or ("." if isinstance(table, pd.DataFrame) else shown.decimal)
    decimal = decimal or Spelling.shown_by(cell for row in rows[:1000] for cell in row.cells.values()).decimal
    spelling = Spelling(decimal, source.date_order or shown.date_order)
    readers = {name: Reader(name, spec, spelling, source.missing) for name, spec in columns.items()}
    left_out: dict[str, list[str]] = {}
    kept = []
    for row in rows:
        if reason := _filtered(row, source):
            left_out.setdefault(reason, []).append(_who(row, readers))
        else:
            kept.append(row)
    if (ragged := [row for row in rows if row.is_ragged])[max(2, int(len(rows) * _RAGGED_SHARE)) :]:
        raise ragged[0].error(f"this and {len(ragged) - 1} more rows have more values than columns.")
    if not kept:
        raise InputError(f"No row of {rows[0].table.name} passes its filters: {'; '.join(left_out)}.")
    return Sheet(kept, readers, len(rows), left_out)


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


def _rows(table: Path | pd.DataFrame, titles: Sequence[str]) -> list[Row]:
    aliases = {"patient": ["patient_id"], "session": ["session_id", "accession"]}
    wanted = {column_key(title): title for title in titles}
    if isinstance(table, pd.DataFrame):
        cells = table.astype(object).where(table.notna(), None)
        return frame_rows([list(table.columns), *cells.to_numpy().tolist()], wanted, aliases)
    return read_table(table, wanted or ["patient"], aliases, keep_ragged=True)


def _who(row: Row, readers: Mapping[str, Reader]) -> str:
    code = readers["patient"].read(row, "text") if "patient" in readers else None
    return str(code or f"line {row.line}")


def _filtered(row: Row, source: Source) -> str | None:
    for title, values in source.where.items():
        if folded(row.text(column_key(title))) not in map(folded, values):
            return f"{title} is not {' or '.join(values)}"
    for title, values in source.exclude.items():
        if folded(row.text(column_key(title))) in map(folded, values):
            return f"{title} is {' or '.join(values)}"
    return RAGGED if row.is_ragged else None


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
