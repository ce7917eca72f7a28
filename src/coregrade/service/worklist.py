"""List and show sessions."""

from datetime import date, datetime
from typing import Annotated

from pydantic import Field
from sqlalchemy import ColumnElement, func, select, tuple_
from sqlalchemy.orm import Session, selectinload

from coregrade.errors import ConflictError
from coregrade.forms import Form, Name, View
from coregrade.records.audit import audit
from coregrade.records.database import fetch
from coregrade.records.settling import SIGNED_RANK, current_jobs, opened, slides_of, specimens_of
from coregrade.records.tables import (
    JobRow,
    JobState,
    PatientRow,
    ResultRow,
    ReviewState,
    SessionRow,
    SessionState,
    SlideRole,
    SlideRow,
)
from coregrade.service.context import Actor, Service
from coregrade.service.review.blinding import refuse_if_blind
from coregrade.store.results import SessionResult, Specimen, Status


class Filter(Form):
    state: Annotated[list[SessionState], Field(max_length=10)] = []
    review_state: Annotated[list[ReviewState], Field(max_length=10)] = []
    open: bool = False
    """Only sessions that aren't signed, or whose slides have changed since."""
    urgent: bool | None = None
    min_grade_group: Annotated[int, Field(ge=0, le=5)] | None = None
    """Of the highest specimen."""
    after: Annotated[str, Field(pattern=r"^\d{1,4}-[0-9a-f]{32}$")] | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Field(ge=1, le=500)] = 50


class Search(Filter):
    """It is sent as a body, since addresses end up in proxies' logs."""

    text: Name | None = None
    """Part of an accession or of a patient's code."""
    accession: Name | None = None
    patient: Name | None = None


class Summary(View):
    id: str
    created_at: datetime
    accession: str
    patient_id: str
    patient: str
    biopsy_date: date | None
    urgent: bool
    state: SessionState
    expected_slides: int | None
    confirmed: bool
    slides_counted: int
    slides_done: int
    progress: float
    """From 0 to 1, of the slides that have arrived."""
    result_id: str | None
    gleason: str | None
    grade_group: int | None
    highest_grade_group: int | None
    flags: list[str]
    blinded: bool
    """A blinded session's grades and flags are never listed."""
    review_state: ReviewState
    signed_grade_group: int | None
    has_late_slide: bool
    """The slides have changed since the report was signed."""


class Page(View):
    sessions: list[Summary]
    next: str | None


class Slide(View):
    id: str
    name: str
    specimen: str | None
    stain: str | None
    role: SlideRole
    held_reason: str | None
    fingerprint: str | None
    mpp: float | None
    job: JobState | None = None
    attempts: int = 0
    progress: float = 0
    status: Status | None = None
    error: str | None = None


class Result(View):
    id: str
    created_at: datetime
    model: str


class Detail(Summary):
    model: str
    filter_um2: float
    psa: float | None
    age: int | None
    ct_stage: str | None
    specimens: list[Specimen]
    slides: list[Slide]
    results: list[Result]
    """Every result that the session has had, oldest first."""


def list_sessions(service: Service, wanted: Filter) -> Page:
    """Urgent sessions first, then those without a grade that need a person, then by falling grade and by age."""
    query = select(SessionRow).options(selectinload(SessionRow.patient)).order_by(SessionRow.rank, SessionRow.id)
    with service.database.reading() as db:
        rows = db.scalars(query.where(*_conditions(wanted)).limit(wanted.limit + 1)).all()
        page, under_way = rows[: wanted.limit], _under_way(db)
        return Page(
            sessions=[Summary.model_validate(_summary(row, under_way)) for row in page],
            next=f"{page[-1].rank}-{page[-1].id}" if len(rows) > len(page) else None,
        )


def show_session(service: Service, session_id: str) -> Detail:
    with service.database.reading() as db:
        session = fetch(db, SessionRow, session_id)
        jobs = current_jobs(db, session)
        results = db.execute(
            select(ResultRow.id, ResultRow.created_at, ResultRow.model).filter_by(session_id=session.id).order_by("id")
        )
        parts = {
            "specimens": specimens_of(db, session),
            "slides": [_slide(slide, jobs.get(slide.id)) for slide in slides_of(db, session)],
            "results": [Result.model_validate(row) for row in results],
        }
        return Detail.model_validate(_summary(session, _under_way(db)) | parts)


def read_result(service: Service, actor: Actor, session_id: str, result_id: str | None = None) -> SessionResult:
    """The session's present result, or an earlier one."""
    with service.database.writing() as db:
        session = fetch(db, SessionRow, session_id)
        refuse_if_blind(db, actor, session)
        row = db.scalar(select(ResultRow).filter_by(session_id=session.id, id=result_id or session.result_id))
        if row is None:
            raise ConflictError(f"The session has no such result. It is {session.state}.")
        audit(db, actor.id, "result.read", row.id, session.id)
    return opened(service.deployment, row)


def _conditions(wanted: Filter) -> list[ColumnElement[bool]]:
    conditions: list[ColumnElement[bool]] = []
    if wanted.state:
        conditions.append(SessionRow.state.in_(wanted.state))
    if wanted.review_state:
        conditions.append(SessionRow.review_state.in_(wanted.review_state))
    if wanted.open:
        conditions.append(SessionRow.rank < SIGNED_RANK)
    if wanted.urgent is not None:
        conditions.append(SessionRow.urgent == wanted.urgent)
    if wanted.min_grade_group is not None:
        conditions.append(SessionRow.highest_grade_group >= wanted.min_grade_group)
    if wanted.after:
        rank, last = wanted.after.split("-")
        conditions.append(tuple_(SessionRow.rank, SessionRow.id) > (int(rank), last))
    if isinstance(wanted, Search):
        if wanted.text:
            conditions.append(SessionRow.search.contains(wanted.text.casefold(), autoescape=True))
        if wanted.accession:
            conditions.append(SessionRow.key == wanted.accession.casefold())
        if wanted.patient:
            patient = select(PatientRow.id).filter_by(key=wanted.patient.casefold()).scalar_subquery()
            conditions.append(SessionRow.patient_id == patient)
    return conditions


def _under_way(db: Session) -> dict[str | None, float]:
    """By session, how many slides' worth of work the running jobs have done."""
    running = (
        select(SlideRow.session_id, func.sum(JobRow.progress)).join(JobRow).where(JobRow.state == JobState.RUNNING)
    )
    return dict(db.execute(running.group_by(SlideRow.session_id)).all())


def _summary(row: SessionRow, under_way: dict[str | None, float]) -> dict[str, object]:
    progress = (row.slides_done + under_way.get(row.id, 0)) / max(row.slides_counted, 1)
    return vars(row) | {"patient": row.patient.code, "progress": round(progress, 3)}


def _slide(row: SlideRow, job: JobRow | None) -> Slide:
    slide = Slide.model_validate(row)
    if job:
        slide.job, slide.attempts, slide.progress = JobState(job.state), job.attempts, job.progress
        if job.result:
            slide.status, slide.error = Status(job.result["status"]), job.result["error"]
    return slide
