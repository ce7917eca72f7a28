import io

import numpy as np
import pytest
from fhir.resources.R4B.diagnosticreport import DiagnosticReport
from PIL import Image
from pypdf import PdfReader
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from coregrade.demo.tiff import write_tiff

AGREED = {"A": {"diagnosis": "adenocarcinoma"}, "B": {"diagnosis": "benign"}}


class Desk:
    """A session with cancer in specimen A and none in B, and the review as it was last seen."""

    def __init__(self, lab, **form):
        sites = [{"name": "A", "site": "left apex", "cores": 1}, {"name": "B", "site": "right base", "cores": 2}]
        self.lab, self.path = lab, lab.graded("S1", "cancer", "benign", specimens=sites, **form)
        self.slide = self.reload()["slides"][0]

    def reload(self):
        self.review = self.lab.call("GET", f"{self.path}/review")
        return self.review

    def act(self, method, action, body, status):
        answer = self.lab.call(method, f"{self.path}/{action}", {"version": self.review["version"], **body}, status)
        self.review = self.review if status else answer
        return answer

    def save(self, status=None, **changes):
        return self.act("PUT", "review", {"draft": self.review["draft"] | changes}, status)

    def correct(self, status=None, **corrections):
        return self.save(status, slides={self.slide["id"]: {"store": self.slide["store"], **corrections}})

    def relabel(self, label):
        foci = self.lab.call("GET", f"/slides/{self.slide['id']}/proposal")["foci"]
        return self.correct(foci=dict.fromkeys(range(len(foci)), label))

    def sign(self, status=None):
        return self.act("POST", "sign", {"basis": self.review["basis"]}, status)

    def pdf(self, **query):
        content = self.lab.http.get(f"/api{self.path}/report.pdf", params=query).raise_for_status().content
        return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)


@pytest.fixture
def desk(lab):
    return Desk(lab)


def test_a_correction_changes_the_reviewed_grade_and_never_the_ai_s(desk):
    before = desk.lab.call("GET", f"{desk.path}/result")
    untouched = desk.correct(cores={"k": {"point": [0, 0], "core": 1}})["slides"][0]
    assert untouched["area_mm2"] == pytest.approx(untouched["ai_area_mm2"] | {"g4_cribriform": 0})
    review = desk.relabel("g5")
    assert (review["report"]["gleason"], review["slides"][0]["ai_gleason"]) == ("5+5", before["gleason"])
    assert desk.lab.call("GET", f"{desk.path}/result") == before


def test_a_drawn_cribriform_region_counts_although_the_model_does_not_assess_it(desk):
    desk.save(specimens=AGREED)
    assert desk.review["report"]["specimens"][0]["findings"]["cribriform"] is None
    report = desk.relabel("g4_cribriform")["report"]
    assert (report["gleason"], report["specimens"][0]["findings"]["cribriform"]) == ("4+4", True)


def test_grouping_pieces_gives_the_core_count(desk):
    desk.lab.call("PATCH", desk.path, {"specimens": [{"name": "A", "cores": 3}]})
    assert desk.reload()["report"]["positive_cores"] is None
    point = desk.lab.call("GET", f"/slides/{desk.slide['id']}/proposal")["foci"][0]["finding"]["point_um"]
    report = desk.correct(cores={"k": {"point": point, "core": 2}})["report"]
    assert (report["positive_cores"], report["total_cores"]) == (1, 5)


def test_two_people_can_not_overwrite_each_other(any_lab):
    desk = Desk(any_lab)
    stale = desk.review
    desk.save(comment="first", specimens=AGREED)
    desk.review = stale
    assert "Someone else" in desk.save(409, comment="second")
    desk.sign(409)
    assert desk.reload()["draft"]["comment"] == "first"


@pytest.mark.parametrize(
    ("corrections", "message"),
    [
        ({"foci": {999: "accept"}}, "no finding 999"),
        ({"regions": {"k": {"label": "g3", "rings": [[[0, 0], [1, 1]]]}}}, "at least 3"),
        ({"regions": {"k": {"label": "g3", "rings": [[[0, 0], [1e9, 1], [5, 5]]]}}}, "less than"),
        ({"store": "../../../models"}, "store is invalid"),
        ({"store": f"{'0' * 65}.ome.zarr", "cleared": True}, "another slide"),
    ],
)
def test_a_bad_correction_is_refused_and_nothing_is_saved(desk, corrections, message):
    assert message in desk.correct(422, **corrections)
    assert desk.reload()["version"] == 0


