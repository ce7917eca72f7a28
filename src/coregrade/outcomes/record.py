"""A study's methods paragraph, and the record of what went into it."""

import hashlib
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from coregrade.pages.document import Section

_SOFTWARE = ("coregrade", "lifelines", "firthmodels", "statsmodels", "scikit-learn")
_METHODS = {
    "kaplan-meier": "Kaplan–Meier estimates have log-log intervals, and groups were compared by the log-rank test.",
    "cox": (
        "Cox models used Efron's method for ties and Wald intervals. Proportional hazards were tested on scaled "
        "Schoenfeld residuals against Kaplan–Meier time."
    ),
    "logistic": "Logistic models have profile-likelihood intervals, and a proportional-odds model Wald intervals.",
    "concordance": "Harrell's indices were compared in pairs, with infinitesimal-jackknife variances.",
    "cutpoints": (
        "Cut-points maximise the log-rank statistic over the middle 80% of patients, with the smaller of the "
        "corrected p-values of Lausen and Schumacher (1992) and Lausen, Sauerbrei and Schumacher (1994)."
    ),
}
_ALWAYS = (
    "With under 10 events per variable, Firth's penalised fit is given too, and under separation it is given alone, "
    "with profile-likelihood intervals. Each analysis used the patients with all of its variables. Intervals are 95%, "
    "and p-values are two-sided and not adjusted for the number of analyses."
)


def methods_section(sections: list[Section], first: list[str]) -> Section:
    """`first` says how the cohort was made."""
    done = {table.name for section in sections for table in section.tables if table.rows}
    software = ", ".join(f"{name} {version(name)}" for name in _SOFTWARE[:-1])
    sentences = [*first, *(text for name, text in _METHODS.items() if name in done), _ALWAYS, f"Software: {software}."]
    return Section("Methods", " ".join(sentences))


def record_of(
    settings: Mapping[str, Any], tables: Mapping[str, Path | pd.DataFrame], **facts: object
) -> dict[str, Any]:
    return {
        "made_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "software": {name: version(name) for name in _SOFTWARE},
        "inputs": {role: _described(table) for role, table in tables.items()},
        "settings": settings,
        **facts,
    }


def _described(table: Path | pd.DataFrame) -> dict[str, str]:
    name, content = (
        (table.name, table.read_bytes()) if isinstance(table, Path) else ("a data frame", table.to_csv().encode())
    )
    return {"name": name, "sha256": hashlib.sha256(content).hexdigest()}
