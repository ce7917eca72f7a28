"""Match stored results to a table of pathologists' grades."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from coregrade.clinical.gleason import grade_group, parse_score
from coregrade.errors import InputError
from coregrade.reports.wording import verdict
from coregrade.settings import Unit
from coregrade.store.folder import read_sessions
from coregrade.store.results import Provenance, SessionResult, SlideResult, Status
from coregrade.tables.reader import Row, read_table

_ALIASES = {
    "patient": ["patient_id"],
    "grade_group": ["isup_grade", "isup", "gg"],
    "gleason": ["gleason_score"],
    "hospital": ["centre", "center", "data_provider", "lab", "site"],
}
_KEY_ALIASES = {Unit.SESSION: ["session_id", "image_id"], Unit.SLIDE: ["slide_id", "image_id", "file"]}


@dataclass(frozen=True, slots=True)
class Case:
    """A graded session or slide, with the pathologist's grade group."""

    name: str
    patient: str
    hospital: str
    truth: int
    called: int
    slides: list[SlideResult]

    @property
    def provenances(self) -> list[Provenance]:
        return [slide.provenance for slide in self.slides if slide.provenance]

    @property
    def cancer_score(self) -> float:
        return max(slide.quality.cancer_score for slide in self.slides if slide.quality)

    @property
    def flags(self) -> list[str]:
        return sorted({flag.code for slide in self.slides for flag in slide.flags})

    @property
    def in_training_data(self) -> bool:
        return any(made.in_training_data for made in self.provenances)


@dataclass(frozen=True, slots=True)
class Cohort:
    unit: Unit
    cases: list[Case]
    left_out: list[tuple[str, str]]
    """Each name with its reason. A case without a grade is never counted as benign."""

    @property
    def filter_um2(self) -> float:
        return self.cases[0].provenances[0].filter_um2


def match_cases(results: Sequence[Path], truth: Path, unit: Unit) -> Cohort:
    sessions = [session for folder in results for session in read_sessions(folder)]
    graded: list[tuple[str, SessionResult, SessionResult | SlideResult]] = [
        (one.name if isinstance(one, SlideResult) else one.session, session, one)
        for session in sessions
        for one in (session.slides if unit == Unit.SLIDE else [session])
    ]
    by_name: dict[str, list[int]] = {}
    for index, (name, _, _) in enumerate(graded):
        for spelling in {name, Path(name).stem.removesuffix(".ome")} if unit == Unit.SLIDE else {name}:
            by_name.setdefault(spelling.casefold(), []).append(index)

    cases, left_out, matched = [], [], dict[int, int | None]()
    for row in _truth_rows(truth, unit):
        name, group = row.required(unit), _grade_group(row)
        found = by_name.get((PureWindowsPath(name).name if unit == Unit.SLIDE else name).casefold(), [])
        if len(found) > 1 and unit == Unit.SLIDE and row.text("session"):
            found = [index for index in found if graded[index][1].session == row.text("session")]
        if len(found) > 1:
            raise row.error(f"more than one result is named {name}.")
        if not found:
            left_out.append((name, "No result"))
            continue
        if found[0] in matched:
            if matched[found[0]] != group:
                raise row.error(f"{name} is listed again with another grade.")
            continue
        matched[found[0]] = group
        _, session, one = graded[found[0]]
        if group is None or one.status != Status.GRADED:
            left_out.append((name, "No pathologist’s grade" if group is None else verdict(one)))
            continue
        patient = row.optional("patient") or session.patient or session.session
        slides = [one] if isinstance(one, SlideResult) else one.slides
        cases.append(Case(name, patient, row.optional("hospital") or "", group, one.grade_group or 0, slides))
    left_out += [(name, f"Not in {truth.name}") for index, (name, _, _) in enumerate(graded) if index not in matched]
    if not cases:
        examples = ", ".join(name for name, _, _ in graded[:3])
        raise InputError(f"No row of {truth.name} matches a graded {unit}. Results are named like: {examples}")
    if len({made.filter_um2 for case in cases for made in case.provenances}) > 1:
        raise InputError("These results were made with different area filters. Run `coregrade regrade` on them first.")
    return Cohort(unit, cases, left_out)


def _truth_rows(truth: Path, unit: Unit) -> list[Row]:
    rows = read_table(truth, [unit], {**_ALIASES, unit: _KEY_ALIASES[unit]})
    if not any({"grade_group", "gleason"} & row.cells.keys() for row in rows):
        raise InputError(f"{truth.name} needs a column named grade_group or gleason.")
    return rows


def _grade_group(row: Row) -> int | None:
    stated = row.integer("grade_group", 0, 5)
    if (text := row.optional("gleason")) is None:
        return stated
    try:
        scored = grade_group(parse_score(text))
    except ValueError as error:
        raise row.error(f"{error}.") from error
    if stated not in {None, scored}:
        raise row.error(f"Gleason {text} is grade group {scored}, but the row says {stated}.")
    return scored
