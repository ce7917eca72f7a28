"""Everything that follows from a slide's maps and one filter, with no network."""

from dataclasses import dataclass

from coregrade.clinical.classes import CANCER, Grade
from coregrade.grading.area_filter import Cancer, counted_map, find_cancer
from coregrade.grading.areas import Areas
from coregrade.grading.findings import Finding, list_findings
from coregrade.grading.lengths import TissuePiece, measure_pieces
from coregrade.wsi.sparse import SparseMap


@dataclass(frozen=True, slots=True)
class SlideMaps:
    """The networks' unfiltered output. All the maps share one grid."""

    image: SparseMap
    tissue: SparseMap
    grades: SparseMap
    probabilities: SparseMap
    """One channel for each of `classes`, where 255 is certain."""
    classes: list[Grade]
    join_um: float


@dataclass(frozen=True, slots=True)
class Assessment:
    filter_um2: float
    cancer: Cancer
    counted: SparseMap
    areas: Areas
    findings: list[Finding]
    pieces: list[TissuePiece]


def assess(maps: SlideMaps, filter_um2: float) -> Assessment:
    cancer = find_cancer(maps.grades, maps.join_um)
    classes = cancer.counted(filter_um2)
    counted = counted_map(maps.grades, cancer, classes)
    areas = Areas.of(maps.grades.area_mm2(Grade.BENIGN, *CANCER), cancer.area_mm2(classes), maps.classes)
    return Assessment(
        filter_um2, cancer, counted, areas, list_findings(cancer, classes), measure_pieces(counted, maps.join_um)
    )
