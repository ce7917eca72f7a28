"""Length of each tissue piece along its own, often curved, axis, and how much of it is cancer."""

import math
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy.sparse import csgraph, csr_array
from scipy.spatial import KDTree

from coregrade.arrays import Array, Labels, Mask
from coregrade.clinical.classes import Grade
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

MIN_PIECE_MM2 = 0.015
"""Smaller crumbs count as tissue, but get no length unless they hold counted cancer."""
_CURVED_FROM_WIDTHS = 5
_AXIS_POINTS = 4000
_MOVES = np.array([(x, y) for y in range(-2, 3) for x in range(-2, 3) if 0 < math.hypot(x, y) < 2.3])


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


@dataclass(frozen=True, eq=False)
class Shape:
    """The pixels of one tissue piece."""

    box: Box
    mask: Mask
    mpp: float

    @cached_property
    def area_mm2(self) -> float:
        return np.count_nonzero(self.mask) * (self.mpp / 1000) ** 2

    @cached_property
    def rings(self) -> list[list[tuple[float, float]]]:
        """Its rough outline, without holes."""
        contours, _ = cv2.findContours(self.mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        corner = np.array([self.box.left, self.box.top]) + 0.5
        return [((cv2.approxPolyDP(one, 1.5, True)[:, 0] + corner) * self.mpp).tolist() for one in contours]

    def holds(self, x_um: float, y_um: float) -> bool:
        """A point in a lumen, or on the rough outline, counts."""
        rings = (np.array(ring, np.float32) for ring in self.rings)
        return any(cv2.pointPolygonTest(ring, (x_um, y_um), True) >= -self.mpp for ring in rings)


def measure_pieces(counted: SparseMap, join_um: float) -> list[TissuePiece]:
    """Measure a grade map after the filter. Gaps of up to `join_um` lie inside a focus, and count as cancer."""
    shapes = (shape for box, island in counted.islands() for shape in shapes_in(island, box, counted.mpp))
    pieces = filter(None, (measured(shape, counted[shape.box], join_um) for shape in shapes))
    return sorted(pieces, key=lambda piece: -piece.length_mm)


def shapes_in(grades: Labels, box: Box, mpp: float) -> Iterator[Shape]:
    tissue = (grades > 0).view(np.uint8)
    _, numbers = cv2.connectedComponents(tissue)
    outlines, nesting = cv2.findContours(tissue, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = {numbers[one[0, 0, 1], one[0, 0, 0]]: one for at, one in enumerate(outlines) if nesting[0, at, 3] < 0}
    for number in sorted(outer):
        left, top, width, height = cv2.boundingRect(outer[number])
        window = Box(left, top, left + width, top + height)
        yield Shape(window.shifted(box.left, box.top), numbers[window.slices] == number, mpp)


def measured(shape: Shape, counted: Labels, join_um: float) -> TissuePiece | None:
    """`counted` covers the shape's box. A crumb without cancer gives None."""
    cancer, mm = shape.mask & (counted > Grade.BENIGN), shape.mpp / 1000
    if shape.area_mm2 < MIN_PIECE_MM2 and not cancer.any():
        return None
    axis = _Axis(shape.mask)
    ends = axis.positions(shape.mask)
    along = np.sort(axis.positions(cancer)).clip(ends.min(), ends.max())
    steps = np.diff(along)
    gaps = steps[steps > join_um / shape.mpp + 1.5] - 1
    length, span = np.ptp(ends) + 1, np.ptp(along) + 1 if len(along) else 0
    left, top, right, bottom = (side * shape.mpp for side in astuple(shape.box))
    involved = span - gaps.sum()
    measures = shape.area_mm2, length * mm, involved * mm, span * mm, 100 * involved / length, 100 * span / length
    return TissuePiece((left, top, right, bottom), *(round(float(value), 4) for value in measures))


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
    step = max(1, round(math.sqrt(np.count_nonzero(tissue) / _AXIS_POINTS)))
    coarse = cv2.dilate(tissue.view(np.uint8), np.ones((step, step), np.uint8), anchor=(0, 0))[::step, ::step]
    points, graph = np.argwhere(coarse)[:, ::-1], _neighbours(coarse)
    walked = csgraph.dijkstra(graph, indices=csgraph.dijkstra(graph, indices=0).argmax())
    width = len(points) / max(walked.max(), 1)
    if walked.max() < _CURVED_FROM_WIDTHS * width:
        corners = cv2.boxPoints(cv2.minAreaRect(cv2.findNonZero(tissue.view(np.uint8))))
        side = max(corners[1] - corners[0], corners[2] - corners[1], np.array([0.5, 0]), key=lambda v: float(v @ v))
        return np.array([corners[0], corners[0] + side], float)
    slices = np.minimum(walked / walked.max() * (count := int(walked.max() / width)), count - 1).astype(int)
    middles = np.column_stack([np.bincount(slices, column) for column in points.T]) / np.bincount(slices)[:, None]
    return np.asarray((middles[1:-1] + 0.5) * step - 0.5)  # The end slices lean towards a corner.


def _neighbours(mask: Array) -> csr_array:
    """Distances between the pixels of a mask that are up to a knight's move apart, numbered row by row."""
    at, width = np.flatnonzero(padded := np.pad(mask, 2)), padded.shape[1]
    numbers = np.full(padded.size, -1, np.int32)
    numbers[at] = np.arange(len(at))
    reached = numbers[at[:, None] + _MOVES @ (1, width)]
    exists = reached >= 0
    distances = np.broadcast_to(np.hypot(*_MOVES.T), reached.shape)[exists]
    starts = np.append(0, exists.sum(1).cumsum()).astype(np.int32)
    return csr_array((distances, reached[exists], starts), shape=(len(at),) * 2)
