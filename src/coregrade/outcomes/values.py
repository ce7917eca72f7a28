"""Read one variable's cells: numbers, yes and no, grades, stages, dates and durations."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from coregrade.clinical.gleason import BENIGN_WORDS, GleasonScore
from coregrade.clinical.stages import parse_stage
from coregrade.errors import InputError
from coregrade.outcomes.spec import Column, Kind
from coregrade.tables.cells import Bounded, Spelling
from coregrade.tables.reader import MISSING, Row, column_key

DAYS_PER_MONTH = 365.25 / 12
_MONTHS_PER = {"days": 1 / DAYS_PER_MONTH, "weeks": 7 / DAYS_PER_MONTH, "months": 1.0, "years": 12.0}
_UNKNOWN = re.compile(
    r"\[?(not[ _](available|applicable|evaluated|assessed|done|known|reported)|unknown|missing|discrepancy)\]?"
    r"|[.?–—]|n\.a\.?|nd|#(value!|div/0!|ref!|num!)|(.*[ _])?[cp]?[nt]x"
)
_YES = re.compile(r"1([.,]0+)?|yes|y|true|positive|pos|present|\+|[cp]?n1|r1")
_NO = re.compile(r"0([.,]0+)?|no|n|false|negative|neg|absent|[cp]?n0|r0")
_UNDETECTABLE = re.compile("undetectable|not detected|undetected")
_PATTERNS = re.compile(r"(?:gs|gleason)?(?:(\d{1,2})\()?([1-5])\+([1-5])\)?(?:=(\d{1,2}))?")
_GROUP = re.compile(r"(?:gg|isup|gradegroup|group)?([0-5])(?:[.,]0+)?")


class Contradiction(Exception):
    """A row's cells disagree, so it is left out."""


