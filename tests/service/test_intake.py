import shutil

import pytest

from coregrade.demo.tiff import write_tiff
from tests.mrxs import write_mrxs


def add(lab, session, path, status=None, **form):
    return lab.call("POST", f"{session}/slides", {"path": str(path), **form}, status)


def roles(lab, session):
    return [slide["role"] for slide in lab.call("GET", session)["slides"]]


def test_a_session_has_no_grade_until_its_count_or_a_person_says_that_it_is_complete(any_lab):
    counted, open_ended = any_lab.session("S1", "benign", expected_slides=2), any_lab.session("S2", "benign")
    any_lab.work()
    assert [any_lab.call("GET", one)["state"] for one in (counted, open_ended)] == ["waiting"] * 2
    assert "waiting" in any_lab.call("GET", f"{counted}/result", status=409)
    add(any_lab, counted, any_lab.scan("p63.tiff"), role="ancillary")
    assert (any_lab.work(), any_lab.call("GET", counted)["state"]) == (0, "waiting")
    add(any_lab, counted, any_lab.scan("second.tiff"))
    any_lab.call("PATCH", open_ended, {"confirmed": True})
    any_lab.work()
    assert [any_lab.call("GET", one)["state"] for one in (counted, open_ended)] == ["graded"] * 2


def test_submitting_twice_under_any_name_does_the_work_once(lab):
    session, slide = lab.session("S1", expected_slides=2), lab.scan("a.tiff")
    ids = [add(lab, session, path)["ids"] for path in (slide, slide, shutil.copy(slide, lab.root / "b.tiff"))]
    assert ids == [ids[0]] * 3
    assert lab.session("s1", patient="p1") == session
    assert (lab.work(), lab.call("GET", session)["state"]) == (1, "waiting")


def test_a_late_slide_withdraws_the_grade_and_makes_a_new_result(lab):
    session = lab.graded("S1", "benign")
    add(lab, session, lab.scan("late.tiff", "cancer"))
    assert lab.call("GET", session)["grade_group"] is None
    lab.work()
    shown = lab.call("GET", session)
    assert shown["grade_group"] > 0
    assert lab.call("GET", f"{session}/result", params={"result_id": shown["results"][0]["id"]})["grade_group"] == 0


def test_a_file_that_is_written_over_is_a_rescan(lab):
    session = lab.graded("S1", "benign")
    add(lab, session, lab.scan("S1/benign-0.tiff", "cancer"))
    lab.work()
    result = lab.call("GET", f"{session}/result")
    assert roles(lab, session) == ["superseded", "counted"]
    assert [(slide["specimen"], slide["grade_group"] > 0) for slide in result["slides"]] == [("A", True)]


def test_another_scan_of_the_same_name_is_held_until_a_person_decides(lab):
    session = lab.graded("S1", "benign")
    (new,) = add(lab, session, lab.scan("again/benign-0.tiff"), specimen="a")["ids"]
    shown = lab.call("GET", session)
    assert (shown["state"], shown["grade_group"]) == ("held", None)
    lab.call("PATCH", f"/slides/{new}", {"role": "counted", "replaces": shown["slides"][0]["id"]})
    assert (roles(lab, session), lab.work()) == (["superseded", "counted"], 1)


def test_a_scan_that_two_patients_claim_is_held_and_blocks_the_grade(lab):
    lab.session("S1", "cancer")
    other = lab.session("S2", "benign", patient="P2", confirmed=True)
    add(lab, other, lab.root / "S1/cancer-0.tiff")
    lab.work()
    assert lab.call("GET", other)["state"] == "held"
    assert "another patient" in lab.call("GET", "/slides/held")[0]["held_reason"]
    assert "another patient" in lab.call("POST", "/sessions", {"patient": "P2", "accession": "S1"}, 409)


