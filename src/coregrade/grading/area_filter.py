"""The area filter: join a slide's cancer into foci and pieces, and decide what counts."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from coregrade.arrays import Array, Labels, Mask
from coregrade.clinical.classes import CANCER, Grade
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

_PATTERN = np.array([grade.pattern for grade in Grade], np.uint8)
_CLASS_OF_PATTERN = np.array([0, 0, 0, Grade.G3, Grade.G4, Grade.G5], np.uint8)
_ROUNDING = 1 + 1e-9
_LONGEST_RUN = 16


@dataclass(frozen=True)
class Cancer:
    """A slide's cancer as short runs of one class along a row, in arrays of equal length.

    Ids are unique in the slide, and 0 is none.
    """

    mpp: float
    x: Array
    y: Array
    length: Array
    grade: Array
    focus: Array
    piece: Array
    cribriform_piece: Array
    crowding: Array
    """How much of the same pattern is around the middle of the run, from 0 to 255."""

    @cached_property
    def pattern(self) -> Array:
        return _PATTERN[self.grade]

    def counted(self, filter_um2: float) -> Array:
        """The class of each run after the filter, which is benign in a focus below it."""
        passes = self._reaches(self.piece, filter_um2)
        pattern = np.where(passes, self.pattern, self._absorbing_pattern(passes)[self.focus])
        counted = _CLASS_OF_PATTERN[pattern]
        counted[(self.cribriform_piece > 0) & self._reaches(self.cribriform_piece, filter_um2)] = Grade.G4_CRIBRIFORM
        counted[~self._reaches(self.focus, filter_um2)] = Grade.BENIGN
        return counted

    def counted_foci(self, filter_um2: float) -> int:
        return int(np.count_nonzero(np.bincount(self.focus[self._reaches(self.focus, filter_um2)])))

    def absorbed_higher(self, counted: Array) -> Mask:
        """Runs of a counted focus that were given a lower pattern than the network saw."""
        return np.asarray((counted != Grade.BENIGN) & (_PATTERN[counted] < self.pattern))

    def area_mm2(self, counted: Array) -> dict[Grade, float]:
        pixels = np.bincount(counted, self.length, minlength=len(Grade))
        return {grade: int(pixels[grade]) * self.mpp**2 / 1e6 for grade in CANCER}

    def pixels(self, chosen: Mask) -> tuple[Array, Array]:
        """The x and y of each pixel of the chosen runs, in order."""
        length = self.length[chosen]
        before = length.cumsum() - length
        return (self.x[chosen] - before).repeat(length) + np.arange(length.sum()), self.y[chosen].repeat(length)

    def _reaches(self, ids: Array, filter_um2: float) -> Mask:
        return np.asarray((np.bincount(ids, self.length) * self.mpp**2 * _ROUNDING >= filter_um2)[ids])

    def _absorbing_pattern(self, passes: Mask) -> Array:
        """By focus: the largest pattern of its passing pieces, or else its median. Ties go to the higher."""
        cells, foci = self.focus * 3 + (5 - self.pattern), self.focus.max(initial=0) + 1
        passing, present = (
            np.bincount(cells, pixels, foci * 3).reshape(-1, 3) for pixels in (self.length * passes, self.length)
        )
        median = (2 * present.cumsum(1) >= present.sum(1, keepdims=True)).argmax(1)
        return np.asarray(5 - np.where(passing.any(1), passing.argmax(1), median), np.uint8)


def find_cancer(grades: SparseMap, join_um: float) -> Cancer:
    """Join the cancer of an unfiltered grade map across gaps of up to `join_um`, which add no area."""
    gap_px = int(join_um / grades.mpp * _ROUNDING)
    only_cancer = grades.where(*CANCER)
    for cell, mask in only_cancer.chunks.items():
        mask *= grades.chunks[cell]
    joiner = _Joiner(gap_px)
    parts = [_runs(island, box, joiner) for box, island in only_cancer.islands(gap_px + 1)]
    return Cancer(grades.mpp, *np.concatenate([np.empty((8, 0), np.int32), *parts], axis=1))


def counted_map(grades: SparseMap, cancer: Cancer, counted: Array) -> SparseMap:
    """The grade map after the filter."""
    changed = counted != cancer.grade
    return grades.with_pixels(*cancer.pixels(changed), counted[changed].repeat(cancer.length[changed]))


class _Joiner:
    """Numbers groups of pixels. Two pixels that are each grown by a disc of the gap's width touch across that gap."""

    def __init__(self, gap_px: int) -> None:
        offsets = np.arange(gap_px + 1) - gap_px / 2
        self._disc = (np.hypot(offsets[:, None], offsets) <= np.hypot(gap_px / 2, 0.5)).astype(np.uint8)
        self._used = 0

    def ids(self, mask: Mask, y: Array, x: Array) -> Array:
        count, groups = cv2.connectedComponents(cv2.dilate(mask.view(np.uint8), self._disc))
        self._used += count - 1
        return np.asarray(groups[y, x] + (self._used - count + 1))


def _runs(island: Labels, box: Box, joiner: _Joiner) -> Array:
    """The arrays of `Cancer`, stacked, for one island."""
    starts = np.empty(island.shape, bool)
    starts[:, 1:] = island[:, 1:] != island[:, :-1]
    starts[:, ::_LONGEST_RUN] = True
    at = np.flatnonzero(starts)
    is_cancer = island.take(at) > 0
    (y, x), length = np.divmod(at[is_cancer], box.width), np.diff(at, append=island.size)[is_cancer]
    grade, patterns = island[y, x], cv2.LUT(island, np.resize(_PATTERN, 256))
    piece, cribriform_piece, crowding = np.zeros((3, len(x)), np.int32)
    for pattern in np.unique(_PATTERN[grade]):
        own, mask = _PATTERN[grade] == pattern, patterns == pattern
        piece[own] = joiner.ids(mask, y[own], x[own])
        around = cv2.blur(mask * np.uint8(255), (41, 41), borderType=cv2.BORDER_CONSTANT)
        crowding[own] = around[y[own], (x + length // 2)[own]]
    if (own := grade == Grade.G4_CRIBRIFORM).any():
        cribriform_piece[own] = joiner.ids(island == Grade.G4_CRIBRIFORM, y[own], x[own])
    focus = joiner.ids(island > 0, y, x)
    return np.array([x + box.left, y + box.top, length, grade, focus, piece, cribriform_piece, crowding], np.int32)
