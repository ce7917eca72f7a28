"""Routes for a pathologist's work on a session."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from fastapi.concurrency import run_in_threadpool

from coregrade.annotations.corrections import Region
from coregrade.api.access import Pathologist, TheService
from coregrade.api.bodies import RAW_BODY, body_as_file
from coregrade.forms import Id
from coregrade.service.review import drafts, exports, overlays, signing, tiles, viewing
from coregrade.service.review.case import Entries
from coregrade.wsi.outlines import Rings

router = APIRouter(prefix="/api", tags=["Review"])
Index = Annotated[int, Path(ge=0, le=10**5)]


class Jpeg(Response):
    media_type = "image/jpeg"


@router.get("/sessions/{session_id}/review")
def open_review(actor: Pathologist, session_id: Id, service: TheService) -> drafts.Review:
    return drafts.open_review(service, actor, session_id)


@router.put("/sessions/{session_id}/review")
def save_draft(actor: Pathologist, session_id: Id, form: drafts.SaveForm, service: TheService) -> drafts.Review:
    """Save the whole draft, and get the grades that follow from it. 409 if someone else saved first."""
    return drafts.save_draft(service, actor, session_id, form)


@router.post("/sessions/{session_id}/sign")
def sign(actor: Pathologist, session_id: Id, form: signing.SignForm, service: TheService) -> drafts.Review:
    signing.sign(service, actor, session_id, form)
    return drafts.show_review(service, actor, session_id)


@router.post("/sessions/{session_id}/amend")
def amend(actor: Pathologist, session_id: Id, form: signing.AmendForm, service: TheService) -> drafts.Review:
    signing.amend(service, actor, session_id, form)
    return drafts.show_review(service, actor, session_id)


@router.post("/sessions/{session_id}/readings")
def give_reading(actor: Pathologist, session_id: Id, entries: Entries, service: TheService) -> drafts.Review:
    """Give your unaided grade of a blinded session. It is final, and unblinds the session for you."""
    signing.give_reading(service, actor, session_id, entries)
    return drafts.show_review(service, actor, session_id)


@router.post("/slides/{slide_id}/open")
def open_slide(actor: Pathologist, slide_id: Id, service: TheService) -> tiles.Canvas:
    return viewing.open_slide(service, actor, slide_id)


@router.get("/slides/{slide_id}/tiles/{shrink}/{column}/{row}", response_class=Jpeg)
def read_tile(
    _: Pathologist,
    slide_id: Id,
    shrink: Annotated[int, Path(ge=0, le=24)],
    column: Index,
    row: Index,
    service: TheService,
) -> Jpeg:
    """`shrink` 0 is full resolution, and each step halves it."""
    return Jpeg(viewing.read_tile(service, slide_id, shrink, column, row))


@router.get("/slides/{slide_id}/thumbnail", response_class=Jpeg)
def read_thumbnail(_: Pathologist, slide_id: Id, service: TheService) -> Jpeg:
    return Jpeg(viewing.read_thumbnail(service, slide_id))


@router.get("/slides/{slide_id}/label", response_class=Jpeg)
def read_label(actor: Pathologist, slide_id: Id, service: TheService) -> Jpeg:
    """For checking the slide's identity. Each view is audited."""
    return Jpeg(viewing.read_label(service, actor, slide_id))


@router.get("/slides/{slide_id}/proposal")
def read_proposal(actor: Pathologist, slide_id: Id, service: TheService) -> overlays.AiOverlay:
    """The AI's own map and foci."""
    case, corrections = drafts.mapped_slide(service, actor, slide_id)
    return overlays.ai_overlay(case.store(corrections))


@router.get("/slides/{slide_id}/overlay")
def read_overlay(actor: Pathologist, slide_id: Id, service: TheService) -> overlays.Overlay:
    return drafts.slide_overlay(service, actor, slide_id)


@router.get("/slides/{slide_id}/uncertainty")
def read_uncertainty(actor: Pathologist, slide_id: Id, service: TheService) -> Rings:
    case, corrections = drafts.mapped_slide(service, actor, slide_id)
    return overlays.uncertain_rings(case.store(corrections))


@router.post("/slides/{slide_id}/regions", openapi_extra=RAW_BODY)
async def read_regions(actor: Pathologist, slide_id: Id, request: Request, service: TheService) -> list[Region]:
    """Turn QuPath GeoJSON, ASAP XML or ImageScope XML into regions for the draft. Nothing is saved."""
    async with body_as_file(request, service, "The file") as file:
        return await run_in_threadpool(exports.regions_in, service, actor, slide_id, file)
