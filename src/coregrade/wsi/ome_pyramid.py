"""OME-Zarr and OME-TIFF slides, both read as Zarr arrays with named axes."""

import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tifffile
import zarr
from defusedxml import ElementTree

from coregrade.arrays import Rgb
from coregrade.errors import NotGradableError, SlideError, require_extra
from coregrade.wsi.geometry import Box
from coregrade.wsi.pyramid import Pyramid, UnreadableArea

_MICRONS_PER_UNIT = {
    **dict.fromkeys(("angstrom", "Å"), 1e-4),
    **dict.fromkeys(("nanometer", "nm"), 1e-3),
    **dict.fromkeys(("micrometer", "micron", "µm", "μm", "um"), 1.0),
    **dict.fromkeys(("millimeter", "mm"), 1e3),
    **dict.fromkeys(("centimeter", "cm"), 1e4),
    **dict.fromkeys(("meter", "m"), 1e6),
}
_MALFORMED = (OSError, ValueError, LookupError, TypeError, AttributeError, SyntaxError, struct.error)


class OmePyramid(Pyramid):
    """`axes` has one letter an axis: y, x, c for colour, and others that must have length 1."""

    def __init__(self, name: str, levels: Sequence[Any], axes: str, release: Callable[[], None]) -> None:
        self._levels, self._axes, self._release = levels, axes, release
        lengths = dict(zip(axes, levels[0].shape, strict=True))
        if any(length > 1 for axis, length in lengths.items() if axis not in "yxc"):
            raise SlideError(f"{name} holds several planes or time points. Export the one to grade.")
        if levels[0].dtype != np.uint8 or lengths.get("c") not in {3, 4}:
            raise NotGradableError(f"{name} is not an 8-bit RGB image, so it isn't an H&E scan.")
        self.level_sizes = [(level.shape[axes.index("x")], level.shape[axes.index("y")]) for level in levels]
        self.bounds = Box(0, 0, *self.size)

    def read(self, level: int, box: Box) -> Rgb:
        wanted = {"y": box.slices[0], "x": box.slices[1], "c": slice(0, 3)}
        try:
            pixels = self._levels[level][tuple(wanted.get(axis, 0) for axis in self._axes)]
        except (OSError, ValueError, RuntimeError) as error:
            raise UnreadableArea(str(error)) from error
        kept = [axis for axis in self._axes if axis in wanted]
        return np.ascontiguousarray(pixels.transpose([kept.index(axis) for axis in "yxc"]))

    def close(self) -> None:
        self._release()


def open_ome_zarr(path: Path) -> Pyramid:
    """OME-NGFF 0.4 or 0.5, also inside the `0` group that bioformats2raw writes."""
    try:
        group: Any = zarr.open_group(path, mode="r")
        if "bioformats2raw.layout" in group.attrs.get("ome", group.attrs):
            group = group["0"]
        image = group.attrs.get("ome", group.attrs)["multiscales"][0]
        axes = "".join("c" if axis.get("type") == "channel" else axis["name"][0].lower() for axis in image["axes"])
        pyramid = OmePyramid(path.name, [group[level["path"]] for level in image["datasets"]], axes, lambda: None)
        steps = image["datasets"][0]["coordinateTransformations"] + image.get("coordinateTransformations", [])
        scale = np.prod([step["scale"] for step in steps if step["type"] == "scale"], axis=0)
        x, y = axes.index("x"), axes.index("y")
        pyramid.stated_mpp = _in_microns([(scale[i], image["axes"][i].get("unit")) for i in (x, y)])
    except _MALFORMED as error:
        raise SlideError(f"{path.name} is not a readable OME-Zarr image ({type(error).__name__}).") from error
    pyramid.format = "ome-zarr"
    return pyramid


def is_ome_tiff(path: Path) -> bool:
    """OpenSlide opens some OME-TIFFs too, but misses their pyramid and their scale."""
    try:
        with tifffile.TiffFile(path) as tiff:
            return bool(tiff.is_ome)
    except _MALFORMED:
        return False


def open_ome_tiff(path: Path) -> Pyramid:
    """The largest image of the file, through tifffile and the codecs that TIAToolbox installs."""
    require_extra("tiatoolbox", f"{path.name} is an OME-TIFF, which")
    tiff = tifffile.TiffFile(path)
    try:
        index, series = max(enumerate(tiff.series), key=lambda entry: entry[1].size)
        levels = [zarr.open(series.aszarr(level=n), mode="r") for n in range(len(series.levels))]
        pyramid = OmePyramid(path.name, levels, series.axes.lower().replace("s", "c"), tiff.close)
        pixels = ElementTree.fromstring(tiff.ome_metadata).findall("{*}Image/{*}Pixels")[index]
        sizes = [(pixels.get(f"PhysicalSize{axis}"), pixels.get(f"PhysicalSize{axis}Unit", "µm")) for axis in "XY"]
        pyramid.stated_mpp = _in_microns(sizes)
    except _MALFORMED as error:
        tiff.close()
        raise SlideError(f"{path.name} is not a readable OME-TIFF ({type(error).__name__}).") from error
    pyramid.format = "ome-tiff"
    return pyramid


def _in_microns(sizes: Sequence[tuple[Any, str]]) -> tuple[float, float] | None:
    if any(size is None or unit not in _MICRONS_PER_UNIT for size, unit in sizes):
        return None
    x, y = (float(size) * _MICRONS_PER_UNIT[unit] for size, unit in sizes)
    return x, y
