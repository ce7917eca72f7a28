"""Cut an example into training tiles."""

from collections.abc import Iterator
from itertools import islice

import cv2
import numpy as np

from coregrade.annotations.example import LabelledSlide
from coregrade.annotations.labels import ANY_CANCER, ANY_TISSUE, Label
from coregrade.arrays import Labels, Mask, Rgb
from coregrade.errors import InputError
from coregrade.training.recipe import Recipe
from coregrade.training.tiles import Tile
from coregrade.wsi.colour import stained
from coregrade.wsi.geometry import Box
from coregrade.wsi.slide import Slide

OVERSAMPLING = 1.5
"""Tiles are this much finer than the network, so that turning and scaling them doesn't blur them."""
_SURVEY_MPP = 16.0
_MIN_LABELLED_SHARE = 0.02


def cut_tiles(example: LabelledSlide, recipe: Recipe) -> Iterator[Tile]:
    """Up to `tiles_per_slide` overlapping tiles with tissue and labels, spread over the slide."""
    return islice(_tiles(example, recipe), recipe.tiles_per_slide)


def _tiles(example: LabelledSlide, recipe: Recipe) -> Iterator[Tile]:
    mpp, step = recipe.mpp / OVERSAMPLING, int(recipe.crop_px * OVERSAMPLING)
    for core in _cells_with_tissue(example.slide, mpp, step):
        box = core.grown(step * 2 // 5) & example.slide.extent(mpp)
        labels = example.labels(box, mpp)
        if recipe.network == "grade" and (labels[(core & box).within(box)] > 0).mean() < _MIN_LABELLED_SHARE:
            continue
        region = example.slide.read(box, mpp)
        if region.unread:
            raise InputError(f"{example.slide.name} is damaged, so it can't be trained on.")
        tissue = colour_tissue(region.pixels, mpp)
        if recipe.network == "grade":
            yield Tile(region.pixels, without_gaps(labels * tissue, recipe.between_glands_um / mpp))
        else:
            yield Tile(region.pixels, _tissue_labels(labels, tissue))


def without_gaps(labels: Labels, gap_px: float) -> Labels:
    """Unlabel benign pixels that lie in gaps of up to `gap_px` between cancer."""
    is_benign = labels == Label.BENIGN
    not_cancer = (labels & int(ANY_CANCER) == 0) | (labels & int(Label.BENIGN) > 0)
    if not_cancer.all() or not is_benign.any():
        return labels
    near = cv2.distanceTransform(not_cancer.view(np.uint8), cv2.DIST_L2, 5) <= gap_px / 2
    enclosed = cv2.distanceTransform(near.view(np.uint8), cv2.DIST_L2, 5) > gap_px / 2
    return np.asarray(labels * ~(is_benign & enclosed))


def colour_tissue(pixels: Rgb, mpp: float) -> Mask:
    """Stained pixels, with the gaps and lumens of up to 100 µm between them."""
    shrink = min(1.0, mpp / 4)
    small = cv2.resize(stained(pixels).astype(np.float32), None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    side = int(100 * shrink / mpp) | 1
    solid = (cv2.blur(small, (3, 3)) > 0.4).astype(np.uint8)
    closed = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side)))
    return cv2.resize(closed, pixels.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT) > 0


def _tissue_labels(labels: Labels, tissue: Mask) -> Labels:
    """Colour decides, except where glass, pen or tissue was outlined by name."""
    by_colour = np.where(tissue, int(ANY_TISSUE), int(Label.GLASS)).astype(np.uint8)
    return np.where(np.isin(labels, [Label.GLASS, Label.PEN, ANY_TISSUE]), labels, by_colour)


def _cells_with_tissue(slide: Slide, mpp: float, step: int) -> list[Box]:
    extent = slide.extent(_SURVEY_MPP)
    survey = stained(slide.read(extent, _SURVEY_MPP).pixels)
    cells = [cell for cell in slide.extent(mpp).cells(step) if survey[cell.scaled(mpp / _SURVEY_MPP).slices].sum() > 8]
    return [cells[index] for index in np.random.default_rng(0).permutation(len(cells))]
