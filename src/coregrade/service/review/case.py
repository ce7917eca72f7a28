"""Everything that a review rests on, read at one moment, and the report that a draft gives."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.annotations.corrections import Corrections
from coregrade.clinical.signoff import Findings, Score
from coregrade.deployment import Deployment
from coregrade.errors import FieldError, StoreError
from coregrade.forms import MAX_SESSION_SLIDES, Form, Id, Name, Prose
from coregrade.grading.cores import PlacedPiece
from coregrade.pipeline.session import pool_session
from coregrade.records.database import fetch
from coregrade.records.reviews import ReportRow, ReviewRow
from coregrade.records.settling import current_jobs, slide_result, slides_digest, slides_of, specimens_of
from coregrade.records.tables import ReviewState, SessionRow, SlideRole, SlideRow
from coregrade.reports.case import CaseReport, ReviewedSlide, pooled_score, specimen_report
from coregrade.reports.wording import verdict
from coregrade.service.review import maps
from coregrade.store.results import SlideResult, Specimen, Status


class Entries(Form):
    """What the pathologist states. Whatever is left out is taken from the corrected maps."""

    specimens: Annotated[dict[Name, Findings], Field(max_length=MAX_SESSION_SLIDES)] = {}
    gleason: Score | None = None
    """The overall score."""
    comment: Prose | None = None


class Draft(Entries):
    slides: Annotated[dict[Id, Corrections], Field(max_length=MAX_SESSION_SLIDES)] = {}
    awaiting: Literal["stains", "opinion"] | None = None


@dataclass(frozen=True)
class Case:
    deployment: Deployment
    session: SessionRow
    patient: str
    slides: Sequence[SlideRow]
    results: dict[str, SlideResult]
    """The AI's, by slide id, of the counted slides that it is done with."""
    specimens: list[Specimen]
    version: int
    draft: Draft
    amendment_reason: str | None
    reports: Sequence[ReportRow]

    @classmethod
    def read(cls, deployment: Deployment, db: Session, session_id: str) -> "Case":
        session = fetch(db, SessionRow, session_id)
        slides, review = slides_of(db, session), db.scalar(select(ReviewRow).filter_by(session_id=session.id))
        jobs = [job for job in current_jobs(db, session).values() if job.result and job.slide.role == SlideRole.COUNTED]
        specimens = {one.name: one for one in specimens_of(db, session)}
        for slide in slides:
            if slide.role == SlideRole.COUNTED and slide.specimen is None:
                specimens.setdefault(slide.name, Specimen(name=slide.name))
        return cls(
            deployment,
            session,
            session.patient.code,
            slides,
            {job.slide_id: slide_result(job) for job in jobs},
            list(specimens.values()),
            review.version if review else 0,
            Draft.model_validate(review.draft if review else {}),
            review.amendment_reason if review else None,
            db.scalars(select(ReportRow).filter_by(session_id=session.id).order_by(ReportRow.version)).all(),
        )

    @property
    def is_signed(self) -> bool:
        return self.session.review_state == ReviewState.SIGNED

    @property
    def counted(self) -> list[SlideRow]:
        return [slide for slide in self.slides if slide.role == SlideRole.COUNTED]

    @property
    def basis(self) -> str:
        """It changes with the slides, their maps and their specimens, so that nothing is signed unseen."""
        facts = (
            slides_digest(self.slides),
            [(key, one.zarr) for key, one in sorted(self.results.items())],
            self.specimens,
        )
        return hashlib.sha256(ascii((facts, self._clinical)).encode()).hexdigest()[:32]

    @property
    def _clinical(self) -> dict[str, Any]:
        return {name: getattr(self.session, name) for name in ("psa", "age", "ct_stage")}

    def store(self, corrections: Corrections) -> Path:
        return self.deployment.store(self.session.id, corrections.store)

    def corrections_of(self, slide_id: str) -> Corrections | None:
        """None for a slide without maps. A signed session shows the maps that were signed."""
        if self.is_signed and (signed := self.reports[-1].corrections.get(slide_id)):
            return Corrections.model_validate(signed)
        if (drafted := self.draft.slides.get(slide_id)) and not drafted.is_empty and not self.is_signed:
            return drafted
        result = self.results.get(slide_id)
        return Corrections(store=result.zarr.name) if result and result.zarr else None

    def reviewed(self, slide: SlideRow) -> ReviewedSlide:
        result, corrections = self.results.get(slide.id), self.corrections_of(slide.id)
        if corrections is None:
            return ReviewedSlide(slide.name, None, False, [])
        if corrections.is_empty and result and result.zarr == Path(corrections.store) and result.area_mm2:
            areas = result.area_mm2
            known = replace(areas, **{name: 0.0 for name in areas.shares() if getattr(areas, name) is None})
            return ReviewedSlide(
                slide.name, known, result.status == Status.GRADED, list(map(PlacedPiece, result.pieces))
            )
        try:
            if not corrections.store.startswith(slide.id):
                raise FieldError("These corrections are of another slide.")
            done = maps.corrected_slide(self.store(corrections), corrections)
        except FieldError as error:
            raise FieldError(f"{slide.name}: {error}", "draft", "slides", slide.id, *error.place) from error
        except StoreError:
            return ReviewedSlide(slide.name, None, False, [])
        return ReviewedSlide(slide.name, done.map.areas, done.is_whole, list(done.pieces.values()))

    def report(self) -> CaseReport:
        """The signed report, or else the draft as it would be signed."""
        if self.is_signed:
            return CaseReport.model_validate(self.reports[-1].document)
        specimens = []
        for specimen in self.specimens:
            own = [slide for slide in self.counted if (slide.specimen or slide.name) == specimen.name]
            entered = self.draft.specimens.get(specimen.name, Findings())
            specimens.append(specimen_report(specimen, list(map(self.reviewed, own)), entered, self._ai(own)[0]))
        ai_verdict, ai_highest = self._ai(self.counted if self.session.result_id else [])
        report = CaseReport(
            patient=self.patient,
            accession=self.session.accession,
            biopsy_date=self.session.biopsy_date,
            specimens=specimens,
            gleason=self.draft.gleason or pooled_score(specimens),
            comment=self.draft.comment,
            ai_verdict=ai_verdict,
            ai_highest_grade_group=ai_highest,
            model=self.session.model,
            **self._clinical,
        )
        return report.model_copy(update={"risk": report.risk_groups()})

    def without_ai(self, entries: Entries) -> "Case":
        """The same slides, as a blinded reader sees them."""
        session = SessionRow(
            **{name: getattr(self.session, name) for name in ("id", "accession", "biopsy_date", "model")}
        )
        return replace(self, session=session, results={}, reports=[], draft=Draft(**dict(entries)), version=0)

    def _ai(self, slides: Sequence[SlideRow]) -> tuple[str, int | None]:
        if not slides or any(slide.id not in self.results for slide in slides):
            return "No grade", None
        pooled = pool_session("", [self.results[slide.id] for slide in slides])
        return verdict(pooled), pooled.highest_grade_group
