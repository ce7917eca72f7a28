import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from coregrade.annotations import exchange
from coregrade.annotations.corrections import Corrections, Proposal, corrected
from coregrade.annotations.reader import read_annotations
from coregrade.clinical.classes import CANCER, Grade
from coregrade.errors import FieldError, InputError
from coregrade.grading.area_filter import find_cancer
from coregrade.grading.findings import list_findings
from coregrade.wsi.geometry import Box
from coregrade.wsi.outlines import outlines_of
from coregrade.wsi.sparse import SparseMap

MPP = 5
PIXEL_MM2 = 25e-6
FRAME = exchange.Frame((0.25, 0.26), (3000, 700))
LARGE, ABSORBED, SMALL = range(3)


def proposal_of(grades, inked=None):
    labels = SparseMap.of(grades, MPP)
    cancer = find_cancer(labels, 50)
    inked = SparseMap.of(np.zeros_like(grades) if inked is None else inked, MPP)
    return Proposal(labels, inked, list_findings(cancer, cancer.counted(15_000)), 15_000, 50)


@pytest.fixture(scope="module")
def proposal():
    """Tissue 200 px high, with 10,000 px of G3 across a chunk's edge that hold 100 of G5, and 400 of G4 apart."""
    grades, inked = np.zeros((2, 400, 1100), np.uint8)
    grades[:200, :1000] = Grade.BENIGN
    grades[50:150, 450:550], grades[60:70, 460:470], grades[50:70, 800:820] = Grade.G3, Grade.G5, Grade.G4
    inked[200:220, :100] = 1
    return proposal_of(grades, inked)


def square(label, left, top, right, bottom):
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return {"label": label, "rings": [(np.array(corners) * MPP).tolist()]}


def apply(proposal, *regions, **corrections):
    keyed = {f"{number:04}": region for number, region in enumerate(regions)}
    return corrected(proposal, Corrections(store=f"{'0' * 65}.ome.zarr", regions=keyed, **corrections))


def pixels(proposal, *regions, **corrections):
    areas = apply(proposal, *regions, **corrections).areas
    return [round(getattr(areas, name) / PIXEL_MM2) for name in ("g3", "g4", "g5", "tissue")]


@pytest.mark.parametrize(
    ("corrections", "expected"),
    [
        ({}, [10_000, 0, 0]),
        ({"foci": {LARGE: "accept"}}, [10_000, 0, 0]),
        ({"foci": {LARGE: "reject"}}, [0, 0, 0]),
        ({"foci": {LARGE: "g4"}}, [0, 10_000, 0]),
        ({"foci": {SMALL: "accept"}}, [10_000, 400, 0]),
        ({"foci": {ABSORBED: "accept"}}, [9900, 0, 100]),
        ({"foci": {ABSORBED: "reject"}}, [10_000, 0, 0]),
        ({"foci": {ABSORBED: "reject", LARGE: "reject"}}, [0, 0, 0]),
        ({"foci": {ABSORBED: "reject", LARGE: "g4"}}, [0, 10_000, 0]),
        ({"cleared": True, "foci": {SMALL: "g3"}}, [400, 0, 0]),
    ],
)
def test_verdicts_on_foci(proposal, corrections, expected):
    assert pixels(proposal, **corrections)[:3] == expected


@pytest.mark.parametrize(
    ("regions", "expected"),
    [
        ([square("g5", 10, 10, 13, 13)], [10_000, 0, 9, 200_000]),
        ([square("g5", 10.1, 10.1, 10.2, 10.2)], [10_000, 0, 1, 200_000]),
        ([square("g4", 200, 190, 210, 300)], [10_000, 100, 0, 200_000]),
        ([square("g4", 0, 190, 10, 300)], [10_000, 300, 0, 200_200]),
        ([square("g4", 600, 300, 610, 310)], [10_000, 100, 0, 200_100]),
        ([square("artefact", 500, -20, 600, 390)], [5000, 0, 0, 180_000]),
        ([square("benign", 400, 0, 547, 200)], [0, 0, 0, 200_000]),
        ([square("g4", 0, 0, 20, 20), square("benign", 0, 0, 10, 20)], [10_000, 200, 0, 200_000]),
    ],
    ids=["tiny", "under a pixel", "over glass", "under ink", "missed tissue", "artefact", "sliver left", "later wins"],
)
def test_drawn_regions(proposal, regions, expected):
    assert pixels(proposal, *regions) == expected


