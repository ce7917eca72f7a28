import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from coregrade.models.bundle import load_bundle, seal_bundle
from coregrade.records import queue
from coregrade.records.base import now
from coregrade.records.tables import JobRow
from coregrade.store.results import SlideResult, Status
from coregrade.workers import runner


def claim(lab):
    with lab.service.database.writing() as db:
        return queue.claim(db, lab.deployment)


def let_time_pass(lab):
    with lab.service.database.writing() as db:
        db.execute(update(JobRow).values(due_at=now()))


def test_the_result_is_that_of_the_grade_command(any_lab, graded):
    result = any_lab.call("GET", any_lab.graded("S1", "benign", "cancer") + "/result")
    expected = graded.model_dump(mode="json")
    for name in ("status", "gleason", "grade_group", "highest_grade_group", "area_mm2", "subthreshold_foci"):
        assert result[name] == expected[name]


def test_urgent_sessions_are_claimed_first_and_then_the_oldest(any_lab):
    for name, urgent in (("first", False), ("second", False), ("urgent", True)):
        any_lab.session(name, "benign", urgent=urgent)
    assert [claim(any_lab).session.accession for _ in range(3)] == ["urgent", "first", "second"]
    assert claim(any_lab) is None


def test_workers_that_claim_at_once_get_different_jobs(any_lab):
    any_lab.session("S1", *["benign"] * 5)
    with ThreadPoolExecutor(8) as pool:
        claimed = [one.job_id for one in pool.map(claim, [any_lab] * 8) if one]
    assert len(claimed) == len(set(claimed)) == 5


def test_a_worker_that_lost_its_lease_can_not_record_a_result(any_lab):
    session = any_lab.session("S1", "cancer", confirmed=True)
    late = claim(any_lab)
    assert any_lab.work() == 0
    let_time_pass(any_lab)
    assert any_lab.work() == 1
    with any_lab.service.database.writing() as db:
        assert not queue.finish(db, late, SlideResult(name="late", status=Status.FAILED))
    shown = any_lab.call("GET", session)
    assert (shown["state"], len(shown["results"]), shown["slides"][0]["attempts"]) == ("graded", 1, 2)


def test_a_slide_that_kills_every_worker_fails_and_can_be_retried(lab):
    session = lab.session("S1", "benign", confirmed=True)
    for _ in range(3):
        assert claim(lab)
        let_time_pass(lab)
    assert claim(lab) is None
    shown = lab.call("GET", session)
    assert (shown["state"], shown["grade_group"]) == ("incomplete", None)
    assert "tried 3 times" in shown["slides"][0]["error"]
    lab.call("POST", f"{session}/retry")
    lab.work()
    assert lab.call("GET", session)["state"] == "graded"


@pytest.mark.parametrize(("cause", "message"), [("crash", "crashed"), ("time", "time limit")])
def test_a_crash_or_the_time_limit_fails_only_that_slide(new_lab, loaded_model, monkeypatch, cause, message):
    lab = new_lab(max_attempts=1, slide_limit_s=1e-3 if cause == "time" else 60).open()
    session, grade = lab.session("S1", "cancer", confirmed=True), loaded_model.process.grade

    def stall(_):
        loaded_model.process.interrupt() if cause == "crash" else threading.Event().wait(0.1)

    with monkeypatch.context() as patch:
        patch.setattr(runner, "_BEAT_S", 0.01)
        patch.setattr(loaded_model.process, "grade", lambda job, _: grade(job, stall))
        lab.work()
    shown = lab.call("GET", session)
    assert (shown["state"], shown["grade_group"]) == ("incomplete", None)
    assert message in shown["slides"][0]["error"]
    after = new_lab("after").open()
    assert after.call("GET", after.graded("S2", "benign"))["state"] == "graded"


def test_cancelling_stops_a_running_slide_and_leaves_no_grade(lab, loaded_model, monkeypatch):
    session, grade = lab.session("S1", "cancer", "benign", confirmed=True), loaded_model.process.grade
    with monkeypatch.context() as patch:
        patch.setattr(
            loaded_model.process, "grade", lambda job, _: grade(job, lambda _: lab.call("POST", f"{session}/cancel"))
        )
        assert lab.work() == 1
    shown = lab.call("GET", session)
    assert (shown["state"], shown["result_id"]) == ("cancelled", None)
    assert not list(lab.deployment.data.rglob("*.zarr"))
    lab.call("POST", f"{session}/retry")
    assert lab.work() == 2


def test_a_slide_that_was_changed_after_it_was_submitted_is_not_graded(new_lab):
    lab = new_lab(max_attempts=1).open()
    session = lab.session("S1", "cancer", confirmed=True)
    lab.scan("S1/cancer-0.tiff", "benign")
    lab.work()
    shown = lab.call("GET", session)
    assert shown["grade_group"] is None
    assert "has changed" in shown["slides"][0]["error"]


def test_a_session_keeps_its_model_until_it_is_regraded_and_then_keeps_its_old_result(lab, new_lab, tmp_path):
    session, shipped = lab.graded("S1", "cancer"), load_bundle()
    other = seal_bundle(
        shutil.copytree(shipped.folder, tmp_path / "m"), shipped.card.model_copy(update={"join_um": 40})
    )
    later = new_lab(model=other.folder)
    later.http = later.client("admin", "admin")
    later.call("POST", f"{session}/slides", {"path": str(later.scan("late.tiff"))})
    later.work()
    later.call("POST", f"{session}/regrade")
    assert later.work() == 2
    used = [
        [slide["provenance"]["model_sha256"] for slide in result["slides"]]
        for one in later.call("GET", session)["results"]
        for result in [later.call("GET", f"{session}/result", params={"result_id": one["id"]})]
    ]
    assert used == [[shipped.card.sha256], [shipped.card.sha256] * 2, [other.card.sha256] * 2]
