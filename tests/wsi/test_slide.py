import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms

from coregrade.demo.tiff import write_tiff
from coregrade.errors import InputError, MissingExtraError, NotGradableError, SlideError
from coregrade.wsi import picture_pyramid
from coregrade.wsi.geometry import Box
from coregrade.wsi.scale import Scale, resolve_mpp
from coregrade.wsi.slide import Slide
from tests.mrxs import write_mrxs

PIXELS = np.random.default_rng(0).integers(0, 255, (300, 400, 3), np.uint8)


@pytest.mark.parametrize(
    ("stated", "scale", "expected"),
    [
        ((0.25, 0.26), Scale(), (0.25, 0.26)),
        ((0.25, 0.25), Scale(fallback_mpp=1), (0.25, 0.25)),
        ((0.25, 0.25), Scale(mpp=1), (1, 1)),
        ((352.8, 352.8), Scale(fallback_mpp=1), (1, 1)),
        (None, Scale(0.5, 1), (0.5, 0.5)),
        ((2.20000004, 0.1), Scale(), (2.20000004, 0.1)),
    ],
)
def test_a_table_wins_over_the_file_and_the_file_over_the_option(stated, scale, expected):
    assert resolve_mpp("a.svs", stated, scale) == expected


@pytest.mark.parametrize("stated", [None, (0.09, 0.09), (0.5, 2.3), (float("nan"), 1), (0, 0)])
def test_a_missing_or_implausible_resolution_is_never_guessed(stated):
    with pytest.raises(SlideError, match=r"a\.svs .*--mpp"):
        resolve_mpp("a.svs", stated, Scale())


@pytest.mark.parametrize("mpp", [0, -1, 40, float("nan")])
def test_an_implausible_option_is_refused(mpp):
    with pytest.raises(InputError, match="outside"):
        Scale(fallback_mpp=mpp)


def test_an_uneven_downsample_is_used_and_does_not_drift(tmp_path, monkeypatch):
    pixels = np.full((1003, 20_003, 3), 255, np.uint8)
    pixels[800:900, 19_800:19_900] = 0
    with Slide(write_tiff(tmp_path / "a.tiff", pixels, 0.25)) as slide:
        levels, read = [], slide.pyramid.read
        monkeypatch.setattr(slide.pyramid, "read", lambda level, box: levels.append(level) or read(level, box))
        dark = slide.read(Box(4900, 150, 5000, 250), 1.0).pixels[..., 0] < 128
    assert levels == [1]
    assert np.argwhere(dark).mean(0) == pytest.approx((62, 62), abs=1.5)


def test_unevenly_scaled_pixels_are_made_square(tmp_path):
    tifffile.imwrite(
        tmp_path / "a.tiff", PIXELS, tile=(64, 64), resolution=(20_000, 10_000), resolutionunit="centimeter"
    )
    with Slide(tmp_path / "a.tiff") as slide:
        assert slide.extent(1).size == (200, 300)
        assert np.abs(slide.read(slide.extent(1), 1).pixels - PIXELS.reshape(300, 200, 2, 3).mean(2)).max() <= 1


def test_mrxs_is_read_from_its_bounds_and_unscanned_areas_take_the_background(tmp_path):
    pixels = np.full((768, 768, 3), 255, np.uint8)
    pixels[:256, :256] = pixels[512:, 512:] = (200, 100, 150)
    with Slide(write_mrxs(tmp_path / "a.mrxs", pixels, 0.5)) as slide:
        assert (slide.pyramid.format, slide.pyramid.bounds) == ("mirax", Box(2048, 4096, 2816, 4864))
        read = slide.read(slide.extent(0.5), 0.5).pixels
    assert read[100, 100] == pytest.approx((200, 100, 150), abs=3)
    assert read[100, 600].tolist() == [0xF4, 0xF2, 0xF0]


def test_a_transparent_picture_is_white_and_not_black(tmp_path):
    Image.new("RGBA", (40, 30), (0, 0, 0, 0)).save(tmp_path / "a.PNG")
    with Slide(tmp_path / "a.PNG", Scale(1)) as slide:
        assert slide.read(Box(-5, -5, 50, 50), 1).pixels.min() == 255


def test_an_icc_profile_is_never_applied(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_and_blue_swapped = profile.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    tifffile.imwrite(tmp_path / "a.tiff", PIXELS, tile=(64, 64), iccprofile=red_and_blue_swapped)
    with Slide(tmp_path / "a.tiff", Scale(1)) as slide:
        assert np.array_equal(slide.read(slide.extent(1), 1).pixels, PIXELS)


def test_a_picture_past_the_limit_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(picture_pyramid, "MAX_PICTURE_PIXELS", 1000)
    Image.fromarray(PIXELS).save(tmp_path / "a.png")
    with pytest.raises(SlideError, match="over the limit"):
        Slide(tmp_path / "a.png", Scale(1))


@pytest.mark.parametrize("version", ["0.4", "0.5"])
def test_ome_zarr_from_another_writer_is_read_in_its_own_unit(tmp_path, version):
    import ngff_zarr

    units = {"y": "nanometer", "x": "nanometer"}
    image = ngff_zarr.to_ngff_image(
        PIXELS.transpose(2, 0, 1)[None], dims=list("tcyx"), scale={"y": 500, "x": 500}, axes_units=units
    )
    ngff_zarr.to_ngff_zarr(tmp_path / "a.ome.zarr", ngff_zarr.to_multiscales(image, scale_factors=[]), version=version)
    with Slide(tmp_path / "a.ome.zarr") as slide:
        assert np.array_equal(slide.read(slide.extent(0.5), 0.5).pixels, PIXELS)


def write_ome_tiff(path, pixels, axes="YXS"):
    size = {"PhysicalSizeX": 0.0005, "PhysicalSizeXUnit": "mm", "PhysicalSizeY": 500, "PhysicalSizeYUnit": "nm"}
    with tifffile.TiffWriter(path, ome=True) as tiff:
        tiff.write(pixels, tile=(64, 64), subifds=1, metadata={"axes": axes, **size})
        tiff.write(pixels[::2, ::2], tile=(64, 64), subfiletype=1)
    return path


def test_ome_tiff_is_read_with_its_pyramid_and_units(tmp_path, tiatoolbox_extra):
    with Slide(write_ome_tiff(tmp_path / "a.ome.tif", PIXELS)) as slide:
        assert np.array_equal(slide.read(slide.extent(0.5), 0.5).pixels, PIXELS)
        assert np.array_equal(slide.read(slide.extent(1), 1).pixels, PIXELS[::2, ::2])


def test_a_single_channel_ome_tiff_is_not_gradable(tmp_path, tiatoolbox_extra):
    with pytest.raises(NotGradableError, match="not an 8-bit RGB"):
        Slide(write_ome_tiff(tmp_path / "a.ome.tif", PIXELS[..., 0].astype(np.uint16), "YX"))


def test_ome_tiff_without_the_extra_names_it(tmp_path, monkeypatch):
    monkeypatch.setattr("coregrade.errors.find_spec", lambda module: None)
    with pytest.raises(MissingExtraError, match=r"coregrade\[tiatoolbox\]"):
        Slide(write_ome_tiff(tmp_path / "a.tif", PIXELS))
