"""Take slides from a scanner's folder, once they are fully written."""

import logging
import time
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from coregrade.errors import ConflictError, CoregradeError, ServiceError
from coregrade.forms import Form, Name, SlideCount
from coregrade.records.audit import audit
from coregrade.records.tables import ScanRow, SlideRole, SlideRow
from coregrade.service import intake, sessions
from coregrade.service.context import SYSTEM, Service
from coregrade.wsi.files import find_slides, is_dicom, signature, slide_stem
from coregrade.wsi.slide import open_pyramid

_PATIENCE = 10
"""A file that lies still but doesn't open gets this many quiet times, and then goes on to fail with its reason."""
logger = logging.getLogger(__name__)


class Label(Form):
    """What a scan's name says."""

    accession: Name
    specimen: Name | None = None
    stain: Name | None = None
    patient: Name | None = None
    total: SlideCount | None = None


@dataclass(slots=True)
class _Sighting:
    signature: str
    since: float
    is_taken: bool = False


class Watcher:
    """It polls, since a network share sends no events. The folder is only ever read."""

    def __init__(self, service: Service, folder: Path) -> None:
        self._service, self._deployment, self._folder = service, service.deployment, folder
        self._seen: dict[Path, _Sighting] = {}

    def look(self) -> None:
        self._seen = {slide: self._sighting(slide) for slide in find_slides(self._folder)}
        for slide, seen in self._seen.items():
            if not seen.is_taken and slide != self._folder and self._is_whole(slide, seen):
                self._take(slide, seen.signature)
                seen.is_taken = True
        self._adopt_strays()

    def _sighting(self, slide: Path) -> _Sighting:
        try:
            current = signature(slide)
        except (CoregradeError, OSError):
            current = ""
        if (earlier := self._seen.get(slide)) and earlier.signature == current:
            return earlier
        with self._service.database.reading() as db:
            return _Sighting(current, time.monotonic(), db.get(ScanRow, current) is not None)

    def _is_whole(self, slide: Path, seen: _Sighting) -> bool:
        quiet_times = (time.monotonic() - seen.since) / self._deployment.watch_quiet_s
        if 1 <= quiet_times < _PATIENCE:
            try:
                self._service.decoders.run(_try_opening, slide)
            except (CoregradeError, OSError):
                return False
        return quiet_times >= 1

    def _take(self, slide: Path, seen_as: str) -> None:
        name = f"{slide.parent.name}.dcm" if is_dicom(slide) and slide.parent != self._folder else slide.name
        try:
            (arrival,) = intake.inspect(self._service, slide, [self._folder], name)
        except ServiceError:
            raise
        except ConflictError:
            return  # It is being written again, so it will be seen anew.
        except CoregradeError as error:
            text = str(slide).encode(errors="replace").decode()
            self._hold(SlideRow(name=Path(text).name, path=text), str(error), seen_as)
            return
        if reason := self._file(arrival):
            self._hold(intake.new_slide(arrival, self._form(self._label(arrival.name))), reason, arrival.signature)

    def _file(self, arrival: intake.Arrival) -> str | None:
        """Add the slide to its session, or say why there is none."""
        if (label := self._label(arrival.name)) is None:
            return "Its name doesn't fit the scanner folder's pattern."
        with self._service.database.reading() as db:
            known = sessions.find_session(db, label.accession)
        if known:
            session_id = known.id
        elif label.patient:
            form = sessions.SessionForm(patient=label.patient, accession=label.accession)
            session_id = sessions.open_session(self._service, SYSTEM, form)
        else:
            return f"No session has the accession {label.accession}. It will join one that is opened."
        with self._service.changing(session_id) as (db, session):
            _note(db, arrival.path, arrival.signature)
            slide = intake.admit(db, SYSTEM, session, arrival, self._form(label))
            if label.patient and label.patient.casefold() != session.patient.key:
                if slide.path == arrival.path:
                    slide.role, slide.held_reason = SlideRole.HELD, "Its name gives another patient than its session's."
            elif label.total:
                session.expected_slides = max(label.total, session.expected_slides or 0)
        logger.info("A scan became slide %s.", slide.id)
        return None

    def _hold(self, slide: SlideRow, reason: str, seen_as: str) -> None:
        slide.role, slide.held_reason = SlideRole.HELD, reason
        with self._service.database.writing() as db:
            _note(db, slide.path, seen_as)
            db.add(slide)
            db.flush()
            audit(db, None, "slide.held", slide.id)
        logger.warning("A scan is held as slide %s.", slide.id)

    def _adopt_strays(self) -> None:
        with self._service.database.reading() as db:
            strays = db.scalars(select(SlideRow).filter_by(session_id=None).order_by(SlideRow.id)).all()
        for arrival in filter(None, map(intake.Arrival.of, strays)):
            self._file(arrival)

    def _label(self, name: str) -> Label | None:
        match = self._deployment.watch_pattern.fullmatch(slide_stem(Path(name)))
        try:
            return (
                Label.model_validate({key: text for key, text in match.groupdict().items() if text}) if match else None
            )
        except ValidationError:
            return None

    def _form(self, label: Label | None) -> intake.SlideForm:
        if label is None:
            return intake.SlideForm()
        is_other = label.stain and label.stain.casefold() not in map(str.casefold, self._deployment.watch_stains)
        role: intake.GivenRole = SlideRole.ANCILLARY if is_other else SlideRole.COUNTED
        return intake.SlideForm(specimen=label.specimen, stain=label.stain, role=role)


def _note(db: Session, path: str, seen_as: str) -> None:
    """Record the scan as taken, in place of any earlier state of it that matched no session."""
    db.execute(delete(SlideRow).filter_by(session_id=None, path=path))
    if seen_as:
        db.merge(ScanRow(id=seen_as))


def _try_opening(slide: Path) -> None:
    open_pyramid(slide).close()
