"""A session as one self-contained HTML page."""

from typing import Any

from coregrade.clinical.classes import CANCER
from coregrade.pages.colours import GRADE_NAMES, css_colour
from coregrade.pages.html import picture_uri, render
from coregrade.reports.pictures import overview, worst_foci
from coregrade.reports.wording import verdict
from coregrade.store.results import SessionResult, SlideResult
from coregrade.store.slide_store import StoredSlide

LISTED_PIECES = 12


def session_html(session: SessionResult) -> str:
    return render(
        "reports",
        "session.html",
        session=session,
        # A generator, so that only one slide's pictures are in memory at a time.
        pictured=((slide, _pictures(slide)) for slide in session.slides),
        provenance=next((slide.provenance for slide in session.slides if slide.provenance), None),
        classes=[(grade.key, GRADE_NAMES[grade], css_colour(grade)) for grade in CANCER],
        listed_pieces=LISTED_PIECES,
        verdict=verdict,
        picture_uri=picture_uri,
    )


def _pictures(slide: SlideResult) -> dict[str, Any] | None:
    if not (slide.zarr and slide.area_mm2):
        return None
    stored = StoredSlide(slide.zarr)
    return {"overview": overview(stored), "foci": list(worst_foci(stored))}
