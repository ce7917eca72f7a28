"""Pictures of a stored slide: the whole of it, and its worst foci, each with a map to lay over it."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from coregrade.arrays import Array, Labels, Rgb
from coregrade.clinical.classes import CANCER, Grade, Tissue
from coregrade.grading.findings import Finding
from coregrade.pages.colours import GRADE_COLOURS, TISSUE_COLOURS
from coregrade.store.slide_store import CLOSEUP_UM, CLOSEUPS, StoredSlide
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

_OVERVIEW_PX = 2000
_PADDING_UM = 200
_SCALE_BARS_UM = (50, 100, 200, 500, 1000, 2000, 5000, 10_000)


@dataclass(frozen=True, slots=True)
class Picture:
    box_um: Box
    pixels: Rgb
    overlay: Array
    """RGBA, of the same size."""

    @property
    def scale_bar_um(self) -> int:
        return max((um for um in _SCALE_BARS_UM if um <= self.box_um.width / 4), default=_SCALE_BARS_UM[0])


def overview(stored: StoredSlide, corrected: SparseMap | None = None, *, with_set_aside: bool = True) -> Picture:
    """The part of the slide that has tissue or is damaged, under the AI's map or a corrected one."""
    top = stored.layer("tissue", len(stored.level_mpps) - 1)
    left, upper, width, height = cv2.boundingRect(
        top.where(Tissue.TISSUE, Tissue.INKED_TISSUE, Tissue.UNREAD)[top.extent]
    )
    box_um = Box(left, upper, left + width, upper + height).scaled(top.mpp).grown(_PADDING_UM) & top.extent.scaled(
        top.mpp
    )
    fitting = (level for level, mpp in enumerate(stored.level_mpps) if max(box_um.size) / mpp <= _OVERVIEW_PX)
    level = next(fitting, len(stored.level_mpps) - 1)
    box = box_um.scaled(1 / stored.level_mpps[level])
    pixels, counted, grades, tissue = (
        stored.layer(name, level, box)[box] for name in ("image", "counted", "grade", "tissue")
    )
    if corrected:
        for _ in range(level):
            corrected = corrected.halved()
        counted = corrected[box]
    overlay = _overlay(counted, grades if with_set_aside else counted, opacity=150)
    overlay[np.isin(tissue, [Tissue.UNREAD, Tissue.INKED_TISSUE])] = (*TISSUE_COLOURS[Tissue.UNREAD], 190)
    return Picture(box_um, pixels, overlay)


def worst_foci(stored: StoredSlide) -> Iterator[tuple[Finding, Picture]]:
    """A finding that got no close-up at grading, which a new filter can cause, is cut from the stored image."""
    closeups, mpp = stored.closeups(), stored.level_mpps[0]
    for finding in stored.findings()[:CLOSEUPS]:
        point = Box.around(*finding.point_um, 1)
        sharp = next((closeup for closeup in closeups if (closeup.box_um.grown(-CLOSEUP_UM // 8) & point).area), None)
        box_um = sharp.box_um if sharp else Box.around(*finding.point_um, CLOSEUP_UM)
        box = box_um.scaled(1 / mpp)
        pixels = sharp.pixels if sharp else cv2.resize(stored.layer("image", 0, box)[box], box_um.size)
        counted, grades = (
            cv2.medianBlur(
                cv2.resize(stored.layer(name, 0, box)[box], box_um.size, interpolation=cv2.INTER_NEAREST_EXACT), 5
            )
            for name in ("counted", "grade")
        )
        yield finding, Picture(box_um, pixels, _overlay(counted, grades, opacity=0))


def _overlay(counted: Labels, grades: Labels, opacity: int) -> Array:
    """Counted cancer is tinted and rimmed in its colour. What the filter set aside is outlined in black."""
    palette = np.zeros((1, 256, 4), np.uint8)
    for grade in CANCER:
        palette[0, grade] = (*GRADE_COLOURS[grade], opacity)
    overlay = cv2.LUT(cv2.merge([counted] * 4), palette)
    overlay[_rim(counted) & (counted > Grade.BENIGN), 3] = 255
    set_aside = (grades > counted) & (grades != Grade.G4_CRIBRIFORM) | (grades > Grade.BENIGN) & (
        counted == Grade.BENIGN
    )
    overlay[_rim(set_aside.view(np.uint8)) & set_aside] = (0, 0, 0, 255)
    return overlay


def _rim(labels: Labels) -> Array:
    return cv2.morphologyEx(labels, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)) > 0
