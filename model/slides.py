"""The slides that the model is measured on, and altered copies of them."""

from pathlib import Path

import cv2
import numpy as np

from coregrade.arrays import Rgb
from coregrade.demo.tiff import write_tiff
from coregrade.tables.reader import read_table
from coregrade.training.augment import STAINS, UNMIX
from coregrade.wsi.colour import from_density, optical_density
from coregrade.wsi.slide import Slide
from model.runs import DATA

TRUTH = DATA / "panda/train.csv"
SECTION, SECTION_MPP = DATA / "slides/flat/histoprep-slide.jpeg", 0.5


def panda(fold: str) -> list[Path]:
    """The mosaics of a fold, or with "" the five whole slides."""
    rows = read_table(TRUTH, ["image_id", "fold"])
    return [DATA / f"panda/train_images/{row.text('image_id')}.tiff" for row in rows if row.text("fold") == fold]


def turned(pixels: Rgb, degrees: float = 30) -> Rgb:
    height, width = pixels.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    size = np.abs(matrix[:, :2]) @ (width, height)
    matrix[:, 2] += (size - (width, height)) / 2
    return cv2.warpAffine(pixels, matrix, size.astype(int).tolist(), flags=cv2.INTER_CUBIC, borderValue=(255, 255, 255))


def restained(pixels: Rgb) -> Rgb:
    """20% more haematoxylin and 20% less eosin."""
    return from_density(cv2.transform(optical_density(pixels), STAINS @ np.diag([1.2, 0.8, 1]) @ UNMIX))


def compressed(pixels: Rgb) -> Rgb:
    return cv2.imdecode(
        cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 60])[1], cv2.IMREAD_COLOR_RGB
    )


def altered_copy(path: Path, change, folder: Path) -> Path:
    copy = folder / change.__name__ / path.name
    if not copy.exists():
        with Slide(path) as slide:
            write_tiff(copy, change(slide.pyramid.read(0, slide.pyramid.bounds)), slide.mpp_x)
    return copy
