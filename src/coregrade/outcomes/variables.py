"""The variables that an outcome study knows by name."""

from coregrade.outcomes.cohort import Variable


def _grade(label: str) -> Variable:
    return Variable(label, "grade", unit="per grade group")


def _binary(label: str) -> Variable:
    return Variable(label, "binary", unit="yes against no")


PATIENT = {"patient": Variable("Patient", "text")}
READERS = {"ai_grade": "AI", "pathologist_grade": "Pathologist", "signed_grade": "Signed with the AI's help"}
GRADES = {
    "ai_grade": _grade("AI's grade group"),
    "pathologist_grade": _grade("Pathologist's grade group"),
    "signed_grade": _grade("Signed grade group"),
}
PATTERNS = {"g3": "Pattern 3", "g4": "Pattern 4", "g4_cribriform": "Cribriform 4", "g5": "Pattern 5"}
AREAS = {f"{key}_mm2": Variable(f"{name} area", "number", unit="per mm²") for key, name in PATTERNS.items()}
ADVERSE = {
    "epe": _binary("Extraprostatic extension"),
    "svi": _binary("Seminal vesicle invasion"),
    "nodes": _binary("Positive nodes"),
}
CLINIC = {
    **PATIENT,
    "session": Variable("Session", "text"),
    "time": Variable("Follow-up, months", "duration"),
    "event": _binary("Recurrence"),
    "surgery_date": Variable("Surgery", "date"),
    "salvage_date": Variable("Salvage treatment", "date"),
    "salvage_time": Variable("Months to salvage treatment", "duration"),
    "age": Variable("Age", "number", unit="per year"),
    "psa": Variable("PSA", "number", unit="per ng/mL"),
    **GRADES,
    **AREAS,
    "prostatectomy_grade": _grade("Prostatectomy grade group"),
    "ct_stage": Variable("Clinical stage", "stage"),
    "pt_stage": Variable("Pathological stage", "stage"),
    **ADVERSE,
    "margin": _binary("Positive margin"),
}
PSA_SERIES = {**PATIENT, "psa": CLINIC["psa"], "date": Variable("Date", "date"), "after": Variable("After", "duration")}
BIOPSIES = {**PATIENT, "session": CLINIC["session"], "date": PSA_SERIES["date"], **GRADES}
