"""Read each row as far as it goes. A cell that can't be read is that row's problem, and stops nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coregrade.errors import InputError
from coregrade.outcomes.cohort import Variable
from coregrade.outcomes.sheet import Sheet, read_sheet
from coregrade.outcomes.spec import Kind, Source
from coregrade.outcomes.values import Contradiction, Reader
from coregrade.tables.cells import Bounded
from coregrade.tables.reader import Row

_KINDS: dict[Kind, str] = {
    "text": "patient",
    "number": "age psa prostate_volume psa_density pirads "
    "positive_cores total_cores high_grade_cores greatest_involvement",
    "grade": "gleason prostatectomy_gleason",
    "stage": "ct_stage mri_stage pt_stage",
    "binary": "margin svi epe nodes",
    "date": "psa_date mri_date biopsy_date surgery_date",
}
KNOWN = {name: Variable(name, kind) for kind, names in _KINDS.items() for name in names.split()}
_NUDGE = {"": 0, "<": -1e-9, ">": 1e-9}


@dataclass(slots=True)
class Record:
    row: Row
    patient: str
    values: dict[str, Any] = field(default_factory=dict)
    """A grade is a score where its patterns are given, and otherwise its group."""
    unreadable: dict[str, str] = field(default_factory=dict)
    contradictory: dict[str, str] = field(default_factory=dict)


def read_records(table: Path, source: Source) -> tuple[Sheet, list[Record]]:
    sheet = read_sheet(table, source, KNOWN)
    for name, reader in sheet.readers.items():
        if reader.spec.of or reader.spec.log2 or reader.spec.divide_by or reader.spec.at_least is not None:
            raise InputError(
                f"Here {name} must come straight from its column, without of, log2, divide_by or at_least."
            )
    kinds = {
        name: KNOWN[name].kind if name in KNOWN else reader.spec.kind or reader.guess_kind(sheet.rows)
        for name, reader in sheet.readers.items()
    }
    return sheet, list(_records(sheet, kinds))


def _records(sheet: Sheet, kinds: dict[str, Kind]) -> Iterator[Record]:
    for row in sheet.rows:
        record = Record(row, sheet.who(row))
        for name, reader in sheet.readers.items():
            record.values[name] = None
            try:
                record.values[name] = _value(reader, row, kinds[name])
            except Contradiction as contradiction:
                record.contradictory[name] = str(contradiction)
            except InputError as error:
                record.unreadable[name] = str(error).removeprefix(str(row.error(""))).rstrip(".")
        yield record


def _value(reader: Reader, row: Row, kind: Kind) -> Any:
    value = reader.read(row, kind)
    if kind == "grade" and value is not None:
        return reader.score(row) or int(value)
    return max(value.value + _NUDGE[value.bound], min(value.value, 0)) if isinstance(value, Bounded) else value
