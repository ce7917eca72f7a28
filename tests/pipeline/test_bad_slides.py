"""What goes wrong with slides in practice. None of it may read as benign, or stop the batch."""

import os
import shutil
import signal

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image

from coregrade.clinical.classes import Tissue
from coregrade.demo.tiff import write_tiff
from coregrade.pipeline import isolation
from coregrade.pipeline.plan import plan_sessions
from coregrade.store.slide_store import StoredSlide
from coregrade.wsi.colour import from_density, optical_density
from tests.mrxs import write_mrxs


def flags(session):
    return {flag.code for slide in session.slides for flag in slide.flags}


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [
        ("aperio/tcga-cr-7395-01a-01-ts1.svs", "failed", "states no resolution. Pass --mpp"),
        ("tiff/boxes.tiff", "failed", "352.8 µm/px, which is implausible"),
        ("flat/histoprep-slide.jpeg", "failed", "--mpp"),
        ("mrxs-metadata-only/Mirax2-Fluorescence-1.mrxs", "failed", "Index.dat"),
        ("errors/unreadable.svs", "failed", "damaged"),
        ("errors/unopenable.tiff", "failed", "can't be opened"),
        ("ndpi/test3-TRITC-2-560.ndpi", "not_gradable", "fluorescence"),
        ("tiff/panimg-no_dzi.tif", "not_gradable", "no H&E tissue"),
        ("dicom/boxes", "not_gradable", "No H&E tissue"),
        ("missing.svs", "failed", "does not exist"),
    ],
)
def test_a_bad_slide_says_why_and_the_next_is_still_graded(grade, data, slides, name, status, cause):
    session = grade(data / "slides" / name, slides / "benign.tiff", session="S")
    bad, good = session.slides
    assert (bad.status, bad.grade_group, bad.area_mm2) == (status, None, None)
    assert cause in bad.error
    assert (good.status, session.status, session.grade_group, session.highest_grade_group) == (
        "graded",
        "incomplete",
        None,
        None,
    )


def test_mrxs_with_bounds_and_empty_areas_grades_as_the_same_tiff_does(grade, graded, cancer_core, tmp_path):
    write_mrxs(tmp_path / "S/a.mrxs", cancer_core[0], 1.0)
    (slide,) = grade(tmp_path / "S").slides
    assert (slide.name, slide.provenance.slide_format, slide.gleason) == ("a.mrxs", "mirax", graded.slides[1].gleason)
    assert slide.provenance.slide_origin_px == (8 * 256, 16 * 256)
    assert slide.area_mm2.tissue == pytest.approx(graded.slides[1].area_mm2.tissue, rel=0.03)
    assert len(plan_sessions(sorted((tmp_path / "S").iterdir()))) == 1


@pytest.mark.parametrize("lost", ["folder", "file"])
def test_half_an_mrxs_fails_and_its_preview_is_never_graded(grade, cancer_core, tmp_path, lost):
    path = write_mrxs(tmp_path / "S/a.mrxs", cancer_core[0], 1.0)
    shutil.rmtree(path.with_suffix("")) if lost == "folder" else path.unlink()
    (slide,) = grade(tmp_path / "S", mpp=2).slides
    assert slide.status == "failed"
    assert ("only a preview" if lost == "folder" else "does not exist") in slide.error


@pytest.mark.parametrize(("level", "index", "largest_mm2"), [(0, 3 * 9 + 4, 0.3), (1, 1, 1.6)])
def test_one_damaged_tile_makes_a_slide_incomplete_and_its_size_is_given(
    grade, slides, tmp_path, level, index, largest_mm2
):
    path = shutil.copy(slides / "benign.tiff", tmp_path / "a.tiff")
    with tifffile.TiffFile(path) as tiff:
        offset = tiff.pages[level].dataoffsets[index]
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 64)
    session = grade(path)
    (slide,) = session.slides
    assert (slide.status, slide.grade_group, session.status, session.grade_group) == (
        "incomplete",
        None,
        "incomplete",
        None,
    )
    assert 0.04 < slide.unread_mm2 < largest_mm2
    assert slide.area_mm2.tissue > 0.2
    assert "No cancer" not in session.report.read_text()


@pytest.mark.parametrize(("sent", "cause"), [(signal.SIGSEGV, "crashed"), (signal.SIGSTOP, "no progress")])
def test_a_decoder_that_crashes_or_hangs_fails_only_its_slide(grader, slides, tmp_path, monkeypatch, sent, cause):
    def strike_once(name, done):
        if name == "benign.tiff" and 0 < done < 1 and not struck:
            struck.append(os.kill(grader.process._child.pid, sent))
            monkeypatch.setattr(isolation, "SILENCE_LIMIT_S", 2)
        elif name == "cancer.tiff":
            monkeypatch.undo()

    struck = []
    (session,) = grader.grade(plan_sessions([slides]), tmp_path, strike_once)
    assert [slide.status for slide in session.slides] == ["failed", "graded"]
    assert cause in session.slides[0].error
    assert sorted(path.name for path in (tmp_path / "S1").glob("*zarr*")) == ["cancer.ome.zarr"]


