"""Decode the JPEG tiles of an SVS or plain TIFF directly, which is several times faster than through OpenSlide."""

import re
import threading
from functools import lru_cache
from pathlib import Path

import numpy as np
import simplejpeg
import tifffile

from coregrade.arrays import Rgb
from coregrade.wsi.geometry import Box
from coregrade.wsi.pyramid import UnreadableArea

_CACHED_PIXELS = 12_000_000
_COLOUR_SPACES = {tifffile.PHOTOMETRIC.RGB: "RGB", tifffile.PHOTOMETRIC.YCBCR: "YCbCr"}
_START = b"\xff\xd8"
_SAYS_RGB = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"
"""Aperio's RGB tiles say so only in the TIFF tags. Without this marker they would be decoded as YCbCr."""
_DAMAGE = re.compile(r"Corrupt JPEG data: (?!\d extraneous)|Premature end")
"""libjpeg's warnings, which OpenSlide lets pass as scrambled pixels. A few spare bytes are only padding."""


class JpegTiles:
    """It reads only what is plainly intact. Missing and unusual tiles are left for OpenSlide to judge."""

    def __init__(self, path: Path) -> None:
        self._tiff = tifffile.TiffFile(path)
        self._pages = {
            (page.imagewidth, page.imagelength): page
            for page in reversed(self._tiff.pages)
            if isinstance(page, tifffile.TiffPage) and page.is_tiled
        }
        self._reading = threading.Lock()
        largest = max((page.tilewidth**2 for page in self._pages.values()), default=1)
        self._tile = lru_cache(_CACHED_PIXELS // largest)(self._decode)

    def read(self, level_size: tuple[int, int], box: Box) -> Rgb | None:
        page = self._pages.get(level_size)
        if (
            not page
            or page.compression != tifffile.COMPRESSION.JPEG
            or page.chunks != (page.tilewidth, page.tilewidth, 3)
        ):
            return None
        pixels, side = np.empty((box.height, box.width, 3), np.uint8), page.tilewidth
        for cell in box.cells(side):
            if (tile := self._tile(level_size, cell.top // side * page.chunked[1] + cell.left // side)) is None:
                return None
            pixels[(cell & box).within(box)] = tile[(cell & box).within(cell)]
        return pixels

    def close(self) -> None:
        self._tile.cache_clear()
        self._tiff.close()

    def _decode(self, level_size: tuple[int, int], index: int) -> Rgb | None:
        page = self._pages[level_size]
        try:
            with self._reading:
                self._tiff.filehandle.seek(page.dataoffsets[index])
                tile = self._tiff.filehandle.read(min(page.databytecounts[index], 12 * page.tilewidth**2))
            space = _COLOUR_SPACES[tifffile.PHOTOMETRIC(page.photometric)]
            stream = _START + (_SAYS_RGB if space == "RGB" else b"") + (page.jpegtables or b"")[2:-2] + tile[2:]
            if not tile.startswith(_START) or simplejpeg.decode_jpeg_header(stream)[:3] != (*page.chunks[:2], space):
                return None
            return np.asarray(simplejpeg.decode_jpeg(stream, strict=True))
        except (ValueError, LookupError, OSError) as error:
            if _DAMAGE.search(str(error)):
                raise UnreadableArea(str(error)) from error
            return None
