import shutil

import pytest

import coregrade
from coregrade.errors import StoreError
from coregrade.models.bundle import SHIPPED, load_bundle, seal_bundle
from coregrade.store.folder import session_folder


def written_at(session):
    return [(slide.zarr / "zarr.json").stat().st_mtime_ns for slide in session.slides]


def test_a_rerun_grades_only_what_changed(grade, slides, tmp_path):
    folder = shutil.copytree(slides, tmp_path / "S1")
    first = grade(folder)
    before = written_at(first)
    assert grade(folder, mpp=0.5) == first
    assert written_at(first) == before
    with (folder / "cancer.tiff").open("ab") as file:
        file.write(b"\0")
    assert [now == then for now, then in zip(written_at(grade(folder)), before, strict=True)] == [True, False]


def test_another_scale_or_model_is_graded_again(grade, slides, tmp_path):
    (tmp_path / "m.csv").write_text(f"patient,session,slide,mpp\nP,benign,{slides / 'benign.tiff'},0.5\n")
    halved, whole = grade(tmp_path / "m.csv"), grade(slides / "benign.tiff")
    assert halved.area_mm2.tissue == pytest.approx(whole.area_mm2.tissue / 4, rel=0.1)
    other = seal_bundle(
        shutil.copytree(SHIPPED, tmp_path / "model"), load_bundle().card.model_copy(update={"join_um": 20.0})
    )
    (session,) = coregrade.grade(slides / "benign.tiff", out=tmp_path / "out", model=other.folder)
    assert session.slides[0].provenance.model_sha256 == other.card.sha256 != load_bundle().card.sha256


@pytest.mark.parametrize("damaged", ["zarr.json", "labels/grade/0/c/0/0", "0/c/0/0/0"])
@pytest.mark.parametrize(
    "harm", [lambda file: file.write_text("{"), lambda file: file.unlink()], ids=["garbled", "lost"]
)
def test_a_damaged_store_is_made_again_and_is_never_regraded_as_benign(grade, slides, tmp_path, damaged, harm):
    first = grade(slides / "cancer.tiff")
    harm(first.slides[0].zarr / damaged)
    (regraded,) = coregrade.regrade(tmp_path / "out", filter_um2=10_000)
    assert (regraded.status, regraded.grade_group) == ("incomplete", None)
    assert grade(slides / "cancer.tiff") == first


def test_regrade_needs_no_slides_and_can_be_undone(grade, slides, tmp_path):
    folder = shutil.copytree(slides, tmp_path / "S1")
    first = grade(folder)
    shutil.rmtree(folder)
    moved = (tmp_path / "out").rename(tmp_path / "moved")
    (strict,) = coregrade.regrade(moved, filter_um2=1_000_000)
    assert (first.grade_group > 0, strict.grade_group, strict.subthreshold_foci > first.subthreshold_foci) == (
        True,
        0,
        True,
    )
    (again,) = coregrade.regrade(moved / "S1", filter_um2=15_000, out=tmp_path / "out")
    assert again == first
    assert coregrade.read_results(moved) == [strict]


def test_two_runs_cannot_write_one_session(grade, slides, tmp_path):
    with session_folder(tmp_path / "out/S1"), pytest.raises(StoreError, match="Another run"):
        grade(slides)