def test_a_slide_under_two_names_is_counted_once(grade, graded, slides, tmp_path):
    session = grade(slides, shutil.copy(slides / "cancer.tiff", tmp_path / "copy.tif"), session="S")
    assert session.area_mm2 == graded.area_mm2
    assert [(slide.name, slide.reason) for slide in session.set_aside] == [
        ("copy.tif", "a duplicate of cancer.tiff, counted once")
    ]


def test_a_slide_in_two_sessions_is_pointed_out(grader, slides, tmp_path):
    paths = [slides / "benign.tiff", shutil.copy(slides / "benign.tiff", tmp_path / "copy.tif")]
    _, second = grader.grade(plan_sessions(paths), tmp_path / "out")
    assert second.notes == ["copy.tif is the same slide as benign.tiff of session benign."]


def test_pale_tissue_and_a_small_fragment_are_found_but_black_padding_is_not(grade, benign_core, tmp_path):
    pixels, drawn = benign_core[0].copy(), benign_core[1] > 0
    pixels[60:220, 1800:1960] = pixels[700:860, 900:1060]
    pixels = from_density(optical_density(pixels) * 0.35)
    pixels[:250, :1200] = 0
    (slide,) = grade(write_tiff(tmp_path / "a.tiff", pixels, 1.0)).slides
    assert slide.area_mm2.tissue == pytest.approx((drawn.sum() + 160**2) / 1e6, rel=0.07)
    assert len(slide.pieces) == 2


@pytest.mark.parametrize("colour", ["green", "red"])
def test_real_pen_strokes_stay_out_of_the_tissue(grade, data, tmp_path, colour):
    picture, pen = (
        np.asarray(Image.open(data / f"slides/flat/histoqc-pen_{colour}{end}.png").convert("RGB"))
        for end in ("", "_mask")
    )
    # The pictures are thumbnails, so each of their pixels is taken as the tissue network's 8 µm.
    (slide,) = grade(write_tiff(tmp_path / "a.tiff", cv2.resize(picture, None, fx=4, fy=4), 2.0)).slides
    tissue = StoredSlide(slide.zarr).layer("tissue")
    is_tissue = cv2.resize(tissue[tissue.extent], pen.shape[1::-1], interpolation=cv2.INTER_NEAREST) == Tissue.TISSUE
    assert is_tissue[pen[..., 0] > 127].mean() < 0.15
    assert is_tissue[220:380, 460:620].mean() > 0.95


def test_a_pen_stroke_on_bare_glass_is_not_gradable(grade, data):
    assert grade(data / "slides/flat/histoqc-pen_black.png", mpp=2).status == "not_gradable"


def test_ink_over_a_real_core_is_left_out_and_flagged(grade, data):
    session = grade(data / "slides/flat/histoprep-slide_with_ink.jpeg", mpp=1.94)
    counted = StoredSlide(session.slides[0].zarr).layer("counted")
    assert counted[counted.extent][int(830 * 1.94 / counted.mpp), int(3850 * 1.94 / counted.mpp)] == 0
    assert {"pen", "coarse_scan"} <= flags(session)


@pytest.mark.parametrize(
    "dyes",
    [
        pytest.param([(0.70, 0.62, 0.30), (0.14, 0.28, 0.40)], id="DAB"),
        pytest.param([(0.70, 0.62, 0.30), (0.10, 0.09, 0.04)], id="haematoxylin alone"),
        pytest.param([(0.50, 0.70, 0.50), (0.80, 0.45, 0.15)], id="trichrome"),
        pytest.param([(0.6, 0.6, 0.6), (0.4, 0.4, 0.4)], id="grey"),
    ],
)
def test_another_stain_is_not_gradable(grade, benign_core, tmp_path, dyes):
    amounts = (optical_density(benign_core[0]) - 0.045) @ np.linalg.pinv([(0.65, 0.70, 0.29), (0.07, 0.99, 0.11)])
    session = grade(write_tiff(tmp_path / "a.tiff", from_density((amounts @ dyes + 0.045).astype(np.float32)), 1.0))
    assert (session.status, session.grade_group) == ("not_gradable", None)
    assert "H&E" in session.slides[0].error


def test_blur_is_flagged_on_a_real_slide_only_once_it_is_blurred(grade, data, tmp_path):
    sharp = data / "panda/train_images/006f6aa35a78965c92fffd1fbd53a058.tiff"
    assert "blur" not in flags(grade(sharp))
    assert "blur" in flags(
        grade(write_tiff(tmp_path / "a.tiff", cv2.GaussianBlur(tifffile.imread(sharp), (0, 0), 5), 0.486))
    )


def test_the_header_label_and_folder_of_a_slide_stay_out_of_its_results(grade, data, tmp_path):
    path = data / "slides/aperio/CMU-1-Small-Region.svs"
    with tifffile.TiffFile(path) as tiff:
        header = dict(field.split(" = ") for field in tiff.pages[0].description.split("|")[1:])
    assert grade(path).status == "graded"
    written = b"".join(file.read_bytes() for file in (tmp_path / "out").rglob("*") if file.is_file())
    for private in (header["Date"], header["User"], header["ScanScope ID"], str(path.parent)):
        assert private.encode() not in written
