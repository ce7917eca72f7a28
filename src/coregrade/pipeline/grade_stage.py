"""Run the grade network inside the tissue, and make the slide's maps."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from coregrade.arrays import Array, Labels, Rgb
from coregrade.clinical.classes import Tissue
from coregrade.grading import quality
from coregrade.grading.assessment import SlideMaps
from coregrade.models.bundle import OUTPUT_STRIDE
from coregrade.models.runtime import Runtime
from coregrade.pipeline.decision_stage import decide, raw_map
from coregrade.pipeline.progress import Progress, part_of, tracked
from coregrade.pipeline.tissue_stage import Survey
from coregrade.wsi.blocks import MARGIN, Sheet, plan_sheets
from coregrade.wsi.slide import Slide, resized
from coregrade.wsi.sparse import SparseMap


@dataclass(frozen=True, slots=True)
class _Seen:
    """What the network made of one sheet."""

    tissue: Labels
    """With the parts that couldn't be read marked."""
    raw: Array
    blurred_px: int
    stain_sum: Array


def map_grades(
    slide: Slide, runtime: Runtime, survey: Survey, pool: Executor, progress: Progress
) -> tuple[SlideMaps, quality.Quality]:
    bundle, tissue = runtime.bundle, survey.tissue
    sheets = plan_sheets(tissue.where(Tissue.TISSUE))
    raw = raw_map(bundle, tissue)
    zoom = tissue.mpp / raw.mpp
    blurred_px, stain_sum = 0, np.zeros(4)
    for sheet, seen in tracked(pool, partial(_see, slide, runtime, tissue, zoom), sheets, part_of(progress, 0, 0.9)):
        for block in sheet.blocks:
            tissue[block.on_map] = seen.tissue[block.on_sheet.slices]
            raw[block.on_map.scaled(zoom)] = seen.raw[block.on_sheet.scaled(zoom).slices]
        blurred_px += seen.blurred_px
        stain_sum += seen.stain_sum

    grades, probabilities, cancer_score = decide(bundle, tissue, raw, pool, part_of(progress, 0.9, 1))
    measured = quality.Quality(
        blurred_share=blurred_px * tissue.mpp**2 / 1e6 / max(tissue.area_mm2(Tissue.TISSUE), 1e-9),
        colour_distance=quality.colour_distance(stain_sum, bundle.card.grade.training.stains),
        cancer_score=cancer_score,
    )
    return SlideMaps(survey.image, tissue, grades, probabilities, bundle.grade_classes, bundle.card.join_um), measured


def read_sheet(slide: Slide, mpp: float, tissue: SparseMap, sheet: Sheet) -> tuple[Rgb, Labels]:
    """The sheet's pixels at `mpp`, and its tissue classes, with glass in the margins."""
    pixels = np.full((*sheet.extent.scaled(OUTPUT_STRIDE).size[::-1], 3), 255, np.uint8)
    classes = np.full(sheet.extent.size[::-1], Tissue.GLASS, np.uint8)
    for block in sheet.blocks:
        region, own = slide.read(block.on_map.grown(MARGIN).scaled(OUTPUT_STRIDE), mpp), tissue[block.on_map]
        for damaged in region.unread:
            part = own[(damaged.scaled(1 / OUTPUT_STRIDE).grown(1) & block.on_map).within(block.on_map)]
            part[part == Tissue.TISSUE] = Tissue.UNREAD
        pixels[block.on_sheet.grown(MARGIN).scaled(OUTPUT_STRIDE).slices] = region.pixels
        classes[block.on_sheet.slices] = own
    return pixels, classes


def _see(slide: Slide, runtime: Runtime, tissue: SparseMap, zoom: float, sheet: Sheet) -> _Seen:
    mpp = runtime.bundle.card.grade.mpp
    pixels, classes = read_sheet(slide, mpp, tissue, sheet)
    inside = classes == Tissue.TISSUE
    raw = resized(_as_bytes(runtime.grade(pixels) * inside), sheet.extent.scaled(zoom).size)
    parts = ((pixels[one.on_sheet.scaled(OUTPUT_STRIDE).slices], inside[one.on_sheet.slices]) for one in sheet.blocks)
    blurred_px = sum(int(mask.sum()) for part, mask in parts if quality.is_blurred(part, mpp, mask))
    return _Seen(classes, raw, blurred_px, quality.stain_sum(pixels, inside))


def _as_bytes(probabilities: Array) -> Array:
    """(classes, height, width) from 0 to 1, as uint8 (height, width, classes)."""
    return np.asarray(cv2.merge([cv2.convertScaleAbs(plane, alpha=255) for plane in probabilities]))
