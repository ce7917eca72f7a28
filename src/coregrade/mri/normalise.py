"""Put a sequence's arbitrary units on a scale that patients share."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from coregrade.arrays import Mask
from coregrade.errors import InputError
from coregrade.mri.scan import Scan

T2_REFERENCE = {"muscle": 100, "femoral_head": 500, "bladder": 1000}
"""The paper doesn't give its values. These are a convention, in the tissues' order of brightness."""
SHELL_MM = (3, 13)
"""From the gland. The gap keeps out the gland's own blurred edge."""


@dataclass(frozen=True, slots=True)
class Scale:
    method: str
    slope: float = 1
    offset: float = 0


def scales_of(scan: Scan) -> dict[str, Scale]:
    if {"femoral_head", "bladder"} & set(scan.masks) and not set(T2_REFERENCE) <= set(scan.masks):
        raise InputError("To normalise the T2, give all three masks: muscle, femoral head and bladder.")
    scales, shell = {}, None
    for name in scan.images:
        if name == "adc":
            scales[name] = Scale("none")
        elif name == "t2" and "bladder" in scan.masks:
            scales[name] = _three_tissues(scan)
        elif name != "t2" and "muscle" in scan.masks:
            scales[name] = _ratio(scan, name, "muscle", scan.values(name, scan.mask("muscle"), "muscle").mean())
        else:
            shell = _shell(scan) if shell is None else shell
            signal = scan.images[name][shell & (scan.images[name] > 0)]  # Scanners blank what is below their noise.
            scales[name] = _ratio(scan, name, "surrounding tissue", np.median(signal) if signal.size else 0)
    return scales


def _three_tissues(scan: Scan) -> Scale:
    means = [scan.values("t2", scan.mask(tissue), tissue).mean() for tissue in T2_REFERENCE]
    if means[0] >= min(means[1:]):
        raise InputError(f"{scan.case.files['muscle']} is not the darkest reference on the T2. Are the masks swapped?")
    slope, offset = np.polyfit(means, list(T2_REFERENCE.values()), 1)
    return Scale("three reference tissues", slope, offset)


def _ratio(scan: Scan, sequence: str, tissue: str, level: float) -> Scale:
    if not level > 0:
        raise InputError(f"{scan.case.files[sequence]} has no signal in the {tissue}, so it can't be normalised.")
    return Scale(tissue, 1 / float(level))


def _shell(scan: Scan) -> Mask:
    gland = scan.mask("gland")
    box, shell = scan.box(gland, SHELL_MM[1]), np.zeros_like(gland)
    distance = ndimage.distance_transform_edt(~gland[box], sampling=scan.spacing_mm)
    shell[box] = (distance > SHELL_MM[0] + 0.01) & (distance < SHELL_MM[1] + 0.01)  # Rounding must not decide a tie.
    return shell
