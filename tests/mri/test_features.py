import csv

import numpy as np
import pytest
from scipy import ndimage, stats

from coregrade.errors import InputError
from tests.mri.phantom import SHAPE, ball, features, invoke, phantom, save


def public(data, case="0000"):
    names = {"t2": "t2w.*", "adc": "adc.*", "high_b": "hbv.*", "gland": "gland*", "lesions": "lesion_expert*"}
    return {key: file for key, name in names.items() for file in (data / f"mri/ProstateX-{case}").glob(name)}


def test_case_0000_agrees_with_a_direct_calculation(data):
    import SimpleITK as sitk

    found, files = features(public(data)), public(data)
    assert (round(found["gland_ml"], 1), found["lesion_count"], round(found["adc_p10"])) == (44.3, 1, 959)
    assert found["lesion_total_ml"] == found["lesion_largest_ml"] == pytest.approx(0.31, abs=0.005)
    mask, t2, adc = (sitk.ReadImage(files[name]) for name in ("lesions", "t2", "adc"))
    points = map(t2.TransformIndexToPhysicalPoint, np.argwhere(sitk.GetArrayFromImage(mask))[:, ::-1].tolist())
    at = np.array(list(map(adc.TransformPhysicalPointToContinuousIndex, points)))[:, ::-1]
    values = ndimage.map_coordinates(sitk.GetArrayFromImage(adc).astype(float), at.T, order=1)
    direct = {"mean": values.mean(), "min": values.min(), "max": values.max(), "sd": values.std()}
    direct |= {"skewness": stats.skew(values), "kurtosis": stats.kurtosis(values, fisher=False)}
    direct |= {f"p{rank}": np.percentile(values, rank) for rank in (10, 25, 50, 75, 90)}
    assert {name: found[f"adc_{name}"] for name in direct} == pytest.approx(direct, rel=1e-5)


def test_dicom_and_mha_give_the_same_values_and_a_missing_slice_is_refused(data):
    series, files = data / "mri/dicom/ProstateX-0000", public(data)
    assert features(files | {"t2": series / "t2w", "adc": series / "adc"}) == pytest.approx(features(files))
    with pytest.raises(InputError, match="hbv_missing_slice has a missing slice"):
        features(files | {"high_b": series / "hbv_missing_slice"})


@pytest.mark.parametrize("name", ["gland", "lesions", "adc"])
def test_a_file_from_another_case_is_refused(data, name):
    with pytest.raises(InputError, match=f"ProstateX-0001/{public(data, '0001')[name].name}"):
        features(public(data) | {name: public(data, "0001")[name]})


def test_case_0001_falls_back_to_the_gland_and_nrrd_is_resampled(data):
    import SimpleITK as sitk

    found = features(public(data, "0001"))
    assert (found["region"], found["lesion_count"], found["lesion_total_ml"]) == ("gland", 0, 0)
    gland = sitk.ReadImage(public(data, "0227")["gland"])
    acquired_ml = np.count_nonzero(sitk.GetArrayFromImage(gland)) * np.prod(gland.GetSpacing()) / 1000
    assert features(public(data, "0227"))["gland_ml"] == pytest.approx(acquired_ml, rel=0.01)


def test_small_lesions_are_dropped(tmp_path):
    files = phantom(tmp_path)
    found = features(files | {"lesions": save(tmp_path / "a.nii.gz", ball(5, -8) | ball(4, 8) | ball(2, 0, 10))})
    assert found["lesion_count"] == 2
    assert found["lesion_largest_ml"] == pytest.approx(0.52, abs=0.06)
    assert found["lesion_total_ml"] == pytest.approx(0.79, abs=0.08)
    assert features(files | {"lesions": save(tmp_path / "b.nrrd", ball(2))})["region"] == "gland"


