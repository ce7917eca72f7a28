"""From the grade network's raw probabilities to the slide's grade map."""

import math
from concurrent.futures import Executor

import cv2
import numpy as np

from coregrade.arrays import Array, Labels
from coregrade.clinical.classes import Tissue
from coregrade.models.bundle import Bundle
from coregrade.models.calibration import calibrated, likeliest_pattern, reach_px
from coregrade.models.extent import outlined
from coregrade.pipeline.progress import Progress, tracked
from coregrade.wsi.blocks import CELL
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap
from coregrade.wsi.spool import Spool

_SCORE_WINDOW_UM = math.sqrt(15_000)


def raw_map(bundle: Bundle, tissue: SparseMap) -> SparseMap:
    """An empty map for the network's probabilities. It leaves out detail that would be smoothed away."""
    raw = SparseMap(tissue.extent, tissue.mpp, (len(bundle.grade_classes),))
    while raw.mpp * 4 <= bundle.card.calibration.cancer_smoothing_um and raw.mpp < tissue.mpp * CELL:
        raw = raw.halved()
    return raw


def decide(
    bundle: Bundle, tissue: SparseMap, raw: SparseMap, pool: Executor, progress: Progress
) -> tuple[SparseMap, SparseMap, float]:
    """The grades, probabilities and cancer score. Blocks are joined before smoothing, so no seam shows."""
    calibration, classes, inside = bundle.card.calibration, bundle.grade_classes, tissue.where(Tissue.TISSUE)
    window = round(_SCORE_WINDOW_UM / raw.mpp)

    def of_chunk(cell: Box) -> tuple[Labels, Array, float]:
        core, mask = cell.scaled(tissue.mpp / raw.mpp), inside.chunks[cell] > 0
        padded = core.grown(reach_px(calibration, raw.mpp) + window)
        coarse = np.array(cv2.split(raw[padded]), np.float32) / 255
        steady = calibrated(coarse, classes, calibration, raw.mpp)
        score = cv2.blur((1 - steady[0]) * coarse.sum(0), (window, window))[core.within(padded)].max()
        rim = core.grown(1)
        fine = rim.scaled(raw.mpp / tissue.mpp)
        values = np.array(
            [cv2.resize(plane[rim.within(padded)], fine.size)[cell.within(fine)][mask] for plane in steady]
        )
        patterns, probabilities = np.zeros(mask.shape, np.uint8), np.zeros((*mask.shape, len(classes)), np.uint8)
        patterns[mask], probabilities[mask] = likeliest_pattern(values, classes), np.round(values.T * 255)
        return patterns, probabilities, float(np.clip(score, 0, 1))

    patterns, highest = tissue.with_chunks({}), 0.0
    probabilities = SparseMap(tissue.extent, tissue.mpp, raw.channels, 0, Spool())
    for cell, (own_patterns, own_probabilities, score) in tracked(pool, of_chunk, list(inside.chunks), progress):
        patterns.chunks[cell], probabilities.chunks[cell] = own_patterns, own_probabilities
        highest = max(highest, score)
    return outlined(patterns, probabilities, calibration), probabilities, highest
