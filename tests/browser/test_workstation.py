"""`make e2e`: the pages in Chromium, against a real service."""

import io
import re
import zipfile

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from coregrade.clinical.classes import Grade
from coregrade.demo.drawing import Focus, draw_core
from coregrade.demo.study import write_study
from coregrade.store.slide_store import StoredSlide
from tests.browsing import wait_for_slide
from tests.lab import another_scan
from tests.mrxs import write_mrxs
from tests.stack import until

PASSWORD = "a long password"
MARKUP = "<img src=x onerror=alert(1)>"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def saved(page):
    expect(page.locator(".saving")).to_contain_text("saved")


def draft(stack, path):
    return stack.http.get(f"{path}/review").json()["draft"]


def relabel_all(page, name):
    expect(page.locator(".foci li").first).to_be_visible()
    for row in page.locator(".foci li").all():
        button(row, name).click()


def test_from_login_to_an_amended_report(stack, new_page, slides, tmp_path):
    page = new_page()
    page.context.clear_cookies()
    page.goto(stack.link("everyone"))
    page.get_by_label("New password").fill(PASSWORD)
    page.get_by_label("The same again").fill(PASSWORD)
    button(page, "Set password").click()
    button(page, "Log out").click()
    page.get_by_label("Name").fill("everyone")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Log in").click()

    button(page, "Submit slides").click()
    files = [
        another_scan(slides / f"{kind}.tiff", tmp_path / f"{n}.tiff")
        for n, kind in enumerate(["cancer", *["benign"] * 5])
    ]
    page.get_by_label("Choose files").set_input_files(files)
    page.get_by_label("Patient").fill(MARKUP)
    page.get_by_label("Session", exact=True).fill("First")
    for number, file in enumerate(files):
        page.get_by_label(f"Specimen of {file.name}").fill("B" if number else "A")
    button(page, "Submit 6 slides").click()
    row = page.get_by_role("row").filter(has_text="First")
    expect(row).to_contain_text(re.compile(r"[0-5] of \d"))
    expect(row).to_contain_text("Group")
    expect(row).to_contain_text(MARKUP)
    row.get_by_role("link", name="First").click()

    wait_for_slide(page)
    relabel_all(page, "Pattern 5")
    expect(page.get_by_test_id("pooled")).to_contain_text("Group 5 · 5+5")
    keys(page, "Enter")
    expect(page.locator(".tray")).to_contain_text("✓ Adenocarcinoma")
    keys(page, "s")
    expect(page.locator(".unseen")).to_contain_text("5.tiff")
    expect(button(page, "Sign")).to_be_disabled()
    button(page, "Take the missing diagnoses from the maps").click()
    page.get_by_label("Comment", exact=True).fill(MARKUP)
    button(page, "Sign").click()
    page.get_by_label("Reason for an amendment").fill("Second look")
    button(page, "Amend").click()
    page.get_by_role("dialog").get_by_label("Score of A").select_option("4+5")
    saved(page)
    button(page, "Sign").click()
    with page.expect_download() as download:
        button(page, "PDF of version 2").click()
    text = PdfReader(download.value.path()).pages[0].extract_text()
    assert all(part in text for part in ("Grade group 5 (4+5)", "Second look", MARKUP))
    assert page.locator("img[src=x]").count() == 0


def test_a_whole_review_from_the_keyboard_teaches_a_model(stack, new_session, reviewing, tmp_path, torch_extra):
    page = reviewing(path := new_session("cancer", "benign"))
    keys(page, "Shift+X")
    expect(page.get_by_test_id("score")).to_have_text("none")
    keys(page, "n")
    expect(page.locator(".foci li").first).to_have_attribute("aria-current", "true")
    keys(page, "3")
    expect(page.get_by_test_id("score")).to_have_text("3+3")
    keys(page, "d", "5", "Space", "Shift+ArrowRight", "Space", "Shift+ArrowDown", "Space", "Enter")
    expect(page.get_by_test_id("score")).to_have_text("3+5")
    keys(page, "Control+z")
    expect(page.get_by_test_id("score")).to_have_text("3+3")
    keys(page, "Control+Shift+z", "Escape", "Enter")
    expect(page.locator(".diagnosis")).to_contain_text("Specimen B")
    wait_for_slide(page)
    keys(page, "Enter")
    expect(button(page, "Sign")).to_be_enabled()
    button(page, "Sign").press("Enter")
    until(lambda: stack.http.get(path).json()["signed_grade_group"] == 4)

    stack.run("export-training", "--out", tmp_path / "set", check=True)
    trained = stack.run("train", tmp_path / "set", "--out", tmp_path / "model", "--fine-tune", "--steps", 2)
    assert trained.returncode == 0, trained.stderr


