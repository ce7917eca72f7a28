"""A slide's maps, before and after correction. The last few stay in memory, so a correction is regraded at once."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from coregrade.annotations.corrections import Corrections, Proposal, corrected
from coregrade.clinical.classes import Tissue
from coregrade.grading.areas import Areas
from coregrade.grading.cores import PlacedPiece
from coregrade.grading.lengths import Shape, measured, tissue_shapes
from coregrade.store.results import Status
from coregrade.store.slide_store import StoredSlide
from coregrade.wsi.sparse import SparseMap


@dataclass(frozen=True, slots=True)
class CorrectedSlide:
    counted: SparseMap
    areas: Areas
    pieces: list[PlacedPiece]
    shapes: list[Shape]
    """Of each of `pieces`."""


@lru_cache(8)
def proposal(store: Path) -> Proposal:
    stored = StoredSlide(store)
    made, inked = stored.provenance, stored.layer("tissue").where(Tissue.INKED_TISSUE)
    return Proposal(stored.layer("grade"), inked, stored.findings(), made.filter_um2, made.join_um)


def corrected_slide(store: Path, corrections: Corrections) -> CorrectedSlide:
    return _corrected_slide(store, corrections.model_dump_json())


@lru_cache(64)
def is_whole(store: Path) -> bool:
    return StoredSlide(store).result.status == Status.GRADED


def forget() -> None:
    for cached in (proposal, _own_shapes, _corrected_slide):
        cached.cache_clear()


@lru_cache(24)
def _corrected_slide(store: Path, corrections_json: str) -> CorrectedSlide:
    corrections, before = Corrections.model_validate_json(corrections_json), proposal(store)
    counted, areas = corrected(before, corrections)
    is_same_tissue = counted.chunks.keys() == before.grades.chunks.keys() and all(
        np.array_equal(chunk > 0, before.grades.chunks[cell] > 0) for cell, chunk in counted.chunks.items()
    )
    pieces, shapes = [], []
    for shape in _own_shapes(store) if is_same_tissue else tissue_shapes(counted):
        if piece := measured(shape, counted, before.join_um):
            marks = [mark for _, mark in sorted(corrections.cores.items()) if shape.holds(*mark.point)]
            pieces.append(
                PlacedPiece(piece, marks[-1].core, marks[-1].level, store.name) if marks else PlacedPiece(piece)
            )
            shapes.append(shape)
    return CorrectedSlide(counted, areas, pieces, shapes)


@lru_cache(8)
def _own_shapes(store: Path) -> list[Shape]:
    """Most corrections leave the tissue as it is, and with it each piece's axis."""
    return list(tissue_shapes(proposal(store).grades))
