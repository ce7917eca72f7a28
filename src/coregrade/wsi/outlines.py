"""Between masks and outlines in microns. A pixel is inside an outline if its centre is, so each undoes the other."""

from collections.abc import Iterable, Iterator

import contourpy
import cv2
import numpy as np
import shapely

from coregrade.arrays import Array, Mask
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

Rings = list[list[tuple[float, float]]]
"""Closed lines. A point is inside if it is inside an odd number of them."""
_CENTRE = (0.50013, 0.50007)
"""A hair off, so that a pixel on the edge that two outlines share is in one of them."""


def traced(mask: Mask, box: Box, mpp: float) -> list[shapely.Polygon]:
    """The outlines, holes included, of a mask that covers `box`."""
    contours = contourpy.contour_generator(z=np.pad(mask, 1), fill_type="OuterOffset")
    polygons = []
    for points, starts in zip(*contours.filled(0.5, 2), strict=True):
        shell, *holes = np.split((points + np.array([box.left, box.top]) - 0.5) * mpp, starts[1:-1])
        polygons.append(shapely.Polygon(shell, holes))
    return polygons


def outlines_of(labels: SparseMap, *values: int) -> list[shapely.Polygon]:
    return [one for box, island in labels.where(*values).islands() for one in traced(island > 0, box, labels.mpp)]


def rings_of(polygons: Iterable[shapely.Geometry], tolerance_um: float = 0) -> Rings:
    """Corners that lie within the tolerance of a straight line are left out."""
    rings = shapely.get_rings(shapely.get_parts(list(polygons)))
    corners = (shapely.get_coordinates(ring)[:-1].astype(np.float32) for ring in rings)
    return [_thinned(ring, tolerance_um).astype(float).round(2).tolist() for ring in corners]


def drawn_rings(mask: Mask, box: Box, mpp: float) -> Rings:
    """Outlines for the screen, within half a pixel."""
    return rings_of(traced(mask, box, mpp), 0.4 * mpp)


def outline_from(rings: Rings) -> shapely.Geometry:
    """A ring that crosses itself is repaired, and keeps all that it encloses."""
    outline = shapely.Polygon()
    for ring in rings:
        repaired = shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False)
        outline = outline.symmetric_difference(repaired)
    return outline


def pixels_inside(outline: shapely.Geometry, cells: Iterable[Box], mpp: float) -> Iterator[tuple[Box, Mask]]:
    """Each of `cells` that the outline reaches, with the pixels of it that are inside."""
    rings = [shapely.get_coordinates(ring) / mpp - 0.5 for ring in shapely.get_rings(shapely.get_parts(outline))]
    shapely.prepare(outline)
    for cell in cells:
        if outline.intersects(shapely.box(cell.left * mpp, cell.top * mpp, cell.right * mpp, cell.bottom * mpp)):
            shifted = [np.round((ring - (cell.left, cell.top)) * 16).astype(np.int32) for ring in rings]
            inside, near = np.zeros((2, cell.height, cell.width), np.uint8)
            cv2.fillPoly(inside, shifted, (1,), shift=4)
            cv2.polylines(near, shifted, True, (1,), thickness=3, shift=4)
            y, x = np.nonzero(near)  # OpenCV fills every pixel that an edge touches, so these are decided exactly.
            inside[y, x] = shapely.contains_xy(
                outline, (x + cell.left + _CENTRE[0]) * mpp, (y + cell.top + _CENTRE[1]) * mpp
            )
            yield cell, inside.view(bool)


def _thinned(ring: Array, tolerance_um: float) -> Array:
    fewer = cv2.approxPolyDP(ring, max(tolerance_um, 1e-3), True)[:, 0]
    return fewer if len(fewer) > 3 else ring
