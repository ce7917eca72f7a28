"""What is known of a graded slide, specimen and session. Grades are derived from areas, never stored apart."""

from enum import StrEnum
from pathlib import Path

from pydantic import BaseModel, ConfigDict, computed_field

from coregrade.clinical.gleason import grade_group, score_without_minor_patterns
from coregrade.errors import StoreError
from coregrade.grading.areas import Areas
from coregrade.grading.lengths import TissuePiece
from coregrade.grading.quality import Quality
from coregrade.grading.trust import Flag
from coregrade.models.bundle import Calibration

FORMAT_VERSION = 1


class Status(StrEnum):
    GRADED = "graded"
    INCOMPLETE = "incomplete"
    NOT_GRADABLE = "not_gradable"
    FAILED = "failed"


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Provenance(Record):
    """Only these facts about a slide are kept. Its header, label and macro image can name the patient."""

    coregrade_version: str
    slide_fingerprint: str
    slide_format: str
    slide_mpp: tuple[float, float]
    slide_origin_px: tuple[int, int]
    """The level-0 pixel at the top left of the maps: the corner of the scanned bounds."""
    model_sha256: str
    model_mpp: float
    model_calibration: Calibration
    runtime: str
    in_training_data: bool
    filter_um2: float
    join_um: float


class Graded(Record):
    """Anything with a grade. It has one only while its status is `graded`."""

    status: Status
    area_mm2: Areas | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def grade_group(self) -> int | None:
        """1 to 5, or 0 with no counted cancer."""
        return grade_group(self.area_mm2.score) if self.area_mm2 and self.status == Status.GRADED else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def gleason(self) -> str | None:
        return str(self.area_mm2.score) if self.area_mm2 and self.grade_group else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def share(self) -> dict[str, float | None] | None:
        """Each class's fraction of the counted cancer."""
        return self.area_mm2.shares() if self.area_mm2 else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def without_minor_pattern(self) -> dict[str, str | int] | None:
        """The lower grade, where a pattern under 5% raised the group."""
        score = score_without_minor_patterns(self.area_mm2.patterns) if self.area_mm2 and self.grade_group else None
        return {"gleason": str(score), "grade_group": score.grade_group} if score else None


class SlideResult(Graded):
    name: str
    error: str | None = None
    zarr: Path | None = None
    specimen: str = ""
    unread_mm2: float = 0
    counted_foci: int | None = None
    subthreshold_foci: int | None = None
    confidence: float | None = None
    flags: list[Flag] = []
    pieces: list[TissuePiece] = []
    quality: Quality | None = None
    provenance: Provenance | None = None


class Specimen(Record):
    """One jar or MRI target."""

    name: str
    site: str | None = None
    cores: int | None = None
    """From the manifest. It is never inferred from tissue pieces."""


class SpecimenResult(Graded, Specimen):
    pass


class SetAside(Record):
    """A slide that is listed, but takes no part in the grade."""

    name: str
    reason: str


class SessionResult(Graded):
    format_version: int = FORMAT_VERSION
    session: str
    patient: str | None = None
    error: str | None = None
    highest_grade_group: int | None = None
    subthreshold_foci: int | None = None
    specimens: list[SpecimenResult]
    slides: list[SlideResult]
    set_aside: list[SetAside] = []
    notes: list[str] = []
    report: Path | None = None


def check_version(version: object, name: str) -> None:
    if version != FORMAT_VERSION:
        raise StoreError(
            f"{name} has format version {version}, and this coregrade reads {FORMAT_VERSION}. Upgrade coregrade."
        )
