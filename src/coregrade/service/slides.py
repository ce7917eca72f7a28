"""Change a slide that is on record: set it aside, correct its scale or specimen, or release it from hold."""

from datetime import datetime

from sqlalchemy import select

from coregrade.errors import ConflictError, InputError, NotFoundError
from coregrade.forms import Form, Id, Mpp, Name, View
from coregrade.records.audit import audit
from coregrade.records.database import fetch
from coregrade.records.tables import SlideRole, SlideRow
from coregrade.service.context import Actor, Service
from coregrade.service.intake import Arrival, GivenRole, SlideForm, admit, supersede
from coregrade.service.sessions import specimen_named

_MAX_LISTED = 1000


class SlideChange(Form):
    """What is left out stays as it is."""

    role: GivenRole | None = None
    """Giving a held slide a role releases it."""
    specimen: Name | None = None
    mpp: Mpp | None = None
    replaces: Id | None = None
    """The slide that this is a rescan of."""
    session_id: Id | None = None
    """The session that a scan which matched none belongs to."""


class HeldSlide(View):
    id: str
    created_at: datetime
    name: str
    held_reason: str
    session_id: str | None


def list_held(service: Service) -> list[HeldSlide]:
    with service.database.reading() as db:
        rows = db.scalars(select(SlideRow).filter_by(role=SlideRole.HELD).order_by(SlideRow.id).limit(_MAX_LISTED))
        return [HeldSlide.model_validate(row) for row in rows]


def change_slide(service: Service, actor: Actor, slide_id: str, change: SlideChange) -> None:
    with service.database.reading() as db:
        session_id = fetch(db, SlideRow, slide_id).session_id
    if session_id is None:
        _place(service, actor, slide_id, change)
        return
    if change.session_id not in {None, session_id}:
        raise ConflictError("A slide can't move between sessions. Exclude it here, and submit it to the other one.")
    with service.changing(session_id) as (db, session):
        slide = fetch(db, SlideRow, slide_id)
        if change.role:
            slide.role, slide.held_reason = change.role, None
        if change.specimen:
            slide.specimen = specimen_named(db, session, change.specimen).name
        if change.replaces:
            if (old := fetch(db, SlideRow, change.replaces)).session_id != session_id or old is slide:
                raise NotFoundError("The slide to replace is not another one of this session.")
            supersede(old, slide)
        slide.mpp = change.mpp or slide.mpp
        audit(db, actor.id, f"slide.set_{change.role}" if change.role else "slide.changed", slide.id, session_id)


def _place(service: Service, actor: Actor, slide_id: str, change: SlideChange) -> None:
    """Move a scan that matched no session into one, or drop it from the list. Its file is left alone."""
    if change.session_id is None:
        if change.role != SlideRole.EXCLUDED:
            raise InputError("This scan is in no session. Give its session_id, or the role excluded to dismiss it.")
        with service.database.writing() as db:
            db.delete(fetch(db, SlideRow, slide_id))
            audit(db, actor.id, "slide.dismissed", slide_id)
        return
    with service.changing(change.session_id) as (db, session):
        stray = fetch(db, SlideRow, slide_id)
        if (arrival := Arrival.of(stray)) is None:
            raise ConflictError(f"{stray.name} can't be used: {stray.held_reason}")
        given = {"specimen": stray.specimen, "stain": stray.stain} | change.model_dump(
            exclude={"session_id"}, exclude_none=True
        )
        db.delete(stray)
        admit(db, actor, session, arrival, SlideForm.model_validate(given))
