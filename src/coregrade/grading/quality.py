"""What the pixels say about whether a slide can be graded, and how far to trust the grade."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from coregrade.arrays import Array, Mask, Rgb
from coregrade.clinical.classes import Tissue
from coregrade.errors import NotGradableError
from coregrade.wsi.colour import optical_density, stained
from coregrade.wsi.sparse import SparseMap

MIN_TISSUE_MM2 = 0.015
_MIN_HE_SHARE = 0.4
_DARK = 50
_MIN_SHARPNESS = 0.43
_EOSIN = np.cross((0.27, 0.57, 0.78), (0.65, 0.70, 0.29))
"""At right angles to DAB and haematoxylin (Ruifrok and Johnston), so no immunostain has any of it."""


@dataclass(frozen=True, slots=True)
class Quality:
    """Measured while the networks run, and the same for every filter."""

    blurred_share: float
    colour_distance: float
    """From the slide's mean stain to the nearest training slide's, in optical density."""
    cancer_score: float
    """The highest mean probability of cancer in any square of 15,000 µm²."""


def check_gradable(name: str, image: SparseMap, tissue: SparseMap, brightness: float) -> None:
    """Raise unless there is H&E tissue. `brightness` is the mean of the whole scan, from 0 to 255."""
    area_mm2 = tissue.area_mm2(Tissue.TISSUE)
    has_tissue, step = area_mm2 >= MIN_TISSUE_MM2, 2 + int(math.sqrt(area_mm2))
    masks = {cell: mask[::step, ::step] > 0 for cell, mask in tissue.where(Tissue.TISSUE).chunks.items()}
    samples = (image[cell][::step, ::step][mask] for cell, mask in masks.items())
    pixels = np.concatenate([np.empty((0, 3), np.uint8), *samples])
    if (np.median(pixels.max(1)) if has_tissue else brightness) < _DARK:
        raise NotGradableError(f"{name} is dark, as a fluorescence scan is, and holds no H&E tissue.")
    if not has_tissue:
        raise NotGradableError(f"No H&E tissue was found on {name}.")
    if haematoxylin_eosin_share(pixels) < _MIN_HE_SHARE:
        raise NotGradableError(f"{name} doesn't have the colours of H&E. List another stain with the role ancillary.")


def haematoxylin_eosin_share(pixels: Array) -> float:
    """Of the darker pixels, those that hold eosin and aren't mostly a blue or green dye."""
    density = optical_density(pixels[None])[0]
    density = density[density[:, 1] >= np.median(density[:, 1])]
    return float(((density @ _EOSIN > 0) & (density[:, 1] > 1.05 * density[:, 0])).mean())


def is_blurred(pixels: Rgb, mpp: float, tissue: Mask) -> bool:
    """Compares detail at 2 µm with detail at 4 µm. That holds for any stain, and for the coarsest scans."""
    plane, detail = cv2.extractChannel(pixels, 1), []
    for shrink in (min(1, mpp / 2), 0.5):
        plane = cv2.resize(plane, None, fx=shrink, fy=shrink)
        mask = cv2.resize(tissue.view(np.uint8), plane.shape[::-1], interpolation=cv2.INTER_NEAREST)
        detail.append(cv2.mean(cv2.convertScaleAbs(cv2.Laplacian(plane, cv2.CV_16S)), mask)[0])
    return detail[0] < _MIN_SHARPNESS * detail[1]


def stain_sum(pixels: Rgb, tissue: Mask) -> Array:
    """Summed optical density of the stained tissue pixels, and their count. `tissue` is at a quarter of the size."""
    sample = cv2.resize(pixels, tissue.shape[::-1], interpolation=cv2.INTER_NEAREST)
    mask = (stained(sample) & tissue).view(np.uint8)
    return np.asarray(np.array([*cv2.mean(optical_density(sample), mask)[:3], 1]) * cv2.countNonZero(mask))


def colour_distance(summed: Array, training_stains: Sequence[Sequence[float]]) -> float:
    return float(np.linalg.norm(np.array(training_stains) - summed[:3] / max(summed[3], 1), axis=1).min())