@dataclass
class Reader:
    """Reads one variable from rows."""

    name: str
    spec: Column
    spelling: Spelling
    missing: Sequence[str]
    """The table's own words for a missing value."""
    _codes: dict[str, str | None] = field(init=False)

    def __post_init__(self) -> None:
        codes: dict[str, Any] = {
            **dict.fromkeys([*self.missing, *self.spec.missing]),
            **dict.fromkeys(self.spec.yes, "yes"),
            **dict.fromkeys(self.spec.no, "no"),
            **{code: f"{value:g}" if isinstance(value, float) else value for code, value in self.spec.codes.items()},
        }
        self._codes = {folded(code): value for code, value in codes.items()}

    def text(self, row: Row, column: str | None = None) -> str | None:
        """The cell, or what its code stands for. None is missing."""
        text = row.text(column_key(column or self.spec.column or ""))
        if (key := folded(text)) in self._codes:
            return self._codes[key]
        return None if key in MISSING or _UNKNOWN.fullmatch(key[:60]) else text

    def guess_kind(self, rows: Sequence[Row]) -> Kind:
        """By most of its cells, so that a slip in one is reported and doesn't make categories of numbers."""
        if self.spec.highest or self.spec.divide_by or self.spec.log2:
            return "number"
        if self.spec.primary:
            return "grade"
        if self.spec.yes or self.spec.no:
            return "binary"
        texts = [folded(text) for row in rows if (text := self.text(row))]
        if all(_YES.fullmatch(text) or _NO.fullmatch(text) for text in texts):
            return "binary"
        shapes: dict[Kind, str] = {
            "number": r"[<>≤≥= +\N{MINUS SIGN}-]*[\d.,' ]+(e[+-]?\d+)?",
            "grade": r".{0,12}\d ?\+ ?\d.{0,5}",
            "stage": r"y?[cp]?t[1-4][abc]?",
        }
        for kind, shape in shapes.items():
            if sum(bool(re.fullmatch(shape, text[:60])) for text in texts) > len(texts) / 2:
                return kind
        return "category"

    def read(self, row: Row, kind: Kind) -> Any:
        if kind == "grade":
            return self._grade(row)
        if kind == "text":
            return row.text(column_key(self.spec.column or "")) or None
        return self.parsed(row, self.spec.column, getattr(self, f"_{kind}"))

    def parsed(self, row: Row, column: str | None, parse: Any) -> Any:
        if column is None or (text := self.text(row, column)) is None:
            return None
        try:
            return parse(text)
        except ValueError as error:
            raise row.error(f"{column} is {text[:60]!r}, which {error}.") from error

    def score(self, row: Row) -> GleasonScore | None:
        """The patterns of a grade that `read` has accepted, if they are given."""
        pair = [self.parsed(row, column, self._whole) for column in (self.spec.primary, self.spec.secondary)]
        text = self.text(row) if self.spec.column else None
        if None in pair and text and (match := _PATTERNS.fullmatch("".join(text.lower().split()))):
            pair = [int(match[2]), int(match[3])]
        if not all(pair):
            return None
        return GleasonScore(*pair) if sum(pair) > 6 else GleasonScore(3, 3)

    def _number(self, text: str) -> Bounded | None:
        if self.spec.highest:
            parts = [part.strip() for part in re.split("[,;|]", text) if folded(part) not in MISSING]
            return max(map(self.spelling.number, parts), key=lambda one: one.value, default=None)
        return Bounded(0, "<") if _UNDETECTABLE.fullmatch(text.lower()) else self.spelling.number(text)

    def _binary(self, text: str) -> float:
        if _YES.fullmatch(key := folded(text)) or _NO.fullmatch(key):
            return float(bool(_YES.fullmatch(key)))
        raise ValueError("is neither yes nor no. List it under yes, no or missing")

    def _category(self, text: str) -> str:
        return text

    def _stage(self, text: str) -> Any:
        return parse_stage(text)

    def _date(self, text: str) -> Any:
        return self.spelling.date(text)

    def _duration(self, text: str) -> float:
        """In months."""
        digits = text.rstrip("abcdefghijklmnopqrstuvwxyz").strip()
        unit = text.removeprefix(digits).strip() or self.spec.unit or unit_in(self.spec.column or "")
        if not (
            units := [
                name for name in _MONTHS_PER if unit and name.startswith(unit.lower().rstrip("s").replace("yr", "y"))
            ]
        ):
            self.spelling.number(text)
            raise InputError(f"Is {self.spec.column} in days, weeks, months or years? Give its unit.")
        if (number := self.spelling.number(digits)).bound:
            raise ValueError("is not an exact time")
        if number.value < 0 and self.name == "time":
            raise ValueError("is negative")
        return number.value * _MONTHS_PER[units[0]]

    def _grade(self, row: Row) -> float | None:
        """A grade group, on which every column that is given must agree."""
        spec = self.spec
        primary, secondary, total = (
            self.parsed(row, one, self._whole) for one in (spec.primary, spec.secondary, spec.total)
        )
        stated = self.parsed(row, spec.column, _grade_group)
        if primary is None or secondary is None:
            return None if stated is None else float(stated)
        if {primary, secondary} - {1, 2, 3, 4, 5} and (primary or secondary):
            raise row.error(
                f"{spec.primary} and {spec.secondary} are {primary} and {secondary}, but a pattern is 1 to 5."
            )
        group = _group_of(primary, secondary)
        if total not in {None, primary + secondary}:
            raise Contradiction(f"{spec.total} is not the sum of {spec.primary} and {spec.secondary}")
        if stated not in {None, group}:
            raise Contradiction(f"{spec.column} contradicts {spec.primary} and {spec.secondary}")
        return float(group)

    def _whole(self, text: str) -> int:
        if (number := self.spelling.number(text)).bound or not number.value.is_integer():
            raise ValueError("is not a whole number")
        return int(number.value)


def folded(text: str) -> str:
    """Codes match in any letter case, and 1.0 matches 1."""
    return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", " ".join(text.casefold().split()))


def unit_in(title: str) -> str | None:
    found = [unit for unit in _MONTHS_PER if {unit, unit[:-1]} & set(column_key(title).split("_"))]
    return found[0] if len(found) == 1 else None


def _grade_group(text: str) -> int:
    compact = "".join(text.lower().split())
    if match := _GROUP.fullmatch(compact):
        return int(match[1])
    if (match := _PATTERNS.fullmatch(compact)) and {match[1], match[4]} <= {None, str(int(match[2]) + int(match[3]))}:
        return _group_of(int(match[2]), int(match[3]))
    if compact in BENIGN_WORDS:
        return 0
    raise ValueError("is neither a score such as 3+4 nor a grade group from 0 to 5")


def _group_of(primary: int, secondary: int) -> int:
    """Old reports have patterns 1 and 2. Any sum up to 6 is group 1."""
    return GleasonScore(primary, secondary).grade_group if primary + secondary > 6 else int(primary > 0)
