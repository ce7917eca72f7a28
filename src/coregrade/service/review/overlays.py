"""Maps as outlines, which the viewer draws sharp at any magnification. Positions are in µm."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from coregrade.annotations.corrections import Corrections, Proposal
from coregrade.clinical.classes import CANCER
from coregrade.forms import View
from coregrade.grading.area_filter import counted_map
from coregrade.grading.findings import Finding
from coregrade.grading.lengths import TissuePiece
from coregrade.service.review import maps
from coregrade.store.slide_store import StoredSlide
from coregrade.wsi.geometry import Box
from coregrade.wsi.outlines import Rings, outlines_of, rings_of, traced
from coregrade.wsi.sparse import SparseMap

MAX_FOCI = 500
_TOLERANCE_PX = 0.4
_SURE = 0.6


class Focus(View):
    finding: Finding
    rings: Rings


class AiOverlay(View):
    store: str
    classes: dict[str, Rings]
    foci: list[Focus]
    """Worst first, and at most 500."""
    unlisted_foci: int


class Piece(View):
    measures: TissuePiece
    core: int | None
    level: int | None
    rings: Rings


class Overlay(View):
    """After the corrections."""

    slide_id: str
    classes: dict[str, Rings]
    pieces: list[Piece]


@lru_cache(8)
def ai_overlay(store: Path) -> AiOverlay:
    proposal = maps.proposal(store)
    return AiOverlay(
        store=store.name,
        classes=_by_class(counted_map(proposal.grades, proposal.cancer, proposal.counted)),
        foci=[Focus(finding=one, rings=_focus_rings(proposal, one)) for one in proposal.findings[:MAX_FOCI]],
        unlisted_foci=len(proposal.findings[MAX_FOCI:]),
    )


def uncertain_rings(store: Path) -> Rings:
    """Tissue where no class has a probability of 60%."""
    probabilities = StoredSlide(store).layer("probabilities")
    highest = {cell: chunk.max(2) for cell, chunk in probabilities.chunks.items()}
    return _rings(SparseMap(probabilities.extent, probabilities.mpp, chunks=highest), *range(1, round(255 * _SURE)))


def overlay(slide_id: str, store: Path, corrections: Corrections) -> Overlay:
    slide = maps.corrected_slide(store, corrections)
    pieces = [
        Piece(measures=placed.piece, core=placed.core, level=placed.level, rings=shape.rings)
        for placed, shape in zip(slide.pieces, slide.shapes, strict=True)
    ]
    return Overlay(slide_id=slide_id, classes=_by_class(slide.counted), pieces=pieces)


def forget() -> None:
    ai_overlay.cache_clear()


def _by_class(counted: SparseMap) -> dict[str, Rings]:
    return {grade.key: _rings(counted, grade) for grade in CANCER}


def _rings(labels: SparseMap, *values: int) -> Rings:
    return rings_of(outlines_of(labels, *values), _TOLERANCE_PX * labels.mpp)


def _focus_rings(proposal: Proposal, finding: Finding) -> Rings:
    own, mpp = proposal.pixels_of(finding), proposal.grades.mpp
    box = Box(*(round(um / mpp) for um in finding.box_um))
    mask = np.zeros((box.height, box.width), bool)
    mask[proposal.cancer.y[own] - box.top, proposal.cancer.x[own] - box.left] = True
    return rings_of(traced(mask, box, mpp), _TOLERANCE_PX * mpp)
