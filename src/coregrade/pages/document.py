"""An analysis as one self-contained page, with each table as CSV and each figure as SVG beside it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coregrade.pages.html import data_uri, render
from coregrade.tables.writer import csv_text

PAGE_FILE = "report.html"
RECORD_FILE = "record.json"
Rows = Sequence[Mapping[str, object]]


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    """Of its file."""
    title: str
    rows: Rows
    """In full precision, for the CSV."""
    shown: Rows | None = None
    """What the page shows, if not those. With none, the table is only a file."""


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    caption: str
    svg: bytes
    is_wide: bool = False


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    text: str = ""
    warnings: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    flow: list[tuple[str, list[str]]] = field(default_factory=list)
    """Boxes from top to bottom, each with what leaves the flow below it."""


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    sections: list[Section]
    record: Mapping[str, Any]
    """The inputs and settings."""
    attached: Mapping[str, bytes] = field(default_factory=dict)

    def table(self, name: str) -> Rows:
        return next(table.rows for section in self.sections for table in section.tables if table.name == name)

    def files(self) -> dict[str, bytes]:
        """By their paths within the report's folder."""
        files = {**dict(self._parts()), **self.attached}
        record = json.dumps({**self.record, "files": list(files)}, indent=1, default=str, ensure_ascii=False)
        page = render("pages", "document.html", document=self, record=record, data_uri=data_uri, cell=_cell)
        return files | {RECORD_FILE: record.encode(errors="replace"), PAGE_FILE: page.encode(errors="replace")}

    def _parts(self) -> Iterator[tuple[str, bytes]]:
        for section in self.sections:
            yield from ((f"figures/{one.name}.svg", one.svg) for one in section.figures)
            yield from ((f"tables/{one.name}.csv", csv_text(one.rows).encode()) for one in section.tables if one.rows)


def stale_files(folder: Path, document_files: Mapping[str, bytes]) -> list[Path]:
    """What an earlier report wrote in `folder`, and this one doesn't."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        earlier = set(json.loads((folder / RECORD_FILE).read_bytes())["files"]) - set(document_files)
        return [
            file for file in (*folder.glob("*"), *folder.glob("*/*")) if file.relative_to(folder).as_posix() in earlier
        ]
    return []


def p_text(p: float | None) -> str:
    return "–" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def number_text(value: float | None) -> str:
    """Three significant figures, and at least two decimals below 10."""
    if value is None:
        return "–"
    return (
        f"{value:.2f}"
        if 0.1 <= abs(value) < 10 or not value
        else f"{value:,.0f}"
        if 100 <= abs(value) < 1e6
        else f"{value:.3g}"
    )


def _cell(value: object) -> str:
    return number_text(value) if value is None or isinstance(value, float) else str(value)
