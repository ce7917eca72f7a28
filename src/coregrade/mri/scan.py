"""A case's sequences and masks on one grid, checked against each other."""

import math
from dataclasses import dataclass

import numpy as np
import SimpleITK as sitk

from coregrade.arrays import Array
from coregrade.errors import InputError
from coregrade.mri import volumes
from coregrade.mri.cases import MASKS, Case

_LEAST_COVERED = 0.9
_LARGEST_GLAND_ML = 1000

Box = tuple[slice, ...]


@dataclass(frozen=True, slots=True)
class Scan:
    case: Case
    t2: sitk.Image
    """As it was acquired."""
    grid: sitk.Image
    images: dict[str, Array]
    masks: dict[str, Array]

    @property
    def spacing_mm(self) -> tuple[float, ...]:
        """In the arrays' order: slice, row, column."""
        return tuple(reversed(self.grid.GetSpacing()))

    @property
    def voxel_ml(self) -> float:
        return math.prod(self.spacing_mm) / 1000

    def mask(self, name: str) -> Array:
        if name not in self.masks:
            raise InputError(f"{self.case.patient} has no {name} mask.")
        return self.masks[name] > 0

    def values(self, sequence: str, region: Array, region_name: str) -> Array:
        """A diffusion series often stops a slice short of the T2, so a little of the region may be absent."""
        values = self.images[sequence][region]
        if (covered := np.isfinite(values)).mean() < _LEAST_COVERED:
            raise InputError(
                f"{self.case.files[sequence]} covers only {covered.mean():.0%} of the {region_name}. "
                "Is it from the same examination?"
            )
        return values[covered].astype(float)

    def check_covers(self, gland: Array) -> None:
        for sequence in self.images:
            self.values(sequence, gland, "gland")

    def box(self, mask: Array, margin_mm: float = 0) -> Box:
        margins = [math.ceil(margin_mm / step) for step in self.spacing_mm]
        filled = [np.flatnonzero(mask.any(axis=others)) for others in ((1, 2), (0, 2), (0, 1))]
        return tuple(slice(max(at[0] - by, 0), at[-1] + 1 + by) for at, by in zip(filled, margins, strict=True))


def load_scan(case: Case) -> Scan:
    if "t2" not in case.files:
        raise InputError(f"{case.patient} has no T2.")
    images = {name: volumes.read_volume(case.files[name]) for name in case.sequences}
    by_patient = {volumes.patient_of(image): case.files[name] for name, image in images.items()}
    if len(named := [str(path) for patient, path in by_patient.items() if patient]) > 1:
        raise InputError(f"{named[0]} and {named[1]} have different patient IDs.")
    grid = volumes.working_grid(images["t2"], case.files["t2"])
    masks = {name: volumes.labels_on(grid, _read_mask(case, name, images)) for name in MASKS if name in case.files}
    on_grid = {name: volumes.intensities_on(grid, image) for name, image in images.items()}
    scan = Scan(case, images["t2"], grid, on_grid, masks)
    for name, mask in masks.items():
        if name != "lesions" and not mask.any():
            raise InputError(f"{case.files[name]} marks no {name.replace('_', ' ')} within the T2: it is empty.")
    if "gland" in masks:
        _check_gland(scan)
    return scan


def _read_mask(case: Case, name: str, images: dict[str, sitk.Image]) -> sitk.Image:
    mask = volumes.read_volume(path := case.files[name])
    if not any(volumes.was_drawn_on(mask, image) for image in images.values()):
        raise InputError(f"{path} was not drawn on {case.files['t2']} or its other sequences. Is it from another case?")
    if not np.isin(np.unique(sitk.GetArrayViewFromImage(mask)), np.arange(256)).all():
        raise InputError(f"{path} is not a mask: its values must be whole numbers from 0 to 255.")
    return mask


def _check_gland(scan: Scan) -> None:
    gland, files = scan.mask("gland"), scan.case.files
    if (volume := gland.sum() * scan.voxel_ml) > _LARGEST_GLAND_ML:
        raise InputError(f"{files['gland']} marks {volume:,.0f} mL, which is too much for a prostate.")
    scan.check_covers(gland)
    if (lesions := scan.masks.get("lesions")) is not None and lesions.any() and not lesions[scan.box(gland)].any():
        raise InputError(f"{files['lesions']} lies outside the gland of {files['gland']}. Is it from another case?")
