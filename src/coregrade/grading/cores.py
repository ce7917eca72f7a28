"""Cancer in a specimen's cores. Fragments of one level add up, and a core's level with most cancer counts."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from coregrade.grading.lengths import TissuePiece


@dataclass(frozen=True, slots=True)
class PlacedPiece:
    piece: TissuePiece
    core: int | None = None
    """None until a pathologist says which core it is part of."""
    level: int | None = None
    slide: str = ""
    """Pieces on different slides are never fragments of one level."""


@dataclass(frozen=True, slots=True)
class CoreMeasures:
    is_grouped: bool
    """If not, the pieces may be levels of one core, so the lengths are those of the piece with most cancer."""
    positive_cores: int | None
    cancer_length_mm: float
    cancer_span_mm: float
    percent_involved: float
    """Of the core that is most involved."""


def measure_cores(pieces: Sequence[PlacedPiece]) -> CoreMeasures:
    positive = [one for one in pieces if one.piece.cancer_length_mm]
    if not positive:
        return CoreMeasures(True, 0, 0, 0, 0)
    is_grouped = all(one.core for one in positive)
    levels: dict[tuple[int | None, Hashable], list[TissuePiece]] = {}
    for number, one in enumerate(pieces):
        if one.core or not is_grouped:
            levels.setdefault((one.core, (one.slide, one.level)) if is_grouped else (None, number), []).append(
                one.piece
            )
    cores = {core: fragments for (core, _), fragments in sorted(levels.items(), key=lambda item: _cancer_mm(item[1]))}
    return CoreMeasures(
        is_grouped=is_grouped,
        positive_cores=sum(_cancer_mm(core) > 0 for core in cores.values()) if is_grouped else None,
        cancer_length_mm=sum(map(_cancer_mm, cores.values())),
        cancer_span_mm=sum(piece.cancer_span_mm for core in cores.values() for piece in core),
        percent_involved=max(
            100 * _cancer_mm(core) / sum(piece.length_mm for piece in core) for core in cores.values()
        ),
    )


def _cancer_mm(fragments: Sequence[TissuePiece]) -> float:
    return sum(piece.cancer_length_mm for piece in fragments)
