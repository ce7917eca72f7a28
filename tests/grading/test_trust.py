import numpy as np
import pytest

from coregrade.clinical.classes import Grade, Tissue
from coregrade.grading import trust
from coregrade.grading.assessment import SlideMaps, assess
from coregrade.grading.quality import Quality
from coregrade.wsi.sparse import SparseMap

CLASSES = [Grade.BENIGN, Grade.G3, Grade.G4, Grade.G5]


def reviewed(patches, side=200, quality=None, sure=255):
    """The flag codes and confidence of a square of tissue at 5 µm/px, with (class, slices) patches."""
    grades = np.full((side, side), Grade.BENIGN, np.uint8)
    for grade, where in patches:
        grades[where] = grade
    probabilities = np.where(grades[..., None] == CLASSES, sure, (255 - sure) // 3).astype(np.uint8)
    layers = (np.zeros((side, side, 3), np.uint8), np.full_like(grades, Tissue.TISSUE), grades, probabilities)
    maps = SlideMaps(*(SparseMap.of(layer, 5) for layer in layers), CLASSES, 50)
    assessment = assess(maps, 15_000)
    quality = quality or Quality(0, 0, 0.95 if assessment.areas.cancer else 0.05)
    confidence = trust.confidence(maps, assessment, quality)
    return {
        flag.code for flag in (*trust.scan_flags(maps, quality, 1), *trust.grade_flags(maps, assessment, confidence))
    }, confidence


@pytest.mark.parametrize(
    ("patches", "codes"),
    [
        ([], set()),
        ([(Grade.G3, np.s_[:100])], set()),
        ([(Grade.G3, np.s_[:3, :3])], set()),
        ([(Grade.G3, np.s_[:20, :20])], {"subthreshold_focus"}),
        ([(Grade.G3, np.s_[:24, :24])], {"subthreshold_focus", "filter_sensitive"}),
        ([(Grade.G3, np.s_[:100]), (Grade.G4, np.s_[:25, :25])], {"filter_sensitive"}),
        ([(Grade.G3, np.s_[:100]), (Grade.G5, np.s_[:20, :20])], set()),
        ([(Grade.G3, np.s_[:100]), (Grade.G5, np.s_[:20, :20]), (Grade.G5, np.s_[:20, 60:80])], {"absorbed_pattern"}),
    ],
)
def test_findings_near_the_filter_are_flagged(patches, codes):
    assert reviewed(patches)[0] == codes


def test_a_poor_scan_is_flagged():
    assert reviewed([], side=60, quality=Quality(0.6, 0.9, 0.0))[0] == {"blur", "colour", "little_tissue"}


def test_confidence_falls_with_doubt_about_cancer_or_its_pattern():
    assert reviewed([(Grade.G4, np.s_[:100])])[1] == pytest.approx(0.95)
    assert reviewed([(Grade.G4, np.s_[:100])], sure=75) == ({"low_confidence"}, pytest.approx(0.95 * 75 / 195))
    assert reviewed([], quality=Quality(0, 0, 0.7)) == ({"low_confidence"}, pytest.approx(0.3))
