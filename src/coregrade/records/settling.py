"""Bring a session in line with its slides: the jobs that they need, its state, and its result."""

import hashlib
from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.deployment import Deployment
from coregrade.pipeline.session import pool_session
from coregrade.records.audit import audit
from coregrade.records.tables import (
    UNFINISHED,
    JobRow,
    JobState,
    ResultRow,
    ReviewState,
    SessionRow,
    SessionState,
    SlideRole,
    SlideRow,
    SpecimenRow,
)
from coregrade.store.folder import located
from coregrade.store.results import SessionResult, SetAside, SlideResult, Specimen

SIGNED_RANK = 20
_ARRIVED = (SlideRole.COUNTED, SlideRole.EXCLUDED)


def settle(db: Session, session: SessionRow) -> None:
    """Call this in the same write as any change to the session, so that no result is ever owed."""
    slides = slides_of(db, session)
    jobs = _needed_jobs(db, session, slides)
    session.slides_counted, session.slides_done = len(jobs), sum(job.state == JobState.DONE for job in jobs)
    session.search = f"{session.key}\n{session.patient.key}"
    pending = _pending_state(session, slides, jobs)
    result = None if pending else _pooled(db, session, slides, jobs)
    session.state = pending or SessionState(result.status if result else "")
    session.result_id = _recorded(db, session, result) if result else None
    shown = None if session.blinded else result
    session.gleason, session.grade_group = (shown.gleason, shown.grade_group) if shown else (None, None)
    session.highest_grade_group = shown.highest_grade_group if shown else None
    session.flags = sorted({flag.code for slide in shown.slides for flag in slide.flags}) if shown else []
    session.has_late_slide = session.signed_slides not in {None, slides_digest(slides)}
    session.rank = _rank(session)


def slides_of(db: Session, session: SessionRow) -> Sequence[SlideRow]:
    return db.scalars(select(SlideRow).filter_by(session_id=session.id).order_by(SlideRow.id)).all()


def slides_digest(slides: Sequence[SlideRow]) -> str:
    return hashlib.sha256(" ".join(f"{one.id} {one.role} {one.specimen!a}" for one in slides).encode()).hexdigest()


def slide_result(job: JobRow) -> SlideResult:
    named = {"name": job.slide.name, "specimen": job.slide.specimen or job.slide.name}
    return SlideResult.model_validate((job.result or {}) | named)


def current_jobs(db: Session, session: SessionRow) -> dict[str, JobRow]:
    """By slide id, the jobs of the session's present model and filter."""
    return {job.slide_id: job for job in _jobs_of(db, session) if job.recipe == _recipe(session, job.slide)}


def unfinished_jobs(db: Session, session: SessionRow) -> set[str]:
    return {job.id for job in _jobs_of(db, session) if job.state in UNFINISHED}


def specimens_of(db: Session, session: SessionRow) -> list[Specimen]:
    rows = db.scalars(select(SpecimenRow).filter_by(session_id=session.id).order_by(SpecimenRow.id))
    return [Specimen(name=row.name, site=row.site, cores=row.cores) for row in rows]


def opened(deployment: Deployment, row: ResultRow) -> SessionResult:
    """A stored result, with the full paths of its stores."""
    result = located(SessionResult.model_validate(row.document), deployment.store(row.session_id, ""))
    return result.model_copy(update={"report": None})


def _jobs_of(db: Session, session: SessionRow) -> Sequence[JobRow]:
    return db.scalars(select(JobRow).join(SlideRow).where(SlideRow.session_id == session.id)).all()


def _recipe(session: SessionRow, slide: SlideRow) -> str:
    return f"{session.model} {session.filter_um2:.10g} {slide.mpp} {slide.fallback_mpp}"


def _needed_jobs(db: Session, session: SessionRow, slides: Sequence[SlideRow]) -> list[JobRow]:
    """One for each counted slide. Unfinished jobs that are no longer needed go, which stops their workers."""
    known = {(job.slide_id, job.recipe): job for job in _jobs_of(db, session)}
    recipes = {slide: _recipe(session, slide) for slide in slides if slide.role == SlideRole.COUNTED}
    needed = [known.get((one.id, recipe)) or JobRow(slide=one, recipe=recipe) for one, recipe in recipes.items()]
    db.add_all(needed)
    for job in known.values():
        if job.state != JobState.DONE and job not in needed:
            db.delete(job)
    db.flush()
    return needed


def _pending_state(session: SessionRow, slides: Sequence[SlideRow], jobs: Sequence[JobRow]) -> SessionState | None:
    states = {job.state for job in jobs}
    arrived = sum(slide.role in _ARRIVED for slide in slides)
    if any(slide.role == SlideRole.HELD for slide in slides):
        return SessionState.HELD
    if not slides or not (session.confirmed or (session.expected_slides and arrived >= session.expected_slides)):
        return SessionState.WAITING
    if states.intersection(UNFINISHED):
        return SessionState.GRADING
    return SessionState.CANCELLED if JobState.CANCELLED in states else None


def _pooled(db: Session, session: SessionRow, slides: Sequence[SlideRow], jobs: Sequence[JobRow]) -> SessionResult:
    graded = list(map(slide_result, jobs))
    set_aside = [SetAside(name=slide.name, reason=slide.role) for slide in slides if slide.role != SlideRole.COUNTED]
    specimens = specimens_of(db, session)
    return pool_session(session.accession, graded, specimens, patient=session.patient.code, set_aside=set_aside)


def _recorded(db: Session, session: SessionRow, result: SessionResult) -> str:
    """The same slides, graded the same way, are recorded once."""
    digest = hashlib.sha256(result.model_dump_json().encode()).hexdigest()
    if known := db.scalar(select(ResultRow.id).filter_by(session_id=session.id, digest=digest)):
        return known
    db.add(
        row := ResultRow(
            session_id=session.id, digest=digest, model=session.model, document=result.model_dump(mode="json")
        )
    )
    db.flush()
    audit(db, None, "result.added", row.id, session.id)
    return row.id


def _rank(session: SessionRow) -> int:
    """Lowest first: urgent sessions, then those that need a person, then by falling grade. Signed ones are last."""
    if session.has_late_slide:
        place = 0
    elif session.review_state == ReviewState.SIGNED:
        return SIGNED_RANK
    elif session.state == SessionState.GRADED:
        place = 6 - (session.highest_grade_group or 0)
    else:
        place = 7 if session.state in {SessionState.WAITING, SessionState.GRADING} else 0
    return place + 10 * (not session.urgent)
