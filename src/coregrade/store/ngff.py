"""Sparse maps as OME-NGFF 0.5 multiscale images."""

from collections.abc import Mapping, Sequence
from typing import Any

import cv2
import numpy as np
import zarr
from numcodecs import Blosc
from zarr.codecs import BloscCodec

from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import CHUNK, SparseMap

VERSION = "0.5"
COMPRESSION = BloscCodec(cname="lz4", clevel=5, shuffle="noshuffle")
_BLOSC = Blosc(cname="lz4", clevel=COMPRESSION.clevel, shuffle=Blosc.NOSHUFFLE)
_TOP_LEVEL_PX = 1024

Colour = tuple[int, int, int]


def write_image(group: zarr.Group, image: SparseMap, channels: Mapping[str, Colour]) -> None:
    window = {"min": 0, "max": 255, "start": 0, "end": 255}
    shown = [
        {"label": name, "color": bytes(colour).hex().upper(), "window": window, "active": True}
        for name, colour in channels.items()
    ]
    _write_levels(group, image, {"omero": {"channels": shown, "rdefs": {"model": "color"}}})


def write_labels(image: zarr.Group, maps: Mapping[str, tuple[SparseMap, Mapping[Any, Colour]]]) -> None:
    """Each map comes with the colours of its values, which are enum members."""
    labels = image.create_group("labels", attributes={"ome": {"version": VERSION, "labels": list(maps)}})
    for name, (values, colours) in maps.items():
        legend = {
            "colors": [{"label-value": int(value), "rgba": [*colour, 255]} for value, colour in colours.items()],
            "properties": [{"label-value": int(value), "name": value.name.lower()} for value in colours],
            "source": {"image": "../../"},
        }
        _write_levels(labels.create_group(name), values, {"image-label": legend})


def level_mpps(group: Any) -> list[float]:
    return [
        level["coordinateTransformations"][0]["scale"][-1] for level in group.attrs["ome"]["multiscales"][0]["datasets"]
    ]


def read_level(group: Any, level: int = 0, box: Box | None = None) -> SparseMap:
    """One level, or only the chunks of it that touch `box`."""
    array = group[str(level)]
    extent = Box(0, 0, array.shape[-1], array.shape[-2])
    sparse = SparseMap(extent, level_mpps(group)[level], array.shape[:-2], int(array.fill_value))
    for cell in ((box or extent) & extent).cells(CHUNK):
        pixels = array[(..., *cell.slices)]
        sparse[cell & extent] = np.moveaxis(pixels, 0, -1) if sparse.channels else pixels
    return sparse


def _write_levels(group: zarr.Group, sparse: SparseMap, metadata: Mapping[str, Any]) -> None:
    levels = [sparse]
    while max(levels[-1].extent.size) > _TOP_LEVEL_PX:
        levels.append(levels[-1].halved())
    axes = [{"name": "c", "type": "channel"}] * len(sparse.channels)
    axes += [{"name": name, "type": "space", "unit": "micrometer"} for name in "yx"]
    for number, level in enumerate(levels):
        _write_array(group, str(number), level, [axis["name"] for axis in axes])
    datasets = [
        {
            "path": str(number),
            "coordinateTransformations": [{"type": "scale", "scale": [1.0] * len(level.channels) + [level.mpp] * 2}],
        }
        for number, level in enumerate(levels)
    ]
    multiscale: dict[str, Any] = {"name": group.basename or "slide", "axes": axes, "datasets": datasets}
    group.attrs["ome"] = {"version": VERSION, "multiscales": [multiscale], **metadata}


def _write_array(group: Any, name: str, sparse: SparseMap, axes: Sequence[str]) -> None:
    array = group.create_array(
        name,
        shape=(*sparse.channels, sparse.extent.height, sparse.extent.width),
        chunks=(*sparse.channels, CHUNK, CHUNK),
        dtype="uint8",
        fill_value=sparse.fill,
        compressors=COMPRESSION,
        dimension_names=axes,
    )
    # Each chunk is whole already. Zarr's own way of writing it takes three times as long, and holds the GIL.
    for cell, chunk in sparse.chunks.items():
        place = (0,) * len(sparse.channels) + (cell.top // CHUNK, cell.left // CHUNK)
        file = group.store.root / array.path / array.metadata.encode_chunk_key(place)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_BLOSC.encode(np.array(cv2.split(chunk))))
