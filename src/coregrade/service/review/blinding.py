"""In a blinded session, a pathologist sees no grade, from the AI or a colleague, before giving their own."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.errors import ForbiddenError
from coregrade.records.reviews import ReadingRow
from coregrade.records.tables import SessionRow
from coregrade.service.context import Actor
from coregrade.settings import Role


def is_blind(db: Session, actor: Actor, session: SessionRow) -> bool:
    if not session.blinded or Role.PATHOLOGIST not in actor.roles:
        return False
    return db.scalar(select(ReadingRow.id).filter_by(session_id=session.id, reader_id=actor.id)) is None


def refuse_if_blind(db: Session, actor: Actor, session: SessionRow) -> None:
    if is_blind(db, actor, session):
        raise ForbiddenError("This session is blinded. Give your own grade first.")
