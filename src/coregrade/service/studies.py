"""The service's grades for outcome studies, and studies run on them."""

import base64
import io
import tempfile
import zipfile
from collections.abc import Sequence
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import Base64Bytes, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.clinical.progression import UNKNOWN
from coregrade.clinical.signoff import INVASIVE
from coregrade.errors import InputError
from coregrade.forms import Form, Name, View
from coregrade.outcomes.sessions import Grade, GradedSession
from coregrade.records.base import new_id
from coregrade.records.reviews import ReadingRow, ReportRow
from coregrade.records.tables import PatientRow, ResultRow, SessionRow
from coregrade.reports.case import CaseReport
from coregrade.service.archives import check_files
from coregrade.service.context import Actor, Service
from coregrade.service.review.blinding import is_blind
from coregrade.store.results import SessionResult

_PATIENTS_PER_QUERY = 200


class Patients(Form):
    patients: Annotated[list[Name], Field(max_length=500_000)]


class StudyForm(Form):
    files: Annotated[dict[Name, Base64Bytes], Field(min_length=1, max_length=4)]
    """One study file, named *.toml, and the tables that it names."""


class StudyReport(View):
    html: str
    zip: str
    """The report with its figures and tables, in base64."""


def graded_sessions(service: Service, actor: Actor, patients: Sequence[str]) -> list[GradedSession]:
    service.record(actor, "study.read_grades", new_id())
    keys, found = iter({patient.casefold() for patient in patients}), []
    with service.database.reading() as db:
        while some := list(islice(keys, _PATIENTS_PER_QUERY)):
            found += _sessions_of(db, actor, some)
    return found


def run(service: Service, actor: Actor, form: StudyForm) -> StudyReport:
    """Only the files that were sent are read, and none is kept."""
    from coregrade.outcomes.run import named_tables, run_study
    from coregrade.outcomes.spec import Study, load_spec

    def sent(name: str) -> Path:
        if (own := PurePosixPath(name).name) not in form.files:
            raise InputError(f"The study file names {name}. Send that too.")
        return Path(folder, own)

    check_files(service.deployment, {name: len(content) for name, content in form.files.items()})
    specs = [name for name in form.files if name.lower().endswith(".toml")]
    if len(specs) != 1 or any("/" in name for name in form.files):
        raise InputError("Send one study file, named *.toml, and its tables, without folders.")
    with tempfile.TemporaryDirectory(dir=service.deployment.data) as folder, service.analysing:
        for name, content in form.files.items():
            Path(folder, name).write_bytes(content)
        study = load_spec(Study, sent(specs[0]))
        if study.grades and study.grades.results:
            raise InputError("Here the grades come from the service. Leave results out of the study's [grades].")
        files = run_study(study, named_tables(study, sent), lambda who: graded_sessions(service, actor, who)).files()
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return StudyReport(html=files["report.html"].decode(), zip=base64.b64encode(packed.getvalue()).decode())


def _sessions_of(db: Session, actor: Actor, keys: Sequence[str]) -> list[GradedSession]:
    """The unaided grade is the first blinded reading, and the signed one is the latest report's."""
    query = select(SessionRow, PatientRow.code, ResultRow.document).join(PatientRow).where(PatientRow.key.in_(keys))
    rows = db.execute(query.outerjoin(ResultRow, ResultRow.id == SessionRow.result_id)).all()
    ids = [session.id for session, _, _ in rows]
    unaided, signed = (
        dict(
            db.execute(select(table.session_id, table.document).where(table.session_id.in_(ids)).order_by(order)).all()
        )
        for table, order in ((ReadingRow, ReadingRow.id.desc()), (ReportRow, ReportRow.version.asc()))
    )
    sessions = []
    for session, patient, result in rows:
        one = GradedSession(patient=patient, session=session.accession, status=session.state)
        if is_blind(db, actor, session):
            one.status = "blinded"
        else:
            one = GradedSession.of(SessionResult.model_validate(result)) if result else one
            one.unaided, one.signed = _grade(unaided.get(session.id)), _grade(signed.get(session.id))
        one.biopsy_date = session.biopsy_date
        sessions.append(one)
    return sessions


def _grade(document: object) -> Grade:
    if document is None:
        return Grade()
    report = CaseReport.model_validate(document)
    positive = [
        (found.score.grade_group if found.score else None, (count or 1, count or found.total_cores or UNKNOWN[1]))
        for found, count in ((one.findings, one.findings.positive_cores) for one in report.specimens)
        if found.diagnosis in INVASIVE
    ]
    return Grade.of(report.grade_group or report.signed_group, report.signed_group, positive)
