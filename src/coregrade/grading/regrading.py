"""Filter and measure a corrected map. Tissue that lies apart is graded apart, so most of the work is reused."""

import math
import threading
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import xxhash
from cachetools import LRUCache, cached

from coregrade.arrays import Labels
from coregrade.clinical.classes import CANCER, Grade
from coregrade.grading.area_filter import counted_map, find_cancer
from coregrade.grading.areas import Areas
from coregrade.grading.lengths import Shape, TissuePiece, measured, shapes_in
from coregrade.wsi.geometry import Box
from coregrade.wsi.outlines import Rings, drawn_rings
from coregrade.wsi.sparse import SparseMap

CERTAIN = 128
"""Added to a class that a pathologist drew or accepted, which counts whatever its size."""
_CACHED_PIXELS = 100_000_000
_OVERHEAD_PIXELS = 10_000


@dataclass(frozen=True, eq=False)
class Part:
    """Tissue that is further than the joining distance from any other."""

    box: Box
    mpp: float
    counted: Labels
    pixels: list[int]
    """How many it has of each class."""
    pieces: list[tuple[Shape, TissuePiece]]

    @cached_property
    def rings(self) -> dict[Grade, Rings]:
        return {grade: drawn_rings(self.counted == grade, self.box, self.mpp) for grade in CANCER if self.pixels[grade]}


@dataclass(frozen=True)
class Regraded:
    extent: Box
    mpp: float
    parts: list[Part]

    @property
    def areas(self) -> Areas:
        mm2 = {
            grade: sum(part.pixels[grade] for part in self.parts) * self.mpp**2 / 1e6
            for grade in (Grade.BENIGN, *CANCER)
        }
        return Areas.of(math.fsum(mm2.values()), {grade: mm2[grade] for grade in CANCER}, CANCER)

    @property
    def counted(self) -> SparseMap:
        whole = SparseMap(self.extent, self.mpp)
        for part in self.parts:
            whole[part.box] = whole[part.box] | part.counted
        return whole


def regraded(grades: SparseMap, filter_um2: float, join_um: float) -> Regraded:
    islands = grades.islands(int(join_um / grades.mpp) + 2)
    return Regraded(
        grades.extent, grades.mpp, [_part(island, box, grades.mpp, filter_um2, join_um) for box, island in islands]
    )


def forget() -> None:
    _part.cache_clear()


@cached(
    LRUCache(_CACHED_PIXELS, lambda part: part.box.area + _OVERHEAD_PIXELS),
    key=lambda island, *rest: (xxhash.xxh3_128_digest(island), *rest),
    lock=threading.Lock(),
)
def _part(island: Labels, box: Box, mpp: float, filter_um2: float, join_um: float) -> Part:
    counted = island & np.uint8(CERTAIN - 1)
    if counted.max() > Grade.BENIGN:
        grades = SparseMap.of(counted, mpp)
        cancer = find_cancer(grades, join_um)
        filtered = counted_map(grades, cancer, cancer.counted(filter_um2))[grades.extent]
        np.copyto(counted, filtered, where=island < CERTAIN)
    each = ((shape, measured(shape, counted[shape.box.within(box)], join_um)) for shape in shapes_in(counted, box, mpp))
    pixels = [int(np.count_nonzero(counted == grade)) for grade in Grade]
    return Part(box, mpp, counted, pixels, [(shape, piece) for shape, piece in each if piece])
