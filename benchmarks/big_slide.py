"""Build the benchmark's slide: real PANDA cores, laid at random angles on 2.6 gigapixels of glass."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np
import tifffile

from coregrade.arrays import Rgb
from coregrade.store.atomic import replacing
from coregrade.training.cutting import colour_tissue
from coregrade.wsi.geometry import Box
from coregrade.wsi.slide import Slide, resized
from model.slides import turned

MPP = 0.25
SIZE_UM = (15_000, 11_000)
TISSUE_MM2 = 40
CORES = ("79c8f162", "7f8e10f3", "768098d5", "006f6aa3")
_GLASS = 246
_TILE = 512
_COARSE = 20


def build(path: Path, panda: Path) -> Path:
    """A JPEG TIFF with levels at 0.25, 1, 4 and 16 µm/px. Level 0 is enlarged, since the cores are coarser."""
    canvas = _lay_cores(panda)
    with replacing(path) as draft, tifffile.TiffWriter(draft, bigtiff=True) as tiff:
        for mpp in (MPP, 1, 4, 16):
            level = canvas if mpp <= 1 else resized(canvas, (SIZE_UM[0] // mpp, SIZE_UM[1] // mpp))
            zoom = int(max(1, 1 / mpp))
            tiff.write(
                _jpeg_tiles(level, zoom),
                shape=(level.shape[0] * zoom, level.shape[1] * zoom, 3),
                dtype=np.uint8,
                tile=(_TILE, _TILE),
                compression="jpeg",
                photometric="ycbcr",
                subsampling=(2, 2),
                resolution=(1e4 / mpp,) * 2,
                resolutionunit="centimeter",
                subfiletype=int(mpp != MPP),
                metadata=None,
            )
    return path


def _lay_cores(panda: Path) -> Rgb:
    canvas, rng = np.full((*SIZE_UM[::-1], 3), _GLASS, np.uint8), np.random.default_rng(0)
    taken = np.zeros([side // _COARSE for side in SIZE_UM[::-1]], np.float32)
    for name in cycle(CORES):
        if taken.sum() * _COARSE**2 >= TISSUE_MM2 * 1e6:
            break
        with Slide(next((panda / "train_images").glob(f"{name}*"))) as slide:
            core = slide.read(slide.extent(1), 1).pixels
        core = turned(
            np.ascontiguousarray(np.rot90(core)) if core.shape[0] > core.shape[1] else core, rng.uniform(-25, 25)
        )
        shape = colour_tissue(resized(core, (core.shape[1] // _COARSE, core.shape[0] // _COARSE)), _COARSE).astype(
            np.float32
        )
        free = np.argwhere(cv2.matchTemplate(cv2.dilate(taken, np.ones((15, 15), np.uint8)), shape, cv2.TM_CCORR) < 0.5)
        if len(free):
            top, left = free[0]
            taken[top : top + shape.shape[0], left : left + shape.shape[1]] += shape
            target = canvas[top * _COARSE :, left * _COARSE :][: core.shape[0], : core.shape[1]]
            np.minimum(target, core[: target.shape[0], : target.shape[1]], out=target)
    return canvas


def _jpeg_tiles(level: Rgb, zoom: int) -> Iterator[bytes]:
    def encoded(tile: Rgb) -> bytes:
        return cv2.imencode(".jpg", cv2.resize(tile[..., ::-1], (_TILE, _TILE)), [cv2.IMWRITE_JPEG_QUALITY, 85])[
            1
        ].tobytes()

    glass = np.full((_TILE // zoom, _TILE // zoom, 3), _GLASS, np.uint8)
    blank = encoded(glass)
    for cell in Box(0, 0, level.shape[1], level.shape[0]).cells(_TILE // zoom):
        part, tile = level[cell.slices], glass.copy()
        tile[: part.shape[0], : part.shape[1]] = part
        yield blank if part.min() == _GLASS else encoded(tile)
