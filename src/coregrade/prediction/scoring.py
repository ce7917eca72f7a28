"""Every risk score, for each row of a table."""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from coregrade.clinical import risk
from coregrade.errors import InputError
from coregrade.outcomes.spec import Source
from coregrade.prediction.records import Record, read_records

_POSSIBLE = {"age": (1, 120), "psa": (0, 1e5), "prostate_volume": (1, 2000), "greatest_involvement": (0, 100)}
_COUNTS = {"positive_cores": 1, "total_cores": 1, "high_grade_cores": 0}


def score_table(table: Path, source: Source) -> Iterator[dict[str, Any]]:
    """A score that can't be given is None, and `reasons` says why."""
    sheet, records = read_records(table, source)
    systems = {
        key: one for key, one in risk.SYSTEMS.items() if key != "capra_s" or "prostatectomy_gleason" in sheet.readers
    }
    if "psa" not in sheet.readers or not {"gleason", "prostatectomy_gleason"} & set(sheet.readers):
        raise InputError(
            f"{table.name} needs the columns psa, and gleason or prostatectomy_gleason. --columns can map them."
        )
    for record in records:
        yield _scored(record, systems)
    for reason, patients in sheet.left_out.items():
        if "more values" in reason:
            yield from (
                {"patient": patient, **dict.fromkeys(systems), "reasons": dict.fromkeys(systems, reason)}
                for patient in patients
            )


def _scored(record: Record, systems: dict[str, risk.System]) -> dict[str, Any]:
    problems = record.unreadable | record.contradictory | dict(_impossible(record.values))
    man = risk.Facts(
        **{one.name: record.values.get(one.name) for one in fields(risk.Facts) if one.name not in problems}
    )
    scores: dict[str, Any] = dict.fromkeys(systems)
    reasons, notes = {}, []
    for key, system in systems.items():
        try:
            if key == "capra_s" and "nodes" in problems:
                raise risk.Unscorable(problems["nodes"])
            scores[key] = risk.score(system, man, problems)
        except risk.Unscorable as reason:
            reasons[key] = str(reason)
    for key in (key for key in systems if key.startswith("capra")):
        scores[f"{key}_group"] = None if scores[key] is None else risk.capra_group(scores[key])
    if scores.get("capra_s") is not None and man.nodes is None:
        notes.append("The nodes were not assessed, and score 0 in CAPRA-S.")
    ratios = {"psa_density": man.psa_density, "positive_core_ratio": man.positive_core_ratio}
    return {"patient": record.patient, **scores, **ratios, "reasons": reasons, "notes": notes}


def _impossible(values: dict[str, Any]) -> Iterator[tuple[str, str]]:
    known = {name: value for name, value in values.items() if value is not None}
    for name, (lowest, highest) in _POSSIBLE.items():
        if not lowest <= known.get(name, lowest) <= highest:
            yield name, f"{name} can't be {known[name]:g}"
    for name, lowest in _COUNTS.items():
        if name in known and (known[name] < lowest or known[name] % 1):
            yield name, f"{name} can't be {known[name]:g}"
    if known.get("positive_cores", 0) > known.get("total_cores", float("inf")):
        yield "positive_cores", "there are more positive cores than cores"
