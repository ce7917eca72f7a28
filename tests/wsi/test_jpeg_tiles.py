import shutil

import numpy as np
import openslide
import pytest
import tifffile

from coregrade.wsi.geometry import Box
from coregrade.wsi.jpeg_tiles import JpegTiles
from coregrade.wsi.slide import Slide

YCBCR = "panda/train_images/7f8e10f3342e3763a4251fbde58ba92e.tiff"


@pytest.mark.parametrize(
    "name", ["slides/aperio/CMU-1-Small-Region.svs", "panda/train_images/006f6aa35a78965c92fffd1fbd53a058.tiff", YCBCR]
)
def test_direct_decoding_gives_openslides_pixels(data, name):
    with openslide.OpenSlide(data / name) as slide:
        box = Box(300, 1000, *slide.dimensions)
        expected = np.asarray(slide.read_region((box.left, box.top), 0, box.size))[..., :3]
        assert np.array_equal(JpegTiles(data / name).read(slide.dimensions, box), expected)


@pytest.mark.parametrize(
    ("start", "harm"), [(0, bytes(64)), (3000, b"\xff\xd9"), (3000, bytes(1000))], ids=["header", "cut short", "zeroed"]
)
def test_a_damaged_jpeg_tile_is_reported_and_never_patched_up(data, tmp_path, start, harm):
    path = shutil.copyfile(data / YCBCR, tmp_path / "a.tiff")
    with tifffile.TiffFile(path) as tiff, path.open("r+b") as file:
        file.seek(tiff.pages[0].dataoffsets[np.argmax(tiff.pages[0].databytecounts)] + start)
        file.write(harm)
    with Slide(path) as slide:
        unread = slide.read(slide.extent(slide.mpp_x), slide.mpp_x).unread
    assert 256**2 <= sum(box.area for box in unread) < 3 * 256**2