def test_an_outline_that_crosses_itself_is_repaired(proposal):
    bow_tie = {"label": "g4", "rings": [[(0, 0), (500, 500), (500, 0), (0, 500)]]}
    assert pixels(proposal, bow_tie)[1] == pytest.approx(5000, rel=0.03)


@pytest.mark.parametrize("region", [square("g4", 2000, 0, 2100, 50), square("g4", 5, 5, 50, 5)])
def test_a_region_with_no_area_on_the_slide_is_refused_by_its_key(proposal, region):
    with pytest.raises(FieldError, match="encloses no part") as refused:
        apply(proposal, region)
    assert refused.value.place == ("regions", "0000")


@pytest.mark.parametrize("kind", ["qupath", "asap"])
@given(seed=st.integers(0, 10**6))
def test_any_map_comes_back_from_its_export_pixel_for_pixel(tmp_path_factory, kind, seed):
    """Blocks at random make holes, islands in holes and corners that only touch."""
    grades = np.random.default_rng(seed).choice([1, 2, 2, 2, 3, 5], (7, 7)).astype(np.uint8).repeat(3, 0).repeat(2, 1)
    labels, file = SparseMap.of(grades, MPP), tmp_path_factory.mktemp("export") / "file"
    outlines = [(grade.key, outline) for grade in CANCER for outline in outlines_of(labels, grade)]
    file.write_bytes(exchange.written(outlines, FRAME, kind))
    regions = exchange.read_regions(file, FRAME, labels.extent.scaled(MPP))
    back = apply(proposal_of(np.ones_like(grades)), *regions, cleared=True).counted
    assert (back[back.extent] == grades).all()


@pytest.fixture
def ring():
    grades = np.ones((100, 100), np.uint8)
    grades[20:80, 30:90], grades[40:60, 50:70] = Grade.G3, Grade.BENIGN
    return [("g3", one) for one in outlines_of(SparseMap.of(grades, MPP), Grade.G3)]


def assert_is_the_ring(outline, left, top):
    assert outline.area == pytest.approx(3200 * 25 / (0.25 * 0.26), rel=0.001)
    assert outline.bounds[:2] == pytest.approx((left + 150 / 0.25, top + 100 / 0.26), abs=0.02)


@pytest.mark.parametrize(("kind", "origin"), [("qupath", (0, 0)), ("asap", FRAME.origin_px)])
def test_each_format_counts_from_its_own_origin(ring, tmp_path, kind, origin):
    (tmp_path / "file").write_bytes(exchange.written(ring, FRAME, kind))
    found = read_annotations(tmp_path / "file", Box(0, 0, 1, 1))
    assert_is_the_ring(shapely.union_all([one.outline_px for one in found]), *origin)


def test_tiatoolbox_opens_the_annotation_store(ring, tmp_path, monkeypatch, tiatoolbox_extra):
    from tiatoolbox.annotation.storage import SQLiteStore

    # Its own check of these calls a function that some builds of Python lack, and that it doesn't need.
    monkeypatch.setattr(SQLiteStore, "compile_options", staticmethod(lambda: ["ENABLE_JSON1", "ENABLE_RTREE"]))
    (tmp_path / "a.db").write_bytes(exchange.written(ring, FRAME, "tiatoolbox"))
    (annotation,) = SQLiteStore(tmp_path / "a.db").query((3700, 1200, 3710, 1210)).values()
    assert annotation.properties == {"type": "g3"}
    assert_is_the_ring(annotation.geometry, *FRAME.origin_px)


@pytest.mark.parametrize(
    ("name", "extent", "message"), [("Tumor", 500, "unknown class 'Tumor'"), ("Gleason 4", 99, "misses")]
)
def test_an_import_that_does_not_fit_is_refused(ring, tmp_path, name, extent, message):
    (tmp_path / "file").write_bytes(exchange.written([(name, ring[0][1])], FRAME, "qupath"))
    with pytest.raises(InputError, match=message):
        exchange.read_regions(tmp_path / "file", FRAME, Box(0, 0, extent, extent))