def test_a_contradiction_or_a_wait_blocks_signing(desk):
    assert "no diagnosis" in desk.sign(409)
    desk.save(specimens=AGREED | {"A": {"diagnosis": "benign"}})
    assert "still shows cancer" in desk.sign(409)
    desk.correct(cleared=True)
    desk.save(awaiting="stains")
    assert desk.lab.call("GET", desk.path)["review_state"] == "awaiting_stains"
    assert "waiting for stains" in desk.sign(409)
    desk.save(awaiting=None)
    desk.sign()
    assert desk.lab.call("GET", desk.path)["signed_grade_group"] == 0


def test_a_signed_report_is_frozen_and_an_amendment_is_a_new_version(any_lab):
    desk = Desk(any_lab)
    desk.save(specimens=AGREED)
    first = desk.sign()["report"]
    assert "Amend it" in desk.save(409, comment="late")
    with pytest.raises(DBAPIError, match="final"), any_lab.service.database.writing() as db:
        db.execute(text("UPDATE reports SET signed_group = 0"))
    desk.act("POST", "amend", {"reason": "Second look"}, None)
    desk.relabel("g5")
    assert any_lab.call("GET", f"{desk.path}/report") == first
    second = desk.sign()["report"]
    assert (second["gleason"], second["signature"]["version"], second["signature"]["reason"]) == (
        "5+5",
        2,
        "Second look",
    )
    assert any_lab.call("GET", f"{desk.path}/report", params={"version": 1}) == first
    assert "SUPERSEDED" in desk.pdf(version=1)
    assert any_lab.call("GET", f"{desk.path}/report.fhir")["status"] == "amended"
    assert any_lab.call("DELETE", f"/patients/{any_lab.call('GET', desk.path)['patient_id']}")["sessions"] == 1


def test_a_late_slide_stops_a_signature_or_flags_one(desk):
    def add_late_slide(name):
        desk.lab.call("POST", f"{desk.path}/slides", {"path": str(desk.lab.scan(name)), "specimen": "B"})
        desk.lab.work()

    desk.save(specimens=AGREED)
    add_late_slide("first.tiff")
    assert "changed since you read it" in desk.sign(409)
    desk.reload()
    signed = desk.sign()["report"]
    assert desk.lab.call("GET", "/sessions", params={"open": True})["sessions"] == []
    add_late_slide("second.tiff")
    assert desk.lab.call("GET", "/sessions", params={"open": True})["sessions"][0]["has_late_slide"]
    assert desk.reload()["report"] == signed
    assert "have changed since" in desk.pdf()


def test_a_case_that_the_ai_failed_can_be_viewed_and_signed(lab, benign_core):
    path = lab.session("S1", expected_slides=1)
    unscaled = write_tiff(lab.root / "a.tiff", benign_core[0], 353)
    (slide,) = lab.call("POST", f"{path}/slides", {"path": str(unscaled), "specimen": "A"})["ids"]
    lab.work()
    assert lab.call("POST", f"/slides/{slide}/open")["mpp"] is None
    assert lab.call("GET", f"{path}/report")["specimens"][0]["findings"]["positive_cores"] is None
    draft = {"specimens": {"A": {"diagnosis": "adenocarcinoma", "gleason": "4+3"}}}
    review = lab.call("PUT", f"{path}/review", {"version": 0, "draft": draft})
    report = lab.call("POST", f"{path}/sign", {"version": 1, "basis": review["basis"]})["report"]
    assert (report["grade_group"], report["ai_verdict"]) == (3, "Incomplete: no grade")


def test_a_blinded_reader_learns_no_grade_before_giving_their_own(lab):
    desk = Desk(lab, blinded=True)
    reader, slide = lab.client("reader", "pathologist"), f"/slides/{desk.slide['id']}"
    unaided = {"specimens": AGREED | {"A": {"diagnosis": "adenocarcinoma", "gleason": "5+4"}}}
    assert "needs a Gleason" in lab.call("POST", f"{desk.path}/readings", {"specimens": AGREED}, 409)
    desk.review = lab.call("POST", f"{desk.path}/readings", unaided)
    assert desk.review["slides"][0]["ai_gleason"]
    desk.save(specimens=AGREED)
    desk.sign()

    shown = "".join(
        reader.get(f"/api{path}").raise_for_status().text for path in ("/sessions", desk.path, f"{desk.path}/review")
    )
    assert not any(word in shown for word in ("3+", "4+", "5+", "adenocarcinoma", "Grade group", ".zarr"))
    assert reader.get(f"/api{desk.path}").json()["signed_grade_group"] is None
    hidden = [
        f"{desk.path}/{part}" for part in ("result", "result.html", "report", "report.pdf", "report.fhir", "readings")
    ]
    hidden += [f"{slide}/{part}" for part in ("proposal", "overlay", "uncertainty", "annotations")]
    assert {reader.get(f"/api{path}").status_code for path in hidden} == {403}
    assert reader.patch(f"/api{desk.path}", json={"blinded": False}).status_code == 403
    assert reader.get(f"/api{slide}/tiles/0/0/0").is_success
    assert [one["gleason"] for one in lab.call("GET", f"{desk.path}/readings")] == ["5+4"]
    assert "unaided" in lab.call("POST", f"{desk.path}/readings", unaided, 409)
    assert "seen already" in lab.call("PATCH", lab.graded("S2", "benign"), {"blinded": True}, 409)


