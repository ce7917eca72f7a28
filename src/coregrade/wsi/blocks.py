"""Fit blocks to the tissue, so that the network sees little glass."""

from collections.abc import Iterator

import numpy as np

from coregrade.arrays import Array, Mask
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

CELL = 8
"""Map pixels. Blocks are made of whole cells, which keeps every encoder's strides in phase."""
_SIDES = np.array([5, 8, 12, 16, 20, 26])
"""In cells, with the margins. The runtime compiles each new shape, so there are only a few."""
_OVERHEAD_CELLS = 12
"""What handling one more block costs, in cells of network time."""
_SQUARE_CELLS = 256


def plan_blocks(tissue: SparseMap) -> list[Box]:
    """Boxes that cover every non-zero pixel once, with neighbours close together in the list."""
    grid = tissue.occupancy(CELL)
    extent = Box(0, 0, grid.shape[1], grid.shape[0])
    return [box.scaled(CELL) for square in extent.cells(_SQUARE_CELLS) for box in _fitted(grid, square & extent)]


def with_margin(block: Box) -> Box:
    """The block with at least one cell of context on each side, which is read and then thrown away."""
    width, height = _padded(np.array(block.size) // CELL).tolist()
    left, top = (block.width // CELL - width) // 2, (block.height // CELL - height) // 2
    return Box(left, top, left + width, top + height).scaled(CELL).shifted(block.left, block.top)


def _padded(cells: Array) -> Array:
    return np.where(cells + 2 > _SIDES[-1], cells + 2, _SIDES[np.searchsorted(_SIDES[:-1], cells + 2)])


def _fitted(grid: Mask, box: Box) -> Iterator[Box]:
    """Shrink `box` to its tissue, and cut it in two for as long as that saves work or it is too large."""
    rows, columns = (np.flatnonzero(grid[box.slices].any(axis)).tolist() for axis in (1, 0))
    if not rows:
        return
    box = Box(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1).shifted(box.left, box.top)
    cells = grid[box.slices]
    too_tall, too_wide = (length + 2 > _SIDES[-1] for length in cells.shape)
    across, y = _best_cut(cells) if too_tall or not too_wide else (np.inf, 0)
    down, x = _best_cut(cells.T) if too_wide or not too_tall else (np.inf, 0)
    if not (too_tall or too_wide) and min(across, down) + _OVERHEAD_CELLS >= _padded(np.array(box.size)).prod():
        yield box
    elif across <= down:
        yield from _fitted(grid, Box(box.left, box.top, box.right, box.top + y))
        yield from _fitted(grid, Box(box.left, box.top + y, box.right, box.bottom))
    else:
        yield from _fitted(grid, Box(box.left, box.top, box.left + x, box.bottom))
        yield from _fitted(grid, Box(box.left + x, box.top, box.right, box.bottom))


def _best_cut(cells: Mask) -> tuple[float, int]:
    """The cost and row of the cheapest cut between rows."""
    if len(cells) < 2:
        return np.inf, 0
    costs = _running_cost(cells)[:-1] + _running_cost(cells[::-1])[::-1][1:]
    if len(cells) + 2 > _SIDES[-1]:  # A cut that is forced stays near the middle, to leave no slivers.
        costs = costs * (1 + 0.1 * np.linspace(-1, 1, len(costs)) ** 2)
    return float(costs.min()), int(costs.argmin()) + 1


def _running_cost(cells: Mask) -> Array:
    """For each row, the area with its margin of the box around all tissue down to that row."""
    occupied, width = cells.any(1), cells.shape[1]
    left = np.minimum.accumulate(np.where(occupied, cells.argmax(1), width))
    right = np.maximum.accumulate(np.where(occupied, width - cells[:, ::-1].argmax(1), 0))
    bottom = np.maximum.accumulate(np.where(occupied, np.arange(len(cells)) + 1, 0))
    return np.asarray(_padded(right - left) * _padded(bottom))
