"""Open a session for review, and save its draft. A writer who didn't start from the latest version is refused."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.annotations.corrections import Corrections
from coregrade.clinical.classes import CANCER
from coregrade.clinical.gleason import grade_group
from coregrade.errors import ConflictError, FieldError, NotFoundError, StoreError
from coregrade.forms import Form, Id, View
from coregrade.grading.areas import Areas
from coregrade.grading.trust import Flag
from coregrade.pages.colours import GRADE_NAMES, css_colour
from coregrade.records.audit import AuditRow, audit
from coregrade.records.database import fetch
from coregrade.records.reviews import ReviewRow
from coregrade.records.tables import ReviewState, SessionRow, SlideRow
from coregrade.reports.case import CaseReport, Signature
from coregrade.service.context import Actor, Service
from coregrade.service.review import overlays
from coregrade.service.review.blinding import is_blind, refuse_if_blind
from coregrade.service.review.case import Case, Draft, Entries
from coregrade.service.review.viewing import OPENED
from coregrade.store.results import Status


class SaveForm(Form):
    version: int
    """Of the review that this draft was made from."""
    draft: Draft
    overlay_of: Id | None = None
    """A slide whose corrected map is wanted in the answer."""


class SlideReview(View):
    id: str
    opened: bool
    """By the one who asks."""
    store: str | None
    """Of the maps that are shown. None if there are none."""
    is_regraded: bool
    """The AI has newer maps than those that were corrected."""
    ai_status: Status | None
    ai_gleason: str | None
    ai_area_mm2: Areas | None
    ai_cancer_length_mm: float | None
    """In the piece with most cancer."""
    gleason: str | None
    grade_group: int | None
    area_mm2: Areas | None
    flags: list[Flag]


class Problem(View):
    specimen: str | None
    message: str


class Legend(View):
    key: str
    name: str
    colour: str


class Review(View):
    version: int
    basis: str
    state: ReviewState
    is_blind: bool
    amendment_reason: str | None
    draft: Draft
    report: CaseReport
    problems: list[Problem]
    """Any of these blocks signing."""
    slides: list[SlideReview]
    signatures: list[Signature]
    legend: list[Legend] = [
        Legend(key=grade.key, name=GRADE_NAMES[grade], colour=css_colour(grade)) for grade in CANCER
    ]
    overlay: overlays.Overlay | None = None


def open_review(service: Service, actor: Actor, session_id: str) -> Review:
    with service.database.writing() as db:
        audit(db, actor.id, "review.opened", fetch(db, SessionRow, session_id).id, session_id)
    return show_review(service, actor, session_id)


def show_review(service: Service, actor: Actor, session_id: str) -> Review:
    with service.database.reading() as db:
        case = Case.read(service.deployment, db, session_id)
        blind, basis = is_blind(db, actor, case.session), case.basis
        seen = select(AuditRow.subject_id).filter_by(session_id=session_id, actor_id=actor.id, action=OPENED)
        opened, state = set(db.scalars(seen)), case.session.review_state
    case = case.without_ai(Entries()) if blind else case
    report = case.report()
    return Review(
        version=case.version,
        basis=basis,
        state=ReviewState.UNREAD if blind else state,
        is_blind=blind,
        amendment_reason=None if blind else case.amendment_reason,
        draft=case.draft,
        report=report,
        problems=[Problem(specimen=name, message=text) for name, text in report.contradictions()],
        slides=[_slide_review(case, slide, slide.id in opened) for slide in case.slides],
        signatures=[Signature.model_validate(row.document["signature"]) for row in case.reports],
    )


def save_draft(service: Service, actor: Actor, session_id: str, form: SaveForm) -> Review:
    case = replace(visible_case(service, actor, session_id), draft=form.draft)
    for slide_id in form.draft.slides.keys() - {slide.id for slide in case.slides}:
        raise FieldError("That slide is not in this session.", "draft", "slides", slide_id)
    case.report()  # Refuses a correction that can't be applied, before anything is saved.
    with at_version(service, session_id, form.version) as (db, session, review):
        if session.review_state == ReviewState.SIGNED:
            raise ConflictError("The report is signed. Amend it to make a change.")
        review.draft = form.draft.model_dump(mode="json")
        waiting = {"stains": ReviewState.AWAITING_STAINS, "opinion": ReviewState.AWAITING_OPINION}
        working = ReviewState.AMENDING if review.amendment_reason else ReviewState.IN_REVIEW
        session.review_state = waiting.get(form.draft.awaiting or "", working)
        audit(db, actor.id, "review.saved", session.id, session.id)
    shown = show_review(service, actor, session_id)
    with suppress(NotFoundError, StoreError):
        shown.overlay = slide_overlay(service, actor, form.overlay_of) if form.overlay_of else None
    return shown


@contextmanager
def at_version(service: Service, session_id: str, version: int) -> Iterator[tuple[Session, SessionRow, ReviewRow]]:
    with service.changing(session_id) as (db, session):
        review = db.scalar(select(ReviewRow).filter_by(session_id=session.id))
        db.add(review := review or ReviewRow(session_id=session.id, version=0, draft={}))
        if review.version != version:
            raise ConflictError("Someone else has changed this review. Load it again, and add your change to theirs.")
        review.version += 1
        yield db, session, review


def visible_case(service: Service, actor: Actor, session_id: str) -> Case:
    with service.database.reading() as db:
        case = Case.read(service.deployment, db, session_id)
        refuse_if_blind(db, actor, case.session)
    return case


def mapped_slide(service: Service, actor: Actor, slide_id: str) -> tuple[Case, Corrections]:
    with service.database.reading() as db:
        session_id = fetch(db, SlideRow, slide_id).session_id
    case = visible_case(service, actor, session_id or "")
    if (corrections := case.corrections_of(slide_id)) is None:
        raise NotFoundError("The AI has made no maps of this slide.")
    return case, corrections


def slide_overlay(service: Service, actor: Actor, slide_id: str) -> overlays.Overlay:
    case, corrections = mapped_slide(service, actor, slide_id)
    return overlays.overlay(slide_id, case.store(corrections), corrections)


def _slide_review(case: Case, slide: SlideRow, opened: bool) -> SlideReview:
    result, corrections = case.results.get(slide.id), case.corrections_of(slide.id) if slide in case.counted else None
    areas = case.reviewed(slide).areas if corrections else None
    return SlideReview(
        id=slide.id,
        opened=opened,
        store=corrections.store if corrections and areas else None,
        is_regraded=bool(corrections and result and result.zarr and result.zarr.name != corrections.store),
        ai_status=result.status if result else None,
        ai_gleason=result.gleason if result else None,
        ai_area_mm2=result.area_mm2 if result else None,
        gleason=str(areas.score) if areas and areas.score else None,
        grade_group=grade_group(areas.score) if areas else None,
        area_mm2=areas,
        ai_cancer_length_mm=max((one.cancer_length_mm for one in result.pieces), default=None) if result else None,
        flags=result.flags if result else [],
    )
