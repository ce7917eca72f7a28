"""Add slides to a session, once each, and hold any whose place is in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.errors import ConflictError, InputError, NotFoundError
from coregrade.forms import MAX_SESSION_SLIDES, Form, Id, Mpp, Name, PathText
from coregrade.pipeline.plan import PlannedSlide, slide_names, slides_at
from coregrade.records.audit import audit
from coregrade.records.settling import slides_of
from coregrade.records.tables import SessionRow, SlideRole, SlideRow
from coregrade.service.context import Actor, Service
from coregrade.service.roots import check_contained, locate
from coregrade.service.sessions import specimen_named
from coregrade.wsi.files import fingerprint, member_files, signature
from coregrade.wsi.scale import Scale

GivenRole = Literal[SlideRole.COUNTED, SlideRole.ANCILLARY, SlideRole.SUPERSEDED, SlideRole.EXCLUDED]


class SlideForm(Form):
    name: Name | None = None
    """By default, the file's name."""
    specimen: Name | None = None
    stain: Name | None = None
    role: GivenRole = SlideRole.COUNTED
    mpp: Mpp | None = None
    """Wins over the file's own resolution."""
    fallback_mpp: Mpp | None = None
    """Serves only if the file has no usable resolution."""
    replaces: Id | None = None
    """The slide that this is a rescan of."""


class PathForm(SlideForm):
    path: PathText
    """A slide or a folder of slides, under one of the service's slide roots."""


@dataclass(frozen=True, slots=True)
class Arrival:
    """A slide's files, as they were when they arrived."""

    name: str
    path: str
    members: frozenset[str]
    fingerprint: str
    signature: str

    @classmethod
    def of(cls, stray: SlideRow) -> "Arrival | None":
        """Of a scan that matched no session. None if it couldn't be read."""
        if not (stray.fingerprint and stray.signature):
            return None
        return cls(stray.name, stray.path, frozenset([stray.path]), stray.fingerprint, stray.signature)


def add_by_path(service: Service, actor: Actor, session_id: str, form: PathForm) -> list[str]:
    roots = service.deployment.roots
    arrivals = inspect(service, locate(form.path, roots), roots, form.name)
    with service.changing(session_id) as (db, session):
        return [admit(db, actor, session, arrival, form).id for arrival in arrivals]


def inspect(service: Service, place: Path, roots: Sequence[Path], name: str | None = None) -> list[Arrival]:
    """Hash each slide at `place`. One that is on record, and hasn't been written to since, isn't read again."""
    if not (slides := slides_at(place)):
        raise InputError(f"{name or place.name} holds no slide.")
    arrivals = []
    for slide, own_name in zip(slides, slide_names([PlannedSlide(slide, Scale()) for slide in slides]), strict=True):
        if not str(slide).isprintable():
            raise InputError(f"{own_name!r} has a path that is not plain text. Rename it.")
        try:
            check_contained(slide, roots)
            before, members = signature(slide), frozenset(map(str, [slide, *member_files(slide)]))
            with service.database.reading() as db:
                content = db.scalar(select(SlideRow.fingerprint).filter_by(signature=before).limit(1))
            content = content or fingerprint(slide)
            if signature(slide) != before:
                raise ConflictError(f"{own_name} is still being written. Submit it when it is whole.")
        except OSError as error:
            raise InputError(f"{own_name} can't be read: {error.strerror}.") from error
        data = service.deployment.data
        path = slide.relative_to(data) if slide.is_relative_to(data / "sessions") else slide
        arrivals.append(Arrival(name if name and len(slides) == 1 else own_name, str(path), members, content, before))
    return arrivals


def admit(db: Session, actor: Actor, session: SessionRow, arrival: Arrival, form: SlideForm) -> SlideRow:
    """A slide that the session already has, under any name, is not added again."""
    present = slides_of(db, session)
    if known := next((slide for slide in present if slide.fingerprint == arrival.fingerprint), None):
        if Path(known.path).is_absolute() and not Path(known.path).exists():
            known.path, known.signature = arrival.path, arrival.signature
        if known.path == arrival.path or known.name == arrival.name:
            describe_again(db, actor, session, known, form)
        return known
    if len(present) >= MAX_SESSION_SLIDES:
        raise InputError(f"The session is at its limit of {MAX_SESSION_SLIDES} slides.")
    slide = new_slide(arrival, form)
    slide.session_id, slide.specimen = session.id, form.specimen and specimen_named(db, session, form.specimen).name
    if form.replaces and form.replaces not in {other.id for other in present}:
        raise NotFoundError("The slide to replace is not in this session.")
    # Files that were written over are a rescan: what they held before is gone.
    replaced = [other for other in present if other.id == form.replaces or other.path in arrival.members]
    if reason := _doubt(db, session, slide, [other for other in present if other not in replaced]):
        slide.role, slide.held_reason = SlideRole.HELD, reason
    for other in replaced:
        supersede(other, slide)
    slide.name = _distinct(slide.name, {other.name for other in present})
    db.add(slide)
    db.flush()
    audit(db, actor.id, "slide.held" if slide.held_reason else "slide.added", slide.id, session.id)
    return slide


def describe_again(db: Session, actor: Actor, session: SessionRow, slide: SlideRow, form: SlideForm) -> None:
    """A second submission may correct a slide's scale or specimen, or set it aside. It never makes one count."""
    given = form.model_dump(include={"mpp", "fallback_mpp", "stain", "role"}, exclude_defaults=True)
    if form.specimen:
        given["specimen"] = specimen_named(db, session, form.specimen).name
    for name, value in given.items():
        if getattr(slide, name) != value and slide.role != SlideRole.HELD:
            setattr(slide, name, value)
            audit(db, actor.id, "slide.changed", slide.id, session.id)


def new_slide(arrival: Arrival, form: SlideForm) -> SlideRow:
    described = form.model_dump(include={"specimen", "stain", "role", "mpp", "fallback_mpp"})
    return SlideRow(
        name=arrival.name, path=arrival.path, fingerprint=arrival.fingerprint, signature=arrival.signature, **described
    )


def supersede(old: SlideRow, new: SlideRow) -> None:
    old.role, old.held_reason, new.specimen = SlideRole.SUPERSEDED, None, new.specimen or old.specimen


def _doubt(db: Session, session: SessionRow, slide: SlideRow, others: Sequence[SlideRow]) -> str | None:
    elsewhere = select(SlideRow.id).join(SessionRow).where(SessionRow.patient_id != session.patient_id)
    if db.scalar(elsewhere.where(SlideRow.fingerprint == slide.fingerprint, SlideRow.role != SlideRole.EXCLUDED)):
        return "The same scan is on record for another patient."
    twin = (slide.name.casefold(), slide.specimen, SlideRole.COUNTED)
    if slide.role == SlideRole.COUNTED and twin in {(one.name.casefold(), one.specimen, one.role) for one in others}:
        return f"The session has another scan named {slide.name}. Is this a rescan, or another slide?"
    return None


def _distinct(name: str, taken: set[str]) -> str:
    numbered = (f"{name} ({number})" for number in range(2, len(taken) + 2))
    return next(candidate for candidate in (name, *numbered) if candidate not in taken)
