"""Queue the sessions of a manifest, whose slides lie under the service's slide roots."""

from pathlib import Path

from coregrade.errors import CoregradeError
from coregrade.forms import filled
from coregrade.pipeline.plan import PlannedSession, read_manifest
from coregrade.pipeline.submission import session_fields, slide_fields
from coregrade.service import intake, sessions
from coregrade.service.context import Actor, Service
from coregrade.service.roots import locate
from coregrade.tables.reader import Row
from coregrade.wsi.scale import Scale


def submit_manifest(service: Service, actor: Actor, table: Path, options: sessions.SessionChange) -> list[str]:
    """The whole table is checked first. A session is complete as listed, unless it expects a number of slides."""

    def place(row: Row) -> Path:
        try:
            return locate(row.required("slide").replace("\\", "/"), service.deployment.roots)
        except CoregradeError as error:
            raise row.error(str(error)) from error

    forms = [_forms(planned, options) for planned in read_manifest(table, Scale(), place)]
    return [_submit(service, actor, *pair) for pair in forms]


def _forms(
    planned: PlannedSession, options: sessions.SessionChange
) -> tuple[sessions.SessionForm, list[intake.PathForm]]:
    session = filled(sessions.SessionForm, **dict(options) | session_fields(planned))
    return session, [filled(intake.PathForm, **fields, path=str(path)) for path, fields in slide_fields(planned)]


def _submit(service: Service, actor: Actor, form: sessions.SessionForm, slides: list[intake.PathForm]) -> str:
    """The slides are added in one write, so that no result is made of only some of them."""
    roots = service.deployment.roots
    arrivals = [
        (one, slide) for slide in slides for one in intake.inspect(service, Path(slide.path), roots, slide.name)
    ]
    session_id = sessions.open_session(service, actor, form)
    with service.changing(session_id) as (db, session):
        for arrival, slide in arrivals:
            intake.admit(db, actor, session, arrival, slide)
        if not session.expected_slides:
            sessions.apply_change(db, actor, session, sessions.SessionChange(confirmed=True))
    return session_id
