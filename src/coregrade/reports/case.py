"""A pathologist's report of a session. Once it is signed, this document is stored as it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from pydantic import computed_field

from coregrade.clinical import risk, signoff
from coregrade.clinical.gleason import GleasonScore, grade_group, parse_score
from coregrade.clinical.signoff import Diagnosis, Findings
from coregrade.clinical.stages import parse_stage
from coregrade.forms import View
from coregrade.grading.areas import Areas, pooled
from coregrade.grading.cores import PlacedPiece, measure_cores
from coregrade.store.results import Specimen


@dataclass(frozen=True, slots=True)
class ReviewedSlide:
    name: str
    areas: Areas | None
    """After the corrections. None if the AI made no map."""
    is_whole: bool
    pieces: Sequence[PlacedPiece]


class SpecimenReport(View):
    name: str
    site: str | None
    slides: list[str]
    findings: Findings
    measured: Findings
    """What the corrected maps and the manifest give."""
    overridden: list[str]
    area_mm2: Areas | None
    """None unless every slide was read whole."""
    cancer_on_map: bool
    lengths_by_core: bool
    """If not, they are those of the tissue piece with most cancer."""
    ai_verdict: str

    @computed_field  # type: ignore[prop-decorator]
    @property
    def grade_group(self) -> int | None:
        return grade_group(self.findings.score) or None


class Signature(View):
    name: str
    at: datetime
    version: int
    reason: str | None
    """For an amendment."""


class CaseReport(View):
    format_version: Literal[1] = 1
    patient: str
    accession: str
    biopsy_date: date | None
    specimens: list[SpecimenReport]
    gleason: str | None
    """Overall: pooled from the maps, or as the pathologist gave it."""
    comment: str | None
    ai_verdict: str
    ai_highest_grade_group: int | None
    model: str
    psa: float | None = None
    age: int | None = None
    ct_stage: str | None = None
    risk: dict[str, str] = {}
    """Each risk group by its title, or why there is none."""
    signature: Signature | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def grade_group(self) -> int | None:
        return grade_group(parse_score(self.gleason)) if self.gleason else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def highest_gleason(self) -> str | None:
        highest = max(
            self.scores, key=lambda one: (one.grade_group, one.primary + one.secondary, one.primary), default=None
        )
        return str(highest) if highest else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def highest_grade_group(self) -> int | None:
        return max((score.grade_group for score in self.scores), default=None)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def positive_cores(self) -> int | None:
        return _total([specimen.findings.positive_cores for specimen in self.specimens])

    @computed_field  # type: ignore[prop-decorator]
    @property
    def total_cores(self) -> int | None:
        return _total([specimen.findings.total_cores for specimen in self.specimens])

    @computed_field  # type: ignore[prop-decorator]
    @property
    def greatest_involvement(self) -> float | None:
        """In percent of a core. None unless every specimen with cancer has one."""
        found = [
            one.findings
            for one in self.specimens
            if one.findings.gleason or one.findings.diagnosis in signoff.MALIGNANT
        ]
        shares = [one.percent_involved for one in found if one.percent_involved is not None]
        return max(shares) if shares and len(shares) == len(found) else None

    @property
    def scores(self) -> list[GleasonScore]:
        return [specimen.findings.score for specimen in self.specimens if specimen.findings.score]

    @property
    def signed_group(self) -> int | None:
        """The highest group, 0 without cancer, and None if the diagnoses give neither."""
        diagnoses = {specimen.findings.diagnosis for specimen in self.specimens}
        is_open = diagnoses & {None, *signoff.MALIGNANT} or diagnoses == {Diagnosis.INSUFFICIENT}
        return self.highest_grade_group or (None if is_open else 0)

    def risk_groups(self) -> dict[str, str]:
        """From the highest grade and the core counts, once every specimen has its diagnosis."""
        if not (
            self.highest_gleason and self.psa is not None and all(one.findings.diagnosis for one in self.specimens)
        ):
            return {}
        stage = parse_stage(self.ct_stage) if self.ct_stage else None
        man = risk.Facts(
            self.age, self.psa, parse_score(self.highest_gleason), stage, self.positive_cores, self.total_cores
        )
        groups = {}
        for system in (risk.SYSTEMS[key] for key in ("damico", "cpg", "nccn", "capra")):
            try:
                groups[system.title] = str(risk.score(system, man)).capitalize()
            except risk.Unscorable as reason:
                groups[system.title] = f"Not scored: {reason}"
        return groups

    def contradictions(self) -> Iterator[tuple[str | None, str]]:
        """Each with its specimen's name, or None if it is of the whole case."""
        for one in self.specimens:
            for problem in signoff.contradictions(one.findings, cancer_on_map=one.cancer_on_map):
                yield one.name, problem
        for problem in signoff.pooled_contradictions(parse_score(self.gleason) if self.gleason else None, self.scores):
            yield None, problem


def specimen_report(
    specimen: Specimen, slides: Sequence[ReviewedSlide], entered: Findings, ai_verdict: str
) -> SpecimenReport:
    areas = pooled(slide.areas for slide in slides) if all(slide.is_whole for slide in slides) else None
    pieces = [piece for slide in slides for piece in slide.pieces]
    cores, values = measure_cores(pieces), {"total_cores": specimen.cores}
    measured = Findings.model_validate(values | _measures(areas, pieces) if areas else values)
    return SpecimenReport(
        name=specimen.name,
        site=specimen.site,
        slides=[slide.name for slide in slides],
        findings=signoff.reported(measured, entered),
        measured=measured,
        overridden=[
            name for name, value in measured if value is not None and getattr(entered, name) not in {None, value}
        ],
        area_mm2=areas,
        cancer_on_map=any(slide.areas and slide.areas.cancer for slide in slides),
        lengths_by_core=cores.is_grouped,
        ai_verdict=ai_verdict,
    )


def pooled_score(specimens: Sequence[SpecimenReport]) -> str | None:
    """From the maps, if each shows its specimen's score; or else the score that all specimens share."""
    graded = [specimen for specimen in specimens if specimen.findings.gleason]
    if all(one.findings.gleason == one.measured.gleason for one in graded):
        areas = pooled(one.area_mm2 for one in graded)
        return str(areas.score) if areas else None
    scores = {one.findings.gleason for one in graded}
    return scores.pop() if len(scores) == 1 else None


def _measures(areas: Areas, pieces: Sequence[PlacedPiece]) -> dict[str, object]:
    cores, score = measure_cores(pieces), areas.score
    if score is None:
        return {"positive_cores": 0}
    is_seven = score.primary + score.secondary == 7
    return {
        "gleason": str(score),
        "positive_cores": cores.positive_cores,
        "cancer_length_mm": _rounded(cores.cancer_length_mm, 1),
        "cancer_span_mm": _rounded(cores.cancer_span_mm, 1),
        "percent_involved": min(_rounded(cores.percent_involved, 0), 100),
        "percent_pattern_4": _rounded(100 * areas.patterns.shares()[4], 0) if is_seven else None,
        "cribriform": True if areas.g4_cribriform else None,
    }


def _rounded(value: float, digits: int) -> float:
    """Never down to 0."""
    return max(round(value, digits), 10.0**-digits)


def _total(counts: Sequence[int | None]) -> int | None:
    return None if None in counts else sum(filter(None, counts))
