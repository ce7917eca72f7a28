"""The files of a case, and a manifest of cases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from coregrade.errors import InputError
from coregrade.tables.reader import Row, read_table

SEQUENCES = ("t2", "adc", "high_b", "dce")
REFERENCE_TISSUES = ("muscle", "femoral_head", "bladder")
MASKS = ("gland", "lesions", *REFERENCE_TISSUES)
ALIASES = {
    "patient": ["patient_id", "case"],
    "t2": ["t2w"],
    "high_b": ["hbv", "bval"],
    "gland": ["prostate"],
    "lesions": ["lesion"],
}


@dataclass(frozen=True, slots=True)
class Case:
    patient: str
    files: Mapping[str, Path]
    """By the names in SEQUENCES and MASKS."""
    facts: Mapping[str, str] = field(default_factory=dict)
    """The manifest's other columns, which go into the results as they are."""

    @property
    def sequences(self) -> list[str]:
        return [name for name in SEQUENCES if name in self.files]


def read_manifest(manifest: Path, required: Sequence[str] = (), joined: Sequence[Path] = ()) -> list[Case]:
    """The columns of each `joined` table are added by patient."""
    others, cases = [_by_patient(table, ()) for table in joined], []
    for key, row in _by_patient(manifest, ["t2", *required]).items():
        facts = _facts(row)
        for other in (rows[key] for rows in others if key in rows):
            for column, cell in _facts(other).items():
                if facts.setdefault(column, cell) != cell:
                    raise other.error(f"the {column} is {cell!r}, but another table has {facts[column]!r}.")
        files = {name: row.path(name) for name in (*SEQUENCES, *MASKS) if row.optional(name)}
        cases.append(Case(row.text("patient"), files, facts))
    return cases


def check_alike(cases: Sequence[Case], names: Sequence[str], reason: str) -> None:
    for name in names:
        if len(by_presence := {name in case.files: case.patient for case in cases}) > 1:
            raise InputError(f"{by_presence[True]} has a {name} file, and {by_presence[False]} has none. {reason}")


def _by_patient(table: Path, required: Sequence[str]) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for row in read_table(table, ["patient", *required], ALIASES):
        if (earlier := rows.setdefault(row.required("patient").casefold(), row)) is not row:
            raise row.error(f"the patient {row.text('patient')} is on line {earlier.line} too.")
    return rows


def _facts(row: Row) -> dict[str, str]:
    own = {*SEQUENCES, *MASKS, *ALIASES, "error", *(alias for aliases in ALIASES.values() for alias in aliases)}
    return {column: cell for column, cell in row.cells.items() if column not in own}
