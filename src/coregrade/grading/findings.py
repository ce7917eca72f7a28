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
    at = np.flatnonzero(chosen)
    at = at[np.lexsort((-cancer.crowding[at], -grades[at].astype(int), ids[at]))]
    _, firsts, own = np.unique(ids[at], return_index=True, return_inverse=True)
    pixels = np.bincount(own * len(Grade) + grades[at], cancer.length[at], len(firsts) * len(Grade))
    corners = np.column_stack([cancer.x, cancer.y, cancer.x + cancer.length, cancer.y + 1])[at]
    boxes = np.hstack([np.minimum.reduceat(corners[:, :2], firsts), np.maximum.reduceat(corners[:, 2:], firsts)])
    densest = at[firsts]  # The most crowded run of the highest class.
    points = np.column_stack([cancer.x[densest] + cancer.length[densest] // 2, cancer.y[densest]]) + 0.5
    for highest, area, box, (x, y) in zip(
        grades[densest].tolist(),
        (pixels.reshape(-1, len(Grade))[:, list(CANCER)] * cancer.mpp**2).tolist(),
        (boxes * cancer.mpp).tolist(),
        (points * cancer.mpp).tolist(),
        strict=True,
    ):
        by_class = {grade.key: part for grade, part in zip(CANCER, area, strict=True) if part}
        yield Finding(kind, Grade(highest).pattern, sum(area), by_class, tuple(box), (x, y))
