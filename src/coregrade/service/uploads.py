"""Resumable uploads. What has been received is simply what is on disk, so a restart forgets nothing."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Annotated, BinaryIO

from filelock import FileLock, Timeout
from pydantic import Field, NonNegativeInt
from sqlalchemy import select

from coregrade.errors import ConflictError, CoregradeError, InputError, NotFoundError
from coregrade.forms import Form, Name, PathText, View
from coregrade.records.base import now
from coregrade.records.database import fetch
from coregrade.records.tables import SessionRow, SlideRow, UploadRow
from coregrade.service import intake
from coregrade.service.archives import check_files, unpack
from coregrade.service.context import Actor, Service
from coregrade.store.atomic import flush_to_disk, replacing

KEPT_UNFINISHED = timedelta(days=7)


class UploadForm(Form):
    key: Name
    """Any text that names this content. Sending the same key and files again resumes the upload."""
    files: Annotated[dict[PathText, NonNegativeInt], Field(min_length=1)]
    """The size of each file, by its relative path: one slide with its folder, a folder of slides, or one zip."""


class FinishForm(intake.SlideForm):
    fingerprint: Name | None = None
    """If given, the slide is refused unless it arrived with this fingerprint."""


class Upload(View):
    id: str
    received: list[int]
    """The bytes on hand of each file, in the order in which they were listed."""
    finished: bool


def start_upload(service: Service, session_id: str, form: UploadForm) -> Upload:
    with service.database.reading() as db:
        row = db.scalar(select(UploadRow).filter_by(session_id=session_id, key=form.key))
    if row is None:
        check_files(service.deployment, form.files)
        with service.database.writing() as db:
            row = db.scalar(select(UploadRow).filter_by(session_id=fetch(db, SessionRow, session_id).id, key=form.key))
            db.add(row := row or UploadRow(session_id=session_id, key=form.key, files=form.files))
    if list(row.files.items()) != list(form.files.items()):
        raise ConflictError("An upload with this key has other files. Give each content a key of its own.")
    received = list(row.files.values()) if row.slide_ids else _received(service, row)
    return Upload(id=row.id, received=received, finished=bool(row.slide_ids))


@contextmanager
def appending(service: Service, upload_id: str, index: int, offset: int) -> Iterator[tuple[BinaryIO, int]]:
    """The file, open at `offset`, and how many bytes it still lacks."""
    with _locked(service, upload_id) as row:
        if row.slide_ids:
            raise ConflictError("This upload is already finished.")
        if index >= len(row.files):
            raise NotFoundError(f"The upload has {len(row.files)} files, numbered from 0.")
        name, size = list(row.files.items())[index]
        (file := _folder(service, row) / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        with file.open("ab") as stream:
            if stream.tell() != offset:
                raise ConflictError(f"{name} goes on at offset {stream.tell()}, not {offset}.")
            yield stream, size - offset


def finish_upload(service: Service, actor: Actor, upload_id: str, form: FinishForm) -> list[str]:
    """The ids of the upload's slides. One that is cut off can be resumed; one that is refused is deleted."""
    with _locked(service, upload_id) as row:
        if row.slide_ids:
            with service.changing(row.session_id) as (db, session):
                for slide in (fetch(db, SlideRow, slide_id) for slide_id in row.slide_ids):
                    if form.name in {None, slide.name}:
                        intake.describe_again(db, actor, session, slide, form)
            return row.slide_ids
        for (name, size), received in zip(row.files.items(), _received(service, row), strict=True):
            if received < size:
                raise ConflictError(f"{name} was cut off at {received:,} of {size:,} bytes. Resume the upload.")
        folder = _folder(service, row)
        try:
            arrivals = _arrivals(service, row, form)
        except CoregradeError:
            _delete(service, row)
            raise
        flush_to_disk(folder)
        with service.changing(row.session_id) as (db, session):
            slides = [intake.admit(db, actor, session, arrival, form) for arrival in arrivals]
            fetch(db, UploadRow, row.id).slide_ids = [slide.id for slide in slides]
        if not any(_is_in(service, slide, folder) for slide in slides):
            shutil.rmtree(folder)  # The session had all of these already.
        elif (folder / "unpacked").exists():
            shutil.rmtree(folder / "files")
        return [slide.id for slide in slides]


def drop_stale_uploads(service: Service) -> None:
    with service.database.reading() as db:
        old = UploadRow.created_at.between(now() - 10 * KEPT_UNFINISHED, now() - KEPT_UNFINISHED)
        stale = [row for row in db.scalars(select(UploadRow).where(old)) if not row.slide_ids]
    for row in stale:
        with _locked(service, row.id) as current:
            if not current.slide_ids:
                _delete(service, current)


def _arrivals(service: Service, row: UploadRow, form: FinishForm) -> list[intake.Arrival]:
    content, first = _folder(service, row) / "files", next(iter(row.files))
    for name in (name for name, size in row.files.items() if not size):
        (content / name).parent.mkdir(parents=True, exist_ok=True)
        (content / name).touch()
    if len(row.files) == 1 and first.lower().endswith(".zip"):
        with replacing(content.with_name("unpacked")) as draft:
            draft.mkdir()
            unpack(service.deployment, content / first, draft)
        content = content.with_name("unpacked")
    place = content / first if len(row.files) == 1 and content.name == "files" else content
    arrivals = intake.inspect(service, place, [content], form.name)
    if form.fingerprint and [arrival.fingerprint for arrival in arrivals] != [form.fingerprint]:
        raise InputError(f"{form.name or first} did not arrive as it was sent. Send it again.")
    return arrivals


@contextmanager
def _locked(service: Service, upload_id: str) -> Iterator[UploadRow]:
    with service.database.reading() as db:
        folder = _folder(service, fetch(db, UploadRow, upload_id))
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder.with_suffix(".lock"), thread_local=False).acquire(timeout=5)
    except Timeout as error:
        raise ConflictError("Another request is busy with this upload. Try again.") from error
    with lock:
        with service.database.reading() as db:
            row = fetch(db, UploadRow, upload_id)
        yield row


def _folder(service: Service, row: UploadRow) -> Path:
    return service.deployment.session_folder(row.session_id) / "uploads" / row.id


def _received(service: Service, row: UploadRow) -> list[int]:
    files = (_folder(service, row) / "files" / name for name in row.files)
    return [file.stat().st_size if file.exists() else 0 for file in files]


def _is_in(service: Service, slide: SlideRow, folder: Path) -> bool:
    return (service.deployment.data / slide.path).is_relative_to(folder)


def _delete(service: Service, row: UploadRow) -> None:
    shutil.rmtree(_folder(service, row), ignore_errors=True)
    with service.database.writing() as db:
        db.delete(fetch(db, UploadRow, row.id))
