"""Show a slide to a pathologist, and record that it was opened."""

import time
from functools import lru_cache

from coregrade.records.audit import audit
from coregrade.records.database import fetch
from coregrade.records.files import unchanged_slide
from coregrade.records.tables import SlideRow
from coregrade.service.context import Actor, Service
from coregrade.service.review import tiles
from coregrade.wsi.scale import Scale

OPENED = "slide.opened"
_CHECKED_EVERY_S = 20


def open_slide(service: Service, actor: Actor, slide_id: str) -> tiles.Canvas:
    forget()
    canvas = service.decoders.run(tiles.canvas, _current(service, slide_id))
    _record(service, actor, OPENED, slide_id)
    return canvas


def read_tile(service: Service, slide_id: str, shrink: int, column: int, row: int) -> bytes:
    return service.decoders.run(tiles.tile, _current(service, slide_id), shrink, column, row)


def read_thumbnail(service: Service, slide_id: str) -> bytes:
    canvas = service.decoders.run(tiles.canvas, source := _current(service, slide_id))
    shrink = ((max(canvas.width, canvas.height) - 1) // canvas.tile_px).bit_length()
    return service.decoders.run(tiles.tile, source, shrink, 0, 0)


def read_label(service: Service, actor: Actor, slide_id: str) -> bytes:
    picture = service.decoders.run(tiles.label, _current(service, slide_id))
    _record(service, actor, "slide.label_viewed", slide_id)
    return picture


def forget() -> None:
    _source.cache_clear()


def _record(service: Service, actor: Actor, action: str, slide_id: str) -> None:
    with service.database.writing() as db:
        audit(db, actor.id, action, slide_id, fetch(db, SlideRow, slide_id).session_id)


def _current(service: Service, slide_id: str) -> tiles.Source:
    return _source(service, slide_id, int(time.monotonic() / _CHECKED_EVERY_S))


@lru_cache(64)
def _source(service: Service, slide_id: str, _period: int) -> tiles.Source:
    with service.database.reading() as db:
        slide = fetch(db, SlideRow, slide_id)
    return tiles.Source(slide.id, unchanged_slide(service.deployment, slide), Scale(slide.mpp, slide.fallback_mpp))
