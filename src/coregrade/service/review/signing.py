"""Sign a report, amend it, or give a blinded reading."""

from coregrade.errors import ConflictError
from coregrade.forms import Form, Name
from coregrade.records.audit import audit
from coregrade.records.base import now
from coregrade.records.reviews import ReadingRow, ReportRow
from coregrade.records.settling import slides_digest
from coregrade.records.tables import ReviewState, SessionState
from coregrade.reports.case import CaseReport, Signature
from coregrade.service.context import Actor, Service
from coregrade.service.review.blinding import is_blind
from coregrade.service.review.case import Case, Entries
from coregrade.service.review.drafts import at_version, visible_case

_NOT_READY = {
    SessionState.WAITING: "The session still waits for slides. Say that it is complete first.",
    SessionState.HELD: "One of the session's slides is held. Release or exclude it first.",
    SessionState.GRADING: "The AI is still grading. Wait for it, or cancel the grading.",
}


class SignForm(Form):
    """Both are those of the review that the signer has read."""

    version: int
    basis: Name


class AmendForm(Form):
    version: int
    reason: Name


def sign(service: Service, actor: Actor, session_id: str, form: SignForm) -> None:
    case = visible_case(service, actor, session_id)
    if case.is_signed:
        raise ConflictError("The report is signed already.")
    if reason := _NOT_READY.get(case.session.state):
        raise ConflictError(reason)
    report = _without_contradictions(case)
    if case.draft.awaiting:
        raise ConflictError(f"The case is marked as waiting for {case.draft.awaiting}.")
    maps = {slide.id: case.corrections_of(slide.id) for slide in case.counted}
    with at_version(service, session_id, form.version) as (db, session, review):
        bases = {form.basis, case.basis, Case.read(service.deployment, db, session_id).basis}
        if len(bases) > 1 or case.version != form.version or session.state in _NOT_READY:
            raise ConflictError("The session's slides or maps have changed since you read it. Look again.")
        version = len(case.reports) + 1
        report.signature = Signature(name=actor.full_name, at=now(), version=version, reason=review.amendment_reason)
        row = ReportRow(
            session_id=session.id,
            version=version,
            signer_id=actor.id,
            document=report.model_dump(mode="json"),
            corrections={key: one.model_dump(mode="json") for key, one in maps.items() if one},
            ai_group=report.ai_highest_grade_group,
            signed_group=report.signed_group,
        )
        db.add(row)
        db.flush()
        review.amendment_reason, session.review_state = None, ReviewState.SIGNED
        session.signed_slides = slides_digest(case.slides)
        session.signed_grade_group = None if session.blinded else report.signed_group
        audit(db, actor.id, "report.signed", row.id, session.id)


def amend(service: Service, actor: Actor, session_id: str, form: AmendForm) -> None:
    """Open a signed report for changes. It stands until the next version is signed."""
    visible_case(service, actor, session_id)
    with at_version(service, session_id, form.version) as (db, session, review):
        if session.review_state != ReviewState.SIGNED:
            raise ConflictError("Only a signed report can be amended.")
        review.amendment_reason, session.review_state = form.reason, ReviewState.AMENDING
        audit(db, actor.id, "report.reopened", session.id, session.id)


def give_reading(service: Service, actor: Actor, session_id: str, entries: Entries) -> None:
    """Record a reader's unaided grade for good, after which they see the AI's."""
    with service.database.writing() as db:
        case = Case.read(service.deployment, db, session_id)
        if not is_blind(db, actor, case.session):
            raise ConflictError("You can already see this session's grades, so a reading would not be unaided.")
        if case.session.state in {SessionState.WAITING, SessionState.HELD}:
            raise ConflictError(_NOT_READY[case.session.state])
        report = _without_contradictions(case.without_ai(entries))
        report.signature = Signature(name=actor.full_name, at=now(), version=1, reason=None)
        db.add(row := ReadingRow(session_id=session_id, reader_id=actor.id, document=report.model_dump(mode="json")))
        db.flush()
        audit(db, actor.id, "reading.given", row.id, session_id)


def _without_contradictions(case: Case) -> CaseReport:
    report = case.report()
    for specimen, problem in report.contradictions():
        raise ConflictError(f"Specimen {specimen}: {problem}" if specimen else problem)
    if not report.specimens:
        raise ConflictError("The session has no specimen to report.")
    return report
