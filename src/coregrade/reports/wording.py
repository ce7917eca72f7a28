"""How a grade is put into words, in reports and in the terminal alike."""

from coregrade.clinical.gleason import grade_group, parse_score
from coregrade.clinical.signoff import MALIGNANT, Diagnosis
from coregrade.reports.case import CaseReport, SpecimenReport
from coregrade.store.results import Graded, Status

DIAGNOSES = {
    Diagnosis.BENIGN: "Benign",
    Diagnosis.HIGH_GRADE_PIN: "High-grade PIN",
    Diagnosis.ATYPICAL: "Atypical glands",
    Diagnosis.ADENOCARCINOMA: "Adenocarcinoma",
    Diagnosis.INTRADUCTAL_ONLY: "Intraductal carcinoma only",
    Diagnosis.UNGRADED_CANCER: "Cancer, not graded",
    Diagnosis.INSUFFICIENT: "Insufficient",
}
SHORT_DIAGNOSES: dict[Diagnosis | None, str] = dict(
    zip(Diagnosis, ("benign", "PIN", "atypical", "cancer", "IDC", "cancer", "insuff."), strict=True)
)
FEATURES = {
    "cribriform": "Cribriform glands",
    "intraductal": "Intraductal carcinoma",
    "perineural": "Perineural invasion",
    "extraprostatic": "Extraprostatic extension",
}
_WITHOUT_GRADE = {
    Status.INCOMPLETE: "Incomplete: no grade",
    Status.NOT_GRADABLE: "Not gradable",
    Status.FAILED: "Failed: no grade",
}


def verdict(graded: Graded) -> str:
    """Group 0 is never called benign: only a pathologist can say that."""
    if graded.status != Status.GRADED:
        return _WITHOUT_GRADE[graded.status]
    return grade_text(graded.gleason) or "No cancer above the filter"


def grade_text(gleason: str | None) -> str | None:
    return gleason and f"Grade group {grade_group(parse_score(gleason))} ({gleason})"


def diagnosis_text(specimen: SpecimenReport) -> str:
    """Without the pathologist's diagnosis, it says only what the map shows."""
    found = specimen.findings
    if found.diagnosis:
        return ", ".join(filter(None, [DIAGNOSES[found.diagnosis], (grade_text(found.gleason) or "").lower()]))
    shown = grade_text(found.gleason) or ("No cancer above the filter" if specimen.area_mm2 else "No grade")
    return f"Not yet diagnosed. {shown}"


def standing_text(report: CaseReport) -> str:
    if (signed := report.signature) is None:
        return "UNSIGNED. No pathologist has signed this report."
    text = f"Version {signed.version}, signed by {signed.name} on {signed.at:%Y-%m-%d at %H:%M} UTC."
    return f"{text} Amended because: {signed.reason}" if signed.reason else text


def case_items(report: CaseReport) -> list[tuple[str, str]]:
    return _stated(
        {
            "Highest grade": grade_text(report.highest_gleason),
            "Overall grade": grade_text(report.gleason),
            "Positive cores": _cores(report.positive_cores, report.total_cores),
            "Greatest involvement": report.greatest_involvement and f"{report.greatest_involvement:g}% of a core",
            "PSA, age and stage": report.risk
            and f"{report.psa:g} ng/mL, {report.age or 'unknown'}, {report.ct_stage or 'unknown'}",
            **report.risk,
            "Comment": report.comment,
            "The AI's proposal": report.ai_verdict,
        }
    )


def specimen_items(specimen: SpecimenReport) -> list[tuple[str, str]]:
    found, is_cancer = specimen.findings, specimen.findings.gleason or specimen.findings.diagnosis in MALIGNANT
    source = "the manifest" if found.total_cores == specimen.measured.total_cores else "the reviewer"
    cores = _cores(found.positive_cores, found.total_cores)
    length = found.cancer_length_mm and f"{found.cancer_length_mm:g} mm"
    if length and found.cancer_span_mm:
        length += f", or {found.cancer_span_mm:g} mm with the gaps"
    if length and not specimen.lengths_by_core and found.cancer_length_mm == specimen.measured.cancer_length_mm:
        length += ", in the tissue piece with most cancer"
    presence = {
        title: {True: "Present", False: "Not identified", None: "Not assessed" if is_cancer else None}[
            getattr(found, name)
        ]
        for name, title in FEATURES.items()
    }
    return _stated(
        {
            "Diagnosis": diagnosis_text(specimen),
            "Positive cores": cores and f"{cores}{f' (total from {source})' if found.total_cores else ''}",
            "Cancer length": length,
            "Core involved": found.percent_involved and f"{found.percent_involved:g}%",
            "Pattern 4": found.percent_pattern_4 and f"{found.percent_pattern_4:g}%",
            **presence,
            "Comment": found.comment,
            "Slides": ", ".join(specimen.slides) or "None",
            "The AI's proposal": specimen.ai_verdict,
        }
    )


def _cores(positive: int | None, total: int | None) -> str | None:
    if positive is None and total is None:
        return None
    return f"{'Not stated,' if positive is None else positive} of {total or 'an unstated number'}"


def _stated(items: dict[str, object]) -> list[tuple[str, str]]:
    return [(title, str(text)) for title, text in items.items() if text]
