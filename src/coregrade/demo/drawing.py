"""Draw a synthetic H&E needle core, at 1 µm/px."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import KDTree

from coregrade.arrays import Array, Labels, Rgb
from coregrade.clinical.classes import Grade

CORE_WIDTH_UM = 760
_HEIGHT_UM = 1500
_END_UM = 150
_GLASS, _STROMA, _FIBRE = (244, 243, 245), (228, 150, 188), (216, 124, 172)
_PALE_CYTOPLASM, _DARK_CYTOPLASM = (228, 192, 218), (200, 150, 198)
_DARK_NUCLEUS, _OPEN_NUCLEUS = (85, 45, 125), (130, 85, 160)
_SUBPIXEL = 16


@dataclass(frozen=True, slots=True)
class Focus:
    """A stretch of the core, measured from its left end, that holds one pattern."""

    grade: Grade
    start_um: int
    end_um: int


def draw_core(length_um: int, foci: Sequence[Focus] = (), seed: int = 0) -> tuple[Rgb, Labels]:
    """The picture, and the `Grade` that was drawn at each pixel."""
    canvas = _Canvas((_HEIGHT_UM, length_um + 2 * _END_UM), np.random.default_rng(seed))
    x, y = np.arange(canvas.shape[1]) - _END_UM, np.arange(canvas.shape[0])[:, None]
    across = (y - _HEIGHT_UM / 2 - 170 * np.sin(x / 1400 + seed)).astype(np.float32) / (CORE_WIDTH_UM / 2)
    rough = canvas.noise(120) * 0.04

    def stretch(start: int, end: int) -> Array:
        along = np.maximum(np.abs(x - (start + end) / 2) - max((end - start) / 2 - 250, 0), 0) / min(
            250, (end - start) / 2
        )
        return np.asarray(np.hypot(along.astype(np.float32), across) + rough < 1)

    grades = stretch(0, length_um).astype(np.uint8)
    for focus in foci:
        grades[stretch(focus.start_um, focus.end_um) & (grades > 0)] = focus.grade
    canvas.stroma(grades > 0)
    for centre in canvas.scatter(
        cv2.erode((grades == Grade.BENIGN).view(np.uint8), np.ones((190, 190), np.uint8)) > 0, 330
    ):
        canvas.benign_gland(centre)
    for centre in canvas.scatter(grades == Grade.G3, 56):
        canvas.small_gland(centre)
    canvas.fused_glands(grades == Grade.G4)
    return canvas.scanned(grades > 0), grades


class _Canvas:
    def __init__(self, shape: tuple[int, int], rng: np.random.Generator) -> None:
        self.shape, self._rng = shape, rng
        self._pixels = np.full((*shape, 3), _STROMA, np.uint8)

    def noise(self, grain_um: float) -> Array:
        coarse = self._rng.standard_normal([int(side / grain_um) + 2 for side in self.shape], np.float32)
        return cv2.resize(coarse, self.shape[::-1], interpolation=cv2.INTER_CUBIC)

    def scatter(self, where: Array, spacing_um: float) -> Array:
        """Random (x, y) points of `where`, no two closer than `spacing_um`."""
        points = self._anywhere(where, spacing_um**2 / 6)
        tree, free = KDTree(points), np.ones(len(points), bool)
        for index, point in enumerate(points):
            if free[index]:
                free[tree.query_ball_point(point, spacing_um)] = False
                free[index] = True
        return np.asarray(points[free])

    def stroma(self, where: Array) -> None:
        flow = self.noise(350) * 45
        for area, colour, axes in (
            (260, _FIBRE, (22, 2)),
            (1500, (236, 185, 210), (16, 1)),
            (1600, _DARK_NUCLEUS, (5, 1.3)),
        ):
            for x, y in self._anywhere(where, area):
                self._blob((x, y), axes, flow[int(y), int(x)] + self._rng.normal(0, 10), colour)

    def benign_gland(self, centre: Array) -> None:
        """Large and folded, with several rows of small nuclei."""
        angles = np.linspace(0, 2 * np.pi, 130, endpoint=False)
        radius = self._rng.uniform(85, 115) * (1 + 0.2 * np.sin(2 * angles + self._rng.uniform(0, 6)))
        folds = np.sin(self._rng.integers(6, 9) * angles + self._rng.uniform(0, 6))
        rays = np.column_stack([np.cos(angles), np.sin(angles)])
        for inset, colour in ((-6 * folds, _PALE_CYTOPLASM), (24 - 12 * folds, _GLASS)):
            cv2.fillPoly(
                self._pixels, [(centre + rays * (radius - inset)[:, None]).astype(np.int32)], colour, cv2.LINE_AA
            )
        for row in range(3):
            inset = 2 + 6 * row - (6 + 2 * row) * folds + self._rng.normal(0, 2.5, len(angles))
            for point, angle in zip(centre + rays * (radius - inset)[:, None], angles, strict=True):
                self._blob(point, (2.4, 1.8), np.degrees(angle) + self._rng.normal(0, 30), _OPEN_NUCLEUS)

    def small_gland(self, centre: Array) -> None:
        """Pattern 3: round and separate, with one layer of large nuclei."""
        radius = self._rng.uniform(22, 28)
        self._blob(centre, (radius + 1, radius + 1), 0, _DARK_CYTOPLASM, jitter=0.03)
        self._blob(centre, (radius * 0.38, radius * 0.32), self._rng.uniform(0, 180), _GLASS)
        for angle in np.linspace(0, 2 * np.pi, int(radius * 0.62), endpoint=False):
            self._nucleus(centre + (radius - 4 + self._rng.normal(0, 1)) * np.array([np.cos(angle), np.sin(angle)]))

    def fused_glands(self, where: Array) -> None:
        """Pattern 4: sheets of cells, pierced by small lumens."""
        sheets = where & (np.abs(self.noise(90)) > 0.12)
        self._pixels[sheets] = _DARK_CYTOPLASM
        for point in self.scatter(sheets, 9.5):
            self._nucleus(point)
        for point in self.scatter(sheets, 42):
            self._blob(point, (11, 10), 0, _DARK_CYTOPLASM)
            self._blob(point, (7, 5), self._rng.uniform(0, 180), _GLASS, jitter=0.3)

    def scanned(self, tissue: Array) -> Rgb:
        grain = self.noise(1.6) * 7 + self.noise(6) * 4
        pixels = (self._pixels + grain[..., None]).clip(0, 255).astype(np.uint8)
        pixels[~tissue] = _GLASS
        return np.asarray(cv2.GaussianBlur(pixels, (0, 0), 0.5))

    def _anywhere(self, where: Array, area_each_um2: float) -> Array:
        points = self._rng.random((int(where.size / area_each_um2), 2)) * self.shape[::-1]
        return np.asarray(points[where[points[:, 1].astype(int), points[:, 0].astype(int)]])

    def _nucleus(self, centre: Array) -> None:
        self._blob(centre, (3.5, 3), self._rng.uniform(0, 180), _OPEN_NUCLEUS)
        self._blob(centre, (0.7, 0.7), 0, _DARK_NUCLEUS)

    def _blob(
        self,
        centre: Array | Sequence[float],
        axes: Sequence[float],
        degrees: float,
        colour: Sequence[int],
        jitter: float = 0.15,
    ) -> None:
        size, shade = (
            np.exp(self._rng.normal(0, jitter)) * _SUBPIXEL,
            self._rng.normal(0, 2 if colour is _GLASS else 9),
        )
        at, radii = [int(v * _SUBPIXEL) for v in centre], [int(axis * size) for axis in axes]
        cv2.ellipse(self._pixels, at, radii, float(degrees), 0, 360, [c + shade for c in colour], -1, cv2.LINE_AA, 4)
