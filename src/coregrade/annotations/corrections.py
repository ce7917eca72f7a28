"""A pathologist's corrections to one slide, and the map that follows from them by the usual rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

import numpy as np
import shapely
from pydantic import Field

from coregrade.arrays import Mask
from coregrade.clinical.classes import Grade
from coregrade.errors import FieldError
from coregrade.forms import Form
from coregrade.grading.area_filter import Cancer, counted_map, find_cancer
from coregrade.grading.findings import Finding
from coregrade.grading.regrading import CERTAIN, Regraded, regraded
from coregrade.wsi.geometry import Box
from coregrade.wsi.outlines import outline_from, pixels_inside
from coregrade.wsi.sparse import CHUNK, SparseMap

MAX_CORNERS = 500_000
MAX_REGIONS = 5000
_MAX_UNDETECTED_MM2 = 25

Key = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
Point = tuple[Annotated[float, Field(ge=-1e6, le=1e6)], Annotated[float, Field(ge=-1e6, le=1e6)]]
"""In µm from the top left of the slide's scanned bounds."""
Pattern = Literal["g3", "g4", "g4_cribriform", "g5"]
RegionLabel = Literal[Pattern, "benign", "artefact"]


class Region(Form):
    label: RegionLabel
    rings: Annotated[list[Annotated[list[Point], Field(min_length=3)]], Field(min_length=1, max_length=5000)]
    """A ring inside another is a hole."""


class CoreMark(Form):
    """Says which core the tissue piece at a point belongs to. Pieces of one core and level are its fragments."""

    point: Point
    core: Annotated[int, Field(ge=1, le=100)]
    level: Annotated[int, Field(ge=1, le=100)] = 1


class Corrections(Form):
    """They apply in the order of these fields, and regions in the order of their keys."""

    store: Annotated[str, Field(pattern=r"^[0-9a-f-]{65}\.ome\.zarr$")]
    """The AI's maps that these were made on. They stay with those maps if the slide is graded again."""
    cleared: bool = False
    """Start from no cancer at all."""
    foci: dict[Annotated[int, Field(ge=0)], Literal["accept", "reject", Pattern]] = {}
    """By the finding's place in the AI's list."""
    regions: Annotated[dict[Key, Region], Field(max_length=MAX_REGIONS)] = {}
    cores: Annotated[dict[Key, CoreMark], Field(max_length=1000)] = {}

    @property
    def is_empty(self) -> bool:
        return not (self.cleared or self.foci or self.regions or self.cores)


@dataclass(frozen=True)
class Proposal:
    """What the AI made of a slide."""

    grades: SparseMap
    """Before the filter."""
    inked: SparseMap
    """Tissue under ink, which the AI left out."""
    findings: list[Finding]
    filter_um2: float
    join_um: float
    _masks: dict[tuple[str, int, int], Mask] = field(default_factory=dict)

    @cached_property
    def cancer(self) -> Cancer:
        return find_cancer(self.grades, self.join_um)

    @cached_property
    def counted(self) -> SparseMap:
        return counted_map(self.grades, self.cancer, self.cancer.counted(self.filter_um2))

    def mask_of(self, finding: Finding) -> tuple[Box, Mask]:
        box = Box(*(round(um / self.grades.mpp) for um in finding.box_um))
        x, y = (int(um / self.grades.mpp) for um in finding.point_um)
        if (key := (finding.kind, x, y)) not in self._masks:
            cancer, mask = self.cancer, np.zeros((box.height, box.width), bool)
            ids = cancer.piece if finding.kind == "absorbed" else cancer.focus
            (run,) = np.flatnonzero((cancer.y == y) & (cancer.x <= x) & (x < cancer.x + cancer.length))
            columns, rows = cancer.pixels(ids == ids[run])
            mask[rows - box.top, columns - box.left] = True
            self._masks[key] = mask
        return box, self._masks[key]


