"""The tables of pathologists' work."""

from typing import Any

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from coregrade.records.base import Base
from coregrade.records.tables import owner


class ReviewRow(Base):
    """The one draft of a session."""

    __tablename__ = "reviews"
    __table_args__ = (UniqueConstraint("session_id"),)
    session_id: Mapped[str] = owner("sessions", index=False)
    version: Mapped[int]
    """Goes up with each change. A writer names the one that it started from."""
    draft: Mapped[dict[str, Any]]
    amendment_reason: Mapped[str | None]


class ReportRow(Base):
    """A signed report. A trigger refuses any change to it."""

    __tablename__ = "reports"
    __table_args__ = (UniqueConstraint("session_id", "version"),)
    session_id: Mapped[str] = owner("sessions", index=False)
    version: Mapped[int]
    signer_id: Mapped[str]
    document: Mapped[dict[str, Any]]
    """A `CaseReport`."""
    corrections: Mapped[dict[str, Any]]
    """By slide id, for every counted slide that had maps."""
    ai_group: Mapped[int | None]
    signed_group: Mapped[int | None]
    """Both are of the highest specimen."""


class ReadingRow(Base):
    """A grade given in a blinded session, before the AI's was shown. A trigger refuses any change to it."""

    __tablename__ = "readings"
    __table_args__ = (UniqueConstraint("session_id", "reader_id"),)
    session_id: Mapped[str] = owner("sessions", index=False)
    reader_id: Mapped[str] = mapped_column()
    document: Mapped[dict[str, Any]]
    """A `CaseReport`."""
