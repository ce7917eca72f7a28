"""Apply a locked model to a table."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from coregrade.errors import InputError
from coregrade.outcomes.cohort import level_text
from coregrade.outcomes.reading import read_cohort
from coregrade.outcomes.spec import Source
from coregrade.outcomes.values import folded
from coregrade.outcomes.variables import PATIENT
from coregrade.prediction.locked import SIGNATURE, Locked, terms_of


def predict(model: Locked, table: Path | pd.DataFrame, own: Source | None = None) -> Iterator[dict[str, Any]]:
    """One answer for each row. `own` maps the variables whose columns differ from the training table's."""
    own = own or Source(missing=model.missing)
    for name in (
        name for name, spec in own.columns.items() if name in model.columns and spec.log2 != model.columns[name].log2
    ):
        raise InputError(f"The model takes {name} with log2 = {str(model.columns[name].log2).lower()}.")
    cohort = read_cohort(
        table, own.model_copy(update={"columns": model.columns | own.columns, "repeats": "keep"}), PATIENT
    )
    needed = [one.variable for one in (*model.inputs, *(model.signature.inputs if model.signature else ()))]
    missing = cohort.frame[[name for name in dict.fromkeys(needed) if name in model.columns]].isna()
    frame = model.with_signature(cohort.frame)
    risks = model.risks(terms_of(model.inputs, frame))
    wanted = {"": 1} if len(model.classes) == 2 else {f"_{name}": number for number, name in enumerate(model.classes)}
    empty = dict.fromkeys(f"{part}{suffix}" for suffix in wanted for part in ("risk", "lower", "upper"))
    for number, (row, facts) in enumerate(frame.to_dict("index").items()):
        answer: dict[str, Any] = {
            "patient": cohort.repeated.get(row, row),
            **empty,
            "outside_training": [],
            "reason": None,
        }
        if absent := list(missing.columns[missing.iloc[number]]):
            yield answer | {"reason": f"{absent[0]} is missing"}
            continue
        answer |= dict(
            zip(empty, (float(part[number, place]) for place in wanted.values() for part in risks), strict=True)
        )
        yield (
            answer
            | {"outside_training": _outside(model, facts)}
            | ({SIGNATURE: facts[SIGNATURE]} if model.signature else {})
        )
    for reason, patients in cohort.left_out.items():
        yield from ({"patient": patient, **empty, "outside_training": [], "reason": reason} for patient in patients)


def _outside(model: Locked, facts: dict[Any, Any]) -> list[str]:
    """A level that training lacked counts as the reference level."""
    numbers = [
        one.variable
        for one in model.inputs
        if one.level is None and not one.low - 1e-9 <= facts[one.variable] <= one.high + 1e-9
    ]
    return numbers + [
        name for name, seen in model.levels.items() if folded(level_text(facts[name])) not in map(folded, seen)
    ]
