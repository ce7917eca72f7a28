"""Patients and their variables, with every row that was left out and why."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from coregrade.arrays import Array
from coregrade.errors import FitError, InputError
from coregrade.outcomes.spec import Kind
from coregrade.outcomes.values import folded
from coregrade.stats.models import Design, Term

MAX_LEVELS = 30


@dataclass(frozen=True, slots=True)
class Variable:
    label: str
    kind: Kind
    per: float = 1
    unit: str = "per unit"
    """What a ratio is for: `per` of the variable's own units."""
    reference: str | None = None
    read_as: Kind | None = None
    """The kind of its cells, before any at_least."""


@dataclass
class Cohort:
    """The frame has a row for each patient, and is indexed by the patient's code, or by the line."""

    frame: pd.DataFrame
    variables: dict[str, Variable]
    rows_read: int
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """By reason, in the order in which the reasons were applied."""
    listed: dict[str, list[str]] = field(default_factory=dict)
    """Patients whom the reader should know about, by the reason. Listing leaves nobody out."""
    repeated: dict[str, str] = field(default_factory=dict)
    """For a patient's second and later rows, where those are kept, his code."""

    def has(self, *names: str) -> bool:
        return all(name in self.frame and self.frame[name].notna().any() for name in names)

    def add(self, name: str, values: Iterable[object], variable: Variable) -> None:
        self.frame, self.variables[name] = self.frame.assign(**{name: self.column(values, variable)}), variable

    def column(self, values: Iterable[object], variable: Variable) -> pd.Series:
        is_numeric = variable.kind in {"number", "binary", "grade", "duration"}
        return pd.Series(list(values), self.frame.index, dtype=float if is_numeric else object)

    def leave_out(self, reasons: Mapping[str, str]) -> None:
        """`reasons` is by patient."""
        for patient, reason in reasons.items():
            self.left_out.setdefault(reason, []).append(patient)
        self.frame = self.frame.drop(index=list(reasons))
        if not len(self.frame):
            counts = "; ".join(f"{len(who)}: {reason}" for reason, who in self.left_out.items())
            raise InputError(f"No patient is left to analyse. {counts}.")

    def note(self, reason: str, patients: Iterable[str]) -> None:
        if patients := list(patients):
            self.listed.setdefault(reason, []).extend(patients)

    def variable(self, name: str) -> Variable:
        if name not in self.variables:
            raise InputError(f"The study has no variable named {name}. It has: {', '.join(self.variables)}.")
        return self.variables[name]

    def complete(self, names: Iterable[str], only: Mapping[str, Sequence[str]] | None = None) -> pd.DataFrame:
        """The patients with a value for each variable, and with one of the values in `only`."""
        needed = [*map(plain, names), *(only or {})]
        for name in needed:
            self.variable(name)
        rows = self.frame.dropna(subset=needed)
        for name, values in (only or {}).items():
            rows = rows[rows[name].map(level_text).map(folded).isin(list(map(folded, values)))]
        return rows

    def design(self, covariates: Sequence[str], rows: pd.DataFrame) -> Design:
        return Design(*self.matrix(covariates, rows))

    def matrix(self, covariates: Sequence[str], rows: pd.DataFrame) -> tuple[list[Term], Array]:
        """`factor(name)` takes a number's values as categories, as in R."""
        terms: list[Term] = []
        columns = []
        for covariate in covariates:
            variable, values = self.variable(name := plain(covariate)), rows[plain(covariate)]
            if variable.kind in {"date", "text"}:
                raise FitError(f"{name} holds {variable.kind}s, which can't be a covariate.")
            if name == covariate and variable.kind not in {"category", "stage"}:
                terms.append(Term(name, variable.label, variable.unit, name))
                columns.append(values.to_numpy(float) / variable.per)
                continue
            levels = [level_text(level) for level in sorted(set(values))]
            reference = _reference(name, variable, levels)
            for level in levels if len(levels) == 1 else (level for level in levels if level != reference):
                terms.append(Term(f"{name}={level}", f"{variable.label} {level}", f"against {reference}", name, level))
                columns.append((values.map(level_text) == level).to_numpy(float))
        if rows.empty:
            raise FitError(f"No patient has a value for each of {', '.join(map(plain, covariates))}.")
        return terms, np.column_stack(columns)


def level_text(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def plain(covariate: str) -> str:
    return match[1] if (match := re.fullmatch(r"factor\((.+)\)", covariate)) else covariate


def _reference(name: str, variable: Variable, levels: Sequence[str]) -> str:
    if len(levels) > MAX_LEVELS:
        raise FitError(f"{name} has {len(levels)} different values, which is too many for categories.")
    if variable.reference is None:
        return levels[0] if levels else ""
    for level in levels:
        if folded(level) == folded(variable.reference):
            return level
    raise FitError(f"No patient has the reference level {variable.reference} of {name}.")
