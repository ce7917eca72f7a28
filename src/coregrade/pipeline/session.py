"""Pool slides into specimens and a session. Nothing that wasn't graded whole gets a grade."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from coregrade.grading.areas import pooled
from coregrade.reports.session import session_html
from coregrade.store.atomic import write_text
from coregrade.store.folder import REPORT_FILE, write_session
from coregrade.store.results import SessionResult, SetAside, SlideResult, Specimen, SpecimenResult, Status


def pool_session(
    name: str,
    slides: Sequence[SlideResult],
    specimens: Iterable[Specimen] = (),
    *,
    patient: str | None = None,
    set_aside: Sequence[SetAside] = (),
) -> SessionResult:
    """Each slide names its specimen. Where a specimen comes more than once, the last description is used."""
    described = {specimen.name: specimen for specimen in specimens}
    groups: dict[str, list[SlideResult]] = {}
    for slide in slides:
        groups.setdefault(slide.specimen or slide.name, []).append(slide)
    by_specimen = [
        SpecimenResult(
            **described.get(key, Specimen(name=key)).model_dump(include=set(Specimen.model_fields)),
            status=_status(own),
            area_mm2=pooled(slide.area_mm2 for slide in own),
        )
        for key, own in groups.items()
    ]
    status = _status(slides)
    ungraded = sum(slide.status != Status.GRADED for slide in slides)
    counts = [slide.subthreshold_foci for slide in slides if slide.subthreshold_foci is not None]
    problem = (
        f"{ungraded} of {len(slides)} slides could not be graded whole." if slides else "There is no slide to grade."
    )
    return SessionResult(
        session=name,
        patient=patient,
        status=status,
        error=None if status == Status.GRADED else problem,
        area_mm2=pooled(slide.area_mm2 for slide in slides),
        highest_grade_group=max(one.grade_group or 0 for one in by_specimen) if status == Status.GRADED else None,
        subthreshold_foci=sum(counts) if counts else None,
        specimens=by_specimen,
        slides=list(slides),
        set_aside=list(set_aside),
    )


def publish(folder: Path, session: SessionResult) -> SessionResult:
    """Write the session's report and record."""
    write_text(folder / REPORT_FILE, session_html(session))
    write_session(folder, session)
    return session.model_copy(update={"report": folder / REPORT_FILE})


def _status(slides: Sequence[SlideResult]) -> Status:
    statuses = {slide.status for slide in slides}
    if statuses <= {Status.NOT_GRADABLE}:
        return Status.NOT_GRADABLE
    return Status.GRADED if statuses == {Status.GRADED} else Status.INCOMPLETE
