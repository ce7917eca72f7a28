"""A table's rows after the study file's filters, with a reader for each variable."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from coregrade.errors import InputError
from coregrade.outcomes.cohort import Variable
from coregrade.outcomes.spec import Column, Source
from coregrade.outcomes.values import Contradiction, Reader, folded
from coregrade.tables.cells import Spelling
from coregrade.tables.reader import Row, column_key, frame_rows, read_table

Known = Mapping[str, Variable]
"""The variables that an analysis looks for. Each is read from the column of its name, unless it is mapped."""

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
