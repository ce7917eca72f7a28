"""Read the audit trail."""

from datetime import datetime
from typing import Annotated

from pydantic import Field
from sqlalchemy import select

from coregrade.forms import Form, Id, View
from coregrade.records.audit import AuditRow
from coregrade.service.context import Service


class TrailFilter(Form):
    session_id: Id | None = None
    subject_id: Id | None = None
    before: Id | None = None
    """The id of the last entry of the page before."""
    limit: Annotated[int, Field(ge=1, le=1000)] = 100


class Entry(View):
    id: str
    created_at: datetime
    actor_id: str | None
    action: str
    subject_id: str
    session_id: str | None


def read_trail(service: Service, wanted: TrailFilter) -> list[Entry]:
    """Newest first."""
    query = select(AuditRow).filter_by(**wanted.model_dump(include={"session_id", "subject_id"}, exclude_none=True))
    if wanted.before:
        query = query.where(AuditRow.id < wanted.before)
    with service.database.reading() as db:
        return [Entry.model_validate(row) for row in db.scalars(query.order_by(AuditRow.id.desc()).limit(wanted.limit))]
