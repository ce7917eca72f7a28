"""A slide-sized array that holds only the chunks that were written, so empty glass costs no memory."""

from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass, field

import cv2
import numpy as np

from coregrade.arrays import Array, Mask
from coregrade.wsi.geometry import Box

CHUNK = 512


@dataclass
class SparseMap:
    """uint8, shaped (height, width) or (height, width, channels). It reads as `fill` wherever nothing was written."""

    extent: Box
    mpp: float
    channels: tuple[int, ...] = ()
    fill: int = 0
    chunks: MutableMapping[Box, Array] = field(default_factory=dict)

    @classmethod
    def of(cls, array: Array, mpp: float) -> "SparseMap":
        sparse = cls(Box(0, 0, array.shape[1], array.shape[0]), mpp, array.shape[2:])
        sparse[sparse.extent] = array
        return sparse

    def __getitem__(self, box: Box) -> Array:
        array = np.full((box.height, box.width, *self.channels), self.fill, np.uint8)
        inside = box & self.extent
        for cell in inside.cells(CHUNK):
            if cell in self.chunks:
                part = cell & inside
                array[part.within(box)] = self.chunks[cell][part.within(cell)]
        return array

    def __setitem__(self, box: Box, array: Array) -> None:
        inside = box & self.extent
        for cell in inside.cells(CHUNK):
            part = cell & inside
            if cell in self.chunks:
                self.chunks[cell][part.within(cell)] = array[part.within(box)]
            elif (array[part.within(box)] != self.fill).any():
                chunk = np.full((CHUNK, CHUNK, *self.channels), self.fill, np.uint8)
                chunk[part.within(cell)] = array[part.within(box)]
                self.chunks[cell] = chunk

    def with_chunks(self, chunks: dict[Box, Array]) -> "SparseMap":
        return SparseMap(self.extent, self.mpp, self.channels, self.fill, chunks)

    def with_pixels(self, x: Array, y: Array, values: Array) -> "SparseMap":
        """A copy with single pixels changed, all in chunks that exist."""
        chunks = dict(self.chunks)
        keys = y // CHUNK * self.extent.width + x // CHUNK
        order = np.argsort(keys)
        for own in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(order) else []:
            (cell,) = Box.around(int(x[own[0]]) + 0.5, int(y[own[0]]) + 0.5, 1).cells(CHUNK)
            chunks[cell] = chunks[cell].copy()
            chunks[cell][y[own] % CHUNK, x[own] % CHUNK] = values[own]
        return self.with_chunks(chunks)

    def where(self, *values: int) -> "SparseMap":
        """1 where a label map has one of `values`."""
        lookup = np.isin(np.arange(256), values).astype(np.uint8)
        masks = {cell: cv2.LUT(chunk, lookup) for cell, chunk in self.chunks.items()}
        return self.with_chunks({cell: mask for cell, mask in masks.items() if cv2.hasNonZero(mask)})

    def area_mm2(self, *values: int) -> float:
        pixels = sum(int(np.count_nonzero(chunk == int(value))) for chunk in self.chunks.values() for value in values)
        return pixels * self.mpp**2 / 1e6

    def occupancy(self, side: int) -> Mask:
        """Which squares of a grid hold anything but 0. `side` divides CHUNK."""
        across = CHUNK // side
        grid = np.zeros([-(-length // CHUNK) * across for length in self.extent.size[::-1]], bool)
        for cell, chunk in self.chunks.items():
            rows = chunk.reshape(across, side, CHUNK).max(1)
            grid[cell.scaled(1 / side).slices] = rows.reshape(across, across, side).max(2) > 0
        return grid

    def islands(self, gap_px: int = 0) -> Iterator[tuple[Box, Array]]:
        """The map in dense parts, such that values at most `gap_px` apart are in the same part."""
        side = max(16, 1 << gap_px.bit_length())
        count, grid, stats, _ = cv2.connectedComponentsWithStats(self.occupancy(side).view(np.uint8))
        for island in range(1, count):
            left, top, width, height, _ = stats[island].tolist()
            cells = Box(left, top, left + width, top + height)
            own = (grid[cells.slices] == island).repeat(side, 1).repeat(side, 0)
            yield cells.scaled(side), self[cells.scaled(side)] * own

    def halved(self) -> "SparseMap":
        """The next pyramid level. Pictures are averaged; labels are sampled."""
        half = SparseMap(
            Box(0, 0, *(-(-length // 2) for length in self.extent.size)), self.mpp * 2, self.channels, self.fill
        )
        for cell, chunk in self.chunks.items():
            small = cv2.resize(chunk, (CHUNK // 2, CHUNK // 2)) if self.channels else chunk[::2, ::2]
            half[cell.scaled(0.5)] = small.reshape(CHUNK // 2, CHUNK // 2, *self.channels)
        return half
