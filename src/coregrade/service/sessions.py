"""Open a biopsy session, and steer its grading."""

from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.clinical.stages import parse_stage
from coregrade.errors import ConflictError, ForbiddenError
from coregrade.forms import CoreCount, Form, Name, SlideCount
from coregrade.records.audit import audit
from coregrade.records.settling import current_jobs, settle
from coregrade.records.tables import UNFINISHED, JobState, PatientRow, ReviewState, SessionRow, SpecimenRow
from coregrade.service.context import Actor, Service
from coregrade.settings import Role
from coregrade.store.results import Status


class SpecimenForm(Form):
    name: Name
    site: Name | None = None
    cores: CoreCount | None = None


class SessionChange(Form):
    """What is left out stays as it is."""

    biopsy_date: date | None = None
    psa: Annotated[float, Field(ge=0, le=100_000)] | None = None
    """In ng/mL, before the biopsy. With the age and the stage, it gives the report its risk groups."""
    age: Annotated[int, Field(ge=1, le=120)] | None = None
    ct_stage: Annotated[str, AfterValidator(lambda text: str(parse_stage(text)))] | None = None
    urgent: bool | None = None
    expected_slides: SlideCount | None = None
    """The session is complete once it has this many H&E slides."""
    confirmed: bool | None = None
    """A person's word that every slide is in."""
    blinded: bool | None = None
    """Hide every grade from each pathologist until they have given their own. Set it before any slide is graded."""
    specimens: Annotated[list[SpecimenForm], Field(max_length=200)] = []


class SessionForm(SessionChange):
    patient: Name
    accession: Name
    """The session's name. Sending one that is known changes that session."""


def open_session(service: Service, actor: Actor, form: SessionForm) -> str:
    """The id of the session, whether it is new or not."""
    with service.database.writing() as db:
        session = find_session(db, form.accession) or _new_session(service, db, actor, form)
        if session.patient.key != form.patient.casefold():
            raise ConflictError(f"The session {form.accession} is on record for another patient than {form.patient}.")
        apply_change(db, actor, session, form)
        settle(db, session)
        return session.id


def find_session(db: Session, accession: str) -> SessionRow | None:
    return db.scalar(select(SessionRow).filter_by(key=accession.casefold()))


def change_session(service: Service, actor: Actor, session_id: str, change: SessionChange) -> None:
    with service.changing(session_id) as (db, session):
        apply_change(db, actor, session, change)


def specimen_named(db: Session, session: SessionRow, name: str) -> SpecimenRow:
    """The session's specimen, in any letter case. It is added if it is new."""
    known = db.scalars(select(SpecimenRow).filter_by(session_id=session.id))
    specimen = next((row for row in known if row.name.casefold() == name.casefold()), None)
    db.add(specimen := specimen or SpecimenRow(session_id=session.id, name=name))
    return specimen


def cancel(service: Service, actor: Actor, session_id: str) -> None:
    """Stop the slides that aren't done. Those that are stay on record."""
    with service.changing(session_id) as (db, session):
        for job in current_jobs(db, session).values():
            if job.state in UNFINISHED:
                job.state = JobState.CANCELLED
        audit(db, actor.id, "session.cancelled", session.id, session.id)


def retry(service: Service, actor: Actor, session_id: str) -> None:
    """Queue again each slide that was cancelled, failed or was only partly read."""
    with service.changing(session_id) as (db, session):
        for job in current_jobs(db, session).values():
            went_wrong = job.result and job.result["status"] in {Status.FAILED, Status.INCOMPLETE}
            if went_wrong or job.state == JobState.CANCELLED:
                job.state, job.attempts, job.progress, job.due_at, job.result = JobState.QUEUED, 0, 0, None, None
        audit(db, actor.id, "session.retried", session.id, session.id)


def regrade(service: Service, actor: Actor, session_id: str) -> None:
    """Grade every slide with the service's present model and filter. Earlier results are kept."""
    with service.changing(session_id) as (db, session):
        session.model, session.filter_um2 = service.model, service.deployment.filter_um2
        audit(db, actor.id, "session.regraded", session.id, session.id)


def _new_session(service: Service, db: Session, actor: Actor, form: SessionForm) -> SessionRow:
    patient = db.scalar(select(PatientRow).filter_by(key=form.patient.casefold()))
    session = SessionRow(
        patient=patient or PatientRow(code=form.patient, key=form.patient.casefold()),
        accession=form.accession,
        key=form.accession.casefold(),
        model=service.model,
        filter_um2=service.deployment.filter_um2,
    )
    db.add(session)
    db.flush()
    audit(db, actor.id, "session.opened", session.id, session.id)
    return session


def apply_change(db: Session, actor: Actor, session: SessionRow, change: SessionChange) -> None:
    if change.blinded and not session.blinded and (session.slides_done or session.review_state != ReviewState.UNREAD):
        raise ConflictError("This session's grades may have been seen already, so it can't be blinded.")
    if change.blinded is False and session.blinded and Role.ADMIN not in actor.roles:
        raise ForbiddenError("Only an admin may unblind a session.")
    given = [(session, change.model_dump(include=set(SessionChange.model_fields) - {"specimens"}, exclude_none=True))]
    given += [
        (specimen_named(db, session, one.name), one.model_dump(exclude={"name"}, exclude_none=True))  # type: ignore[misc]
        for one in change.specimens
    ]
    changes = [
        (row, name, value) for row, values in given for name, value in values.items() if getattr(row, name) != value
    ]
    for row, name, value in changes:
        setattr(row, name, value)
    if changes:
        audit(db, actor.id, "session.confirmed" if change.confirmed else "session.changed", session.id, session.id)
