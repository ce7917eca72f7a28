import numpy as np
import pytest

from coregrade.clinical.classes import Grade
from coregrade.models.bundle import Calibration
from coregrade.models.calibration import calibrated, likeliest_pattern, shifted
from coregrade.models.extent import outlined
from coregrade.wsi.sparse import SparseMap

CLASSES = list(Grade)[1:]


@pytest.mark.parametrize(
    ("probabilities", "grade"), [((0.6, 0.2, 0.1, 0, 0.1), Grade.G3), ((0, 0.4, 0.25, 0.35, 0), Grade.G4_CRIBRIFORM)]
)
def test_both_kinds_of_g4_vote_as_one_pattern(probabilities, grade):
    assert likeliest_pattern(np.reshape(probabilities, (5, 1)), CLASSES) == grade


def test_offsets_multiply_the_odds():
    moved = shifted(np.array([0.5, 0.25, 0.25, 0, 0]), CLASSES, {"cancer": np.log(3), "g4": np.log(2)})
    assert moved == pytest.approx([0.25, 0.25, 0.5, 0, 0], abs=1e-5)


def test_a_stray_high_grade_speck_takes_its_neighbours_pattern():
    raw, tissue = np.zeros((5, 200, 200), np.float32), np.ones((200, 200), bool)
    raw[1] = 1
    raw[:, 95:105, 95:105] = np.reshape([0, 0, 0, 0, 1], (5, 1, 1))
    assert (likeliest_pattern(calibrated(raw, CLASSES, Calibration(), 4)[:, tissue], CLASSES) == Grade.G3).all()


@pytest.mark.parametrize(("confident_um", "expected_um"), [(0, 0), (90, 90), (250, 400)])
def test_doubtful_tissue_is_cancer_only_around_a_large_confident_focus(confident_um, expected_um):
    probabilities = np.tile(np.array([240, 15], np.uint8), (900, 900, 1))
    for side_um, cancer in ((400, 100), (confident_um, 220)):
        square = slice(512 - side_um // 10, 512 + side_um // 10)
        probabilities[square, square] = 255 - cancer, cancer
    patterns = SparseMap.of(np.full((900, 900), Grade.G3, np.uint8), 5)
    grades = outlined(patterns, SparseMap.of(probabilities, 5), Calibration())
    assert grades.area_mm2(Grade.G3) == pytest.approx(expected_um**2 / 1e6)