def corrected(proposal: Proposal, corrections: Corrections) -> Regraded:
    """What was drawn or accepted counts whatever its size. What is left of the AI's cancer is filtered again."""
    if sum(len(ring) for region in corrections.regions.values() for ring in region.rings) > MAX_CORNERS:
        raise FieldError(f"A slide's regions are over the limit of {MAX_CORNERS:,} corners.", "regions")
    highest = np.uint8(Grade.BENIGN if corrections.cleared else Grade.G5)
    grades = proposal.grades.with_chunks(
        {cell: chunk.clip(max=highest) for cell, chunk in proposal.grades.chunks.items()}
    )
    for number, verdict in sorted(corrections.foci.items()):  # Absorbed pieces come after the foci that hold them.
        if number >= len(proposal.findings):
            raise FieldError(f"The slide has no finding {number}.", "foci", number)
        _judge(grades, proposal, proposal.findings[number], verdict)
    for key, region in sorted(corrections.regions.items()):
        for cell, mask in _covered(proposal, key, region):
            grades[cell] = np.where(mask, _value(region.label), grades[cell])
    return regraded(grades, proposal.filter_um2, proposal.join_um)


def _judge(grades: SparseMap, proposal: Proposal, finding: Finding, verdict: str) -> None:
    box, mask = proposal.mask_of(finding)
    before = grades[box]
    if verdict == "accept":
        after = (proposal.counted if finding.kind == "counted" else proposal.grades)[box] | np.uint8(CERTAIN)
    elif verdict == "reject" and finding.kind == "absorbed":  # It loses its higher pattern, and stays in its focus.
        after = np.where(before == proposal.grades[box], proposal.counted[box], before)
    else:
        after = np.full_like(before, _value("benign" if verdict == "reject" else verdict))
    grades[box] = np.where(mask, after, before)


def _value(label: str) -> np.uint8:
    return np.uint8(Grade.BACKGROUND if label == "artefact" else Grade[label.upper()] | CERTAIN)


def _covered(proposal: Proposal, key: str, region: Region) -> list[tuple[Box, Mask]]:
    """The tissue in a region. Cancer that is drawn where no tissue was found counts whole."""
    grades, mpp = proposal.grades, proposal.grades.mpp
    try:
        outline = outline_from(region.rings)
    except shapely.errors.ShapelyError as error:
        raise FieldError(f"The region's outline can't be repaired: {error}", "regions", key) from error
    outline = outline.intersection(shapely.box(0, 0, grades.extent.width * mpp, grades.extent.height * mpp))
    outline = shapely.MultiPolygon([part for part in shapely.get_parts(outline) if part.area])
    if not outline.area:
        raise FieldError("The region encloses no part of the slide.", "regions", key)
    reach = Box(*map(int, outline.bounds)).scaled(1 / mpp).grown(1)
    cells = (cell & reach for cell in grades.chunks.keys() | proposal.inked.chunks.keys())
    inside = pixels_inside(outline, (cell for cell in cells if cell.area), mpp)
    tissue = [(cell, mask & ((grades[cell] | proposal.inked[cell]) > 0)) for cell, mask in inside]
    if region.label in {"benign", "artefact"} or any(mask.any() for _, mask in tissue):
        return tissue
    if outline.area > _MAX_UNDETECTED_MM2 * 1e6:
        raise FieldError(f"The region holds no tissue, and is over {_MAX_UNDETECTED_MM2} mm².", "regions", key)
    return list(_whole(outline, mpp))


def _whole(outline: shapely.Geometry, mpp: float) -> Iterator[tuple[Box, Mask]]:
    """At least one pixel, however small the outline is."""
    x, y = (np.floor(shapely.get_coordinates(outline.representative_point())[0] / mpp) + 0.5) * mpp
    outline = outline.union(shapely.Point(x, y).buffer(mpp / 4))
    return pixels_inside(outline, Box(*map(int, outline.bounds)).scaled(1 / mpp).grown(1).cells(CHUNK), mpp)
