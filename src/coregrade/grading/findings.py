"""A slide's foci and absorbed pieces, as a list for the reviewer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from coregrade.arrays import Array, Mask
from coregrade.clinical.classes import CANCER, Grade
from coregrade.grading.area_filter import Cancer

Kind = Literal["counted", "absorbed", "subthreshold"]
_PIXELS_AT_ONCE = 2**20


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
    count = int(ids.max()) + 1
    pixels, best = np.zeros((count, len(Grade)), np.int64), np.zeros(count, np.int64)
    low, high = np.full((2, count), np.iinfo(np.int32).max, np.int32), np.zeros((2, count), np.int32)
    for start in range(0, len(ids), _PIXELS_AT_ONCE):
        at = start + np.flatnonzero(chosen[start : start + _PIXELS_AT_ONCE])
        own, classes = ids[at].astype(np.intp), grades[at].astype(np.int64)
        np.add.at(pixels.reshape(-1), own * len(Grade) + classes, 1)
        np.maximum.at(best, own, classes << 40 | cancer.crowding[at].astype(np.int64) << 32 | at)
        for axis, positions in enumerate((cancer.x[at], cancer.y[at])):
            np.minimum.at(low[axis], own, positions)
            np.maximum.at(high[axis], own, positions)
    found = np.flatnonzero(best)
    densest = best[found] & 0xFFFFFFFF  # The most crowded pixel of the highest class.
    for highest, area, box, (x, y) in zip(
        grades[densest].tolist(),
        (pixels[found][:, list(CANCER)] * cancer.mpp**2).tolist(),
        (np.vstack([low, high + 1]).T[found] * cancer.mpp).tolist(),
        ((np.column_stack([cancer.x[densest], cancer.y[densest]]) + 0.5) * cancer.mpp).tolist(),
        strict=True,
    ):
        by_class = {grade.key: part for grade, part in zip(CANCER, area, strict=True) if part}
        yield Finding(kind, Grade(highest).pattern, sum(area), by_class, tuple(box), (x, y))
