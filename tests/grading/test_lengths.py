import cv2
import numpy as np
import pytest

from coregrade.clinical.classes import Grade
from coregrade.grading.lengths import measure_pieces
from coregrade.wsi.sparse import SparseMap


def measured(labels):
    return measure_pieces(SparseMap.of(labels, 10), 50)


@pytest.mark.parametrize("degrees", [0, 30, 45, 90])
@pytest.mark.parametrize("length_mm", [3, 4.5, 12])
def test_a_straight_core_at_any_angle(length_mm, degrees):
    labels = np.zeros((1400, 1400), np.uint8)
    core = labels[660:740, 100 : 100 + int(length_mm * 100)]
    core[:], core[:, 20:70], core[:40, 170:270] = Grade.BENIGN, Grade.G3, Grade.G4
    (piece,) = measured(
        cv2.warpAffine(labels, cv2.getRotationMatrix2D((700, 700), degrees, 1), (1400, 1400), flags=cv2.INTER_NEAREST)
    )
    assert (piece.length_mm, piece.cancer_length_mm, piece.cancer_span_mm) == pytest.approx(
        (length_mm, 1.5, 2.5), abs=0.1
    )
    assert (piece.percent_involved, piece.percent_spanned) == pytest.approx(
        (150 / length_mm, 250 / length_mm), rel=0.05
    )


@pytest.mark.parametrize("degrees", [120, 270])
def test_a_curved_core_is_measured_along_its_curve(degrees):
    y, x = np.mgrid[-400:400, -400:400]
    angle, ring = np.degrees(np.arctan2(y, x)) % 360, np.abs(np.hypot(x, y) - 300) < 35
    (piece,) = measured(
        (ring * (angle < degrees) * np.where(angle < degrees / 2, Grade.G3, Grade.BENIGN)).astype(np.uint8)
    )
    assert piece.length_mm == pytest.approx(3 * np.radians(degrees), rel=0.04)
    assert piece.percent_involved == pytest.approx(50, abs=3)


def test_gaps_inside_a_focus_are_cancer_and_crumbs_get_no_length():
    labels = np.zeros((200, 700), np.uint8)
    labels[10:60, 10:610] = labels[100:150, 10:210] = labels[180:183, 5:8] = Grade.BENIGN
    labels[20:50, 100:200:4] = Grade.G3
    long, short = measured(labels)
    assert long.cancer_length_mm == long.cancer_span_mm == pytest.approx(0.97, abs=0.03)
    assert (short.length_mm, short.cancer_length_mm) == (pytest.approx(2, abs=0.02), 0)
