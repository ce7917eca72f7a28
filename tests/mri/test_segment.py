import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.errors import InputError, ModelError
from coregrade.mri.lesions import lesion_agreement
from tests.mri.phantom import features, invoke, phantom


def strip(*spans):
    values = np.zeros((1, 1, 300), int)
    for start, stop, value in spans:
        values[..., start:stop] = value
    return values


def test_dice_follows_the_papers_rules():
    truth = strip((0, 60, 1), (100, 140, 3), (160, 180, 2), (200, 205, 5))
    found = strip((0, 60, 1), (100, 115, 1), (120, 135, 1), (179, 199, 1), (250, 255, 1)) > 0
    index = 2 * 30 / 70
    assert lesion_agreement(truth, found, voxel_ml=0.01) == pytest.approx(
        {
            "index_lesion_dice": index,
            "mean_lesion_dice": (1 + index + 0) / 3,
            "true_lesions": 3,
            "missed_lesions": 1,
            "false_lesions": 1,
        }
    )


@given(st.lists(st.tuples(st.integers(0, 299), st.integers(0, 300), st.integers(1, 5)), max_size=6))
def test_a_mask_agrees_with_itself(spans):
    agreement = lesion_agreement(strip(*spans), strip(*spans) > 0, 0.01)
    assert agreement["mean_lesion_dice"] == (1 if agreement["true_lesions"] else None)
    assert agreement["missed_lesions"] == agreement["false_lesions"] == 0


def test_lesions_are_sought_in_the_glands_box_and_the_masks_can_be_measured(tmp_path):
    from coregrade.mri.cases import Case
    from coregrade.mri.segment import segment_case

    files, out, shapes = phantom(tmp_path), tmp_path / "out", []

    def dark_on_adc(images, spacing_mm):
        shapes.append(np.multiply(images["adc"].shape, spacing_mm))
        return images["adc"] < 1050

    row = segment_case(Case("P", files), out, lambda images, _: images["t2"] > 260, dark_on_adc)
    assert row["gland_dice"] > 0.95 and row["mean_lesion_dice"] > 0.9
    assert 30 < shapes[0].min() <= shapes[0].max() < 42
    found = features(files | {name: out / row[name] for name in ("gland", "lesions")})
    assert found["gland_ml"] == pytest.approx(features(files)["gland_ml"], rel=0.05)
    assert found["lesion_count"] == 1
    with pytest.raises(InputError, match="found no gland"):
        segment_case(Case("P", files), out, lambda images, _: images["t2"] > 1e6, None)


def test_nnunet_accepts_the_layout_and_a_dataset_is_no_model(tmp_path):
    import SimpleITK as sitk
    from nnunetv2.experiment_planning.verify_dataset_integrity import check_cases
    from nnunetv2.imageio.simpleitk_reader_writer import SimpleITKIO

    phantom(tmp_path)
    (manifest := tmp_path / "m.csv").write_text(
        "patient,t2,adc,gland,lesions\nA,t2.mha,adc.mha,gland.mha,lesions.mha\nB,t2.mha,adc.mha,gland.mha,\n"
    )
    invoke("mri", "layout", manifest, "--out", tmp_path / "raw")
    for folder, cases, width in zip(sorted((tmp_path / "raw").iterdir()), (2, 1), (160, 70), strict=True):
        described = json.loads((folder / "dataset.json").read_text())
        assert (described["numTraining"], described["channel_names"]) == (cases, {"0": "t2", "1": "adc"})
        images, label = sorted(map(str, folder.glob("imagesTr/case00001_*"))), folder / "labelsTr/case00001.nii.gz"
        assert check_cases(images, str(label), 2, SimpleITKIO)
        assert sitk.ReadImage(label).GetWidth() == pytest.approx(width, abs=4)
    with pytest.raises(InputError, match="never overwritten"):
        invoke("mri", "layout", manifest, "--out", tmp_path / "raw")
    with pytest.raises(ModelError, match="not a trained nnU-Net"):
        invoke("mri", "segment", manifest, "--gland-model", folder, "--out", tmp_path / "masks")
