import os
from types import SimpleNamespace

import pytest

from coregrade.errors import StoppedError
from coregrade.service import watcher
from coregrade.service.watcher import Watcher

WITH_PATIENT = r"(?P<patient>\w+?)_(?P<accession>\w+?)_(?P<specimen>\w)of(?P<total>\d)"


@pytest.fixture
def watched(new_lab, tmp_path, monkeypatch):
    """A lab, and a function that looks at its folder once, and again some quiet times later."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(watcher, "time", clock)

    def make(**settings):
        lab = new_lab(watch=tmp_path / "lab/root", **settings).open()
        lab.watcher = Watcher(lab.service, lab.root)

        def look(quiet_times=1):
            lab.watcher.look()
            clock.now += 60 * quiet_times
            lab.watcher.look()

        return lab, look

    return make


def slides_in(lab, session):
    return [(slide["specimen"], slide["role"]) for slide in lab.call("GET", session)["slides"]]


def test_a_scan_is_taken_only_when_it_is_whole_and_no_timer_completes_the_session(watched):
    lab, look = watched()
    session, scan = lab.session("S1"), lab.scan("day/S1_A_HE.tiff")
    whole = scan.read_bytes()
    scan.write_bytes(whole[:4])
    look(2)
    scan.write_bytes(whole)
    look(0.5)
    assert slides_in(lab, session) == []
    lab.scan("S1_A_p63_2.tiff")
    look(1000)
    assert sorted(slides_in(lab, session)) == [("A", "ancillary"), ("A", "counted")]
    assert (lab.work(), lab.call("GET", session)["state"]) == (1, "waiting")


def test_a_scan_that_never_opens_fails_with_its_reason_and_is_replaced_when_it_is_written(watched):
    lab, look = watched()
    session = lab.session("S1", expected_slides=1)
    (lab.root / "S1_A_HE.tiff").write_bytes(b"II*\0")
    look(10)
    lab.work()
    assert "damaged" in lab.call("GET", session)["slides"][0]["error"]
    lab.scan("S1_A_HE.tiff")
    look()
    lab.work()
    assert lab.call("GET", session)["state"] == "graded"


def test_a_scan_that_matches_nothing_is_held_until_it_has_a_session(watched):
    lab, look = watched()
    for name in ("S1_A_HE.tiff", "unlabelled.tiff", "rubbish.tiff"):
        lab.scan(name)
    look()
    held = {slide["name"]: slide["id"] for slide in lab.call("GET", "/slides/held")}
    assert len(held) == 3
    session = lab.session("S1")
    look()
    lab.call("PATCH", f"/slides/{held['unlabelled.tiff']}", {"session_id": session[10:], "specimen": "B"})
    lab.call("PATCH", f"/slides/{held['rubbish.tiff']}", {"role": "excluded"})
    assert slides_in(lab, session) == [("A", "counted"), ("B", "counted")]
    assert lab.call("GET", "/slides/held") == []


def test_a_name_can_open_its_session_but_not_for_a_second_patient(watched):
    lab, look = watched(watch_pattern=WITH_PATIENT)
    for name in ("P1_S1_Aof2", "P1_S1_Bof2", "P2_S2_Aof2", "P3_S2_Bof2"):
        lab.scan(f"{name}.tiff")
    look()
    lab.work()
    assert {one["accession"]: one["state"] for one in lab.call("GET", "/sessions")["sessions"]} == {
        "S1": "graded",
        "S2": "held",
    }


def test_an_erased_patient_does_not_come_back_from_the_folder(watched):
    lab, look = watched(watch_pattern=WITH_PATIENT)
    lab.scan("P1_S1_Aof1.tiff")
    look()
    lab.call("DELETE", f"/patients/{lab.call('GET', '/sessions')['sessions'][0]['patient_id']}")
    lab.watcher = Watcher(lab.service, lab.root)
    look()
    assert lab.call("GET", "/sessions")["sessions"] == []


def test_a_decoder_that_crashes_does_not_stop_the_next(lab):
    with pytest.raises(StoppedError):
        lab.service.decoders.run(os._exit, 1)
    assert lab.service.decoders.run(abs, -2) == 2
