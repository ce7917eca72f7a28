"""The fast path gives what plain PyTorch does, wherever the blocks fall and however fine the scan is."""

import cv2
import pytest
import tifffile

from coregrade.demo.tiff import write_tiff
from coregrade.models.bundle import load_bundle
from coregrade.models.device import Device
from coregrade.models.runtime import load_runtime
from coregrade.pipeline.isolation import SlideJob
from coregrade.pipeline.slide_job import grade_slide
from coregrade.store.slide_store import StoredSlide
from coregrade.wsi import blocks
from coregrade.wsi.scale import Scale

pytestmark = pytest.mark.parametrize("name", ["006f6aa3", "768098d5", "7f8e10f3"])


@pytest.fixture(scope="module")
def fast():
    return load_runtime(load_bundle(), Device.CPU)


@pytest.fixture
def path(data, name):
    return next((data / "panda/train_images").glob(f"{name}*"))


def run(path, runtime, store):
    return grade_slide(SlideJob(path, "", Scale(), store, 15_000), runtime, lambda done: None)


def test_the_fast_path_agrees_with_float32_on_99_percent_of_tissue(path, fast, tmp_path, torch_extra):
    runtimes = fast, load_runtime(load_bundle(), Device.REFERENCE)
    maps = [
        StoredSlide(run(path, runtime, tmp_path / str(n)).zarr).layer("grade") for n, runtime in enumerate(runtimes)
    ]
    quick, plain = (labels[labels.extent] for labels in maps)
    assert (quick == plain)[(quick > 0) | (plain > 0)].mean() >= 0.99


def test_moving_the_block_grid_moves_the_cancer_area_by_under_3_percent(path, fast, tmp_path, monkeypatch):
    before = run(path, fast, tmp_path / "a")
    monkeypatch.setattr(blocks, "_BAND", 40)
    monkeypatch.setattr(blocks, "_SHEET_LENGTH", 104)
    assert run(path, fast, tmp_path / "b").area_mm2.cancer == pytest.approx(before.area_mm2.cancer, rel=0.03)


def test_a_shifted_scan_of_twice_the_resolution_moves_it_by_under_3_percent(path, fast, tmp_path):
    before = run(path, fast, tmp_path / "a")
    finer = cv2.resize(tifffile.imread(path), None, fx=2, fy=2, interpolation=cv2.INTER_LINEAR)
    finer = cv2.copyMakeBorder(finer, 137, 0, 211, 0, cv2.BORDER_CONSTANT, value=(255, 255, 255))
    after = run(write_tiff(tmp_path / "finer.tiff", finer, before.provenance.slide_mpp[0] / 2), fast, tmp_path / "b")
    assert after.area_mm2.cancer == pytest.approx(before.area_mm2.cancer, rel=0.03)
