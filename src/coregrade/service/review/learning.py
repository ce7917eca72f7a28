"""Signed maps, as labels to train on."""

from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.annotations import exchange
from coregrade.annotations.corrections import Corrections
from coregrade.clinical.classes import CANCER, Grade
from coregrade.clinical.signoff import Diagnosis
from coregrade.errors import NotFoundError
from coregrade.forms import View
from coregrade.records.audit import AuditRow, audit
from coregrade.records.database import fetch
from coregrade.records.reviews import ReportRow
from coregrade.records.settling import slides_of
from coregrade.records.tables import ReviewState, SessionRow, SlideRole, SlideRow
from coregrade.reports.case import CaseReport, SpecimenReport
from coregrade.service.context import Actor, Service
from coregrade.service.review import maps
from coregrade.service.review.blinding import is_blind
from coregrade.service.review.exports import frame_of
from coregrade.service.review.viewing import OPENED
from coregrade.settings import AnnotationFormat
from coregrade.wsi.outlines import outlines_of


class Example(View):
    slide_id: str
    file: str
    """Where the slide lies on the service's machine."""
    patient: str
    """An opaque id."""
    mpp: float | None


def list_examples(service: Service, actor: Actor) -> list[Example]:
    with service.database.reading() as db:
        return [
            Example(
                slide_id=slide.id,
                file=str(service.deployment.data / slide.path),
                patient=session.patient_id,
                mpp=slide.mpp
                or (slide.fallback_mpp and frame_of(service.deployment.store(session.id, one.store)).mpp[0]),
            )
            for session in db.scalars(
                select(SessionRow).filter_by(review_state=ReviewState.SIGNED).order_by(SessionRow.id)
            )
            for slide, one, _ in _teachable(db, actor, session)
        ]


def example_labels(service: Service, actor: Actor, slide_id: str) -> bytes:
    """QuPath GeoJSON. Where the signed score isn't the map's, the cancer is given no pattern."""
    with service.database.writing() as db:
        session = fetch(db, SessionRow, fetch(db, SlideRow, slide_id).session_id or "")
        found = [(one, specimen) for slide, one, specimen in _teachable(db, actor, session) if slide.id == slide_id]
        if not found:
            raise NotFoundError("This slide is not in the training set.")
        audit(db, actor.id, "training_labels.exported", slide_id, session.id)
    ((corrections, specimen),) = found
    store = service.deployment.store(session.id, corrections.store)
    counted = maps.corrected_slide(store, corrections).map.counted
    has_patterns = specimen.findings.gleason == specimen.measured.gleason
    classes = [(grade.key, [grade]) for grade in CANCER] if has_patterns else [("cancer", list(CANCER))]
    outlines = [
        (name, one) for name, grades in [("benign", [Grade.BENIGN]), *classes] for one in outlines_of(counted, *grades)
    ]
    return exchange.written(outlines, frame_of(store), AnnotationFormat.QUPATH)


def _teachable(
    db: Session, actor: Actor, session: SessionRow
) -> Iterator[tuple[SlideRow, Corrections, SpecimenReport]]:
    """Slides that the signer opened, of specimens that are benign, or whose adenocarcinoma is on the map."""
    if session.review_state != ReviewState.SIGNED or is_blind(db, actor, session):
        return
    row = db.scalars(select(ReportRow).filter_by(session_id=session.id).order_by(ReportRow.version.desc())).first()
    assert row
    seen = select(AuditRow.subject_id).filter_by(session_id=session.id, actor_id=row.signer_id, action=OPENED)
    opened = set(db.scalars(seen.where(AuditRow.created_at <= row.created_at))) & row.corrections.keys()
    specimens = {name: one for one in CaseReport.model_validate(row.document).specimens for name in one.slides}
    for slide in slides_of(db, session):
        if slide.id in opened and slide.role == SlideRole.COUNTED:
            specimen = specimens[slide.name]
            diagnosis = specimen.findings.diagnosis
            if diagnosis == Diagnosis.BENIGN or (diagnosis == Diagnosis.ADENOCARCINOMA and specimen.cancer_on_map):
                yield slide, Corrections.model_validate(row.corrections[slide.id]), specimen
