"""Read the areas of an annotation file into level-0 pixels of the whole slide.

ASAP and ImageScope count from the corner of the whole slide. QuPath counts from the corner of the scanned
bounds, so its regions are shifted. Dots, lines and rulers have no area and are left out.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from defusedxml import ElementTree
from shapely import affinity
from shapely.geometry import shape

from coregrade.errors import InputError
from coregrade.tables.text import read_text
from coregrade.wsi.geometry import Box

MAX_BYTES = 256 * 2**20
_MALFORMED = (OSError, ValueError, LookupError, TypeError, AttributeError, SyntaxError, RecursionError)


@dataclass(frozen=True, slots=True)
class Annotation:
    name: str
    """The class as the file spells it, or empty."""
    outline_px: shapely.Geometry


def read_annotations(path: Path, bounds: Box) -> list[Annotation]:
    """Valid, non-empty areas. `bounds` is the scanned part of the slide, in level-0 pixels."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path.name} is over the limit of {MAX_BYTES >> 20} MB for annotations.")
        text = read_text(path).strip()
        if not text.startswith("<"):
            found = list(_qupath(json.loads(text), bounds))
        elif (root := ElementTree.fromstring(text)).tag == "ASAP_Annotations":
            found = list(_asap(root))
        elif root.tag == "Annotations":
            found = list(_imagescope(root))
        else:
            raise ValueError(f"its root element is {root.tag}")
    except (*_MALFORMED, shapely.errors.ShapelyError) as error:
        raise InputError(f"{path.name} is not QuPath GeoJSON, ASAP XML or ImageScope XML: {error}") from error
    return [annotation for annotation in found if annotation.outline_px.area > 0]


def _qupath(document: Any, bounds: Box) -> Iterator[Annotation]:
    for feature in document if isinstance(document, list) else document.get("features", [document]):
        properties = feature.get("properties") or {}
        if feature["geometry"] is None or properties.get("objectType") in {"cell", "tmaCore"}:
            continue
        named = properties.get("classification") or {}
        name = named if isinstance(named, str) else named.get("name") or ": ".join(named.get("names", []))
        outline = affinity.translate(_valid(shape(feature["geometry"])), bounds.left, bounds.top)
        yield Annotation(str(name or properties.get("name") or ""), outline)


def _asap(root: Element) -> Iterator[Annotation]:
    for element in root.iterfind("Annotations/Annotation"):
        if element.get("Type", "").lower() in {"polygon", "spline", "rectangle"}:
            corners = sorted(element.iter("Coordinate"), key=lambda corner: int(corner.get("Order", 0)))
            group = element.get("PartOfGroup", "None")
            yield Annotation("" if group == "None" else group, _polygon(corners))


def _imagescope(root: Element) -> Iterator[Annotation]:
    """A region's own text names it, or else its layer does. Negative regions are holes in their layer."""
    for layer in root.iterfind("Annotation"):
        attribute = layer.find("Attributes/Attribute")
        name = layer.get("Name") or (attribute is not None and (attribute.get("Value") or attribute.get("Name")))
        regions = [region for region in layer.iterfind("Regions/Region") if region.get("Type") in {"0", "1", "2"}]
        holes = shapely.union_all([_region(region) for region in regions if region.get("NegativeROA") == "1"])
        for region in regions:
            if region.get("NegativeROA") != "1":
                yield Annotation(region.get("Text") or name or "", _region(region).difference(holes))


def _region(region: Element) -> shapely.Geometry:
    corners = list(region.iter("Vertex"))
    if region.get("Type") != "2":
        return _polygon(corners)
    (left, top), (right, bottom) = map(_point, corners)  # An ellipse is stored as two corners of its box.
    circle = shapely.Point((left + right) / 2, (top + bottom) / 2).buffer(0.5)
    return affinity.scale(circle, abs(right - left), abs(bottom - top))


def _polygon(corners: list[Element]) -> shapely.Geometry:
    return _valid(shapely.Polygon(map(_point, corners) if len(corners) > 2 else None))


def _point(corner: Element) -> tuple[float, float]:
    """ASAP writes decimal commas in some locales."""
    x, y = (float(corner.attrib[axis].replace(",", ".")) for axis in "XY")
    return x, y


def _valid(outline: shapely.Geometry) -> shapely.Geometry:
    if not np.isfinite(shapely.get_coordinates(outline)).all():
        raise ValueError("a coordinate is not a finite number")
    return shapely.make_valid(outline, method="structure", keep_collapsed=False)
