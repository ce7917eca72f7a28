"""What a pathologist reports of a specimen (CAP, ICCR), and what can't be true together."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from coregrade.clinical.gleason import GleasonScore, parse_score
from coregrade.forms import CoreCount, Form, Prose

Score = Literal["3+3", "3+4", "4+3", "4+4", "3+5", "5+3", "4+5", "5+4", "5+5"]
Percent = Annotated[float, Field(ge=0, le=100)]
Millimetres = Annotated[float, Field(ge=0, le=2000)]


class Diagnosis(StrEnum):
    BENIGN = "benign"
    HIGH_GRADE_PIN = "high_grade_pin"
    ATYPICAL = "atypical"
    ADENOCARCINOMA = "adenocarcinoma"
    INTRADUCTAL_ONLY = "intraductal_only"
    UNGRADED_CANCER = "ungraded_cancer"
    INSUFFICIENT = "insufficient"


INVASIVE = (Diagnosis.ADENOCARCINOMA, Diagnosis.UNGRADED_CANCER)
MALIGNANT = (*INVASIVE, Diagnosis.INTRADUCTAL_ONLY)


class Findings(Form):
    """None is not stated."""

    diagnosis: Diagnosis | None = None
    gleason: Score | None = None
    total_cores: CoreCount | None = None
    positive_cores: Annotated[int, Field(ge=0, le=100)] | None = None
    cancer_length_mm: Millimetres | None = None
    cancer_span_mm: Millimetres | None = None
    """With the benign gaps between foci."""
    percent_involved: Percent | None = None
    percent_pattern_4: Percent | None = None
    cribriform: bool | None = None
    intraductal: bool | None = None
    perineural: bool | None = None
    extraprostatic: bool | None = None
    comment: Prose | None = None

    @property
    def score(self) -> GleasonScore | None:
        return parse_score(self.gleason) if self.gleason else None


_EXTENT = {"positive_cores", "cancer_length_mm", "cancer_span_mm", "percent_involved"}


def reported(measured: Findings, entered: Findings) -> Findings:
    """What was entered wins. A measure is left out where it no longer describes what is reported."""
    dropped = set()
    if entered.diagnosis not in {None, Diagnosis.ADENOCARCINOMA}:
        dropped |= {"gleason", "percent_pattern_4", "cribriform"}
    if entered.gleason not in {None, measured.gleason}:
        dropped |= {"percent_pattern_4"}
    if entered.diagnosis in MALIGNANT and not measured.gleason:
        dropped |= _EXTENT | {"cribriform"}
    if entered.cancer_length_mm is not None:
        dropped |= {"cancer_span_mm"}
    both = measured.model_dump(exclude=dropped) | entered.model_dump(exclude_none=True)
    if entered.diagnosis == Diagnosis.INTRADUCTAL_ONLY and entered.intraductal is None:
        both["intraductal"] = True
    if (
        both["total_cores"] == 1
        and both.get("positive_cores") is None
        and (entered.diagnosis in MALIGNANT or both.get("gleason"))
    ):
        both["positive_cores"] = 1
    return Findings(**both)


def contradictions(found: Findings, *, cancer_on_map: bool) -> Iterator[str]:
    if found.diagnosis is None:
        yield "It has no diagnosis."
        return
    yield from _of_diagnosis(found, cancer_on_map)
    if (found.positive_cores or 0) > (found.total_cores or 100):
        yield f"It has {found.positive_cores} positive cores of {found.total_cores}."
    if found.cancer_span_mm is not None and (found.cancer_length_mm or 0) > found.cancer_span_mm:
        yield "Its cancer is longer without the gaps than with them."
    if (score := found.score) and (share := found.percent_pattern_4) is not None:
        lowest, highest = {(3, 3): (0, 0), (3, 4): (1e-9, 50), (4, 3): (50, 95), (4, 4): (95, 100)}.get(
            (score.primary, score.secondary), (0, 100) if score.primary == 4 else (0, 50)
        )
        if not lowest <= share <= highest:
            yield f"{share:g}% of pattern 4 doesn't fit a score of {score}."
    if found.cribriform and found.gleason == "3+3":
        yield "Cribriform glands are pattern 4, but the score is 3+3."


def pooled_contradictions(pooled: GleasonScore | None, scores: Sequence[GleasonScore]) -> Iterator[str]:
    """`scores` are those of the specimens."""
    if pooled is None:
        if scores:
            yield "Give the overall score. It can't be pooled from the maps, since they don't show each specimen's."
    elif not scores:
        yield "There is an overall score, but no specimen has one."
    elif max(pooled.primary, pooled.secondary) > max(max(one.primary, one.secondary) for one in scores):
        yield f"The overall score {pooled} has a higher pattern than any specimen."
    elif len(scores) == 1 and pooled != scores[0]:
        yield f"The overall score {pooled} differs from that of the only graded specimen."
    elif pooled.grade_group < min(one.grade_group for one in scores) and len(set(scores)) == 1:
        yield f"The overall score {pooled} is lower than that of every specimen."


def _of_diagnosis(found: Findings, cancer_on_map: bool) -> Iterator[str]:
    extent = [getattr(found, name) for name in _EXTENT]
    if (found.diagnosis == Diagnosis.ADENOCARCINOMA) != bool(found.gleason):
        yield "Only adenocarcinoma has a Gleason score." if found.gleason else "Adenocarcinoma needs a Gleason score."
    if found.diagnosis in MALIGNANT:
        if 0 in extent:
            yield "It has cancer, but its positive cores or a length is 0."
    elif cancer_on_map:
        yield "Its map still shows cancer. Reject those foci, or change the diagnosis."
    elif any(extent) or found.percent_pattern_4 or found.cribriform or found.intraductal:
        yield "It has findings of cancer, but its diagnosis is not cancer."
    if (found.perineural or found.extraprostatic) and found.diagnosis not in INVASIVE:
        yield "Perineural invasion and extraprostatic extension need an invasive cancer."
    if found.diagnosis == Diagnosis.INTRADUCTAL_ONLY and not found.intraductal:
        yield "Its diagnosis is intraductal carcinoma, but that is marked absent."
