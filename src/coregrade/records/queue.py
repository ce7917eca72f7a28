"""The queue of slides. A worker claims the most urgent job under a lease, and renews that while it works."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from coregrade.deployment import Deployment
from coregrade.records.audit import audit
from coregrade.records.base import new_id
from coregrade.records.database import clock
from coregrade.records.settling import settle
from coregrade.records.tables import UNFINISHED, JobRow, JobState, SessionRow, SlideRow, WorkerRow
from coregrade.store.results import SlideResult, Status

WORKER_SILENCE = timedelta(seconds=30)
_BACK_OFF = timedelta(seconds=2)


@dataclass(frozen=True, slots=True)
class Claim:
    job_id: str
    store: str
    abandoned_store: str | None
    """What a lost attempt may have left."""
    slide: SlideRow
    session: SessionRow


def claim(db: Session, deployment: Deployment) -> Claim | None:
    """A job whose lease has run out is taken like a queued one, until it has used up its attempts."""
    most_urgent = (
        select(JobRow, SessionRow)
        .join(SlideRow, JobRow.slide)
        .join(SessionRow)
        .where(_is_due(db))
        .order_by(SessionRow.urgent.desc(), JobRow.id)
        .limit(1)
    )
    while found := db.execute(most_urgent).first():
        job, session = found
        if job.attempts >= deployment.max_attempts:
            _fail(db, job, f"The worker was lost while grading {job.slide.name}. Memory may have run out.")
            continue
        abandoned = job.store if job.state == JobState.RUNNING else None
        job.state, job.attempts, job.progress = JobState.RUNNING, job.attempts + 1, 0
        job.store, job.due_at = f"{job.slide_id}-{new_id()}.ome.zarr", clock(db) + timedelta(seconds=deployment.lease_s)
        return Claim(job.id, job.store, abandoned, job.slide, session)
    return None


def renew(db: Session, held: Claim, lease_s: float, progress: float) -> bool:
    """False if the job was cancelled, or given to another worker."""
    if job := _still_held(db, held):
        job.due_at, job.progress = clock(db) + timedelta(seconds=lease_s), progress
    return job is not None


def finish(db: Session, held: Claim, result: SlideResult) -> bool:
    """False if the result is not wanted any more."""
    if job := _still_held(db, held):
        _record(db, job, result)
    return job is not None


def give_back(db: Session, held: Claim, reason: str, max_attempts: int) -> None:
    """Try again after a pause, or fail the slide with `reason`."""
    if (job := _still_held(db, held)) is None:
        return
    if job.attempts >= max_attempts:
        _fail(db, job, reason)
    else:
        job.state, job.progress, job.due_at = JobState.QUEUED, 0, clock(db) + _BACK_OFF * job.attempts**2


def count_due(db: Session) -> int:
    return db.execute(select(func.count()).select_from(JobRow).where(_is_due(db))).scalar_one()


def live_workers(db: Session) -> list[WorkerRow]:
    return list(db.scalars(select(WorkerRow).where(WorkerRow.seen_at > clock(db) - WORKER_SILENCE)))


def _is_due(db: Session) -> ColumnElement[bool]:
    return JobRow.state.in_(UNFINISHED) & or_(JobRow.due_at.is_(None), JobRow.due_at <= clock(db))


def _still_held(db: Session, held: Claim) -> JobRow | None:
    return db.scalar(select(JobRow).filter_by(id=held.job_id, state=JobState.RUNNING, store=held.store))


def _fail(db: Session, job: JobRow, reason: str) -> None:
    error = f"{reason} It was tried {job.attempts} times." if job.attempts > 1 else reason
    _record(db, job, SlideResult(name=job.slide.name, status=Status.FAILED, error=error))


def _record(db: Session, job: JobRow, result: SlideResult) -> None:
    job.state, job.progress, job.due_at = JobState.DONE, 1, None
    job.store = job.store if result.zarr else None
    job.result = result.model_dump(mode="json") | {"zarr": job.store}
    audit(db, None, f"slide.{result.status}", job.slide_id, job.slide.session_id)
    settle(db, db.get_one(SessionRow, job.slide.session_id))
