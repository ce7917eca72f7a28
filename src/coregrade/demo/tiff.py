"""Save a picture as a pyramidal TIFF that OpenSlide opens."""

from pathlib import Path

import tifffile

from coregrade.arrays import Rgb
from coregrade.store.atomic import replacing
from coregrade.wsi.slide import resized


def write_tiff(path: Path, pixels: Rgb, mpp: float, levels: int = 3) -> Path:
    """Each level is a quarter as wide as the one before."""
    with replacing(path) as draft, tifffile.TiffWriter(draft) as tiff:
        for level in range(levels):
            shrink = 4**level
            tiff.write(
                resized(pixels, (max(1, pixels.shape[1] // shrink), max(1, pixels.shape[0] // shrink))),
                photometric="rgb",
                tile=(256, 256),
                compression="zlib",
                compressionargs={"level": 1},
                resolution=(1e4 / mpp / shrink,) * 2,
                resolutionunit="centimeter",
                subfiletype=int(level > 0),
                metadata=None,
            )
    return path
