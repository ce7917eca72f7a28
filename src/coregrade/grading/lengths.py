"""Length of each tissue piece along its own, often curved, axis, and how much of it is cancer."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.sparse import coo_array, csgraph
from scipy.spatial import KDTree

from coregrade.arrays import Array, Mask
from coregrade.clinical.classes import Grade
from coregrade.wsi.sparse import SparseMap

MIN_PIECE_MM2 = 0.015
"""Smaller crumbs count as tissue, but get no length unless they hold counted cancer."""
_CURVED_FROM_WIDTHS = 5
_AXIS_POINTS = 4000


@dataclass(frozen=True, slots=True)
class TissuePiece:
    """A connected piece of tissue. It isn't a core: a core may be in fragments, or be cut at several levels."""

    box_um: tuple[float, float, float, float]
    area_mm2: float
    length_mm: float
    cancer_length_mm: float
    """Without the benign gaps between foci."""
    cancer_span_mm: float
    """From the first cancer to the last, with the gaps."""
    percent_involved: float
    percent_spanned: float


def measure_pieces(counted: SparseMap, join_um: float) -> list[TissuePiece]:
    """Measure a grade map after the filter. Gaps of up to `join_um` lie inside a focus, and count as cancer."""
    mm, pieces = counted.mpp / 1000, []
    for box, island in counted.islands():
        count, numbers, stats, _ = cv2.connectedComponentsWithStats((island > 0).view(np.uint8))
        for number in range(1, count):
            left, top, width, height, pixels = stats[number].tolist()
            window = np.s_[top : top + height, left : left + width]
            tissue = numbers[window] == number
            cancer = tissue & (island[window] > Grade.BENIGN)
            if pixels * mm**2 < MIN_PIECE_MM2 and not cancer.any():
                continue
            axis = _Axis(tissue)
            ends = axis.positions(tissue)
            along = np.sort(axis.positions(cancer)).clip(ends.min(), ends.max())
            steps = np.diff(along)
            gaps = steps[steps > join_um / counted.mpp + 1.5] - 1
            length, span = np.ptp(ends) + 1, np.ptp(along) + 1 if len(along) else 0
            corners = np.add((left, top, left + width, top + height), (box.left, box.top) * 2) * counted.mpp
            involved = span - gaps.sum()
            measures = (
                pixels * mm**2,
                length * mm,
                involved * mm,
                span * mm,
                100 * involved / length,
                100 * span / length,
            )
            pieces.append(TissuePiece(tuple(corners.tolist()), *(round(float(value), 4) for value in measures)))
    return sorted(pieces, key=lambda piece: -piece.length_mm)


class _Axis:
    """A piece's centre line, which runs on straight past both of its ends."""

    def __init__(self, tissue: Mask) -> None:
        line = _centre_line(tissue)
        distances = np.append(0, np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum())
        self._distances = np.linspace(0, distances[-1], max(2, int(distances[-1] / 4)))
        self._points = np.column_stack([np.interp(self._distances, distances, column) for column in line.T])
        self._directions = np.gradient(self._points, self._distances, axis=0)
        self._tree = KDTree(self._points)

    def positions(self, mask: Mask) -> Array:
        """How far along the axis each pixel of the outline of `mask` lies."""
        contours, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
        points = np.concatenate([np.empty((0, 1, 2)), *contours])[:, 0]
        nearest = self._tree.query(points)[1]
        return np.asarray(
            self._distances[nearest] + ((points - self._points[nearest]) * self._directions[nearest]).sum(1)
        )


def _centre_line(tissue: Mask) -> Array:
    """Middles of slices at equal walking distance from one end; or, for a stubby piece, its longer side."""
    step = max(1, round(math.sqrt(tissue.sum() / _AXIS_POINTS)))
    padded = np.pad(tissue, [(0, -length % step) for length in tissue.shape])
    coarse = padded.reshape(-1, step, padded.shape[1]).any(1).reshape(len(padded) // step, -1, step).any(2)
    points = np.argwhere(coarse)[:, ::-1]
    pairs = KDTree(points).query_pairs(2.3, output_type="ndarray")
    lengths = np.linalg.norm(points[pairs[:, 0]] - points[pairs[:, 1]], axis=1)
    graph = coo_array((lengths, pairs.T.astype(np.int32)), shape=(len(points),) * 2).tocsr()
    walked = csgraph.dijkstra(
        graph, directed=False, indices=csgraph.dijkstra(graph, directed=False, indices=0).argmax()
    )
    width = len(points) / max(walked.max(), 1)
    if walked.max() < _CURVED_FROM_WIDTHS * width:
        corners = cv2.boxPoints(cv2.minAreaRect(cv2.findNonZero(tissue.view(np.uint8))))
        side = max(corners[1] - corners[0], corners[2] - corners[1], np.array([0.5, 0]), key=lambda v: float(v @ v))
        return np.array([corners[0], corners[0] + side], float)
    slices = np.minimum(walked / walked.max() * (count := int(walked.max() / width)), count - 1).astype(int)
    middles = np.column_stack([np.bincount(slices, column) for column in points.T]) / np.bincount(slices)[:, None]
    return np.asarray((middles[1:-1] + 0.5) * step - 0.5)  # The end slices lean towards a corner.
