"""What every slide format offers: pixels at a few resolutions."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from coregrade.arrays import Rgb
from coregrade.wsi.geometry import Box


class UnreadableArea(Exception):
    """Part of the file is damaged. The rest may still be read."""


class Pyramid(ABC):
    format: str
    level_sizes: Sequence[tuple[int, int]]
    """Width and height of each level, finest first."""
    bounds: Box
    """The scanned part of level 0."""
    stated_mpp: tuple[float, float] | None = None
    """Microns per level-0 pixel along x and y, as the file gives them."""
    background: tuple[int, int, int] = (255, 255, 255)

    @property
    def size(self) -> tuple[int, int]:
        return self.level_sizes[0]

    def shrink(self, level: int) -> tuple[float, float]:
        """A level's pixels for each level-0 pixel, along x and y.

        A level's size is rounded, so a factor of 4 shows as 4.0002 along one side and 4.01 along the other.
        OpenSlide averages the two, which drifts by several pixels at the far end of a long slide.
        """
        (width, height), (level_width, level_height) = self.size, self.level_sizes[level]
        whole = max(1, round((width + height) / (level_width + level_height)))
        if abs(width / whole - level_width) <= 1 and abs(height / whole - level_height) <= 1:
            return 1 / whole, 1 / whole
        return level_width / width, level_height / height

    @abstractmethod
    def read(self, level: int, box: Box) -> Rgb:
        """Pixels of `box`, in that level's own pixels. Safe to call from several threads."""

    def blank(self, box: Box) -> Rgb:
        row = np.full((box.width, 3), self.background, np.uint8).ravel()
        return np.full((box.height, len(row)), row).reshape(box.height, box.width, 3)

    def close(self) -> None:  # noqa: B027
        """Release the file, where one is held."""
