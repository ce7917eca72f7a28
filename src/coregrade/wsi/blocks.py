"""Fit blocks to the tissue, so that the network sees little glass."""

from collections.abc import Iterator

import numpy as np

from coregrade.arrays import Mask
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

CELL = 8
"""Map pixels. Blocks are made of whole cells, which keeps every encoder's strides in phase."""
MARGIN = CELL
"""Map pixels of context on each side of a block, read and then thrown away."""
_BAND_CELLS = 14
_MAX_WIDTH_CELLS = 30
_BRIDGED_CELLS = 2


def plan_blocks(tissue: SparseMap, shift_cells: int = 0) -> list[Box]:
    """Boxes that cover every non-zero pixel once, in reading order. `shift_cells` moves their borders."""
    grid = tissue.occupancy(CELL)
    blocks = []
    for top in range(-(shift_cells % _BAND_CELLS), len(grid), _BAND_CELLS):
        band = grid[max(top, 0) : top + _BAND_CELLS]
        for left, right in _runs(band.any(0), _MAX_WIDTH_CELLS - shift_cells % _BAND_CELLS):
            rows = np.flatnonzero(band[:, left:right].any(1)) + max(top, 0)
            blocks.append(Box(left, int(rows[0]), right, int(rows[-1]) + 1).scaled(CELL))
    return blocks


def _runs(occupied: Mask, longest: int) -> Iterator[tuple[int, int]]:
    columns = np.flatnonzero(occupied)
    for run in np.split(columns, np.flatnonzero(np.diff(columns) > _BRIDGED_CELLS + 1) + 1):
        if len(run):
            for part in np.array_split(run, -(-(run[-1] + 1 - run[0]) // longest)):
                yield int(part[0]), int(part[-1]) + 1
