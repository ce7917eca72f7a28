"""A slide's maps, before and after correction. The last few stay in memory, so a correction is regraded at once."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from coregrade.annotations.corrections import Corrections, Proposal, corrected
from coregrade.clinical.classes import Tissue
from coregrade.grading import regrading
from coregrade.grading.cores import PlacedPiece
from coregrade.grading.lengths import Shape
from coregrade.store.results import Status
from coregrade.store.slide_store import StoredSlide


@dataclass(frozen=True, slots=True)
class CorrectedSlide:
    map: regrading.Regraded
    pieces: dict[Shape, PlacedPiece]
    is_whole: bool


@lru_cache(8)
def proposal(store: Path) -> Proposal:
    stored = StoredSlide(store)
    made, inked = stored.provenance, stored.layer("tissue").where(Tissue.INKED_TISSUE)
    return Proposal(stored.layer("grade"), inked, stored.findings(), made.filter_um2, made.join_um)


def corrected_slide(store: Path, corrections: Corrections) -> CorrectedSlide:
    return _corrected_slide(store, corrections.model_dump_json())


def forget() -> None:
    regrading.forget()
    for cached in (proposal, _corrected_slide):
        cached.cache_clear()


@lru_cache(64)
def _corrected_slide(store: Path, corrections_json: str) -> CorrectedSlide:
    corrections = Corrections.model_validate_json(corrections_json)
    after, pieces = corrected(proposal(store), corrections), {}
    for shape, piece in (pair for part in after.parts for pair in part.pieces):
        marks = [mark for _, mark in sorted(corrections.cores.items()) if shape.holds(*mark.point)]
        pieces[shape] = PlacedPiece(piece, marks[-1].core, marks[-1].level, store.name) if marks else PlacedPiece(piece)
    return CorrectedSlide(after, pieces, _is_whole(store))


@lru_cache(64)
def _is_whole(store: Path) -> bool:
    return StoredSlide(store).result.status == Status.GRADED