def test_a_slide_without_a_scale_fails_until_it_is_given_one(lab, benign_core):
    session, slide = lab.session("S1", confirmed=True), write_tiff(lab.root / "a.tiff", benign_core[0], 353)
    add(lab, session, slide)
    lab.work()
    assert "mpp" in lab.call("GET", session)["slides"][0]["error"]
    add(lab, session, slide, fallback_mpp=1)
    lab.work()
    assert lab.call("GET", session)["state"] == "graded"


@pytest.mark.parametrize("way", ["absolute", "dots", "absent", "link", "folder link", "member link", "index"])
def test_a_path_that_leads_outside_the_roots_is_refused(lab, tmp_path, slides, benign_core, way):
    outside = shutil.copy(slides / "benign.tiff", tmp_path / "outside.tiff")
    (lab.root / "link.tiff").symlink_to(outside)
    (lab.root / "folder").mkdir()
    (lab.root / "folder/inner").symlink_to(slides)
    mrxs = write_mrxs(lab.root / "m.mrxs", benign_core[0], 1) if way in {"member link", "index"} else None
    if way == "member link":
        (lab.root / "m/Data0000.dat").unlink()
        (lab.root / "m/Data0000.dat").symlink_to(outside)
    if way == "index":
        index = lab.root / "m/Slidedat.ini"
        index.write_text(index.read_text().replace("=Data0000.dat", "=../../../outside.tiff"))
    paths = {"absolute": outside, "dots": "../../outside.tiff", "absent": tmp_path / "no", "link": "link.tiff"}
    session = lab.session("S1")
    assert "outside" in add(lab, session, paths.get(way) or mrxs or "folder", status=403)
    assert roles(lab, session) == []


def test_a_manifest_queues_its_sessions_once_with_their_specimens(lab):
    for name, kind in (("a", "benign"), ("b", "cancer"), ("c", "benign"), ("d", "benign")):
        lab.scan(f"x/{name}.tiff", kind)
    table = (
        "Export\n\nPatient;Session;Slide;Specimen;Site;Cores;Role\nP1;S1;x/a.tiff;A;left apex;2;\n"
        "P1;S1;x\\b.tiff;B;right base;1;\nP1;S1;x/c.tiff;B;;;ancillary\nMüller;S2;x/d.tiff;;;;\n"
    ).encode("cp1252")
    ids = lab.call("POST", "/manifests", content=table)["ids"]
    assert lab.call("POST", "/manifests", content=table)["ids"] == ids
    assert lab.work() == 3
    first, second = (lab.call("GET", f"/sessions/{one}/result") for one in ids)
    assert [(one["name"], one["site"], one["cores"]) for one in first["specimens"]] == [
        ("A", "left apex", 2),
        ("B", "right base", 1),
    ]
    assert (first["set_aside"], second["patient"]) == ([{"name": "c.tiff", "reason": "ancillary"}], "Müller")


def test_a_manifest_with_one_bad_row_queues_nothing(lab):
    table = f"patient,session,slide\nP1,S1,{lab.scan('a.tiff')}\nP2,S2,../data/records.sqlite\n"
    assert "line 3" in lab.call("POST", "/manifests", content=table, status=422)
    assert lab.call("GET", "/sessions")["sessions"] == []


def test_the_list_puts_urgent_and_high_grades_first_and_takes_search_text_as_text(any_lab):
    any_lab.graded("low", "benign")
    any_lab.graded("high", "cancer")
    any_lab.session("100%_'")
    any_lab.session("urgent", urgent=True, patient="Ærø")
    first = any_lab.call("GET", "/sessions", params={"limit": 3})
    rest = any_lab.call("GET", "/sessions", params={"after": first["next"]})
    assert [one["accession"] for one in first["sessions"] + rest["sessions"]] == ["urgent", "high", "low", "100%_'"]
    for search, found in (({"text": "%_'"}, "100%_'"), ({"text": "æRØ"}, "urgent"), ({"min_grade_group": 1}, "high")):
        assert [one["accession"] for one in any_lab.call("POST", "/sessions/search", search)["sessions"]] == [found]
