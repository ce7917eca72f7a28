"""Read CSV, TSV and xlsx files as people save them."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import ParseError

from coregrade.errors import InputError
from coregrade.forms import tidied
from coregrade.tables.text import read_text

TABLE_SUFFIXES = frozenset({".csv", ".tsv", ".txt", ".xlsx"})
MAX_BYTES = 64 * 2**20
MAX_ROWS = 500_000
MAX_COLUMNS = 2_000
HEADER_WITHIN_ROWS = 50
_MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "-"})
_END = "\x04"
"""A last line added to the text. If it ends up inside a cell, an open quote has swallowed the rows before it."""

Aliases = Mapping[str, Sequence[str]]


@dataclass(frozen=True, slots=True)
class Row:
    """One row. Columns are named in lower case with underscores; a missing column reads as empty."""

    table: Path
    line: int
    cells: Mapping[str, str]

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.table.name}, line {self.line}: {problem}")

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def optional(self, column: str) -> str | None:
        """The cell, or None if it is empty or says NA."""
        return None if self.text(column).lower() in _MISSING else self.text(column)

    def required(self, column: str) -> str:
        if not self.text(column):
            raise self.error(f"the {column} is empty.")
        return self.text(column)

    def number(self, column: str) -> float | None:
        """A number below 1,000, with a decimal point or comma. A comma is never a thousands separator."""
        if (text := self.optional(column)) is None:
            return None
        if not re.fullmatch(r"[+-]?(\d{1,3}([.,]\d*)?|[.,]\d+)([eE][+-]?\d{1,2})?", text):
            raise self.error(f"the {column} is {text!r}, which is not a number below 1,000.")
        return float(text.replace(",", "."))

    def integer(self, column: str, lowest: int, highest: int) -> int | None:
        if (value := self.number(column)) is None:
            return None
        if not value.is_integer() or not lowest <= value <= highest:
            raise self.error(f"the {column} is {self.text(column)!r}; give a whole number from {lowest} to {highest}.")
        return int(value)

    def path(self, column: str) -> Path:
        """A path relative to the table's folder. Windows separators are accepted."""
        return self.table.parent / self.required(column).replace("\\", "/")


def column_key(title: str) -> str:
    return re.sub(r"[\W_]+", "_", title.casefold()).strip("_")


def read_table(path: Path, required: Sequence[str], aliases: Aliases | None = None) -> list[Row]:
    """The rows below the first header that names every `required` column. Empty rows are left out."""
    closest: list[str] = []
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path.name} is over the limit of {MAX_BYTES >> 20} MB for a table.")
        for grid in _sheets(path) if path.suffix.lower() == ".xlsx" else _delimited(path):
            lines = enumerate(grid, start=1)
            for _, cells in islice(lines, HEADER_WITHIN_ROWS):
                keys = [column_key(cell) for cell in cells]
                stand_ins = _stand_ins(keys, aliases or {})
                if set(required) <= {*keys, *stand_ins}:
                    return _rows(path, keys, stand_ins, lines)
                closest = max(closest, [*keys, *stand_ins], key=lambda found: len(set(found) & set(required)))
    except (OSError, csv.Error, zipfile.BadZipFile, KeyError, ValueError, ParseError) as error:
        raise InputError(f"{path.name} can't be read as a table: {error}") from error
    missing = ", ".join(column for column in required if column not in closest)
    raise InputError(f"{path.name} has no column named {missing}. Its header needs: {', '.join(required)}.")


def _stand_ins(header: list[str], aliases: Aliases) -> dict[str, str]:
    """For each wanted column that is absent, its first alias that is there. The alias keeps its own name too."""
    present = {column: [alias for alias in others if alias in header] for column, others in aliases.items()}
    return {column: others[0] for column, others in present.items() if others and column not in header}


def _rows(
    path: Path, header: list[str], stand_ins: dict[str, str], lines: Iterable[tuple[int, list[str]]]
) -> list[Row]:
    named = [column for column in header if column]
    if len(header) > MAX_COLUMNS:
        raise InputError(f"{path.name} is over the limit of {MAX_COLUMNS:,} columns.")
    if twice := sorted({column for column in named if named.count(column) > 1}):
        raise InputError(f"{path.name} has more than one column named {twice[0]}.")
    rows: list[Row] = []
    for line, raw in lines:
        if len(rows) > MAX_ROWS:
            raise InputError(f"{path.name} is over the limit of {MAX_ROWS:,} rows.")
        cells = [tidied(cell) for cell in raw]
        values = {column: cell for column, cell in zip(header, cells, strict=False) if column}
        row = Row(path, line, values | {column: values.get(alias, "") for column, alias in stand_ins.items()})
        if raw == [_END]:
            break
        if raw and raw[-1].endswith(_END):
            raise row.error("a quote is never closed.")
        if any(cells[len(header) :]):
            raise row.error("there are more values than columns. Put quotes around a value that holds the separator.")
        if any(cells) and [column_key(cell) for cell in cells] != header:
            rows.append(row)
    if not rows:
        raise InputError(f"{path.name} has a header but no rows.")
    return rows


def _delimited(path: Path) -> Iterator[Iterable[list[str]]]:
    """The text split by each separator in turn. The right one is the one that shows the header."""
    text = f"{read_text(path)}\n{_END}"
    for separator in ",;\t|":
        yield csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _sheets(path: Path) -> Iterator[Iterable[list[str]]]:
    import openpyxl

    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > 8 * MAX_BYTES:
            raise InputError(f"{path.name} unpacks to over the limit of {8 * MAX_BYTES >> 20} MB.")
    book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        yield ([_cell_text(value) for value in row] for row in sheet.iter_rows(values_only=True))


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return value.isoformat().removesuffix("T00:00:00")
    return "" if value is None else str(value)
