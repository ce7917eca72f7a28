import errno
import re
import shutil

import pytest

from coregrade.deployment import Deployment
from coregrade.errors import InputError, StoreError
from coregrade.service.backup import back_up, restore
from coregrade.service.doctor import check_exposure, examine
from coregrade.store.slide_store import StoredSlide
from tests.service.test_uploads import upload
from tests.stack import free_port


def test_erasure_leaves_no_trace_but_a_whole_audit_trail(any_lab, slides):
    lab = any_lab
    kept, session = (
        lab.graded("kept", "benign", patient="other"),
        lab.session("secret-case", "benign", patient="secret-man"),
    )
    upload(lab, session, {"secret-file.tiff": (slides / "cancer.tiff").read_bytes()}, specimen="secret-jar")
    lab.call("PATCH", session, {"confirmed": True})
    lab.work()
    before = lab.call("GET", "/audit")
    erased = lab.call("DELETE", f"/patients/{lab.call('GET', session)['patient_id']}")

    assert erased == {"sessions": 1, "left_in_place": [str(lab.root / "secret-case/benign-0.tiff")]}
    lab.call("GET", session, status=404)
    for file in lab.deployment.data.rglob("*"):
        assert "secret-" not in file.name and (file.is_dir() or not re.search(b"secret-[cmfj]", file.read_bytes())), (
            file
        )
    after = lab.call("GET", "/audit")
    assert ({entry["action"] for entry in after[:2]}, after[2:]) == ({"patient.erased", "session.erased"}, before)
    ids = [entry[name] for entry in after for name in ("actor_id", "subject_id", "session_id") if entry[name]]
    assert all(re.fullmatch("[0-9a-f]{32}", one) for one in ids)
    assert lab.call("GET", f"{kept}/result")["status"] == "graded"


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_a_backup_restores_onto_either_database_and_unfinished_work_goes_on(
    any_lab, new_lab, slides, tmp_path, request, target
):
    done, queued = any_lab.graded("S1", "cancer"), any_lab.session("S2", expected_slides=1)
    upload(any_lab, queued, {"a.tiff": (slides / "benign.tiff").read_bytes()})
    back_up(any_lab.deployment, tmp_path / "backup")
    before = any_lab.call("GET", done)
    any_lab.deployment.data.rename(tmp_path / "lost")

    new = new_lab("new", database_url=request.getfixturevalue("new_database")() if target == "postgresql" else None)
    restore(new.deployment, tmp_path / "backup")
    new.http = new.client()
    new.http.headers.update(any_lab.http.headers)
    assert new.call("GET", done) == before
    store = new.call("GET", f"{done}/result")["slides"][0]["zarr"]
    assert StoredSlide(new.deployment.data / store).result.gleason == before["gleason"]
    assert (new.work(), new.call("GET", queued)["state"]) == (1, "graded")
    with pytest.raises(InputError, match="records already"):
        restore(new.deployment, tmp_path / "backup")


def test_a_backup_that_has_lost_a_file_is_refused(lab, tmp_path):
    back_up(lab.deployment, tmp_path / "backup")
    next((tmp_path / "backup").rglob("grade.bin")).write_bytes(b"")
    with pytest.raises(StoreError, match=r"grade\.bin"):
        restore(Deployment(data=tmp_path / "new"), tmp_path / "backup")


def test_erasing_outlasts_a_worker_that_is_still_writing(lab, monkeypatch):
    session, remove, failures = lab.call("GET", lab.graded("S1", "benign")), shutil.rmtree, [1, 2]

    def disturbed(folder):
        if failures and failures.pop():
            raise OSError(errno.ENOTEMPTY, "Directory not empty")
        remove(folder)

    monkeypatch.setattr(shutil, "rmtree", disturbed)
    lab.call("DELETE", f"/patients/{session['patient_id']}")
    assert not failures and not lab.deployment.session_folder(session["id"]).exists()


def test_a_backup_of_a_later_format_is_refused(tmp_path):
    (tmp_path / "backup.json").write_text('{"format_version": 2}')
    with pytest.raises(InputError, match="later release"):
        restore(Deployment(data=tmp_path / "new"), tmp_path)


def test_the_doctor_names_each_part_that_is_wrong_and_no_password(lab, tmp_path):
    assert [check.part for check in examine(lab.deployment) if not check.is_well] == ["workers"]
    address = f"127.0.0.1:{free_port()}"
    broken = Deployment(
        data=lab.deployment.data,
        database_url=f"postgresql://u:hunter2@{address}/x",
        broker_url=f"redis://:hunter2@{address}/0",
        slide_roots=[tmp_path / "absent"],
        model=tmp_path,
    )
    failed = {check.part: check.message for check in examine(broken) if not check.is_well}
    assert set(failed) == {"database", "broker", "workers", "model", "slide root"}
    assert "hunter2" not in str(failed)


def test_serving_off_loopback_needs_tls_or_a_proxy():
    with pytest.raises(InputError, match="needs TLS"):
        check_exposure(Deployment(host="0.0.0.0"))
    assert "proxy" in check_exposure(Deployment(host="0.0.0.0", proxy="192.0.2.0/24"))


def test_slides_are_taken_in_while_the_broker_is_down(new_lab):
    lab = new_lab(broker_url=f"redis://127.0.0.1:{free_port()}/0").open()
    lab.session("S1", "benign")
    assert lab.client().get("/health").json() == {"database": True, "broker": False, "workers": False}
    assert 'coregrade_jobs{state="queued"} 1.0' in lab.http.get("/metrics").text
