"""Slides that OpenSlide opens."""

import threading
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
import openslide
from PIL import Image, ImageColor

from coregrade.arrays import Rgb
from coregrade.errors import SlideError
from coregrade.wsi.geometry import Box
from coregrade.wsi.jpeg_tiles import JpegTiles
from coregrade.wsi.pyramid import Pyramid, UnreadableArea

TILE_CACHE_BYTES = 32 * 2**20


class OpenSlidePyramid(Pyramid):
    """One failed read breaks a handle for good, so each thread has its own and reopens it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._handles: dict[int, openslide.OpenSlide] = {}
        self._cache = openslide.OpenSlideCache(TILE_CACHE_BYTES)
        try:
            handle = self._handle()
        except openslide.OpenSlideUnsupportedFormatError as error:
            raise SlideError(f"{path.name} is damaged, or is not a slide in a known tiled format.") from error
        except openslide.OpenSlideError as error:
            reason = str(error).replace(f"{path.parent}/", "")
            raise SlideError(f"{path.name} can't be opened: {reason}") from error
        stated = handle.properties
        self.format = stated[openslide.PROPERTY_NAME_VENDOR]
        self.level_sizes = handle.level_dimensions
        self._downsamples = handle.level_downsamples
        left, top, width, height = (
            int(stated.get(f"openslide.bounds-{name}", default))
            for name, default in zip(("x", "y", "width", "height"), (0, 0, *self.size), strict=True)
        )
        self.bounds = Box(left, top, left + width, top + height) & Box(0, 0, *self.size)
        if "openslide.mpp-x" in stated and "openslide.mpp-y" in stated:
            self.stated_mpp = float(stated["openslide.mpp-x"]), float(stated["openslide.mpp-y"])
        red, green, blue, *_ = ImageColor.getrgb("#" + stated.get("openslide.background-color", "ffffff"))
        self.background = red, green, blue
        self._direct = None
        if self.format in {"aperio", "generic-tiff"}:
            with suppress(ValueError):  # OpenSlide opens a few files that tifffile doesn't.
                self._direct = JpegTiles(path)

    def read(self, level: int, box: Box) -> Rgb:
        if self._direct and (pixels := self._direct.read(self.level_sizes[level], box)) is not None:
            return pixels
        corner = box.scaled(self._downsamples[level])
        try:
            region = self._handle().read_region((corner.left, corner.top), level, box.size)
        except openslide.OpenSlideError as error:
            if broken := self._handles.pop(threading.get_ident(), None):
                broken.close()
            raise UnreadableArea(str(error)) from error
        rgba = np.asarray(region)
        lowest, highest, _, _ = cv2.minMaxLoc(cv2.extractChannel(rgba, 3))
        if highest == 0:
            return self.blank(box)
        if lowest < 255:
            rgba = np.asarray(Image.alpha_composite(Image.new("RGBA", box.size, self.background), region))
        return cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)

    def close(self) -> None:
        if self._direct:
            self._direct.close()
        while self._handles:
            self._handles.popitem()[1].close()

    def _handle(self) -> openslide.OpenSlide:
        thread = threading.get_ident()
        if thread not in self._handles:
            self._handles[thread] = openslide.OpenSlide(self._path)
            self._handles[thread].set_cache(self._cache)
        return self._handles[thread]