def test_an_unsigned_report_says_so_and_calls_nothing_benign(desk):
    fhir = desk.lab.call("GET", f"{desk.path}/report.fhir")
    assert fhir["status"] == "preliminary"
    for content in (desk.pdf(), desk.pdf(specimen=2), fhir["conclusion"]):
        assert "UNSIGNED" in content and "No cancer above the filter" in content and "Benign" not in content


def test_a_signed_report_exports_its_findings_and_keeps_text_as_text(desk):
    comment = "**bold** {nb} <b>Åse</b> 中 " + "long " * 1500
    desk.relabel("g3")
    desk.save(specimens=AGREED | {"A": AGREED["A"] | {"gleason": "4+3", "perineural": True}}, comment=comment)
    desk.sign()
    whole, second = desk.pdf(), desk.pdf(specimen=2)
    for part in ("Grade group 3 (4+3)", "1 of 3", "**bold** {nb} <b>Åse</b> <U+4E2D>"):
        assert part in " ".join(whole.split())
    assert "UNSIGNED" not in whole and "4+3" not in second and "Benign" in second

    fhir = desk.lab.call("GET", f"{desk.path}/report.fhir")
    assert DiagnosticReport.model_validate(fhir).status == "final"
    of_a = {
        one["code"]["coding"][0]["code"]: one.get("valueInteger", one.get("valueBoolean"))
        for one in fhir["contained"]
        if one.get("specimen") == {"reference": "#specimen-1"} and "coding" in one["code"]
    }
    assert of_a.items() >= {"44641-9": 4, "44642-7": 3, "35266-6": 7, "94734-1": 3, "92837-4": True}.items()


@pytest.mark.parametrize("kind", ["qupath", "asap"])
def test_an_export_imports_as_the_same_areas(desk, kind):
    slide = f"/slides/{desk.slide['id']}"
    x, y = desk.lab.call("GET", f"{slide}/proposal")["foci"][0]["finding"]["point_um"]
    hole = {"label": "benign", "rings": [[[x - 40, y - 40], [x + 40, y - 40], [x, y + 40]]]}
    before = desk.correct(regions={"k": hole})["slides"][0]["area_mm2"]
    file = desk.lab.http.get(f"/api{slide}/annotations", params={"format": kind}).content
    regions = desk.lab.call("POST", f"{slide}/regions", content=file)
    after = desk.correct(cleared=True, regions={str(n): one for n, one in enumerate(regions)})["slides"][0]["area_mm2"]
    assert after == pytest.approx(before, rel=0.001)
    assert "is not QuPath" in desk.lab.call("POST", f"{slide}/regions", content=b"[" * 100_000, status=422)


def test_tiles_show_the_slide_s_own_pixels(desk, cancer_core):
    slide = f"/api/slides/{desk.slide['id']}"
    tile = np.asarray(Image.open(io.BytesIO(desk.lab.http.get(f"{slide}/tiles/0/2/0").content)), int)
    assert np.abs(tile - cancer_core[0][:512, 1024:1536]).mean() < 5
    assert desk.lab.http.get(f"{slide}/tiles/0/99/0").status_code == 404


def test_each_view_of_a_label_is_audited(new_lab, data):
    lab = new_lab(slide_roots=[data]).open()
    (slide,) = lab.call("POST", f"{lab.session()}/slides", {"path": "slides/aperio/CMU-1-Small-Region.svs"})["ids"]
    assert Image.open(io.BytesIO(lab.http.get(f"/api/slides/{slide}/label").content)).size == (387, 463)
    assert lab.call("GET", "/audit", params={"subject_id": slide})[0]["action"] == "slide.label_viewed"


def test_only_opened_slides_of_signed_reports_teach(desk):
    desk.lab.call("POST", f"/slides/{desk.slide['id']}/open")
    desk.save(specimens=AGREED | {"A": AGREED["A"] | {"gleason": "5+5"}})
    assert desk.lab.call("GET", "/training-set") == []
    desk.sign()
    (example,) = desk.lab.call("GET", "/training-set")
    features = desk.lab.call("GET", f"/training-set/{example['slide_id']}")["features"]
    assert {one["properties"]["classification"]["name"] for one in features} == {"benign", "cancer"}
    overall, month = desk.lab.call("GET", "/agreement")
    assert (overall["sessions"], overall["ai_lower"], month["counts"]) == (1, 1, overall["counts"])
