"""Evaluation of drawn maps, whose right answers can be counted."""

import csv
import json

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

import coregrade
from coregrade.cli.app import app
from coregrade.clinical.classes import Grade
from coregrade.errors import InputError
from coregrade.evaluation.cases import match_cases
from coregrade.evaluation.run import evaluate
from coregrade.grading.assessment import SlideMaps, assess
from coregrade.grading.quality import Quality
from coregrade.models.bundle import Calibration, load_bundle
from coregrade.pipeline.session import pool_session
from coregrade.settings import Unit
from coregrade.store.folder import write_session
from coregrade.store.results import SlideResult
from coregrade.store.slide_store import writing_slide
from coregrade.wsi.files import fingerprint
from coregrade.wsi.sparse import SparseMap

CLASSES = [Grade.BENIGN, Grade.G3, Grade.G4, Grade.G5]
# Name: the pathologist's score, the drawn class, its width in pixels of 4 µm (it is 128 high), and its probability.
CASES = {
    "b1": ("benign", Grade.G3, 0, 0),
    "b2": ("benign", Grade.G3, 0, 0),
    "b3": ("benign", Grade.G3, 12, 0.6),
    "b4": ("benign", Grade.G3, 12, 0.6),
    "b5": ("benign", Grade.G3, 12, 0.6),
    "c1": ("3+3", Grade.G3, 64, 0.95),
    "c2": ("3+3", Grade.G3, 64, 0.95),
    "c3": ("4+4", Grade.G4, 32, 0.95),
    "c4": ("4+4", Grade.G3, 64, 0.95),
}


@pytest.fixture(scope="module")
def cohort(tmp_path_factory, graded):
    root = tmp_path_factory.mktemp("cohort")
    for number, (name, (_, grade, width, sure)) in enumerate(CASES.items()):
        Image.new("RGB", (512, 512), (200, number, 200)).save(root / f"{name}.png")
        grades, probabilities = (
            np.ones((128, 128), np.uint8),
            np.tile(np.array([255, 0, 0, 0], np.uint8), (128, 128, 1)),
        )
        grades[:, :width], probabilities[:, :width, [0, CLASSES.index(grade)]] = (grade, (255 * (1 - sure), 255 * sure))
        maps = SlideMaps(
            *(
                SparseMap.of(layer, 4)
                for layer in (probabilities[..., :3], np.ones_like(grades), grades, probabilities)
            ),
            CLASSES,
            50,
        )
        assessment, store = assess(maps, 15_000), root / f"out/{name}/{name}.ome.zarr"
        made = graded.slides[0].provenance.model_copy(
            update={
                "slide_fingerprint": fingerprint(root / f"{name}.png"),
                "in_training_data": name == "c1",
                "model_calibration": Calibration(),
            }
        )
        measured = {
            "area_mm2": assessment.areas,
            "counted_foci": int(width > 0),
            "quality": Quality(0, 0, sure),
            "provenance": made,
        }
        slide = SlideResult(name=f"{name}.png", status="graded", zarr=store, **measured)
        with writing_slide(store, maps) as finish:
            finish(slide, assessment, [])
        write_session(store.parent, pool_session(name, [slide]))
    write_session(root / "out/f", pool_session("f", [SlideResult(name="f.png", status="failed")]))
    rows = "".join(f"{name};{score};{'<b>' if name[1] in '13' else 'B'}\n" for name, (score, *_) in CASES.items())
    (root / "truth.csv").write_text(f"Session;Gleason score;Hospital\n{rows}f;benign;B\nabsent;3+4;B\n")
    (root / "labels.csv").write_text("file,mpp,label\nb1.png,1,benign\nb3.png,1,benign\nc1.png,1,G3\n")
    return root


