"""Run the tissue network over a whole slide, at low resolution."""

import math
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from coregrade.arrays import Array, Labels, Rgb
from coregrade.clinical.classes import Tissue
from coregrade.models.bundle import OUTPUT_STRIDE
from coregrade.models.runtime import Runtime
from coregrade.pipeline.progress import Progress, tracked
from coregrade.wsi.geometry import Box
from coregrade.wsi.slide import Slide
from coregrade.wsi.sparse import CHUNK, SparseMap
from coregrade.wsi.spool import Spool

_BLOCK = 2 * CHUNK
_MARGIN_PX = 32
_MIN_CHROMA = 6


@dataclass(frozen=True, slots=True)
class Survey:
    image: SparseMap
    """Kept only near tissue, so writing on bare glass is mostly left out."""
    tissue: SparseMap
    brightness: float


def survey_slide(slide: Slide, runtime: Runtime, pool: Executor, progress: Progress) -> Survey:
    mpp = runtime.bundle.map_mpp
    extent = slide.extent(mpp)
    image, tissue, brightness = SparseMap(extent, mpp, (3,), 255, Spool()), SparseMap(extent, mpp), 0.0
    blocks = [cell & extent for cell in extent.cells(_BLOCK)]
    for block, (mean, found) in tracked(pool, partial(_survey_block, slide, runtime), blocks, progress):
        brightness += mean * block.area / extent.area
        for cell, pixels, classes in found:
            image[cell], tissue[cell] = pixels, classes
    return Survey(image, tissue, brightness)


def _survey_block(slide: Slide, runtime: Runtime, block: Box) -> tuple[float, list[tuple[Box, Rgb, Labels]]]:
    """The block's mean brightness, and those of its chunks that hold tissue or are damaged."""
    mpp = runtime.bundle.card.tissue.mpp
    zoom = runtime.bundle.map_mpp / mpp
    core = block.scaled(zoom)
    size = (math.ceil(length / 32) * 32 for length in core.size)
    box = Box(0, 0, *size).shifted(core.left, core.top).grown(_MARGIN_PX)
    region = slide.read(box, mpp)
    brightness = float(np.mean(cv2.mean(region.pixels[core.within(box)])[:3]))
    if not region.unread and not _has_colour(region.pixels):
        return brightness, []

    probabilities = runtime.tissue(region.pixels)
    is_tissue = cv2.convertScaleAbs(probabilities[Tissue.TISSUE], alpha=255)
    probabilities[Tissue.TISSUE] = 0
    otherwise = probabilities.argmax(0).astype(np.uint8)
    found = []
    for cell in (cell & block for cell in block.cells(CHUNK)):
        onto_map = partial(_resampled, box=box, cell=cell, zoom=zoom)
        classes = onto_map(otherwise, OUTPUT_STRIDE, cv2.INTER_NEAREST)
        classes[onto_map(is_tissue, OUTPUT_STRIDE, cv2.INTER_LINEAR) > 127] = Tissue.TISSUE
        for damaged in region.unread:
            classes[(damaged.scaled(1 / zoom) & cell).within(cell)] = Tissue.UNREAD
        if ((classes != Tissue.GLASS) & (classes != Tissue.PEN)).any():
            found.append((cell, onto_map(region.pixels, 1, cv2.INTER_LINEAR), classes))
    return brightness, found


def _has_colour(pixels: Rgb) -> bool:
    red, green, blue = cv2.split(pixels)
    return bool(max(cv2.norm(red, green, cv2.NORM_INF), cv2.norm(blue, green, cv2.NORM_INF)) > _MIN_CHROMA)


def _resampled(array: Array, stride: int, method: int, *, box: Box, cell: Box, zoom: float) -> Array:
    """The part `cell` of the map's grid, from an array that covers `box` at one value for each `stride` pixels."""
    left, top = (
        ((edge + 0.5) * zoom - origin) / stride - 0.5 for edge, origin in ((cell.left, box.left), (cell.top, box.top))
    )
    to_array = np.array([[zoom / stride, 0, left], [0, zoom / stride, top]])
    return cv2.warpAffine(
        array, to_array, cell.size, flags=method | cv2.WARP_INVERSE_MAP, borderMode=cv2.BORDER_REPLICATE
    )
