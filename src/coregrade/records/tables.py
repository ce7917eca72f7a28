"""The tables of patients and their biopsies. Deleting a patient deletes everything below it."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from coregrade.records.base import Base


class SessionState(StrEnum):
    WAITING = "waiting"
    """For more slides, or for a person's word that there are none."""
    HELD = "held"
    GRADING = "grading"
    CANCELLED = "cancelled"
    GRADED = "graded"
    INCOMPLETE = "incomplete"
    NOT_GRADABLE = "not_gradable"


class ReviewState(StrEnum):
    UNREAD = "unread"
    IN_REVIEW = "in_review"
    AWAITING_STAINS = "awaiting_stains"
    AWAITING_OPINION = "awaiting_opinion"
    SIGNED = "signed"
    AMENDING = "amending"


class SlideRole(StrEnum):
    COUNTED = "counted"
    ANCILLARY = "ancillary"
    SUPERSEDED = "superseded"
    EXCLUDED = "excluded"
    HELD = "held"
    """Until a person says whose slide it is."""


class JobState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    CANCELLED = "cancelled"


UNFINISHED = (JobState.QUEUED, JobState.RUNNING)


def owner(table: str, index: bool = True) -> Mapped[Any]:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), index=index)


class PatientRow(Base):
    __tablename__ = "patients"
    code: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True)
    """The code, without letter case."""


class SessionRow(Base):
    __tablename__ = "sessions"
    __table_args__ = (Index(None, "rank", "id"), Index(None, "state", "rank", "id"))
    patient_id: Mapped[str] = owner("patients")
    accession: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True)
    biopsy_date: Mapped[date | None]
    psa: Mapped[float | None]
    age: Mapped[int | None]
    ct_stage: Mapped[str | None]
    urgent: Mapped[bool] = mapped_column(default=False)
    expected_slides: Mapped[int | None]
    confirmed: Mapped[bool] = mapped_column(default=False)
    """A person has said that every slide is in."""
    model: Mapped[str]
    filter_um2: Mapped[float]
    blinded: Mapped[bool] = mapped_column(default=False, server_default=false())
    review_state: Mapped[ReviewState] = mapped_column(Text, default=ReviewState.UNREAD, server_default="unread")
    signed_slides: Mapped[str | None]
    """A digest of the slides that the latest report was signed on."""
    signed_grade_group: Mapped[int | None]

    # `settle` works these out from the rows below, so that a worklist reads one table.
    search: Mapped[str] = mapped_column(default="")
    state: Mapped[SessionState] = mapped_column(Text, default=SessionState.WAITING)
    rank: Mapped[int] = mapped_column(default=0)
    slides_counted: Mapped[int] = mapped_column(default=0)
    slides_done: Mapped[int] = mapped_column(default=0)
    result_id: Mapped[str | None]
    gleason: Mapped[str | None]
    grade_group: Mapped[int | None]
    highest_grade_group: Mapped[int | None]
    flags: Mapped[list[str]] = mapped_column(default=list)
    has_late_slide: Mapped[bool] = mapped_column(default=False, server_default=false())

    patient: Mapped[PatientRow] = relationship()


class SpecimenRow(Base):
    __tablename__ = "specimens"
    __table_args__ = (UniqueConstraint("session_id", "name"),)
    session_id: Mapped[str] = owner("sessions", index=False)
    name: Mapped[str]
    site: Mapped[str | None]
    cores: Mapped[int | None]


class SlideRow(Base):
    __tablename__ = "slides"
    session_id: Mapped[str | None] = owner("sessions")
    """None for a scan that matched no session."""
    name: Mapped[str]
    specimen: Mapped[str | None]
    """A specimen's name. None makes the slide a specimen of its own."""
    stain: Mapped[str | None]
    role: Mapped[SlideRole] = mapped_column(Text, index=True)
    held_reason: Mapped[str | None]
    path: Mapped[str]
    """Absolute under a slide root, or for an upload, relative to the data folder."""
    fingerprint: Mapped[str | None] = mapped_column(index=True)
    """None where the files could not be read."""
    signature: Mapped[str | None] = mapped_column(index=True)
    mpp: Mapped[float | None]
    fallback_mpp: Mapped[float | None]


class JobRow(Base):
    __tablename__ = "jobs"
    __table_args__ = (UniqueConstraint("slide_id", "recipe"),)
    slide_id: Mapped[str] = owner("slides", index=False)
    recipe: Mapped[str]
    """The model, filter and scale. A slide is graded once for each."""
    state: Mapped[JobState] = mapped_column(Text, default=JobState.QUEUED, index=True)
    attempts: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime | None]
    """When a queued job may start, or a running job's lease ends."""
    store: Mapped[str | None]
    """Each attempt writes a store of its own, and that name is its proof of holding the lease."""
    progress: Mapped[float] = mapped_column(default=0)
    result: Mapped[dict[str, Any] | None]

    slide: Mapped[SlideRow] = relationship()


class ResultRow(Base):
    __tablename__ = "results"
    __table_args__ = (UniqueConstraint("session_id", "digest"),)
    session_id: Mapped[str] = owner("sessions", index=False)
    digest: Mapped[str]
    model: Mapped[str]
    document: Mapped[dict[str, Any]]
    """A `SessionResult`, whose stores are named without their folder."""


class UploadRow(Base):
    __tablename__ = "uploads"
    __table_args__ = (UniqueConstraint("session_id", "key"),)
    session_id: Mapped[str] = owner("sessions", index=False)
    key: Mapped[str]
    files: Mapped[dict[str, Any]]
    """The size of each, by its relative path."""
    slide_ids: Mapped[list[str]] = mapped_column(default=list)
    """Empty until the upload is finished."""


class ScanRow(Base):
    """A scan that the watcher has taken, with its signature as its id. It outlives erasure, which it keeps final."""

    __tablename__ = "scans"


class WorkerRow(Base):
    __tablename__ = "workers"
    host: Mapped[str]
    seen_at: Mapped[datetime]
