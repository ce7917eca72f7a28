"""Write a slide's regions for QuPath, ASAP and TIAToolbox, and read regions that were edited there."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast
from xml.etree.ElementTree import Element, SubElement, tostring

import shapely
from shapely import affinity
from shapely.geometry import mapping

from coregrade.annotations.corrections import MAX_CORNERS, MAX_REGIONS, Region, RegionLabel
from coregrade.annotations.reader import read_annotations
from coregrade.annotations.tiatoolbox_store import annotation_store
from coregrade.errors import InputError
from coregrade.forms import filled
from coregrade.pages.colours import GRADE_COLOURS
from coregrade.settings import AnnotationFormat
from coregrade.tables.reader import column_key
from coregrade.wsi.geometry import Box
from coregrade.wsi.outlines import rings_of

Outlines = Sequence[tuple[str, shapely.Geometry]]
"""Class names, and areas in µm from the top left of the scanned bounds."""
_COLOURS = {grade.key: colour for grade, colour in GRADE_COLOURS.items()}
_GREY = (90, 90, 90)
_SPELLINGS = {
    r"(g|gp|gleason|pattern|gleason_pattern)_?3": "g3",
    r"(g|gp|gleason|pattern|gleason_pattern)_?4": "g4",
    r"(g|gp|gleason|pattern|gleason_pattern)_?5": "g5",
    r"(g4_)?cribriform(_4)?": "g4_cribriform",
    r"benign|stroma|normal": "benign",
    r"art[ei]fact|ignore": "artefact",
}


@dataclass(frozen=True, slots=True)
class Frame:
    """How a slide's level-0 pixels lie under its maps."""

    mpp: tuple[float, float]
    origin_px: tuple[int, int]

    def in_pixels(self, outline: shapely.Geometry, *, whole_slide: bool) -> shapely.Geometry:
        """Rounded to a hundredth of a pixel, in a way that keeps it valid."""
        shift = self.origin_px if whole_slide else (0, 0)
        moved = affinity.affine_transform(outline, [1 / self.mpp[0], 0, 0, 1 / self.mpp[1], *shift])
        return shapely.set_precision(shapely.make_valid(moved.simplify(0), method="structure"), 0.01)


def written(outlines: Outlines, frame: Frame, kind: AnnotationFormat) -> bytes:
    """QuPath counts from the corner of the scanned bounds, and the others from that of the whole slide."""
    whole_slide = kind != AnnotationFormat.QUPATH
    in_pixels = [(name, frame.in_pixels(outline, whole_slide=whole_slide)) for name, outline in outlines]
    writers = {
        AnnotationFormat.QUPATH: _qupath,
        AnnotationFormat.ASAP: _asap,
        AnnotationFormat.TIATOOLBOX: annotation_store,
    }
    return writers[kind]([(name, outline) for name, outline in in_pixels if outline.area])


def read_regions(path: Path, frame: Frame, extent_um: Box) -> list[Region]:
    """Largest first, so that a region inside another is drawn over it."""
    left, top = frame.origin_px
    annotations = read_annotations(path, Box(left, top, left, top))
    if (
        len(annotations) > MAX_REGIONS
        or sum(shapely.get_num_coordinates(a.outline_px) for a in annotations) > MAX_CORNERS
    ):
        raise InputError(f"{path.name} is over the limit of {MAX_REGIONS:,} regions or {MAX_CORNERS:,} corners.")
    regions = []
    for annotation in sorted(annotations, key=lambda one: -one.outline_px.area):
        outline = affinity.scale(affinity.translate(annotation.outline_px, -left, -top), *frame.mpp, origin=(0, 0))
        if outline.intersection(shapely.box(0, 0, *extent_um.size)).area < outline.area / 2:
            raise InputError(f"{path.name} has a region that misses the slide. Is it from another slide?")
        regions.append(filled(Region, label=_label(annotation.name, path), rings=rings_of([outline])))
    return regions


def _label(name: str, path: Path) -> RegionLabel:
    for spelling, label in _SPELLINGS.items():
        if re.fullmatch(spelling, column_key(name)):
            return cast(RegionLabel, label)
    problem = f"the unknown class {name!r}" if name else "a region without a class"
    raise InputError(f"{path.name} has {problem}. Use one of: {', '.join(_SPELLINGS.values())}.")


def _qupath(outlines: Outlines) -> bytes:
    features = [
        {
            "type": "Feature",
            "geometry": mapping(outline),
            "properties": {
                "objectType": "annotation",
                "classification": {"name": name, "color": _COLOURS.get(name, _GREY)},
            },
        }
        for name, outline in outlines
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def _asap(outlines: Outlines) -> bytes:
    root = Element("ASAP_Annotations")
    listed, groups = SubElement(root, "Annotations"), SubElement(root, "AnnotationGroups")
    colours = {name: f"#{bytes(_COLOURS.get(name, _GREY)).hex()}" for name, _ in outlines}
    for name, colour in colours.items():
        SubElement(SubElement(groups, "Group", Name=name, PartOfGroup="None", Color=colour), "Attributes")
    for name, outline in outlines:
        for part in _without_holes(outline):
            about = {
                "Name": f"Annotation {len(listed)}",
                "Type": "Polygon",
                "PartOfGroup": name,
                "Color": colours[name],
            }
            corners = SubElement(SubElement(listed, "Annotation", about), "Coordinates")
            for order, (x, y) in enumerate(part.exterior.coords[:-1]):
                SubElement(corners, "Coordinate", Order=str(order), X=f"{x:.2f}", Y=f"{y:.2f}")
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def _without_holes(outline: shapely.Geometry) -> Iterator[shapely.Polygon]:
    """ASAP's polygons have no holes, so one that has is cut in two through its middle hole."""
    for part in (part for part in shapely.get_parts(outline) if part.area):
        if not part.interiors:
            yield part
            continue
        middles = sorted((ring.bounds[0] + ring.bounds[2]) / 2 for ring in part.interiors)
        (left, top, right, bottom), x = part.bounds, middles[len(middles) // 2]
        for half in (shapely.box(left, top, x, bottom), shapely.box(x, top, right, bottom)):
            yield from _without_holes(part.intersection(half))
