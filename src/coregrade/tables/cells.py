"""Numbers and dates as people write them. What one cell leaves open, the rest of its table must settle."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from dateutil import parser

Decimal = Literal[".", ","]
DateOrder = Literal["dmy", "mdy"]

_BOUND = re.compile(r"(<=|>=|[<>≤≥])?\s*(.*)", re.DOTALL)
_NUMBERS = {
    mark: re.compile(
        rf"[+-]?(([1-9]\d{{0,2}}([{other} '’]\d{{3}})+|\d+)([{mark}]\d*)?|[{mark}]\d+)([eE][+-]?\d{{1,2}})?", re.ASCII
    )
    for mark, other in (".,", ",.")
}
_TIME = r"(?:[T ]\d{1,2}[:.]\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d)){_TIME}", re.ASCII)
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{{4}}|\d\d){_TIME}", re.ASCII)
_MAX_LENGTH = 40


@dataclass(frozen=True, slots=True)
class Bounded:
    """A number, or a limit such as <0.1."""

    value: float
    bound: Literal["", "<", ">"] = ""


@dataclass(frozen=True, slots=True)
class Spelling:
    """None where the table doesn't say. Each method raises a ValueError that finishes "it is X, which …"."""

    decimal: Decimal | None = None
    date_order: DateOrder | None = None

    @classmethod
    def shown_by(cls, cells: Iterable[str]) -> "Spelling":
        marks, orders = set(), set()
        for cell in {cell for cell in cells if len(cell) <= _MAX_LENGTH}:
            if len(readings := _numbers(_split(cell)[1])) == 1:
                marks |= set(readings)
            if _YEAR_LAST.fullmatch(cell) and len(dates := _dates(cell)) == 1:
                orders |= set(dates)
        return cls(marks.pop() if len(marks) == 1 else None, orders.pop() if len(orders) == 1 else None)

    def number(self, text: str) -> Bounded:
        bound, digits = _split(text)
        if not (readings := _numbers(digits)):
            raise ValueError("is not a number")
        if len(set(readings.values())) == 1:
            return Bounded(next(iter(readings.values())), bound)
        # A point is a decimal point unless the table has decimal commas. Nobody groups thousands by it otherwise.
        if (mark := self.decimal or ("." if "." in digits else None)) is None:
            raise ValueError(f"may be {readings[',']:g} or {readings['.']:g}. Say which mark is the decimal one")
        return Bounded(readings[mark], bound)

    def date(self, text: str) -> date:
        readings = _dates(text) if len(text) <= _MAX_LENGTH else {}
        if self.date_order in readings:
            return readings[self.date_order]
        if len(set(readings.values())) > 1:
            raise ValueError(f"may be {readings['dmy']} or {readings['mdy']}. Give the date_order")
        if not readings or self.date_order:
            raise ValueError("is not a whole date" + (f" in the order {self.date_order}" if readings else ""))
        return next(iter(readings.values()))


def _split(text: str) -> tuple[Literal["", "<", ">"], str]:
    match = _BOUND.fullmatch(text.replace("\N{MINUS SIGN}", "-").replace("\N{NARROW NO-BREAK SPACE}", " "))
    assert match
    return "" if not match[1] else "<" if match[1][0] in "<≤" else ">", match[2]


def _numbers(text: str) -> dict[Decimal, float]:
    """The value under each decimal mark with which the text is a number."""
    marks: list[Decimal] = [mark for mark in (".", ",") if len(text) <= _MAX_LENGTH and _NUMBERS[mark].fullmatch(text)]
    return {mark: float(re.sub(rf"[^\d{mark}eE+-]", "", text).replace(",", ".")) for mark in marks}


def _dates(text: str) -> dict[DateOrder, date]:
    if match := _YEAR_FIRST.fullmatch(text):
        same = _valid(*map(int, filter(None, match.groups())))
    elif match := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, match.groups())
        readings: dict[DateOrder, date | None] = {
            "dmy": _valid(year, second, first),
            "mdy": _valid(year, first, second),
        }
        return {order: day for order, day in readings.items() if day}
    else:
        same = _with_month_name(text) if re.search("[a-zA-Z]{3}", text) else None
    return {"dmy": same, "mdy": same} if same else {}


def _with_month_name(text: str) -> date | None:
    """A part that is left out takes the default's value, so two defaults show it."""
    try:
        one, other = (parser.parse(text, default=datetime(n + 2000, n, n), ignoretz=True).date() for n in (1, 3))
    except (ValueError, OverflowError):
        return None
    return one if one == other else None


def _valid(year: int, month: int, day: int) -> date | None:
    """A year of two digits is the latest such that isn't in the future."""
    this_year = date.today().year
    try:
        return date(year if year > 99 else this_year - (this_year - year) % 100, month, day)
    except ValueError:
        return None
