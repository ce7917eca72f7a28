"""Plain PNG and JPEG pictures, which state no resolution worth trusting."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image

from coregrade.arrays import Rgb
from coregrade.errors import SlideError
from coregrade.wsi.geometry import Box
from coregrade.wsi.pyramid import Pyramid

MAX_PICTURE_PIXELS = 100_000_000


class PicturePyramid(Pyramid):
    """With `as_values`, a palette picture gives its indices, as a mask needs."""

    format = "picture"

    def __init__(self, path: Path, *, as_values: bool = False) -> None:
        too_large = SlideError(
            f"{path.name} is over the limit of {MAX_PICTURE_PIXELS // 10**6} megapixels for a plain picture. "
            "Save it as a tiled TIFF."
        )
        try:
            with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
                self._picture: Image.Image = Image.open(path, formats=("PNG", "JPEG"))
            if self._picture.width * self._picture.height > MAX_PICTURE_PIXELS:
                raise too_large
            self._picture.load()
        except Image.DecompressionBombError as error:
            raise too_large from error
        except (OSError, SyntaxError) as error:
            raise SlideError(f"{path.name} is damaged, or is not a PNG or JPEG picture.") from error
        if as_values and self._picture.mode in {"P", "I;16"}:
            self._picture = Image.fromarray(np.asarray(self._picture).clip(0, 255).astype(np.uint8))
        self.level_sizes = [self._picture.size]
        self.bounds = Box(0, 0, *self.size)

    def read(self, level: int, box: Box) -> Rgb:
        region = self._picture.crop((box.left, box.top, box.right, box.bottom))
        if region.has_transparency_data:
            region = Image.alpha_composite(Image.new("RGBA", box.size, self.background), region.convert("RGBA"))
        return np.asarray(region.convert("RGB"))

    def close(self) -> None:
        self._picture.close()
