"""A synthetic outcome study. Its effects are planted, and say nothing about prostate cancer or the model."""

from datetime import date, timedelta
from pathlib import Path

import numpy as np

from coregrade.clinical.gleason import PatternAreas, biopsy_score, grade_group
from coregrade.store.atomic import write_text
from coregrade.tables.writer import csv_text

HAZARD_RATIO = 1.8
"""For each step of the true grade group."""
_SHARES = np.array([(1, 0, 0), (0.75, 0.25, 0), (0.3, 0.7, 0), (0, 1, 0), (0, 0.6, 0.4)])
_SCORES = ("3+3", "3+4", "4+3", "4+4", "4+5")
_STUDY = """title = "A synthetic example study"

[table]
file = "patients.csv"

[table.columns]
pathologist_grade = "Biopsy Gleason"
prostatectomy_grade = "Prostatectomy Gleason"
epe = { of = "pt_stage", at_least = "T3a" }
svi = { of = "pt_stage", at_least = "T3b" }
nodes = "pN"

[psa]
file = "psa.csv"
"""


def write_study(folder: Path, patients: int = 400) -> Path:
    """Write the tables, and return their study file. The AI's grades are columns here, since there are no slides."""
    rng, rows, psa = np.random.default_rng(0), [], []
    for number in range(patients):
        group, surgery = (
            int(rng.choice(5, p=[0.2, 0.35, 0.25, 0.1, 0.1])),
            date(2015, 1, 1) + timedelta(int(rng.integers(1500))),
        )
        areas = (
            (_SHARES[group] + 0.1 * (rng.random(3) < (0.2, 0.2, 0.05)))
            * rng.lognormal(1.2, 0.6)
            * rng.lognormal(0, 0.5, 3)
        )
        biopsy, removed = np.clip(group + rng.choice([-1, 0, 1], 2, p=[0.2, 0.6, 0.2]), 0, 4)
        spread = group * 0.6 + rng.logistic()
        rows.append(
            {
                "patient": f"synthetic-{number}",
                "surgery_date": surgery,
                "age": int(rng.normal(65, 6)),
                "psa": round(rng.lognormal(1.9 + 0.12 * group, 0.5), 1),
                "Biopsy Gleason": _SCORES[biopsy],
                "Prostatectomy Gleason": _SCORES[removed],
                "pt_stage": "pT3b" if spread > 3 else "pT3a" if spread > 1.5 else "pT2",
                "pN": "NX" if rng.random() < 0.25 else "N1" if spread + rng.logistic() > 4 else "N0",
                "ai_grade": grade_group(biopsy_score(PatternAreas(*areas))),
                **dict(zip(("g3_mm2", "g4_mm2", "g5_mm2"), areas.round(3).tolist(), strict=True)),
            }
        )
        recurs_after = rng.exponential(12_000 / HAZARD_RATIO**group)
        psa += psa_rows(f"synthetic-{number}", surgery, recurs_after, rng.uniform(0, 3000), rng)
    for name, text in (("patients.csv", csv_text(rows)), ("psa.csv", csv_text(psa)), ("study.toml", _STUDY)):
        write_text(folder / name, text)
    return folder / "study.toml"


def psa_rows(
    patient: str, surgery: date, recurs_after: float, followed: float, rng: np.random.Generator
) -> list[dict[str, object]]:
    """A value about every four months. Both times are in days."""
    days = [day + int(rng.integers(-14, 15)) for day in range(60, int(followed), 120)]
    values = ["<0.1" if day < recurs_after else round(0.2 + (day - recurs_after) / 500, 2) for day in days]
    return [
        {"patient": patient, "date": surgery + timedelta(day), "psa": value}
        for day, value in zip(days, values, strict=True)
    ]
