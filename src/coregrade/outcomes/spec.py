"""A study file. docs/studies.md describes each part."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, PositiveFloat

from coregrade.clinical.recurrence import Definition
from coregrade.errors import InputError
from coregrade.forms import Form, filled
from coregrade.tables.cells import DateOrder, Decimal
from coregrade.tables.text import read_text

Kind = Literal["number", "binary", "category", "grade", "stage", "date", "duration", "text"]
Words = Annotated[
    list[str], BeforeValidator(lambda given: list(map(str, given if isinstance(given, list) else [given])))
]
_MAX_BYTES = 2**20


class Column(Form):
    """Where a variable comes from, and how it is read."""

    column: str | None = None
    of: str | None = None
    """A variable above this one, in place of a column."""
    primary: str | None = None
    secondary: str | None = None
    total: str | None = None
    kind: Kind | None = None
    label: str | None = None
    unit: str | None = None
    yes: Words = []
    no: Words = []
    missing: Words = []
    codes: dict[str, str | float] = {}
    highest: bool = False
    """The cell lists numbers, such as 3,4, and the highest is taken."""
    divide_by: str | None = None
    log2: bool = False
    at_least: str | float | None = None
    per: PositiveFloat = 1
    reference: str | float | None = None

    @property
    def sources(self) -> list[str]:
        return list(filter(None, (self.column, self.primary, self.secondary, self.total, self.divide_by)))


Columns = Annotated[
    dict[str, Annotated[Column, BeforeValidator(lambda given: {"column": given} if isinstance(given, str) else given)]],
    Field(max_length=2000),
]


class Source(Form):
    """One of the study's tables."""

    file: Annotated[str, AfterValidator(lambda path: path.replace("\\", "/"))] | None = None
    columns: Columns = {}
    where: dict[str, Words] = {}
    exclude: dict[str, Words] = {}
    repeats: Literal["refuse", "first", "keep"] = "refuse"
    """What to do with a patient's second and later rows."""
    skip_rows: Annotated[int, Field(ge=0)] = 0
    missing: Words = []
    decimal: Decimal | None = None
    date_order: DateOrder | None = None


class TableOnly(Form):
    """The table of any study file."""

    model_config = ConfigDict(extra="ignore")
    table: Source


class Grades(Form):
    results: str | None = None
    """A folder that `coregrade grade` wrote. Without one, the grades come from the service."""
    use: Literal["pooled", "highest"] = "pooled"


class Model(Form):
    covariates: Annotated[list[str], Field(min_length=1, max_length=50)]
    title: str | None = None
    only: dict[str, Words] = {}
    """Patients whose variables have these values."""


class LogisticModel(Model):
    outcome: str
    firth: bool = False


class Study(Form):
    title: str = "Outcome study"
    table: Source = Source()
    psa: Source | None = None
    biopsies: Source | None = None
    recurrence: Definition = Definition()
    grades: Grades | None = None
    adjust_for: list[str] | None = None
    cutpoints: list[str] | None = None
    cox: Annotated[list[Model], Field(max_length=50)] = []
    logistic: Annotated[list[LogisticModel], Field(max_length=50)] = []


Spec = TypeVar("Spec", bound=Form)


def load_spec(kind: type[Spec], source: Path | Mapping[str, Any]) -> Spec:
    if isinstance(source, Mapping):
        return filled(kind, **source)
    try:
        if source.stat().st_size > _MAX_BYTES:
            raise InputError("It is over the limit of 1 MB.")
        return filled(kind, **tomllib.loads(read_text(source)))
    except (InputError, OSError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{source.name} can't be used as a study file. {error}") from error
