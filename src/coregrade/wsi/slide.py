"""A slide in physical units. Every grid here starts at the top left of the slide's scanned bounds."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from coregrade.arrays import Array, Rgb
from coregrade.errors import InputError, SlideError
from coregrade.wsi import files, ome_pyramid
from coregrade.wsi.geometry import Box
from coregrade.wsi.openslide_pyramid import OpenSlidePyramid
from coregrade.wsi.picture_pyramid import PicturePyramid
from coregrade.wsi.pyramid import Pyramid, UnreadableArea
from coregrade.wsi.scale import Scale, resolve_mpp

MAX_SIDE_MM = 250
LEVEL_TOLERANCE = 1.05
"""A level this much coarser than asked for still serves, so 4.0002 counts as 4."""
_MAX_READ_PIXELS = 2048**2
_SMALLEST_RETRY_UM = 200


@dataclass(frozen=True, slots=True)
class Region:
    pixels: Rgb
    unread: list[Box]
    """Damaged parts, on the same grid as the request. They hold the background colour."""


class Slide:
    """Pixels are used as the scanner stored them: ICC profiles are never applied."""

    def __init__(self, path: Path, scale: Scale | None = None) -> None:
        self.name = path.name
        self.pyramid = open_pyramid(path)
        try:
            self.mpp_x, self.mpp_y = resolve_mpp(self.name, self.pyramid.stated_mpp, scale or Scale())
            if max(self.extent(1000).size) > MAX_SIDE_MM:
                raise SlideError(f"{self.name} is over the limit of {MAX_SIDE_MM} mm a side. Check its resolution.")
        except (SlideError, InputError):
            self.pyramid.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pyramid.close()

    def extent(self, mpp: float) -> Box:
        """The scanned bounds, on a grid of `mpp` microns a pixel."""
        bounds = self.pyramid.bounds
        width, height = bounds.width * self.mpp_x / mpp, bounds.height * self.mpp_y / mpp
        return Box(0, 0, max(1, math.ceil(width - 1e-3)), max(1, math.ceil(height - 1e-3)))

    def read(self, box: Box, mpp: float) -> Region:
        """Pixels of `box` on a grid of `mpp` microns, from the nearest level that is fine enough."""
        finest = max(self.mpp_x, self.mpp_y)
        levels = range(len(self.pyramid.level_sizes))
        level = max((n for n in levels if finest / min(self.pyramid.shrink(n)) <= mpp * LEVEL_TOLERANCE), default=0)
        unread: list[Box] = []
        return Region(self._read(box, mpp, level, unread), unread)

    def _read(self, box: Box, mpp: float, level: int, unread: list[Box]) -> Rgb:
        """Halve a request that would fill memory, and one that failed, to lose only what is damaged."""
        fx, fy = self.pyramid.shrink(level)
        bounds = self.pyramid.bounds.scaled(fx, fy)
        wanted = box.scaled(mpp / self.mpp_x * fx, mpp / self.mpp_y * fy).shifted(bounds.left, bounds.top)
        if wanted.area <= _MAX_READ_PIXELS:
            try:
                return resized(self._padded(level, wanted, bounds), box.size)
            except UnreadableArea:
                if max(box.size) * mpp <= _SMALLEST_RETRY_UM:
                    unread.append(box & self.extent(mpp))
                    return self.pyramid.blank(box)
        parts = [self._read(half, mpp, level, unread) for half in box.halves()]
        return np.concatenate(parts, axis=int(box.width >= box.height))

    def _padded(self, level: int, wanted: Box, bounds: Box) -> Rgb:
        inside = wanted & bounds
        if not inside.area:
            return self.pyramid.blank(Box(0, 0, 1, 1))
        pixels = self.pyramid.read(level, inside)
        if pixels.shape[1::-1] == wanted.size:
            return pixels
        padded = self.pyramid.blank(wanted)
        padded[inside.within(wanted)][: pixels.shape[0], : pixels.shape[1]] = pixels
        return padded


def open_pyramid(path: Path) -> Pyramid:
    files.member_files(path)  # Names a missing file, or an MRXS preview without its folder.
    suffix = path.suffix.lower()
    if path.is_dir():
        return ome_pyramid.open_ome_zarr(path)
    if suffix in files.PICTURE_SUFFIXES:
        return PicturePyramid(path)
    if suffix in files.TIFF_SUFFIXES and ome_pyramid.is_ome_tiff(path):
        return ome_pyramid.open_ome_tiff(path)
    return OpenSlidePyramid(path)


def resized(pixels: Array, size: tuple[int, int]) -> Array:
    """Resample to (width, height) without aliasing: exact halvings, which are fast, and then one linear step."""
    while pixels.shape[1] >= 1.9 * size[0] and pixels.shape[0] >= 1.9 * size[1]:
        half = max(size[0], pixels.shape[1] // 2), max(size[1], pixels.shape[0] // 2)
        pixels = cv2.resize(pixels, half, interpolation=cv2.INTER_LINEAR)
    return pixels if pixels.shape[1::-1] == size else cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR)