@pytest.mark.parametrize("with_references", [False, True])
def test_the_scanners_gain_changes_nothing(tmp_path, with_references):
    cases = [phantom(tmp_path / folder / "P", gain=gain) for folder, gain in (("a", 1), ("b", 7))]
    one, other = (features(files, only=files) if with_references else features(files) for files in cases)
    assert one == pytest.approx(other)
    assert one["normalised_t2"] == ("three reference tissues" if with_references else "surrounding tissue")
    assert one["normalised_dce"] == ("muscle" if with_references else "surrounding tissue")
    assert one["t2_p50"] == pytest.approx(375 if with_references else 1.5, rel=0.06)
    assert one["high_b_p50"] == pytest.approx(4.3 if with_references else 2.25, rel=0.08)


def test_a_flipped_or_cropped_mask_is_the_same_mask(tmp_path):
    import SimpleITK as sitk

    files = phantom(tmp_path)
    mask = sitk.DICOMOrient(sitk.ReadImage(files["lesions"])[30:70, 25:70, 2:12], "RAI")
    sitk.WriteImage(mask, tmp_path / "cut.nii.gz")
    assert features(files | {"lesions": tmp_path / "cut.nii.gz"}) == pytest.approx(features(files))


@pytest.mark.parametrize(
    ("name", "values", "origin", "message"),
    [
        ("gland", np.zeros(SHAPE, bool), (0, 0, 0), "it is empty"),
        ("gland", ball(15), (4, 0, 0), "another case"),
        ("lesions", ball(4, 30), (0, 0, 0), "outside the gland"),
        ("lesions", ball(4) * 0.7, (0, 0, 0), "not a mask"),
        ("adc", ball(15) + 1.0, (0, 0, 20), "covers only"),
        ("adc", np.zeros(SHAPE), (0, 0, 0), "one value"),
        ("dce", np.ones((*SHAPE, 3)), (0, 0, 0), "not one volume"),
    ],
)
def test_bad_input_is_refused_by_name(tmp_path, name, values, origin, message):
    with pytest.raises(InputError, match=f"bad.mha.*{message}"):
        features(phantom(tmp_path) | {name: save(tmp_path / "bad.mha", values, origin)})


def test_a_damaged_or_huge_volume_is_refused(tmp_path):
    files = phantom(tmp_path)
    whole = files["t2"].read_bytes()
    files["t2"].write_bytes(whole[:5000])
    with pytest.raises(InputError, match=r"t2\.mha can't be read"):
        features(files)
    files["t2"].write_bytes(whole.replace(b"DimSize = 100 100 14", b"DimSize = 9000 9000 900"))
    with pytest.raises(InputError, match="the limit is"):
        features(files)


@pytest.mark.parametrize("suffix", ["nii", "nii.gz", "nrrd"])
def test_a_file_cut_short_is_refused(tmp_path, suffix):
    file = save(tmp_path / f"short.{suffix}", np.random.default_rng(0).random(SHAPE) + 1)
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    with pytest.raises(InputError, match=f"short.{suffix}"):
        features(phantom(tmp_path) | {"t2": file})


def test_a_manifest_goes_on_past_a_bad_case_and_joins_tables(tmp_path):
    phantom(tmp_path / "a")
    (manifest := tmp_path / "m.csv").write_text(
        "Patient;T2W;Gland;Age;Gland Dice\n../A;a\\t2.mha;a/gland.mha;61;0.9\nB;b/t2.mha;a/gland.mha;70\n"
    )
    (tmp_path / "labels.csv").write_text("patient_id,rapid\n../a,yes\n")
    done = invoke("mri", "features", manifest, "--join", tmp_path / "labels.csv", "--out", tmp_path / "out")
    good, bad = csv.DictReader((tmp_path / "out/features.csv").read_text().splitlines())
    assert (done.exit_code, good["age"], good["rapid"], good["error"]) == (1, "61", "yes", "")
    assert bad["gland_ml"] == "" and "t2.mha doesn't exist" in bad["error"]
    assert len(list((tmp_path / "out/overlays").glob("*.png"))) == 1
    manifest.write_text("patient,t2,gland,muscle\nA,a/t2.mha,a/gland.mha,a/muscle.mha\nB,a/t2.mha,a/gland.mha,\n")
    with pytest.raises(InputError, match="can't be compared"):
        invoke("mri", "features", manifest)
