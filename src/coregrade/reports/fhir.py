"""A case as a FHIR R4 DiagnosticReport, which contains its patient, specimens and observations."""

from collections.abc import Iterator
from typing import Any

from coregrade.clinical.gleason import parse_score
from coregrade.reports import wording
from coregrade.reports.case import CaseReport, SpecimenReport

Resource = dict[str, Any]
Observed = tuple[str | None, str, object]
"""A LOINC code if there is one, a title, and a value."""


def diagnostic_report(report: CaseReport, warning: str | None = None) -> Resource:
    signed = report.signature
    status = "preliminary" if signed is None else "amended" if signed.version > 1 else "final"
    specimens = [_specimen(f"specimen-{number}", one) for number, one in enumerate(report.specimens, 1)]
    observed: list[tuple[Observed, Resource]] = [(one, {}) for one in _of_case(report)]
    for resource, specimen in zip(specimens, report.specimens, strict=True):
        observed += [(one, {"specimen": _reference(resource)}) for one in _of_specimen(specimen)]
    observations = [
        {"resourceType": "Observation", "id": f"result-{number}", "status": status, **_observation(one), **about}
        for number, (one, about) in enumerate(observed, 1)
        if one[2] is not None
    ]
    diagnoses = [f"{one.name}: {wording.diagnosis_text(one)}." for one in report.specimens]
    conclusion = [warning, wording.standing_text(report), *diagnoses, report.comment, "For research use."]
    return {
        "resourceType": "DiagnosticReport",
        "contained": [
            {"resourceType": "Patient", "id": "patient", "identifier": [{"value": report.patient}]},
            *specimens,
            *observations,
        ],
        "identifier": [{"value": report.accession}],
        "status": status,
        "code": _concept("60568-3", "Prostate biopsy report"),
        "subject": {"reference": "#patient"},
        **({"effectiveDateTime": report.biopsy_date.isoformat()} if report.biopsy_date else {}),
        **({"issued": signed.at.isoformat(), "resultsInterpreter": [{"display": signed.name}]} if signed else {}),
        "specimen": list(map(_reference, specimens)),
        "result": list(map(_reference, observations)),
        "conclusion": "\n".join(filter(None, conclusion)),
    }


def _of_case(report: CaseReport) -> Iterator[Observed]:
    yield from _of_score(report.gleason, "Overall")
    yield None, "Highest grade group", report.highest_grade_group
    yield "44651-8", "Positive cores of the case", report.positive_cores
    yield "44652-6", "Total cores of the case", report.total_cores
    yield from ((None, title, text) for title, text in report.risk.items())
    yield None, "Greatest involvement of a core", _quantity(report.greatest_involvement, "%")


def _of_specimen(specimen: SpecimenReport) -> Iterator[Observed]:
    found = specimen.findings
    yield None, "Diagnosis", wording.diagnosis_text(specimen)
    yield from _of_score(found.gleason, "Specimen")
    yield "44651-8", "Positive cores", found.positive_cores
    yield "44652-6", "Total cores", found.total_cores
    yield "44618-7", "Cancer length", _quantity(found.cancer_length_mm, "mm")
    yield None, "Cancer length with the gaps", _quantity(found.cancer_span_mm, "mm")
    yield "44654-2", "Core involved", _quantity(found.percent_involved, "%")
    yield None, "Pattern 4", _quantity(found.percent_pattern_4, "%")
    for name, title in wording.FEATURES.items():
        yield "92837-4" if name == "perineural" else None, title, getattr(found, name)
    yield None, "Comment", (found.comment or "").strip() or None


def _of_score(gleason: str | None, of: str) -> Iterator[Observed]:
    if score := parse_score(gleason) if gleason else None:
        yield "44641-9", f"{of} primary pattern", score.primary
        yield "44642-7", f"{of} secondary pattern", score.secondary
        yield "35266-6", f"{of} Gleason score", score.primary + score.secondary
        yield "94734-1", f"{of} grade group", score.grade_group


def _specimen(key: str, specimen: SpecimenReport) -> Resource:
    site = {"collection": {"bodySite": {"text": specimen.site}}} if specimen.site else {}
    return {"resourceType": "Specimen", "id": key, "identifier": [{"value": specimen.name}], **site}


def _observation(observed: Observed) -> Resource:
    code, title, value = observed
    kind = {bool: "Boolean", int: "Integer", str: "String", dict: "Quantity"}[type(value)]
    return {"code": _concept(code, title), "subject": {"reference": "#patient"}, f"value{kind}": value}


def _concept(loinc: str | None, title: str) -> Resource:
    return {**({"coding": [{"system": "http://loinc.org", "code": loinc}]} if loinc else {}), "text": title}


def _quantity(value: float | None, unit: str) -> Resource | None:
    return (
        None if value is None else {"value": value, "unit": unit, "system": "http://unitsofmeasure.org", "code": unit}
    )


def _reference(resource: Resource) -> Resource:
    return {"reference": f"#{resource['id']}"}
