"""Outcome studies from Python."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from coregrade.errors import InputError
from coregrade.outcomes.run import Sessions, named_tables, run_study
from coregrade.outcomes.sessions import collect_sessions
from coregrade.outcomes.spec import Source, Study, load_spec
from coregrade.store.documents import write_document


@dataclass(frozen=True, slots=True)
class StudyResult:
    tables: dict[str, pd.DataFrame]
    """By the names of their CSV files."""
    warnings: list[str]
    report: Path | None


def study(
    settings: str | Path | Mapping[str, Any] | None = None,
    *,
    table: pd.DataFrame | None = None,
    psa: pd.DataFrame | None = None,
    biopsies: pd.DataFrame | None = None,
    out: str | Path | None = None,
    service: Sessions | None = None,
) -> StudyResult:
    """Run a study file, or the same settings as a dictionary. A data frame takes the place of that part's file."""
    file = Path(settings) if isinstance(settings, str | Path) else None
    spec, folder = load_spec(Study, file or settings or {}), file.parent if file else Path()  # type: ignore[arg-type]
    frames = {
        role: frame for role, frame in {"table": table, "psa": psa, "biopsies": biopsies}.items() if frame is not None
    }
    spec = spec.model_copy(update={role: getattr(spec, role) or Source() for role in frames})
    results = spec.grades and spec.grades.results
    if spec.grades and not (results or service):
        raise InputError("The study's [grades] names no results folder.")
    sessions: Sessions = service if service and not results else lambda _: collect_sessions(folder / str(results))
    document = run_study(spec, {**named_tables(spec, folder.joinpath), **frames}, sessions)
    return StudyResult(
        {one.name: pd.DataFrame(one.rows) for section in document.sections for one in section.tables},
        [warning for section in document.sections for warning in section.warnings],
        write_document(document, Path(out)) if out else None,
    )
