"""One labelled slide or patch, and its labels at any scale."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
import shapely

from coregrade.annotations.labels import UNLABELLED, ClassNames, Label, coarse
from coregrade.annotations.reader import read_annotations
from coregrade.arrays import Labels
from coregrade.errors import InputError
from coregrade.wsi.files import PICTURE_SUFFIXES
from coregrade.wsi.geometry import Box
from coregrade.wsi.picture_pyramid import PicturePyramid
from coregrade.wsi.pyramid import Pyramid, UnreadableArea
from coregrade.wsi.scale import Scale
from coregrade.wsi.slide import Slide, open_pyramid


@dataclass(frozen=True)
class Example:
    """Labels come from `label` for the whole image, then `mask`, then `annotations`, each over the last."""

    image: Path
    source: str
    patient: str
    """The slide's own name where the patient is unknown."""
    site: str = ""
    scale: Scale = field(default_factory=Scale)
    label: Label = UNLABELLED
    mask: Path | None = None
    mask_values: Mapping[int, Label] = field(default_factory=dict)
    annotations: Path | None = None
    coarse_annotations: bool = False
    slide_label: Label = UNLABELLED
    """What the slide's score allows, for self-training."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The row that listed it, for --leave-out."""

    @property
    def is_labelled(self) -> bool:
        return bool(self.label or self.mask or self.annotations)


class Layer(ABC):
    @abstractmethod
    def paint(self, labels: Labels, box_px: Box) -> None:
        """Draw the labels of `box_px`, in level-0 pixels, scaled to fit `labels`."""


@dataclass(frozen=True)
class LabelledSlide:
    slide: Slide
    label: Label
    layers: list[Layer]

    def labels(self, box: Box, mpp: float) -> Labels:
        """Labels on the grid of `Slide.read`."""
        labels = np.zeros((box.height, box.width), np.uint8)
        labels[(box & self.slide.extent(mpp)).within(box)] = self.label
        bounds = self.slide.pyramid.bounds
        box_px = box.scaled(mpp / self.slide.mpp_x, mpp / self.slide.mpp_y).shifted(bounds.left, bounds.top)
        for layer in self.layers:
            layer.paint(labels, box_px)
        return labels


@contextmanager
def open_example(example: Example, names: ClassNames) -> Iterator[LabelledSlide]:
    """Open an example, refusing labels that don't fit its slide."""
    with Slide(example.image, example.scale) as slide:
        drawn: list[Layer] = [_Outlines(example, example.annotations, slide, names)] if example.annotations else []
        if example.mask is None:
            yield LabelledSlide(slide, example.label, drawn)
            return
        is_picture = example.mask.suffix.lower() in PICTURE_SUFFIXES
        with closing(
            PicturePyramid(example.mask, as_values=True) if is_picture else open_pyramid(example.mask)
        ) as mask:
            if mask.size != slide.pyramid.size:
                raise InputError(
                    f"{example.mask.name} is {mask.size[0]} × {mask.size[1]} pixels, but its slide "
                    f"{slide.name} is {slide.pyramid.size[0]} × {slide.pyramid.size[1]}."
                )
            mask.background = (0, 0, 0)
            yield LabelledSlide(slide, example.label, [_Mask(example.mask.name, mask, example.mask_values), *drawn])


class _Mask(Layer):
    """Always read at level 0, since a pyramid's lower levels may hold averages of class values."""

    def __init__(self, name: str, pyramid: Pyramid, values: Mapping[int, Label]) -> None:
        self._name, self._pyramid, self._known = name, pyramid, {0, *values}
        self._lookup = np.array([values.get(value, 0) for value in range(256)], np.uint8)

    def paint(self, labels: Labels, box_px: Box) -> None:
        values = np.zeros(labels.shape, np.uint8)
        fx, fy = labels.shape[1] / box_px.width, labels.shape[0] / box_px.height
        for cell in (box_px & self._pyramid.bounds).cells(2048):
            part = cell & box_px & self._pyramid.bounds
            target = part.shifted(-box_px.left, -box_px.top).scaled(fx, fy)
            if target.area:
                try:
                    read = cv2.extractChannel(self._pyramid.read(0, part), 0)
                except UnreadableArea as error:
                    raise InputError(f"{self._name} is damaged: {error}") from error
                values[target.slices] = cv2.resize(read, target.size, interpolation=cv2.INTER_NEAREST_EXACT)
        if unknown := set(np.flatnonzero(np.bincount(values.ravel())).tolist()) - self._known:
            raise InputError(f"{self._name}: {ClassNames.unknown(str(min(unknown)))}")
        painted = self._lookup[values]
        np.copyto(labels, painted, where=painted > 0)


class _Outlines(Layer):
    """Smaller regions are drawn over larger ones, so a focus inside an outlined core keeps its class."""

    def __init__(self, example: Example, path: Path, slide: Slide, names: ClassNames) -> None:
        bounds = slide.pyramid.bounds
        scanned = shapely.box(bounds.left, bounds.top, bounds.right, bounds.bottom)
        annotations = sorted(read_annotations(path, bounds), key=lambda found: -found.outline_px.area)
        if not annotations:
            raise InputError(f"{path.name} outlines no area.")
        self._labels = []
        for annotation in annotations:
            if (label := names.get(annotation.name)) is None:
                raise InputError(f"{path.name}: {names.unknown(annotation.name)}")
            if annotation.outline_px.intersection(scanned).area < annotation.outline_px.area / 2:
                raise InputError(f"{path.name} has a region that misses {slide.name}. Is it from another slide?")
            self._labels.append(coarse(label) if example.coarse_annotations else label)
        self._tree = shapely.STRtree([annotation.outline_px for annotation in annotations])

    def paint(self, labels: Labels, box_px: Box) -> None:
        scale = np.array(labels.shape[::-1]) / box_px.size
        for index in sorted(self._tree.query(shapely.box(box_px.left, box_px.top, box_px.right, box_px.bottom))):
            rings = shapely.get_rings(shapely.get_parts(self._tree.geometries[index]))
            points = [(shapely.get_coordinates(ring) - (box_px.left, box_px.top)) * scale - 0.5 for ring in rings]
            cv2.fillPoly(
                labels, [np.round(ring * 16).astype(np.int32) for ring in points], (int(self._labels[index]),), shift=4
            )
