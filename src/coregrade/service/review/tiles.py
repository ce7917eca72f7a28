"""Pictures of a slide for the viewer. These functions run in the decoders' processes."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import openslide
import simplejpeg

from coregrade.errors import NotFoundError, SlideError
from coregrade.wsi.geometry import Box
from coregrade.wsi.scale import Scale
from coregrade.wsi.slide import Slide

TILE_PX = 512
_QUALITY = 85
_DAMAGED = 70


@dataclass(frozen=True, slots=True)
class Source:
    slide_id: str
    path: Path
    scale: Scale


@dataclass(frozen=True, slots=True)
class Canvas:
    """The slide's scanned bounds in square pixels. Each `shrink` of a tile halves it."""

    width: int
    height: int
    mpp: float | None
    """None if the slide has no usable resolution."""
    tile_px: int


def canvas(source: Source) -> Canvas:
    slide, mpp, has_scale = _opened(source)
    return Canvas(*slide.extent(mpp).size, mpp if has_scale else None, TILE_PX)


def tile(source: Source, shrink: int, column: int, row: int) -> bytes:
    """A JPEG. What can't be read is dark, so that it isn't taken for glass."""
    slide, mpp, _ = _opened(source)
    box = Box(column, row, column + 1, row + 1).scaled(TILE_PX) & slide.extent(mpp * 2**shrink)
    if not box.area:
        raise NotFoundError("That tile is outside the slide.")
    region = slide.read(box, mpp * 2**shrink)
    pixels = np.array(region.pixels) if region.unread else np.ascontiguousarray(region.pixels)
    for unread in region.unread:
        pixels[unread.within(box)] = _DAMAGED
    return bytes(simplejpeg.encode_jpeg(pixels, _QUALITY, colorsubsampling="420"))


def label(source: Source) -> bytes:
    """The picture of the glass slide's label, or else of the whole of it."""
    with suppress(openslide.OpenSlideError), openslide.OpenSlide(source.path) as slide:
        for name in ("label", "macro"):
            if name in slide.associated_images:
                return bytes(simplejpeg.encode_jpeg(np.array(slide.associated_images[name].convert("RGB")), _QUALITY))
    raise NotFoundError("This slide has no picture of its label.")


@lru_cache(4)
def _opened(source: Source) -> tuple[Slide, float, bool]:
    """A slide without a scale can still be looked at."""
    try:
        slide, has_scale = Slide(source.path, source.scale), True
    except SlideError:
        slide, has_scale = Slide(source.path, Scale(0.25)), False
    return slide, min(slide.mpp_x, slide.mpp_y), has_scale
