"""Maps as outlines, which the viewer draws sharp at any magnification. Positions are in µm."""

from functools import lru_cache
from pathlib import Path

from coregrade.annotations.corrections import Corrections, Proposal
from coregrade.clinical.classes import CANCER
from coregrade.forms import View
from coregrade.grading.findings import Finding
from coregrade.grading.lengths import TissuePiece
from coregrade.service.review import maps
from coregrade.store.slide_store import StoredSlide
from coregrade.wsi.outlines import Rings, drawn_rings
from coregrade.wsi.sparse import SparseMap

MAX_FOCI = 500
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
        classes={grade.key: _rings(proposal.counted.where(grade)) for grade in CANCER},
        foci=[Focus(finding=one, rings=_focus_rings(proposal, one)) for one in proposal.findings[:MAX_FOCI]],
        unlisted_foci=len(proposal.findings[MAX_FOCI:]),
    )


def uncertain_rings(store: Path) -> Rings:
    """Tissue where no class has a probability of 60%."""
    probabilities = StoredSlide(store).layer("probabilities")
    highest = {cell: chunk.max(2) for cell, chunk in probabilities.chunks.items()}
    return _rings(
        SparseMap(probabilities.extent, probabilities.mpp, chunks=highest).where(*range(1, round(255 * _SURE)))
    )


def overlay(slide_id: str, store: Path, corrections: Corrections) -> Overlay:
    slide = maps.corrected_slide(store, corrections)
    pieces = [
        Piece(measures=placed.piece, core=placed.core, level=placed.level, rings=shape.rings)
        for shape, placed in slide.pieces.items()
    ]
    classes = {grade.key: [ring for part in slide.map.parts for ring in part.rings.get(grade, [])] for grade in CANCER}
    return Overlay(slide_id=slide_id, classes=classes, pieces=pieces)


def forget() -> None:
    ai_overlay.cache_clear()


def _rings(mask: SparseMap) -> Rings:
    return [ring for box, island in mask.islands() for ring in drawn_rings(island > 0, box, mask.mpp)]


def _focus_rings(proposal: Proposal, finding: Finding) -> Rings:
    box, mask = proposal.mask_of(finding)
    return drawn_rings(mask, box, proposal.grades.mpp)
