"""A folder of results: one folder for each session, and one CSV across them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path

from filelock import FileLock, Timeout

from coregrade.errors import StoreError
from coregrade.grading.areas import Areas
from coregrade.store.atomic import write_text
from coregrade.store.names import TABLE_FILE
from coregrade.store.results import SessionResult, Status, check_version
from coregrade.tables.writer import csv_text
from coregrade.wsi.files import RESULTS_MARKER

SESSION_FILE = "session.json"
REPORT_FILE = "report.html"


@contextmanager
def session_folder(folder: Path) -> Iterator[Path]:
    """Make a session's folder, and keep other runs out of it meanwhile."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / RESULTS_MARKER).touch()
        lock = FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout as error:
        raise StoreError(f"Another run is writing {folder}. Wait for it, or choose another --out.") from error
    except OSError as error:
        raise StoreError(f"{folder} can't be written: {error.strerror}.") from error
    with lock:
        yield folder


def write_session(folder: Path, session: SessionResult) -> None:
    """Paths are saved as bare names, so the folder can be moved."""
    write_text(folder / SESSION_FILE, located(session, Path()).model_dump_json(indent=1))


def read_sessions(path: Path) -> list[SessionResult]:
    return list(map(read_session, session_files(path)))


def session_files(path: Path) -> list[Path]:
    """Of the sessions in a results folder, or of the one whose own folder `path` is."""
    files = [path / SESSION_FILE] if (path / SESSION_FILE).is_file() else sorted(path.glob(f"*/{SESSION_FILE}"))
    if not files:
        raise StoreError(
            f"{path} holds no results. Give the --out folder of `coregrade grade`, or a session's folder in it."
        )
    return files


def write_table(out: Path) -> None:
    """List every session in `out`, those of earlier runs too. A damaged one is listed as failed."""
    if not any(out.glob(f"*/{SESSION_FILE}")):
        return
    with FileLock(out / ".lock"):
        rows = []
        for file in sorted(out.glob(f"*/{SESSION_FILE}")):
            try:
                session = read_session(file)
            except StoreError as error:
                session = SessionResult(
                    session=file.parent.name, status=Status.INCOMPLETE, error=str(error), specimens=[], slides=[]
                )
            rows.append(_row(session))
        write_text(out / TABLE_FILE, csv_text(rows))


def read_session(file: Path) -> SessionResult:
    try:
        saved = json.loads(file.read_bytes())
        check_version(saved["format_version"], str(file))
        return located(SessionResult.model_validate(saved), file.parent)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise StoreError(f"{file} is damaged ({type(error).__name__}). Grade the session again.") from error


def located(session: SessionResult, folder: Path) -> SessionResult:
    slides = [slide.model_copy(update={"zarr": slide.zarr and folder / slide.zarr.name}) for slide in session.slides]
    return session.model_copy(update={"slides": slides, "report": folder / REPORT_FILE})


def _row(session: SessionResult) -> dict[str, object]:
    """Areas are left empty unless the session is graded, so that a partial sum is never taken for the whole."""
    areas = session.area_mm2 if session.status == Status.GRADED else None
    made = next((slide.provenance for slide in session.slides if slide.provenance), None)
    return {
        **{
            name: getattr(session, name)
            for name in (
                "patient",
                "session",
                "status",
                "grade_group",
                "gleason",
                "highest_grade_group",
                "subthreshold_foci",
            )
        },
        "slides": len(session.slides),
        "flagged_slides": sum(bool(slide.flags) for slide in session.slides),
        **{f"{field.name}_mm2": areas and getattr(areas, field.name) for field in fields(Areas)},
        "filter_um2": made and made.filter_um2,
        "model_sha256": made and made.model_sha256,
        "error": session.error,
    }