def test_the_command_line_exports_and_imports(stack, new_session, tmp_path):
    name = stack.http.get(path := new_session("cancer")).json()["accession"]
    kinds = [part for kind in ("pdf", "specimen-pdfs", "fhir", "qupath", "asap") for part in ("--as", kind)]
    files = stack.run("export", name, "--out", tmp_path, *kinds, check=True).stdout.splitlines()
    assert len(files) == len(list(tmp_path.iterdir())) == 5
    edited = tmp_path / f"{name} cancer.tiff.geojson"
    edited.write_text(re.sub('"g[34]"', '"Gleason 5"', edited.read_text()))
    stack.run("correct", name, "cancer.tiff", edited, "--replace", check=True)
    assert stack.http.get(f"{path}/report").json()["gleason"] == "5+5"


def test_a_dropped_connection_and_an_expired_login_lose_no_correction(stack, new_session, reviewing):
    page = reviewing(path := new_session("cancer"))
    page.on("dialog", lambda dialog: dialog.accept())
    page.route("**/review", lambda route: route.abort() if route.request.method == "PUT" else route.continue_())
    relabel_all(page, "Pattern 5")
    expect(page.locator(".saving")).to_have_text("Kept in this browser")
    page.reload()
    expect(page.locator(".saving")).to_have_text("Kept in this browser")
    assert draft(stack, path)["slides"] == {}

    stack.http.post("/api/welcome", json={"link": stack.link("everyone").rpartition("/")[2], "password": PASSWORD})
    page.unroute("**/review")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Log in").click()
    expect(page.get_by_test_id("score")).to_have_text("5+5")


def test_two_people_s_changes_are_joined_and_a_clash_is_shown(stack, new_session, reviewing):
    path = new_session("cancer", "benign")
    first, second = reviewing(path), reviewing(path, "colleague")
    relabel_all(first, "Pattern 5")
    saved(first)
    second.get_by_label("Diagnosis of A").select_option("adenocarcinoma")
    expect(second.get_by_test_id("score")).to_have_text("5+5")
    first.get_by_label("Diagnosis of A").select_option("atypical")
    expect(first.get_by_role("alert")).to_contain_text("Someone else changed the same thing")
    button(second, "Undo").click()
    until(lambda: not draft(stack, path)["specimens"].get("A", {}).get("diagnosis"))
    expect(second.get_by_test_id("score")).to_have_text("5+5")


def test_a_refused_value_is_taken_back_alone(stack, new_session, reviewing):
    page = reviewing(path := new_session("cancer"))
    keys(page, "s")
    page.get_by_label("Total cores of A").fill("2")
    page.get_by_label("Core, % of A").fill("140")
    keys(page, "Tab")
    expect(page.get_by_role("alert")).to_contain_text("less than or equal to 100")
    until(lambda: draft(stack, path)["specimens"].get("A", {}).get("total_cores") == 2)
    expect(page.get_by_label("Core, % of A")).to_have_value("")


def test_a_blinded_reader_sees_the_ai_after_grading(new_session, reviewing):
    page = reviewing(new_session("cancer", blinded=True))
    expect(page.locator(".station")).not_to_contain_text("Group")
    page.get_by_label("Diagnosis of A").select_option("benign")
    button(page, "Give my grade").click()
    button(page, "Record my grade, and show the AI's").click()
    expect(page.get_by_test_id("pooled")).to_contain_text("Group")


