"""Run the grade network inside the tissue, and make the slide's maps."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from coregrade.arrays import Array, Labels
from coregrade.clinical.classes import Tissue
from coregrade.grading import quality
from coregrade.grading.assessment import SlideMaps
from coregrade.models.bundle import OUTPUT_STRIDE
from coregrade.models.runtime import Runtime
from coregrade.pipeline.decision_stage import decide, raw_map
from coregrade.pipeline.progress import Progress, part_of, tracked
from coregrade.pipeline.tissue_stage import Survey
from coregrade.wsi.blocks import plan_blocks, with_margin
from coregrade.wsi.geometry import Box
from coregrade.wsi.slide import Slide, resized
from coregrade.wsi.sparse import SparseMap


@dataclass(frozen=True, slots=True)
class _Seen:
    """What the network made of one block."""

    tissue: Labels
    """With the parts that couldn't be read marked."""
    raw: Array
    blurred_px: int
    stain_sum: Array


def map_grades(
    slide: Slide, runtime: Runtime, survey: Survey, pool: Executor, progress: Progress
) -> tuple[SlideMaps, quality.Quality]:
    bundle, tissue = runtime.bundle, survey.tissue
    blocks = plan_blocks(tissue.where(Tissue.TISSUE))
    raw = raw_map(bundle, tissue)
    zoom = tissue.mpp / raw.mpp
    blurred_px, stain_sum = 0, np.zeros(4)
    for block, seen in tracked(pool, partial(_see, slide, runtime, tissue, zoom), blocks, part_of(progress, 0, 0.9)):
        tissue[block], raw[block.scaled(zoom)] = seen.tissue, seen.raw
        blurred_px += seen.blurred_px
        stain_sum += seen.stain_sum

    grades, probabilities, cancer_score = decide(bundle, tissue, raw, pool, part_of(progress, 0.9, 1))
    measured = quality.Quality(
        blurred_share=blurred_px * tissue.mpp**2 / 1e6 / max(tissue.area_mm2(Tissue.TISSUE), 1e-9),
        colour_distance=quality.colour_distance(stain_sum, bundle.card.grade.training.stains),
        cancer_score=cancer_score,
    )
    return SlideMaps(survey.image, tissue, grades, probabilities, bundle.grade_classes, bundle.card.join_um), measured


def _see(slide: Slide, runtime: Runtime, tissue: SparseMap, zoom: float, block: Box) -> _Seen:
    padded = with_margin(block)
    region = slide.read(padded.scaled(OUTPUT_STRIDE), runtime.bundle.card.grade.mpp)
    classes = tissue[block]
    for damaged in region.unread:
        part = classes[(damaged.scaled(1 / OUTPUT_STRIDE).grown(1) & block).within(block)]
        part[part == Tissue.TISSUE] = Tissue.UNREAD
    inside = classes == Tissue.TISSUE
    probabilities = runtime.grade(region.pixels)[(..., *block.within(padded))]
    pixels = region.pixels[block.scaled(OUTPUT_STRIDE).within(padded.scaled(OUTPUT_STRIDE))]
    blurred_px = int(inside.sum()) if quality.is_blurred(pixels, runtime.bundle.card.grade.mpp, inside) else 0
    raw = resized(_as_bytes(probabilities * inside), block.scaled(zoom).size)
    return _Seen(classes, raw, blurred_px, quality.stain_sum(pixels, inside))


def _as_bytes(probabilities: Array) -> Array:
    """(classes, height, width) from 0 to 1, as uint8 (height, width, classes)."""
    return np.asarray(cv2.merge([cv2.convertScaleAbs(plane, alpha=255) for plane in probabilities]))
