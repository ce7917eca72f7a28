"""The audit trail. Triggers make it append-only, and it holds opaque ids alone, so erasure leaves it whole."""

from sqlalchemy.orm import Mapped, Session, mapped_column

from coregrade.records.base import Base


class AuditRow(Base):
    __tablename__ = "audit"
    actor_id: Mapped[str | None]
    """None for the service itself, and for commands run on its machine."""
    action: Mapped[str] = mapped_column(index=True)
    subject_id: Mapped[str] = mapped_column(index=True)
    session_id: Mapped[str | None] = mapped_column(index=True)


def audit(db: Session, actor_id: str | None, action: str, subject_id: str, session_id: str | None = None) -> None:
    db.add(AuditRow(actor_id=actor_id, action=action, subject_id=subject_id, session_id=session_id))
