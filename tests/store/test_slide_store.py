import errno
import json
import shutil

import ngff_zarr
import numpy as np
import pytest
import zarr
from hypothesis import given
from hypothesis import strategies as st
from ome_zarr_models import open_ome_zarr
from ome_zarr_models.v05 import Image, ImageLabel

import coregrade
from coregrade.errors import StoreError
from coregrade.store.atomic import replacing
from coregrade.store.names import safe_name


def test_an_independent_validator_accepts_the_store(graded):
    root = zarr.open_group(graded.slides[1].zarr, mode="r")
    assert open_ome_zarr(root).labels.attributes.ome.labels == ["tissue", "grade", "counted"]
    assert len(Image.from_zarr(root["probabilities"]).ome_attributes.multiscales) == 1
    for name in ("tissue", "grade", "counted"):
        assert ImageLabel.from_zarr(root[f"labels/{name}"]).ome_attributes.image_label.colors


def test_an_independent_reader_gets_the_reported_areas_from_the_maps(graded, cancer_core):
    slide = graded.slides[1]
    image, counted, grades, probabilities = (
        ngff_zarr.from_ngff_zarr(slide.zarr / part).images[0]
        for part in ("", "labels/counted", "labels/grade", "probabilities")
    )
    mpp = counted.scale["x"]
    assert (np.asarray(counted.data) == 2).sum() * mpp**2 / 1e6 == pytest.approx(slide.area_mm2.g3)
    assert image.data.shape == (3, *counted.data.shape)
    assert counted.data.shape[1] * mpp == pytest.approx(cancer_core[1].shape[1], abs=mpp)
    tissue, channels = np.asarray(grades.data) > 0, np.asarray(probabilities.data)
    assert np.abs(channels.sum(0, dtype=int) - 255 * tissue).max() <= 3
    assert channels[0][np.asarray(grades.data) == 1].min() >= 128


def test_a_later_format_is_refused_by_name(graded, tmp_path):
    store = shutil.copytree(graded.slides[1].zarr, tmp_path / "a.ome.zarr")
    metadata = json.loads((store / "zarr.json").read_text())
    metadata["attributes"]["coregrade"]["format_version"] = 99
    (store / "zarr.json").write_text(json.dumps(metadata))
    with pytest.raises(StoreError, match="format version 99"):
        coregrade.open_maps(store)


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), StoreError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_earlier_result_and_nothing_else(tmp_path, failure, raised):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/old").touch()
    with pytest.raises(raised), replacing(tmp_path / "a") as draft:
        draft.mkdir()
        (draft / "new").touch()
        raise failure
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a", "old"]


@given(st.text(max_size=300) | st.sampled_from(["..", "../x", "/etc", "a/b", "CON", "sessions.csv", ".lock"]))
def test_any_text_becomes_one_visible_file_name_of_its_own(text):
    name = safe_name(text)
    assert name.isprintable() and not set(name) & set("/\\") and not name.startswith(".") and name != "sessions.csv"
    assert 0 < len(name.encode()) < 200
    assert name != safe_name(text + "/")
