"""Build the benchmark's slide: real PANDA cores, laid at random angles on 2.6 gigapixels of glass."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

import cv2
import imagecodecs
import numpy as np
import tifffile

from coregrade.arrays import Rgb
from coregrade.store.atomic import replacing
from coregrade.training.cutting import colour_tissue
from coregrade.wsi.geometry import Box
from coregrade.wsi.slide import Slide, resized
from model.slides import turned

FOLDER, PANDA = Path("build/bench").absolute(), Path("../shared/data/panda")
MPP = 0.25
SIZE_UM = (15_000, 11_000)
TISSUE_MM2 = 40
CORES = ("79c8f162", "7f8e10f3", "768098d5", "006f6aa3")
_GLASS = 246
_TILE = 512
_COARSE = 20
_VARIANTS = {
    "slide": {},
    "flat": {"levels": [MPP]},
    "jpeg2000": {"levels": [1, 4, 16], "jpeg2000": True},
    "tenfold": {"levels": [1, 4, 16], "copies": (5, 2)},
}


def standard() -> Path:
    return variant("slide")


def variant(name: str) -> Path:
    """It is built the first time that it is asked for."""
    if not (path := FOLDER / f"{name}.{'svs' if name == 'jpeg2000' else 'tiff'}").exists():
        _build(path, **_VARIANTS[name])
    return path


def _build(
    path: Path, levels: Sequence[float] = (MPP, 1, 4, 16), copies: tuple[int, int] = (1, 1), jpeg2000: bool = False
) -> None:
    """Levels under 1 µm/px are enlarged, since the cores are coarser. OpenSlide reads JPEG 2000 only in an SVS."""
    canvas = _lay_cores(PANDA)
    with replacing(path) as draft, tifffile.TiffWriter(draft, bigtiff=True) as tiff:
        for mpp in levels:
            level = canvas if mpp <= 1 else resized(canvas, (SIZE_UM[0] // mpp, SIZE_UM[1] // mpp))
            level, zoom = np.tile(level, (*copies, 1)), int(max(1, 1 / mpp))
            tiff.write(
                _tiles(level, zoom, jpeg2000),
                shape=(level.shape[0] * zoom, level.shape[1] * zoom, 3),
                dtype=np.uint8,
                tile=(_TILE, _TILE),
                compression=tifffile.COMPRESSION.APERIO_JP2000_RGB if jpeg2000 else "jpeg",
                photometric="rgb" if jpeg2000 else "ycbcr",
                subsampling=None if jpeg2000 else (2, 2),
                description=f"Aperio Image Library\n|MPP = {mpp}" if jpeg2000 else None,
                resolution=(1e4 / mpp,) * 2,
                resolutionunit="centimeter",
                subfiletype=int(mpp != levels[0] and not jpeg2000),
                metadata=None,
            )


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


def _tiles(level: Rgb, zoom: int, jpeg2000: bool) -> Iterator[bytes]:
    def encoded(tile: Rgb) -> bytes:
        tile = cv2.resize(tile, (_TILE, _TILE))
        if jpeg2000:
            return imagecodecs.jpeg2k_encode(tile, 38, codecformat="j2k")
        return cv2.imencode(".jpg", tile[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()

    glass = np.full((_TILE // zoom, _TILE // zoom, 3), _GLASS, np.uint8)
    blank = encoded(glass)
    for cell in Box(0, 0, level.shape[1], level.shape[0]).cells(_TILE // zoom):
        part, tile = level[cell.slices], glass.copy()
        tile[: part.shape[0], : part.shape[1]] = part
        yield blank if part.min() == _GLASS else encoded(tile)
