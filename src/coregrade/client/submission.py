"""Send sessions to a service, and wait for their results. Sending again goes on from where it stopped."""

import hashlib
import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from coregrade.client.connection import Connection
from coregrade.errors import ConflictError, InputError, ServiceError, SlideError
from coregrade.pipeline.plan import PlannedSession
from coregrade.pipeline.submission import session_fields, slide_fields
from coregrade.wsi.files import fingerprint, member_files

Progress = Callable[[str, float, float], None]
Answer = TypeVar("Answer")
_BLOCK_BYTES = 2**20
_REQUEST_BYTES = 64 * 2**20
_OUTAGE_S = 60
_POLL_S = 0.25


@dataclass(frozen=True, slots=True)
class Options:
    urgent: bool = False
    expected_slides: int | None = None
    more_to_come: bool = False
    by_path: bool = False
    rescan: bool = False
    blinded: bool = False


def check_sendable(sessions: Sequence[PlannedSession]) -> None:
    for session in sessions:
        if not session.patient:
            raise InputError(f"Whose is {session.name}? Pass --patient, or list the slides in a manifest.")
        if not session.slides and not session.set_aside:
            raise InputError(f"{session.name} holds no slide.")
        for slide in session.slides:
            member_files(slide.path)


def submit(connection: Connection, planned: PlannedSession, options: Options, progress: Progress) -> str:
    """The session's id. It is open while slides go in, so that a submission that is cut off gives no result."""
    settings = {
        "urgent": options.urgent or None,
        "blinded": options.blinded or None,
        "expected_slides": options.expected_slides,
    }
    session = connection.call("POST", "/sessions", session_fields(planned) | settings)
    here, counted = (
        f"/sessions/{session['id']}",
        {one["name"]: one for one in session["slides"] if one["role"] == "counted"},
    )
    known = {slide["fingerprint"] for slide in session["slides"]}
    for path, fields in slide_fields(planned):
        progress(fields["name"], 0, 1)
        try:
            content = fingerprint(path)
        except SlideError:
            if fields["role"] == "counted":
                raise
            continue  # As for `coregrade grade`, a slide that is set aside needn't be at hand.
        if content not in known and session["confirmed"]:
            session = connection.call("PATCH", here, {"confirmed": False})
        if options.rescan and (old := counted.get(fields["name"])) and content not in known:
            fields["replaces"] = old["id"]
        if options.by_path:
            connection.call("POST", f"{here}/slides", fields | {"path": str(path.absolute())})
        else:
            _Upload(connection, here, path, fields | {"fingerprint": content}, progress).send()
    if not (options.more_to_come or session["expected_slides"]):
        connection.call("PATCH", here, {"confirmed": True})
    return str(session["id"])


def wait_for(connection: Connection, session_id: str, progress: Progress) -> Any:
    """The session, once it has a result or needs a person. A restart of the service is waited out."""
    while True:
        session = _despite_outages(lambda: connection.call("GET", f"/sessions/{session_id}"))
        if session["state"] not in {"grading", "waiting"}:
            return session
        progress(f"{session['accession']}: {session['state']}", session["progress"], 1)
        time.sleep(_POLL_S)


@dataclass(frozen=True)
class _Upload:
    connection: Connection
    session_path: str
    slide: Path
    fields: dict[str, Any]
    progress: Progress

    def send(self) -> None:
        _despite_outages(self._resume, ConflictError)

    def _resume(self) -> None:
        files = list(dict.fromkeys([*member_files(self.slide), *([self.slide] if self.slide.is_file() else [])]))
        sizes = {file.relative_to(self.slide.parent).as_posix(): file.stat().st_size for file in files}
        key = hashlib.sha256(json.dumps([self.fields["fingerprint"], sizes]).encode()).hexdigest()
        upload = self.connection.call("POST", f"{self.session_path}/uploads", {"key": key, "files": sizes})
        sent, total = sum(upload["received"]), sum(sizes.values())
        for index, (file, size) in enumerate(zip(files, sizes.values(), strict=True)):
            for offset in range(upload["received"][index], size, _REQUEST_BYTES):
                length = min(_REQUEST_BYTES, size - offset)
                path = f"/uploads/{upload['id']}/files/{index}"
                self.connection.send("PUT", path, params={"offset": offset}, content=_blocks(file, offset, length))
                self.progress(self.fields["name"], sent := sent + length, total)
        self.connection.call("POST", f"/uploads/{upload['id']}/finish", self.fields)


def _blocks(file: Path, offset: int, length: int) -> Iterator[bytes]:
    with file.open("rb") as stream:
        stream.seek(offset)
        for start in range(0, length, _BLOCK_BYTES):
            yield stream.read(min(_BLOCK_BYTES, length - start))


def _despite_outages(ask: Callable[[], Answer], *also: type[Exception]) -> Answer:
    for _ in range(_OUTAGE_S):
        with suppress(ServiceError, *also):
            return ask()
        time.sleep(1)
    return ask()
