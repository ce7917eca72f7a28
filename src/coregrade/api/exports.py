"""Routes that give reports, annotation files and what can be learned from signed cases."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse

from coregrade.api.access import Reader, Researcher, TheService
from coregrade.forms import Id
from coregrade.reports.case import CaseReport
from coregrade.service.review import concordance, exports, learning
from coregrade.settings import AnnotationFormat

router = APIRouter(prefix="/api", tags=["Exports"])
Version = Annotated[
    int | None, Query(ge=0, description="By default the latest signed one, or else the draft. 0 is the draft.")
]


@router.get("/sessions/{session_id}/report")
def read_report(actor: Reader, session_id: Id, service: TheService, version: Version = None) -> CaseReport:
    return exports.edition(service, actor, session_id, version).report


@router.get("/sessions/{session_id}/report.pdf", response_class=Response)
def read_pdf(
    actor: Reader,
    session_id: Id,
    service: TheService,
    version: Version = None,
    specimen: Annotated[int | None, Query(ge=1, description="Its place in the report, for that one alone.")] = None,
) -> Response:
    chosen = exports.edition(service, actor, session_id, version)
    return Response(exports.as_pdf(chosen, specimen), media_type="application/pdf")


@router.get("/sessions/{session_id}/report.fhir", response_class=JSONResponse)
def read_fhir(actor: Reader, session_id: Id, service: TheService, version: Version = None) -> JSONResponse:
    """A FHIR R4 DiagnosticReport."""
    chosen = exports.edition(service, actor, session_id, version)
    return JSONResponse(exports.as_fhir(chosen), media_type="application/fhir+json")


@router.get("/sessions/{session_id}/readings")
def list_readings(actor: Reader, session_id: Id, service: TheService) -> list[CaseReport]:
    """The unaided readings of a blinded session."""
    return exports.readings(service, actor, session_id)


@router.get("/slides/{slide_id}/annotations", response_class=Response)
def read_annotations(
    actor: Reader, slide_id: Id, service: TheService, format: AnnotationFormat = AnnotationFormat.QUPATH
) -> Response:
    """The slide's counted cancer, after the corrections."""
    return Response(exports.annotations(service, actor, slide_id, format), media_type="application/octet-stream")


@router.get("/training-set")
def list_examples(actor: Researcher, service: TheService) -> list[learning.Example]:
    return learning.list_examples(service, actor)


@router.get("/training-set/{slide_id}", response_class=Response)
def read_example(actor: Researcher, slide_id: Id, service: TheService) -> Response:
    return Response(learning.example_labels(service, actor, slide_id), media_type="application/geo+json")


@router.get("/agreement")
def read_agreement(_: Reader, service: TheService) -> list[concordance.Agreement]:
    """The AI's highest grade group against the signed one."""
    return concordance.agreement_by_month(service)
