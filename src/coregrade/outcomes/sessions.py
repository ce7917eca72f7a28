"""What a study needs of a graded session, whether it is in a folder of results or in the service."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from dask.base import compute
from dask.delayed import delayed

from coregrade.clinical.progression import UNKNOWN, Count
from coregrade.forms import View
from coregrade.grading.areas import Areas
from coregrade.store.folder import read_session, session_files
from coregrade.store.results import SessionResult, Status

_FILES_PER_TASK = 250


class Grade(View):
    pooled: int | None = None
    highest: int | None = None
    positive_cores: Count = UNKNOWN
    group_2_cores: Count = UNKNOWN

    @classmethod
    def of(cls, pooled: int | None, highest: int | None, positive: Sequence[tuple[int | None, Count]]) -> "Grade":
        """`positive` has each specimen with cancer: its grade group, which its cores share, and their count."""

        def total(counts: list[Count]) -> Count:
            return sum(count[0] for count in counts), sum(count[1] for count in counts)

        if highest is None:
            return cls(pooled=pooled)
        return cls(
            pooled=pooled,
            highest=highest,
            positive_cores=total([count for _, count in positive]),
            group_2_cores=total([count for group, count in positive if group == 2]),
        )


class GradedSession(View):
    patient: str | None
    session: str
    biopsy_date: date | None = None
    status: str
    ai: Grade = Grade()
    unaided: Grade = Grade()
    """A pathologist's, given without seeing the AI's."""
    signed: Grade = Grade()
    area_mm2: Areas | None = None
    made_with: list[tuple[str, float]] = []
    """Each model and filter among its slides."""
    in_training_data: bool = False

    @classmethod
    def of(cls, result: SessionResult) -> "GradedSession":
        made = [slide.provenance for slide in result.slides if slide.provenance]
        positive = [(one.grade_group, (1, one.cores or UNKNOWN[1])) for one in result.specimens if one.grade_group]
        return cls(
            patient=result.patient,
            session=result.session,
            status=result.status,
            ai=Grade.of(result.grade_group, result.highest_grade_group, positive),
            area_mm2=result.area_mm2 if result.status == Status.GRADED else None,
            made_with=sorted({(one.model_sha256, one.filter_um2) for one in made}),
            in_training_data=any(one.in_training_data for one in made),
        )


def collect_sessions(results: Path) -> list[GradedSession]:
    """Only a few whole results are in memory at a time, and no map is opened."""
    files = session_files(results)
    tasks = [
        delayed(_summarise)(_Opaque(files[start : start + _FILES_PER_TASK]))
        for start in range(0, len(files), _FILES_PER_TASK)
    ]
    return [session for some in compute(*tasks, num_workers=4) for session in some]


class _Opaque:
    """Keeps dask from walking a list of paths."""

    def __init__(self, files: Sequence[Path]) -> None:
        self.files = files


def _summarise(some: _Opaque) -> list[GradedSession]:
    return [GradedSession.of(read_session(file)) for file in some.files]
