"""Routes for those who run the service."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from prometheus_client import CONTENT_TYPE_LATEST, Histogram, generate_latest

from coregrade.api.access import Admin, Anyone, TheService
from coregrade.forms import Id
from coregrade.service import erasure, metrics, trail

router = APIRouter(tags=["Operations"])
REQUESTS = Histogram("coregrade_request_seconds", "Time to answer.", ["method", "route", "status"], registry=None)


@router.get("/health")
def health(service: TheService, response: Response) -> metrics.Health:
    """503 if the database is down. Without a broker or workers, slides are still taken in, and wait."""
    state = metrics.health(service)
    response.status_code = 200 if state.database else 503
    return state


@router.get("/metrics", response_class=Response)
def prometheus(_: Anyone, service: TheService) -> Response:
    """Any account's token will do, also one with no role."""
    text = generate_latest(metrics.QueueCollector(service)) + generate_latest(REQUESTS)
    return Response(text, media_type=CONTENT_TYPE_LATEST)


@router.get("/api/audit")
def read_trail(_: Admin, wanted: Annotated[trail.TrailFilter, Query()], service: TheService) -> list[trail.Entry]:
    return trail.read_trail(service, wanted)


@router.delete("/api/patients/{patient_id}")
def erase_patient(actor: Admin, patient_id: Id, service: TheService) -> erasure.Erasure:
    """Delete the patient's sessions, uploads, results and reports, for good."""
    return erasure.erase_patient(service, actor, patient_id)
