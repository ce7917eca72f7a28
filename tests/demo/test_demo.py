import cv2
import pytest

import coregrade
from coregrade.clinical.classes import Grade
from coregrade.demo.session import CORE_LENGTH_UM, SITES, draw_session
from coregrade.wsi.geometry import Box


def test_the_shipped_model_finds_the_drawn_foci_and_no_others(grade, tmp_path):
    """This checks the wiring. Drawn tissue says nothing of accuracy."""
    session = grade(draw_session(tmp_path / "slides"))
    assert [specimen.gleason for specimen in session.specimens] == [None, "3+3", "3+4"]
    for slide, foci in zip(session.slides, SITES.values(), strict=True):
        counted = coregrade.open_maps(slide.zarr).layer("counted")
        for focus in foci:
            stretch = counted[Box(focus.start_um + 150, 0, focus.end_um + 150, 1500).scaled(1 / counted.mpp)]
            assert (stretch == focus.grade).sum() > 0.3 * cv2.countNonZero(stretch)
        assert counted.area_mm2(Grade.G5) == 0
        assert slide.pieces[0].length_mm == pytest.approx(CORE_LENGTH_UM / 1000, rel=0.03)
        drawn_mm = sum(focus.end_um - focus.start_um for focus in foci) / 1000
        assert slide.pieces[0].cancer_length_mm == pytest.approx(drawn_mm, abs=0.3 * len(foci))
