"""Routes for outcome studies."""

from fastapi import APIRouter

from coregrade.api.access import Researcher, TheService
from coregrade.outcomes.sessions import GradedSession
from coregrade.service import studies

router = APIRouter(prefix="/api/studies", tags=["Studies"])


@router.post("")
def run_study(actor: Researcher, form: studies.StudyForm, service: TheService) -> studies.StudyReport:
    """What `coregrade study` gives, on this service's grades. Nothing is kept."""
    return studies.run(service, actor, form)


@router.post("/grades")
def read_grades(actor: Researcher, wanted: studies.Patients, service: TheService) -> list[GradedSession]:
    """Every session of these patients, with the AI's, the unaided and the signed grade."""
    return studies.graded_sessions(service, actor, wanted.patients)
