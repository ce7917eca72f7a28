"""Routes by which slides come in."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import contextmanager_in_threadpool, run_in_threadpool
from pydantic import NonNegativeInt
from starlette.requests import ClientDisconnect

from coregrade.api.access import Submitter, TheService
from coregrade.api.bodies import RAW_BODY, body_as_file
from coregrade.errors import InputError
from coregrade.forms import Id, View
from coregrade.service import intake, manifests, sessions, slides, uploads
from coregrade.tables.reader import MAX_BYTES

router = APIRouter(prefix="/api", tags=["Slides"])


class Added(View):
    ids: list[str]


@router.post("/sessions/{session_id}/slides")
def add_by_path(actor: Submitter, session_id: Id, form: intake.PathForm, service: TheService) -> Added:
    """Add slides that lie under a slide root. They stay where they are."""
    return Added(ids=intake.add_by_path(service, actor, session_id, form))


@router.post("/sessions/{session_id}/uploads")
def start_upload(_: Submitter, session_id: Id, form: uploads.UploadForm, service: TheService) -> uploads.Upload:
    """Start an upload, or learn how far it got."""
    return uploads.start_upload(service, session_id, form)


@router.put("/uploads/{upload_id}/files/{index}", status_code=204, max_body_size=2**50, openapi_extra=RAW_BODY)
async def send_bytes(
    _: Submitter,
    upload_id: Id,
    index: NonNegativeInt,
    request: Request,
    service: TheService,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> None:
    """Add the body to one file, of which `offset` bytes have been received. Whatever arrives is kept."""
    async with contextmanager_in_threadpool(uploads.appending(service, upload_id, index, offset)) as (file, room):
        try:
            async for block in request.stream():
                if (room := room - len(block)) < 0:
                    raise InputError("More was sent than the size that the file was listed with.")
                await run_in_threadpool(file.write, block)
        except ClientDisconnect:
            return


@router.post("/uploads/{upload_id}/finish")
def finish_upload(actor: Submitter, upload_id: Id, form: uploads.FinishForm, service: TheService) -> Added:
    """Add the upload's slides to its session."""
    return Added(ids=uploads.finish_upload(service, actor, upload_id, form))


@router.post("/manifests", max_body_size=MAX_BYTES, openapi_extra=RAW_BODY)
async def submit_manifest(
    actor: Submitter,
    request: Request,
    service: TheService,
    format: Literal["csv", "xlsx"] = "csv",
    urgent: bool = False,
    blinded: bool = False,
) -> Added:
    """Queue the sessions of a table, whose slides lie under the slide roots. `csv` takes any separator."""
    options = sessions.SessionChange(urgent=urgent or None, blinded=blinded or None)
    async with body_as_file(request, service, f"manifest.{format}") as table:
        return Added(ids=await run_in_threadpool(manifests.submit_manifest, service, actor, table, options))


@router.get("/slides/held")
def list_held(_: Submitter, service: TheService) -> list[slides.HeldSlide]:
    return slides.list_held(service)


@router.patch("/slides/{slide_id}", status_code=204)
def change_slide(actor: Submitter, slide_id: Id, change: slides.SlideChange, service: TheService) -> None:
    """Set a slide aside, correct its scale or specimen, or release it from hold."""
    slides.change_slide(service, actor, slide_id, change)
