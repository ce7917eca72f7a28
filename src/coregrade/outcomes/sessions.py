"""What a study needs of a graded session, whether it is in a folder of results or in the service."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from dask.base import compute
from dask.delayed import delayed

from coregrade.forms import View
from coregrade.grading.areas import Areas
from coregrade.store.folder import read_session, session_files
from coregrade.store.results import SessionResult, Status

_FILES_PER_TASK = 250


class Grade(View):
    pooled: int | None = None
    highest: int | None = None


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
        return cls(
            patient=result.patient,
            session=result.session,
            status=result.status,
            ai=Grade(pooled=result.grade_group, highest=result.highest_grade_group),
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
