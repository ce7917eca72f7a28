"""Routes that open, steer and show sessions."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from coregrade.api.access import Admin, Reader, Submitter, TheService
from coregrade.forms import Id
from coregrade.reports.session import session_html
from coregrade.service import sessions, worklist
from coregrade.store.results import SessionResult

router = APIRouter(prefix="/api/sessions", tags=["Sessions"])


@router.get("")
def list_sessions(_: Reader, wanted: Annotated[worklist.Filter, Query()], service: TheService) -> worklist.Page:
    return worklist.list_sessions(service, wanted)


@router.post("/search")
def search_sessions(_: Reader, wanted: worklist.Search, service: TheService) -> worklist.Page:
    return worklist.list_sessions(service, wanted)


@router.post("")
def open_session(actor: Submitter, form: sessions.SessionForm, service: TheService) -> worklist.Detail:
    return worklist.show_session(service, sessions.open_session(service, actor, form))


@router.get("/{session_id}")
def show_session(_: Reader, session_id: Id, service: TheService) -> worklist.Detail:
    return worklist.show_session(service, session_id)


@router.patch("/{session_id}")
def change_session(
    actor: Submitter, session_id: Id, change: sessions.SessionChange, service: TheService
) -> worklist.Detail:
    sessions.change_session(service, actor, session_id, change)
    return worklist.show_session(service, session_id)


@router.post("/{session_id}/cancel")
def cancel(actor: Submitter, session_id: Id, service: TheService) -> worklist.Detail:
    """Stop the slides that aren't done."""
    sessions.cancel(service, actor, session_id)
    return worklist.show_session(service, session_id)


@router.post("/{session_id}/retry")
def retry(actor: Submitter, session_id: Id, service: TheService) -> worklist.Detail:
    """Queue again each slide that was cancelled, failed or was only partly read."""
    sessions.retry(service, actor, session_id)
    return worklist.show_session(service, session_id)


@router.post("/{session_id}/regrade")
def regrade(actor: Admin, session_id: Id, service: TheService) -> worklist.Detail:
    """Grade every slide with the service's present model and filter. Earlier results are kept."""
    sessions.regrade(service, actor, session_id)
    return worklist.show_session(service, session_id)


@router.get("/{session_id}/result")
def read_result(actor: Reader, session_id: Id, service: TheService, result_id: Id | None = None) -> SessionResult:
    """What `coregrade grade --json` prints. Without `result_id`, it is the present result."""
    return worklist.read_result(service, actor, session_id, result_id)


@router.get("/{session_id}/result.html", response_class=HTMLResponse)
def read_result_page(actor: Reader, session_id: Id, service: TheService, result_id: Id | None = None) -> HTMLResponse:
    """The report that `coregrade grade` writes."""
    page = session_html(worklist.read_result(service, actor, session_id, result_id))
    return HTMLResponse(page)
