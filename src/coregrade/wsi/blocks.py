"""Cut the tissue into blocks, and lay those end to end on sheets, so that the network sees little glass.

A runtime compiles each new shape of input, which takes as long as running it. So a slide's sheets are all alike.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from coregrade.arrays import Mask
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

CELL = 4
"""Map pixels. Blocks are made of whole cells, which keeps the encoder's strides in phase."""
MARGIN = 8
"""Map pixels of context on each side of a block, which are read and then thrown away."""
_BAND, _SHEET_LENGTH = 64, 512
_STRETCH = 1024
"""Bands are cut this often, so that the tiles that a band shares with the next are still in the cache."""


@dataclass(frozen=True, slots=True)
class Block:
    on_map: Box
    on_sheet: Box


@dataclass(frozen=True, slots=True)
class Sheet:
    extent: Box
    blocks: list[Block]


def plan_sheets(tissue: SparseMap) -> list[Sheet]:
    """Blocks that cover every non-zero pixel once, cut from rows or from columns: whichever needs fewer sheets."""
    grid = tissue.occupancy(CELL)
    rows, columns = list(_laid(_runs(grid))), list(_laid(_runs(grid.T)))
    if len(rows) <= len(columns):
        return rows
    return [
        Sheet(
            sheet.extent.transposed(),
            [Block(one.on_map.transposed(), one.on_sheet.transposed()) for one in sheet.blocks],
        )
        for sheet in columns
    ]


def _runs(grid: Mask) -> Iterator[Box]:
    """The stretches of each horizontal band that hold tissue. A gap that two margins would fill is kept."""
    if not len(rows := np.flatnonzero(grid.any(1))):
        return
    for left in range(0, grid.shape[1], _STRETCH // CELL):
        for top in range(rows[0], rows[-1] + 1, _BAND // CELL):
            columns = left + np.flatnonzero(grid[top : top + _BAND // CELL, left : left + _STRETCH // CELL].any(0))
            gaps = np.flatnonzero(np.diff(columns) > 2 * MARGIN // CELL + 1)
            for run in np.split(columns, gaps + 1) if len(columns) else []:
                yield Box(int(run[0]), top, int(run[-1]) + 1, top + _BAND // CELL).scaled(CELL)


def _laid(runs: Iterable[Box]) -> Iterator[Sheet]:
    """A run that reaches the end of a sheet goes on at the start of the next."""
    extent, x = Box(0, 0, _SHEET_LENGTH, _BAND + 2 * MARGIN), MARGIN
    blocks: list[Block] = []
    for run in runs:
        left = run.left
        while left < run.right:
            part = Box(left, run.top, min(run.right, left + _SHEET_LENGTH - MARGIN - x), run.bottom)
            blocks.append(Block(part, part.shifted(x - left, MARGIN - run.top)))
            left, x = part.right, x + part.width + 2 * MARGIN
            if x + MARGIN >= _SHEET_LENGTH:
                yield Sheet(extent, blocks)
                blocks, x = [], MARGIN
    if blocks:
        yield Sheet(extent, blocks)
