"""Apply another area filter to stored sessions."""

from collections.abc import Iterator
from pathlib import Path

from coregrade.errors import StoreError
from coregrade.pipeline.session import pool_session, publish
from coregrade.pipeline.slide_job import refilter
from coregrade.settings import checked_filter
from coregrade.store.folder import SESSION_FILE, read_sessions, session_folder, write_table
from coregrade.store.names import safe_name
from coregrade.store.results import SessionResult, SlideResult, Status
from coregrade.store.slide_store import StoredSlide


def regrade_sessions(results: Path, filter_um2: float, out: Path | None = None) -> Iterator[SessionResult]:
    """Yield each session once it is rewritten, in place unless `out` is given."""
    checked_filter(filter_um2)
    sessions = read_sessions(results)
    root = out or (results.resolve().parent if (results / SESSION_FILE).is_file() else results)
    try:
        for before in sessions:
            own_folder = None if out or not before.report else before.report.parent
            with session_folder(own_folder or root / safe_name(before.session)) as folder:
                slides = [_refiltered(slide, filter_um2, folder) for slide in before.slides]
                after = pool_session(
                    before.session, slides, before.specimens, patient=before.patient, set_aside=before.set_aside
                )
                result = publish(folder, after.model_copy(update={"notes": before.notes}))
            yield result
    finally:
        write_table(root)


def _refiltered(slide: SlideResult, filter_um2: float, folder: Path) -> SlideResult:
    """A store that can't be used fails its slide, but stays on record, so that a later try can find it."""
    if slide.zarr is None:
        return slide
    named = {"name": slide.name, "specimen": slide.specimen}
    try:
        return refilter(StoredSlide(slide.zarr), filter_um2, folder / slide.zarr.name).model_copy(update=named)
    except StoreError as error:
        return SlideResult(
            status=Status.FAILED, error=str(error), zarr=slide.zarr, name=slide.name, specimen=slide.specimen
        )
