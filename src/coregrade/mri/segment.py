"""Find the gland, and then lesions inside its box."""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import SimpleITK as sitk

from coregrade.arrays import Array
from coregrade.errors import InputError
from coregrade.mri import volumes
from coregrade.mri.cases import Case
from coregrade.mri.lesions import dice, lesion_agreement, regions
from coregrade.mri.overlay import overlay_png
from coregrade.mri.scan import Scan, load_scan
from coregrade.store.atomic import replacing
from coregrade.store.names import safe_name

Model = Callable[[Mapping[str, Array], tuple[float, ...]], Array]
"""From the sequences and their spacing to a mask."""


def segment_case(case: Case, out: Path, gland_model: Model, lesion_model: Model | None) -> dict[str, object]:
    """Returns the case's row in a manifest of the new masks. Masks that came with the case are taken as the truth."""
    scan = load_scan(case)
    found = _segment(scan, gland_model, lesion_model)
    name = safe_name(case.patient)
    row: dict[str, object] = {key: str(file.absolute()) for key, file in case.files.items() if key != "lesions"}
    with replacing(out / name) as draft:
        draft.mkdir()
        for key, mask in found.items():
            acquired = volumes.labels_on(scan.t2, volumes.image_on(scan.grid, mask.astype(np.uint8)))
            sitk.WriteImage(volumes.image_on(scan.t2, acquired.astype(np.uint8)), draft / f"{key}.nii.gz")
            row[key] = f"./{name}/{key}.nii.gz"
        lesions = found.get("lesions", np.zeros_like(found["gland"]))
        (draft / "overlay.png").write_bytes(overlay_png(scan, found["gland"], lesions))
    if "gland" in scan.masks:
        row["gland_dice"] = dice(scan.mask("gland"), found["gland"])
    if "lesions" in scan.masks and lesion_model:
        row |= lesion_agreement(scan.masks["lesions"], lesions, scan.voxel_ml)
    return row


def _segment(scan: Scan, gland_model: Model, lesion_model: Model | None) -> dict[str, Array]:
    gland = regions(gland_model(scan.images, scan.spacing_mm), scan.voxel_ml)[0] == 1
    if not gland.any():
        raise InputError(f"The model found no gland in {scan.case.files['t2']}.")
    if lesion_model is None:
        return {"gland": gland}
    scan.check_covers(gland)
    box, lesions = scan.box(gland), np.zeros_like(gland)
    lesions[box] = lesion_model({name: image[box] for name, image in scan.images.items()}, scan.spacing_mm)
    return {"gland": gland, "lesions": regions(lesions, scan.voxel_ml)[0] > 0}