@pytest.mark.parametrize("turns", [0, 2])
def test_the_overlay_sits_on_its_tissue_at_the_far_corner_of_a_slide_with_bounds(stack, new_session, reviewing, turns):
    """A black square is put on the slide, and a region is drawn where it is. The bound is half a map pixel."""
    pixels = np.full((5900, 6000, 3), 245, np.uint8)
    core = draw_core(1500, [Focus(Grade.G3, 200, 1300)], seed=turns)[0]
    pixels[: len(core), : core.shape[1]], pixels[-len(core) :, -core.shape[1] :] = core[:, ::-1], core
    pixels[5800:5840, 5900:5940] = (0, 0, 0)
    path = new_session(write_mrxs(stack.folder / f"far-{turns}.mrxs", pixels, 1.0, origin_images=(8, 8)))
    (slide,) = stack.http.get(f"{path}/review").json()["slides"]
    made = StoredSlide(stack.service.deployment.store(path[-32:], slide["store"])).provenance
    assert min(made.slide_origin_px) >= 2048
    corner = np.add((5900, 5800), 2048) - made.slide_origin_px
    region = {"label": "g3", "rings": [(corner + 40 * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])).tolist()]}
    corrections = {slide["id"]: {"store": slide["store"], "cleared": True, "regions": {"k": region}}}
    stack.http.put(f"{path}/review", json={"version": 0, "draft": {"slides": corrections}}).raise_for_status()

    page = reviewing(path)
    page.get_by_label("Opacity").fill("1")
    page.locator(".foci .what").last.click()
    button(page, "40×").click()
    keys(page, "Escape", *["r"] * turns)

    def middle(is_marked):
        page.wait_for_timeout(1200)
        wait_for_slide(page)
        shot = np.asarray(Image.open(io.BytesIO(page.locator(".slide").screenshot())).convert("RGB"), int)[100:-150]
        marked = np.argwhere(is_marked(shot))
        assert len(marked) == pytest.approx(160**2, rel=0.1)
        return marked.mean(0) / 4

    of_map = middle(lambda shot: np.abs(shot - (86, 180, 233)).max(2) < 10)
    keys(page, "h")
    assert of_map == pytest.approx(middle(lambda shot: shot.max(2) < 110), abs=2.5)


def test_a_dropped_mrxs_folder_is_one_slide(stack, new_page, cancer_core, tmp_path):
    write_mrxs(tmp_path / "Dropped/m.mrxs", cancer_core[0], 1.0)
    page = new_page()
    page.goto("/")
    expect(button(page, "Submit slides")).to_be_visible()
    protocol, data = (
        page.context.new_cdp_session(page),
        {"items": [], "files": [str(tmp_path / "Dropped")], "dragOperationsMask": 1},
    )
    for step in ("dragEnter", "dragOver", "drop"):
        protocol.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 500, "data": data})
    page.get_by_label("Patient").fill("P")
    button(page, "Submit 1 slide").click()
    expect(page.get_by_role("row").filter(has_text="Dropped")).to_contain_text("Group")


def test_every_other_page_opens_and_asks_only_its_own_service(stack, new_page):
    page, asked = new_page(), set()
    page.on("request", lambda request: asked.add(request.url))
    for address, text in (
        ("#/admin", "colleague"),
        ("#/account", "API tokens"),
        ("#/agreement", "drift"),
        ("docs/", "/api/sessions"),
    ):
        page.goto(f"/{address}")
        expect(page.locator("body")).to_contain_text(text)
    assert all(url.startswith((stack.url, "data:", "blob:")) for url in asked)


def test_a_researcher_runs_a_study(new_page, tmp_path):
    write_study(tmp_path, 80)
    page = new_page()
    page.goto("/#/studies")
    page.get_by_label("Choose tables").set_input_files(list(tmp_path.iterdir()))
    expect(page.get_by_role("textbox")).to_have_value(re.compile("synthetic"))
    button(page, "Run the study").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Cox models")
    with page.expect_download() as download:
        button(page, "Download the report, figures and tables").click()
    assert "tables/cox.csv" in zipfile.ZipFile(download.value.path()).namelist()
