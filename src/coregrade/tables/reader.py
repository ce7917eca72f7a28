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
MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "-"})
_END = "\x04"
"""A last line added to the text. If it ends up inside a cell, an open quote has swallowed the rows before it."""

Aliases = Mapping[str, Sequence[str]]
Required = Sequence[str] | Mapping[str, str]
"""Column keys, which may come with the titles that the user knows them by."""


@dataclass(frozen=True, slots=True)
class Row:
    """One row. Columns are named in lower case with underscores; a missing column reads as empty."""

    table: Path
    line: int
    cells: Mapping[str, str]
    is_ragged: bool = False
    """It has more values than the header has columns, so some are under the wrong one."""

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.table.name}, line {self.line}: {problem}")

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def optional(self, column: str) -> str | None:
        """The cell, or None if it is empty or says NA."""
        return None if self.text(column).lower() in MISSING else self.text(column)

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


def read_table(
    path: Path, required: Required, aliases: Aliases | None = None, *, keep_ragged: bool = False
) -> list[Row]:
    """The rows below the first header that names every `required` column. Empty rows are left out."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path.name} is over the limit of {MAX_BYTES >> 20} MB for a table.")
        grids = _sheets(path) if path.suffix.lower() == ".xlsx" else _delimited(path)
        return _below_header(path, grids, required, aliases or {}, keep_ragged)
    except (OSError, csv.Error, zipfile.BadZipFile, KeyError, ValueError, ParseError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path.name} can't be read as a table: {cause}") from error


def frame_rows(cells: Iterable[Iterable[object]], required: Required, aliases: Aliases) -> list[Row]:
    """The same for a data frame's cells, with its header first."""
    grid = ([_cell_text(value) for value in row] for row in cells)
    return _below_header(Path("The data frame"), [grid], required, aliases, keep_ragged=False)


def _below_header(
    path: Path, grids: Iterable[Iterable[list[str]]], required: Required, aliases: Aliases, keep_ragged: bool
) -> list[Row]:
    closest: list[str] = []
    for grid in grids:
        lines = enumerate(grid, start=1)
        for _, cells in islice(lines, HEADER_WITHIN_ROWS):
            keys = [column_key(cell) for cell in cells]
            stand_ins = _stand_ins(keys, aliases)
            if set(required) <= {*keys, *stand_ins}:
                return _rows(path, keys, stand_ins, lines, keep_ragged)
            closest = max(closest, [*keys, *stand_ins], key=lambda found: len(set(found) & set(required)))
    titles = required if isinstance(required, Mapping) else {key: key for key in required}
    missing = ", ".join(title for key, title in titles.items() if key not in closest)
    raise InputError(f"{path.name} has no column named {missing}. Its header needs: {', '.join(titles.values())}.")


def _stand_ins(header: list[str], aliases: Aliases) -> dict[str, str]:
    """For each wanted column that is absent, its first alias that is there. The alias keeps its own name too."""
    present = {column: [alias for alias in others if alias in header] for column, others in aliases.items()}
    return {column: others[0] for column, others in present.items() if others and column not in header}


def _rows(
    path: Path, header: list[str], stand_ins: dict[str, str], lines: Iterable[tuple[int, list[str]]], keep_ragged: bool
) -> list[Row]:
    named = [column for column in header if column]
    if len(header) > MAX_COLUMNS:
        raise InputError(f"{path.name} is over the limit of {MAX_COLUMNS:,} columns.")
    if twice := sorted({column for column in named if named.count(column) > 1}):
        raise InputError(f"{path.name} has more than one column named {twice[0]}.")
    rows: list[Row] = []
    blank = dict.fromkeys(named, "")
    for line, raw in lines:
        if len(rows) > MAX_ROWS:
            raise InputError(f"{path.name} is over the limit of {MAX_ROWS:,} rows.")
        cells = [tidied(cell) for cell in raw]
        values = blank | {column: cell for column, cell in zip(header, cells, strict=False) if column}
        values |= {column: values.get(alias, "") for column, alias in stand_ins.items()}
        row = Row(path, line, values, is_ragged=any(cells[len(header) :]))
        if raw == [_END]:
            break
        if raw and raw[-1].endswith(_END):
            raise row.error("a quote is never closed.")
        if row.is_ragged and not keep_ragged:
            raise row.error("there are more values than columns. Put quotes around a value that holds the separator.")
        if any(cells) and not (column_key(cells[0]) == header[0] and list(map(column_key, cells)) == header):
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