def test_figures_match_the_counts_and_ungraded_cases_are_never_benign(cohort, tmp_path):
    done = evaluate([cohort / "out"], cohort / "truth.csv", tmp_path, labels=[cohort / "labels.csv"])
    value = {(figure.subset, figure.measure): figure.estimate.value for figure in done.figures}
    assert [value["All", name] for name in ("sensitivity", "specificity", "exact_group", "auc")] == pytest.approx(
        [1, 2 / 5, 5 / 9, 1]
    )
    assert value["All", "false_foci"] == pytest.approx(100 * 3 / (5 * 0.512**2))
    assert (value["<b>", "specificity"], value["Group 4", "sensitivity"], value["Group 5", "sensitivity"]) == (
        0.5,
        0.5,
        None,
    )
    assert value["All", "dice_g3"] == pytest.approx(2 * 64 / (128 + 64 + 12))
    assert value["All", "window_auc"] == pytest.approx((2 + 2 * 6 / 8 / 2) / 4)
    assert done.cohort.left_out == [("f", "Incomplete: no grade"), ("absent", "No result")]

    page = (tmp_path / "evaluation.html").read_text()
    assert "training data" in page and "&lt;b&gt;" in page
    assert list(csv.reader((tmp_path / "confusion.csv").read_text().splitlines()))[5] == [
        "4",
        "0",
        "1",
        "0",
        "0",
        "1",
        "0",
    ]


def test_the_filter_is_chosen_on_some_patients_and_scored_on_the_others(cohort, tmp_path):
    done = CliRunner().invoke(
        app, ["evaluate", f"{cohort}/out", "--truth", f"{cohort}/truth.csv", "--out", str(tmp_path), "--json"]
    )
    printed = json.loads(done.stdout)
    assert (printed["chosen_filter_um2"], printed["in_training_data"]) == (30_000, 1)
    chosen, as_graded = (
        row for row in printed["figures"] if (row["table"], row["measure"]) == ("filter", "specificity")
    )
    assert (chosen["cases"], chosen["value"]) == (4, 1)
    assert as_graded["value"] < 1


def test_slides_are_matched_with_or_without_their_extension(cohort, tmp_path):
    (tmp_path / "t.csv").write_text("slide,ISUP grade\nB1,0.0\nscans\\c3.png,4\nc1,NA\n")
    matched = match_cases([cohort / "out"], tmp_path / "t.csv", Unit.SLIDE)
    assert [(case.truth, case.called) for case in matched.cases] == [(0, 0), (4, 4)]
    assert len(matched.left_out) == 8


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("session,grade_group,gleason\nc1,1,3+4\n", "Gleason 3\\+4 is grade group 2, but the row says 1"),
        ("session,grade_group\nc1,1\nc1,2\n", "listed again with another grade"),
        ("session,grade_group\nc1,6\n", "from 0 to 5"),
        ("session,note\nc1,1\n", "grade_group or gleason"),
        ("session,grade_group\nx,1\n", "No row"),
    ],
)
def test_a_contradictory_truth_table_is_refused(cohort, tmp_path, table, cause):
    (tmp_path / "t.csv").write_text(table)
    with pytest.raises(InputError, match=cause):
        match_cases([cohort / "out"], tmp_path / "t.csv", Unit.SESSION)


def test_results_of_different_filters_are_not_mixed(cohort, tmp_path):
    coregrade.regrade(cohort / "out/b1", filter_um2=100, out=tmp_path)
    with pytest.raises(InputError, match="different area filters"):
        match_cases([tmp_path, cohort / "out/c1"], cohort / "truth.csv", Unit.SESSION)


def test_calibration_puts_the_threshold_between_false_and_true_foci_and_refuses_training_slides(cohort, tmp_path):
    def calibrate(*names):
        results = [str(cohort / "out" / name) for name in names]
        return CliRunner().invoke(
            app, ["calibrate", *results, "--truth", f"{cohort}/truth.csv", "--out", f"{tmp_path}/m"]
        )

    assert "c1 was in the model's training data" in str(calibrate("b3", "c1").exception)
    assert calibrate("b1", "b3", "c2", "c3").exit_code == 0
    offsets = load_bundle(tmp_path / "m").card.calibration.offsets
    assert 0.6 < 1 / (1 + np.exp(offsets["cancer"])) < 0.95
    assert offsets["g4"] == offsets["g5"] == 0
