"""Erase a patient: every row, upload and result. The audit trail keeps only that it happened."""

import shutil
import time
from datetime import timedelta
from pathlib import Path

from sqlalchemy import delete, select

from coregrade.errors import StoreError
from coregrade.forms import View
from coregrade.records.audit import AuditRow, audit
from coregrade.records.base import now
from coregrade.records.database import fetch
from coregrade.records.tables import PatientRow, SessionRow, SlideRow
from coregrade.service.context import Actor, Service
from coregrade.service.review import maps, overlays, viewing

_PATIENCE_S = 5
_ERASED = "session.erased"


class Erasure(View):
    sessions: int
    left_in_place: list[str]
    """Slides under the slide roots. They are the lab's files, which the service never changes."""


def erase_patient(service: Service, actor: Actor, patient_id: str) -> Erasure:
    with service.database.writing() as db:
        patient = fetch(db, PatientRow, patient_id)
        sessions = db.scalars(select(SessionRow.id).filter_by(patient_id=patient.id)).all()
        slides = db.execute(select(SlideRow.path, SlideRow.fingerprint).where(SlideRow.session_id.in_(sessions))).all()
        db.execute(
            delete(SlideRow).filter_by(session_id=None).where(SlideRow.fingerprint.in_([row[1] for row in slides]))
        )
        db.execute(delete(PatientRow).filter_by(id=patient.id))
        audit(db, actor.id, "patient.erased", patient.id)
        for session_id in sessions:
            audit(db, actor.id, _ERASED, session_id, session_id)
    service.decoders.close()  # They may hold the slides open.
    for cache in (maps, overlays, viewing):
        cache.forget()
    finish_erasures(service)
    return Erasure(
        sessions=len(sessions), left_in_place=sorted({path for path, _ in slides if Path(path).is_absolute()})
    )


def finish_erasures(service: Service) -> None:
    """Upkeep repeats this, in case it was cut short, or a worker was still writing."""
    with service.database.reading() as db:
        recent = AuditRow.created_at > now() - timedelta(days=90)
        erased = db.scalars(select(AuditRow.subject_id).where(AuditRow.action == _ERASED, recent)).all()
    for folder in map(service.deployment.session_folder, erased):
        _remove(folder)
    if erased:
        service.database.forget_deleted()


def _remove(folder: Path) -> None:
    """A worker may go on writing there for a moment, until it learns that its job is gone."""
    deadline = time.monotonic() + _PATIENCE_S
    while folder.exists():
        try:
            shutil.rmtree(folder)
        except OSError as error:
            if time.monotonic() > deadline:
                raise StoreError(f"An erased session's files can't be deleted yet: {error.strerror}.") from error
            time.sleep(0.1)
