"""Reports and annotation files of a reviewed session, and annotation files as corrections."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import select

from coregrade.annotations import exchange
from coregrade.annotations.corrections import Corrections, Region
from coregrade.clinical.classes import CANCER
from coregrade.errors import NotFoundError, StoreError
from coregrade.records.reviews import ReadingRow
from coregrade.reports import fhir, pictures
from coregrade.reports.case import CaseReport, SpecimenReport
from coregrade.service.context import Actor, Service
from coregrade.service.review import maps
from coregrade.service.review.case import Case
from coregrade.service.review.drafts import mapped_slide, visible_case
from coregrade.settings import AnnotationFormat
from coregrade.store.slide_store import StoredSlide
from coregrade.wsi.outlines import outlines_of


@dataclass(frozen=True, slots=True)
class Edition:
    """One version of a session's report."""

    case: Case
    report: CaseReport
    corrections: dict[str, Corrections]
    """By slide id."""
    warning: str | None


def edition(service: Service, actor: Actor, session_id: str, version: int | None) -> Edition:
    """The latest signed report, which stands while it is amended, or else the draft. Version 0 is the draft."""
    case = visible_case(service, actor, session_id)
    version = len(case.reports) if version is None or (version == 0 and case.is_signed) else version
    if version > len(case.reports):
        raise NotFoundError(f"The report has no version {version}.")
    service.record(actor, "report.exported", session_id, session_id)
    if version == 0:
        drafted = {slide.id: case.corrections_of(slide.id) for slide in case.counted}
        return Edition(case, case.report(), {key: one for key, one in drafted.items() if one}, None)
    row, warning = case.reports[version - 1], None
    if version < len(case.reports):
        warning = f"SUPERSEDED by version {len(case.reports)}."
    elif case.session.has_late_slide:
        warning = "The session's slides have changed since this report was signed."
    elif not case.is_signed:
        warning = "This report is being amended."
    corrections = {key: Corrections.model_validate(one) for key, one in row.corrections.items()}
    return Edition(case, CaseReport.model_validate(row.document), corrections, warning)


def as_pdf(chosen: Edition, specimen_number: int | None) -> bytes:
    from coregrade.reports.pdf import report_pdf

    def pictures_of(specimen: SpecimenReport) -> Iterator[pictures.Picture]:
        for slide in chosen.case.slides:
            if slide.name in specimen.slides and (corrections := chosen.corrections.get(slide.id)):
                store = chosen.case.store(corrections)
                with suppress(StoreError):  # The text of a signed report outlives its maps.
                    counted = None if corrections.is_empty else maps.corrected_slide(store, corrections).map.counted
                    yield pictures.overview(StoredSlide(store), counted, with_set_aside=False)

    specimens = chosen.report.specimens
    if specimen_number and specimen_number > len(specimens):
        raise NotFoundError(f"The report has {len(specimens)} specimens.")
    return report_pdf(
        chosen.report, pictures_of, chosen.warning, specimens[specimen_number - 1] if specimen_number else None
    )


def as_fhir(chosen: Edition) -> dict[str, Any]:
    return fhir.diagnostic_report(chosen.report, chosen.warning)


def readings(service: Service, actor: Actor, session_id: str) -> list[CaseReport]:
    visible_case(service, actor, session_id)
    with service.database.reading() as db:
        rows = db.scalars(select(ReadingRow).filter_by(session_id=session_id).order_by(ReadingRow.id))
        return [CaseReport.model_validate(row.document) for row in rows]


def annotations(service: Service, actor: Actor, slide_id: str, kind: AnnotationFormat) -> bytes:
    """The slide's counted cancer, after the corrections."""
    case, corrections = mapped_slide(service, actor, slide_id)
    counted = maps.corrected_slide(store := case.store(corrections), corrections).map.counted
    outlines = [(grade.key, outline) for grade in CANCER for outline in outlines_of(counted, grade)]
    service.record(actor, "annotations.exported", slide_id, case.session.id)
    return exchange.written(outlines, frame_of(store), kind)


def regions_in(service: Service, actor: Actor, slide_id: str, file: Path) -> list[Region]:
    case, corrections = mapped_slide(service, actor, slide_id)
    grades = maps.proposal(store := case.store(corrections)).grades
    return exchange.read_regions(file, frame_of(store), grades.extent.scaled(grades.mpp))


def frame_of(store: Path) -> exchange.Frame:
    made = StoredSlide(store).provenance
    return exchange.Frame(made.slide_mpp, made.slide_origin_px)
