"""Areas by class, and the grade that follows from them."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, fields

from coregrade.clinical.classes import CANCER, Grade
from coregrade.clinical.gleason import GleasonScore, PatternAreas, biopsy_score


@dataclass(frozen=True, slots=True)
class Areas:
    """In mm², after the filter. `g4` excludes `g4_cribriform`. None is a class that the model doesn't assess."""

    tissue: float
    benign: float
    g3: float | None
    g4: float | None
    g4_cribriform: float | None
    g5: float | None

    @classmethod
    def of(cls, tissue_mm2: float, cancer_mm2: Mapping[Grade, float], assessed: Collection[Grade]) -> "Areas":
        cancer = {grade.key: cancer_mm2.get(grade, 0.0) if grade in assessed else None for grade in CANCER}
        return cls(tissue_mm2, max(0.0, tissue_mm2 - math.fsum(cancer_mm2.values())), **cancer)

    @property
    def patterns(self) -> PatternAreas:
        return PatternAreas(self.g3 or 0, (self.g4 or 0) + (self.g4_cribriform or 0), self.g5 or 0)

    @property
    def cancer(self) -> float:
        return self.patterns.g3_mm2 + self.patterns.g4_mm2 + self.patterns.g5_mm2

    @property
    def score(self) -> GleasonScore | None:
        return biopsy_score(self.patterns)

    def shares(self) -> dict[str, float | None]:
        """Each class's fraction of the cancer. None where it isn't assessed, or there is no cancer."""
        areas = {grade.key: getattr(self, grade.key) for grade in CANCER}
        return {key: area / self.cancer if area is not None and self.cancer else None for key, area in areas.items()}


def pooled(parts: Iterable[Areas | None]) -> Areas | None:
    """The sum of the areas that are known."""
    known = [part for part in parts if part]
    columns = [[getattr(part, field.name) for part in known] for field in fields(Areas)]
    return Areas(*(None if None in column else math.fsum(column) for column in columns)) if known else None  # type: ignore[arg-type]
