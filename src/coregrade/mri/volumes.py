"""Read volumes, and move them between grids in physical space."""

import math
import zlib
from itertools import product
from pathlib import Path

import nibabel
import numpy as np
import SimpleITK as sitk
from nibabel.filebasedimages import ImageFileError

from coregrade.arrays import Array
from coregrade.errors import InputError

IN_PLANE_MM = 0.5
MAX_VOXELS = 2**27
_PATIENT_ID = "0010|0020"
_UNEVEN = 0.1
"""How much a gap between slices may differ from the usual one, as a share of it."""
_OFF_GRID = 0.2
"""In voxels. Tools round a direction matrix differently, which moves a far corner by about half of this."""

sitk.ProcessObject.SetGlobalWarningDisplay(False)


def read_volume(path: Path) -> sitk.Image:
    """A NIfTI, MHA or NRRD file, or a folder with one DICOM series. Its axes run left, posterior and superior."""
    if not path.exists():
        raise InputError(f"{path} doesn't exist.")
    try:
        image = _series(path) if path.is_dir() else _header(path).Execute()
        if image.GetDimension() != 3 or image.GetNumberOfComponentsPerPixel() != 1 or image.GetDepth() < 2:
            raise InputError(f"{path} is not one volume. Give one phase or b-value, and for DICOM the series' folder.")
        if path.name.lower().endswith((".nii", ".nii.gz")):
            _check_whole(path)
        oriented: sitk.Image = sitk.DICOMOrient(image, "LPS")
    except RuntimeError as error:
        cause = str(error).strip().splitlines()[-1].split("): ")[-1].removeprefix("sitk::ERROR: ")
        raise InputError(f"{path} can't be read as a volume: {cause}") from error
    if patient := patient_of(image):
        oriented.SetMetaData(_PATIENT_ID, patient)
    return oriented


def patient_of(image: sitk.Image | sitk.ImageFileReader) -> str:
    return str(image.GetMetaData(_PATIENT_ID)).strip() if image.HasMetaDataKey(_PATIENT_ID) else ""


def working_grid(t2: sitk.Image, path: Path) -> sitk.Image:
    """The T2's field of view and slices, at 0.5 mm in plane."""
    spacing = np.array([IN_PLANE_MM, IN_PLANE_MM, t2.GetSpacing()[2]])
    step = spacing / t2.GetSpacing()
    size = [max(1, round(voxels)) for voxels in t2.GetSize() / step]
    _check_size(path, math.prod(size))
    grid = sitk.Image(size, sitk.sitkUInt8)
    grid.SetSpacing(spacing.tolist())
    grid.SetDirection(t2.GetDirection())
    grid.SetOrigin(t2.TransformContinuousIndexToPhysicalPoint((step / 2 - 0.5).tolist()))
    return grid


def intensities_on(grid: sitk.Image, image: sitk.Image) -> Array:
    """Shaped (slice, row, column), and NaN where the image doesn't reach."""
    moved = sitk.Resample(image, grid, sitk.Transform(), sitk.sitkLinear, math.nan, sitk.sitkFloat32)
    return np.asarray(sitk.GetArrayFromImage(moved))


def labels_on(grid: sitk.Image, mask: sitk.Image) -> Array:
    moved = sitk.Resample(mask, grid, sitk.Transform(), sitk.sitkNearestNeighbor, 0, sitk.sitkUInt16)
    return np.asarray(sitk.GetArrayFromImage(moved))


def image_on(grid: sitk.Image, values: Array) -> sitk.Image:
    image: sitk.Image = sitk.GetImageFromArray(values)
    image.CopyInformation(grid)
    return image


def was_drawn_on(mask: sitk.Image, image: sitk.Image) -> bool:
    """The mask spans the image's field of view, or is a box cut from its voxels."""
    corners, size = np.array(list(product((0, 1), repeat=3))), np.array(image.GetSize())
    points = map(mask.TransformContinuousIndexToPhysicalPoint, (corners * mask.GetSize() - 0.5).tolist())
    edges = np.array(list(map(image.TransformPhysicalPointToContinuousIndex, points))) + 0.5
    box = np.round(np.where(corners, edges[-1], edges[0])).clip(0, size)
    return bool(np.abs(edges - corners * size).max() < 0.9 or np.abs(edges - box).max() < _OFF_GRID)


def _header(file: Path, copies: int = 1) -> sitk.ImageFileReader:
    reader = sitk.ImageFileReader()
    reader.SetFileName(str(file))
    reader.ReadImageInformation()
    _check_size(file, math.prod(reader.GetSize()) * reader.GetNumberOfComponents() * copies)
    return reader


def _check_whole(nifti: Path) -> None:
    """SimpleITK reads a NIfTI file that was cut short without a word."""
    try:
        nibabel.load(nifti).dataobj[:, :, -1]
    except (OSError, EOFError, ValueError, zlib.error, ImageFileError) as error:
        raise InputError(f"{nifti} is damaged or cut short.") from error


def _check_size(path: Path, voxels: int) -> None:
    if voxels > MAX_VOXELS:
        raise InputError(f"{path} makes a volume of {voxels:,} voxels, and the limit is {MAX_VOXELS:,}.")


def _series(folder: Path) -> sitk.Image:
    """SimpleITK spreads the slices evenly, whatever their positions, so those are checked here."""
    if len(series := sitk.ImageSeriesReader.GetGDCMSeriesIDs(str(folder))) != 1:
        raise InputError(f"{folder} holds {len(series)} DICOM series. Give a folder with one.")
    files = sitk.ImageSeriesReader.GetGDCMSeriesFileNames(str(folder), series[0])
    headers = [_header(Path(file), len(files)) for file in files]
    gaps = np.linalg.norm(np.diff([header.GetOrigin() for header in headers], axis=0), axis=1)
    if (gaps < 1e-3).any():
        raise InputError(f"{folder} has several images at one position. Give one phase or b-value.")
    if len(gaps) and gaps.max() > gaps.min() * (1 + _UNEVEN):
        raise InputError(
            f"{folder} has a missing slice: {Path(files[gaps.argmax()]).name} is {gaps.max():.1f} mm from the next, "
            f"and other slices are {gaps.min():.1f} mm apart."
        )
    image: sitk.Image = sitk.ReadImage(files if len(files) > 1 else files[0])
    image.SetMetaData(_PATIENT_ID, patient_of(headers[0]))
    return image
