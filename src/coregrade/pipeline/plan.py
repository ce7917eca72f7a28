"""Turn the user's paths and manifests into sessions, refusing mistakes before any slide is read."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from coregrade.errors import InputError
from coregrade.store.results import Specimen
from coregrade.tables.reader import TABLE_SUFFIXES, Row, read_table
from coregrade.wsi.files import find_slides, slide_stem
from coregrade.wsi.scale import Scale, row_scale

MAX_FOLDER_SLIDES = 80
_COUNTED_ROLES = frozenset({"", "diagnostic", "primary", "h&e", "he"})
_SET_ASIDE_ROLES = ("ancillary", "superseded", "excluded")
_ALIASES = {
    "patient": ["patient_id"],
    "session": ["session_id"],
    "slide": ["slide_path", "slide_file", "path", "file"],
    "specimen": ["specimen_id"],
}


@dataclass(frozen=True, slots=True)
class PlannedSlide:
    path: Path
    scale: Scale
    specimen: Specimen = field(default_factory=lambda: Specimen(name=""))
    """One without a name makes the slide a specimen of its own."""
    role: str = ""
    """Empty for a slide that counts."""


@dataclass(slots=True)
class PlannedSession:
    name: str
    patient: str | None = None
    slides: list[PlannedSlide] = field(default_factory=list)
    set_aside: list[PlannedSlide] = field(default_factory=list)


def plan_sessions(paths: Sequence[Path], session: str | None = None, mpp: float | None = None) -> list[PlannedSession]:
    """One session for each slide or folder, and those that each table lists. `session` pools them all."""
    scale = Scale(fallback_mpp=mpp)
    if not paths:
        raise InputError("Give at least one slide, folder or table.")
    sessions: list[PlannedSession] = []
    for path in paths:
        is_table = path.suffix.lower() in TABLE_SUFFIXES and not path.is_dir()
        sessions += read_manifest(path, scale, lambda row: row.path("slide")) if is_table else [_found(path, scale)]
    # A shell pattern names an MRXS slide twice, as its file and as its folder.
    sessions = list({repr(planned): planned for planned in sessions}.values())
    if session is not None:
        sessions = [_pooled(session, sessions)]
    for name, count in Counter(planned.name.casefold() for planned in sessions).items():
        if count > 1:
            raise InputError(
                f"{count} sessions are named {name}, ignoring letter case. Pass --session to pool them, "
                "or list them in a table under different names."
            )
    return sessions


def slide_names(slides: Sequence[PlannedSlide]) -> Iterator[str]:
    """Each slide's file name, numbered where two would be the same."""
    names: Counter[str] = Counter()
    for slide in slides:
        name = slide.path.name.encode(errors="replace").decode()
        names[name] += 1
        yield name if names[name] == 1 else f"{name} ({names[name]})"


def _found(path: Path, scale: Scale) -> PlannedSession:
    named = path.resolve() if path.name in {"", ".."} else path
    return PlannedSession(slide_stem(named), slides=[PlannedSlide(slide, scale) for slide in slides_at(named)])


def slides_at(path: Path) -> list[Path]:
    try:
        slides = list(islice(find_slides(path), MAX_FOLDER_SLIDES + 1))
    except OSError as error:
        raise InputError(f"{error.filename} can't be read: {error.strerror}.") from error
    if len(slides) > MAX_FOLDER_SLIDES:
        raise InputError(
            f"{path} holds over {MAX_FOLDER_SLIDES} slides, which looks like a cohort and not one session. "
            f"List them in a table with the columns patient, session and slide, or pass {path / '*'} "
            "to grade each entry as its own session."
        )
    return slides


def read_manifest(table: Path, scale: Scale, locate: Callable[[Row], Path]) -> Iterable[PlannedSession]:
    """`locate` gives the path that a row's slide means."""
    sessions: dict[str, PlannedSession] = {}
    specimens: dict[tuple[str, str], Specimen] = {}
    roles: dict[tuple[str, Path], str] = {}
    for row in read_table(table, ["patient", "session", "slide"], _ALIASES):
        name, patient, path = row.required("session"), row.required("patient"), locate(row)
        session = sessions.setdefault(name, PlannedSession(name, patient))
        if session.patient != patient:
            raise row.error(f"the session {name} is listed for both {session.patient} and {patient}.")
        role = _role(row)
        if roles.setdefault((name, path), role) != role:
            raise row.error(f"{path.name} is listed twice, with different roles.")
        if role:
            session.set_aside.append(PlannedSlide(path, scale, Specimen(name=row.optional("specimen") or ""), role))
            continue
        specimen = _specimen(row)
        if specimen.name:
            specimen = specimens[name, specimen.name] = _merged(
                row, specimens.get((name, specimen.name), specimen), specimen
            )
        own_scale = row_scale(row, scale.fallback_mpp)
        session.slides += [PlannedSlide(slide, own_scale, specimen) for slide in slides_at(path) or [path]]
    return sessions.values()


def _role(row: Row) -> str:
    """Empty for a slide that counts."""
    role = (row.optional("role") or "").lower()
    if role not in _COUNTED_ROLES and role not in _SET_ASIDE_ROLES:
        raise row.error(
            f"the role {row.text('role')!r} is unknown. Leave it empty, or use {', '.join(_SET_ASIDE_ROLES)}."
        )
    return "" if role in _COUNTED_ROLES else role


def _specimen(row: Row) -> Specimen:
    return Specimen(name=row.optional("specimen") or "", site=row.optional("site"), cores=row.integer("cores", 1, 100))


def _merged(row: Row, earlier: Specimen, later: Specimen) -> Specimen:
    """A specimen's site and core count may be given on any of its rows, but must agree."""
    given = later.model_dump(exclude_none=True)
    for column, value in earlier.model_dump(exclude_none=True).items():
        if str(given.get(column, value)).casefold() != str(value).casefold():
            raise row.error(f"the specimen {later.name} has the {column} {given[column]} here, and {value} above.")
    return earlier.model_copy(update=given)


def _pooled(name: str, sessions: list[PlannedSession]) -> PlannedSession:
    patients = sorted({session.patient for session in sessions if session.patient})
    if not name.strip():
        raise InputError("--session is empty.")
    if len(patients) > 1:
        raise InputError(f"--session would pool different patients: {patients[0]} and {patients[1]}.")
    slides = [slide for session in sessions for slide in session.slides]
    set_aside = [slide for session in sessions for slide in session.set_aside]
    return PlannedSession(name, patients[0] if patients else None, slides, set_aside)
