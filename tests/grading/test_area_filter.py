import numpy as np
import pytest
import tifffile
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist

from coregrade.clinical.classes import Grade
from coregrade.grading.area_filter import counted_map, find_cancer
from coregrade.grading.areas import Areas
from coregrade.grading.findings import list_findings
from coregrade.wsi.sparse import CHUNK, SparseMap

G3, G4, CRIBRIFORM, G5 = Grade.G3, Grade.G4, Grade.G4_CRIBRIFORM, Grade.G5


def filtered(labels, mpp, filter_um2=15_000):
    """Counted µm² by class, and the findings."""
    cancer = find_cancer(SparseMap.of(labels, mpp), 50)
    counted = cancer.counted(filter_um2)
    return {grade: round(area * 1e6) for grade, area in cancer.area_mm2(counted).items() if area}, list_findings(
        cancer, counted
    )


def strip(*parts, mpp=5):
    """A band 100 µm high, of (class, length in µm) parts from left to right."""
    row = np.concatenate([np.full(length // mpp, grade, np.uint8) for grade, length in parts])
    return np.pad(np.tile(row, (100 // mpp, 1)), CHUNK - 7, constant_values=Grade.BENIGN)


@pytest.mark.parametrize("corner", [3, CHUNK - 11])
@pytest.mark.parametrize(
    ("mpp", "pixels"), [(1, 15_000), (2, 3750), (3.888, 993), (4, 938), (5, 600), (8, 235), (10, 150)]
)
def test_a_focus_counts_from_exactly_15000_um2_at_any_scale_and_across_chunks(mpp, pixels, corner):
    for drawn, counts in ((pixels, True), (pixels - 1, False)):
        side = int(drawn**0.5) + 1
        labels = np.ones((700, 700), np.uint8)
        labels[corner : corner + side, corner : corner + side][(np.arange(side**2) < drawn).reshape(side, side)] = G3
        areas, (finding,) = filtered(labels, mpp)
        assert areas == ({G3: round(drawn * mpp**2)} if counts else {})
        assert finding.kind == ("counted" if counts else "subthreshold")


@pytest.mark.parametrize("turn", [False, True])
@pytest.mark.parametrize("mpp", [1, 2, 5, 10])
def test_cancer_joins_across_50_um_and_the_gap_adds_no_area(mpp, turn):
    for gap, expected in ((50, {G3: 16_000}), (50 + mpp, {})):
        labels = strip((G3, 80), (Grade.BENIGN, gap), (G3, 80), mpp=mpp)
        assert filtered(labels.T.copy() if turn else labels, mpp)[0] == expected


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        pytest.param(
            [(G4, 400), (G5, 20), (G3, 200)], {G4: 42_000, G3: 20_000}, id="a speck takes the largest passing pattern"
        ),
        pytest.param([(G3, 200), (G5, 150)], {G3: 20_000, G5: 15_000}, id="a piece at the filter keeps its pattern"),
        pytest.param([(G3, 80), (G4, 30), (G5, 70)], {G4: 18_000}, id="with no passing piece the median wins"),
        pytest.param([(G3, 80), (G4, 80)], {G4: 16_000}, id="a tied median goes to the higher"),
        pytest.param(
            [(G3, 300), (G4, 80), (CRIBRIFORM, 80)], {G3: 30_000, G4: 16_000}, id="both kinds of G4 are one piece"
        ),
        pytest.param(
            [(G4, 20), (CRIBRIFORM, 150)], {G4: 2000, CRIBRIFORM: 15_000}, id="cribriform must pass by itself"
        ),
        pytest.param(
            [(G3, 300), (G4, 80), (G3, 40), (G4, 80)], {G3: 34_000, G4: 16_000}, id="pieces join across another pattern"
        ),
        pytest.param(
            [(G4, 300), (Grade.BENIGN, 100), (G5, 100)], {G4: 30_000}, id="a small focus nearby is not absorbed"
        ),
    ],
)
def test_pieces_within_a_focus(parts, expected):
    assert filtered(strip(*parts), 5)[0] == expected


def test_only_absorbed_pieces_of_a_higher_pattern_stay_as_findings():
    _, findings = filtered(strip((G3, 30), (G4, 400), (G5, 20)), 5)
    assert [(found.kind, found.pattern, found.area_um2) for found in findings] == [
        ("counted", 4, 45_000),
        ("absorbed", 5, 2000),
    ]
    left = (CHUNK - 7) * 5
    assert findings[1].box_um == (left + 430, left, left + 450, left + 100)


@given(
    st.lists(
        st.tuples(st.integers(0, 70), st.integers(0, 70), st.sampled_from([G3, G4, CRIBRIFORM, G5])),
        min_size=1,
        max_size=25,
    ),
    st.integers(0, 6000),
)
def test_the_filter_never_invents_cancer_and_ignores_chunk_borders(spots, filter_um2):
    labels = np.ones((80, 80), np.uint8)
    for y, x, grade in spots:
        labels[y : y + 6, x : x + 6] = grade
    areas, findings = filtered(labels, 5, filter_um2)
    assert sum(found.area_um2 for found in findings if found.kind != "absorbed") == (labels > 1).sum() * 25
    assert max((grade.pattern for grade in areas), default=0) <= Grade(labels.max()).pattern
    assert filtered(np.pad(labels, CHUNK - 40), 5, filter_um2)[0] == areas


@given(st.lists(st.tuples(st.integers(0, 60), st.integers(0, 60)), min_size=1, max_size=12, unique=True))
def test_joining_matches_true_distances_to_within_a_pixel_or_so(points):
    labels = np.zeros((61, 61), np.uint8)
    labels[tuple(np.transpose(points))] = G3
    fewest, most = (connected_components(cdist(points, points) * 4 <= reach)[0] for reach in (59, 49))
    assert fewest <= len(filtered(labels, 4)[1]) <= most


def test_the_counted_map_leaves_the_unfiltered_one_alone():
    labels = strip((G4, 400), (G5, 20), (Grade.BENIGN, 100), (G3, 50))
    grades = SparseMap.of(labels, 5)
    cancer = find_cancer(grades, 50)
    assert np.array_equal(
        counted_map(grades, cancer, cancer.counted(15_000))[grades.extent], strip((G4, 420), (Grade.BENIGN, 150))
    )
    assert np.array_equal(grades[grades.extent], labels)


def test_a_published_gland_level_mask_gives_its_published_score(data):
    mask = tifffile.imread(data / "panda/train_label_masks/006f6aa35a78965c92fffd1fbd53a058_mask.tiff")[4::8, 4::8, 0]
    labels, mpp = np.array([0, 1, 1, G3, G4, G5], np.uint8)[mask], 0.4862 * 8
    cancer = find_cancer(SparseMap.of(labels, mpp), 50)
    areas = Areas.of(0, cancer.area_mm2(cancer.counted(15_000)), list(Grade))
    assert str(areas.score) == "4+3"
    assert areas.cancer >= 0.95 * (mask >= 3).sum() * mpp**2 / 1e6
