"""A slide's foci and absorbed pieces, as a list for the reviewer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from coregrade.arrays import Array, Mask
from coregrade.clinical.classes import CANCER, Grade
from coregrade.grading.area_filter import Cancer

Kind = Literal["counted", "absorbed", "subthreshold"]


@dataclass(frozen=True, slots=True)
class Finding:
    """Positions are in µm from the top left of the slide's scanned bounds."""

    kind: Kind
    """A counted focus, a higher-pattern piece that such a focus absorbed, or a focus below the filter."""
    pattern: int
    """The highest in it."""
    area_um2: float
    class_area_um2: dict[str, float]
    box_um: tuple[float, float, float, float]
    """Left, top, right, bottom."""
    point_um: tuple[float, float]
    """Where its highest pattern is densest."""


def list_findings(cancer: Cancer, counted: Array) -> list[Finding]:
    """Worst first: counted foci and then the rest, each by pattern and then by area."""
    findings = [
        *_findings("counted", cancer, counted != Grade.BENIGN, cancer.focus, counted),
        *_findings("absorbed", cancer, cancer.absorbed_higher(counted), cancer.piece, cancer.grade),
        *_findings("subthreshold", cancer, counted == Grade.BENIGN, cancer.focus, cancer.grade),
    ]
    return sorted(findings, key=lambda found: (found.kind != "counted", -found.pattern, -found.area_um2))


def _findings(kind: Kind, cancer: Cancer, chosen: Mask, ids: Array, grades: Array) -> Iterator[Finding]:
    if not chosen.any():
        return
    order = np.flatnonzero(chosen)
    # Within each id, the last pixel is the most crowded one of the highest class.
    order = order[
        np.argsort(ids[order].astype(np.int64) << 16 | grades[order].astype(np.int64) << 8 | cancer.crowding[order])
    ]
    ids, grades, points = ids[order], grades[order], np.column_stack([cancer.x[order], cancer.y[order]])
    starts = np.flatnonzero(np.diff(ids, prepend=-1))
    lasts = np.append(starts[1:], len(ids)) - 1
    boxes = np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts) + 1]) * cancer.mpp
    areas = np.column_stack([np.add.reduceat(grades == grade, starts, dtype=int) for grade in CANCER]) * cancer.mpp**2
    for highest, area, box, (x, y) in zip(
        grades[lasts].tolist(),
        areas.tolist(),
        boxes.tolist(),
        ((points[lasts] + 0.5) * cancer.mpp).tolist(),
        strict=True,
    ):
        by_class = {grade.key: part for grade, part in zip(CANCER, area, strict=True) if part}
        yield Finding(kind, Grade(highest).pattern, sum(area), by_class, tuple(box), (x, y))
