"""Where the cancer is: a high bar to find it, and a lower one to outline it.

A bar that clears benign slides lies in the middle of a tumour's own probabilities. Alone, it would give under
half of the tumour, and an area that swings with every rescan. So the bar drops where there is already more
confident cancer nearby than one small focus, and stays as it is around small and doubtful ones.
"""

import math

import cv2
import numpy as np

from coregrade.arrays import Array
from coregrade.clinical.classes import Grade
from coregrade.models.bundle import Calibration
from coregrade.wsi.sparse import CHUNK, SparseMap

_NEARBY_UM = 400
"""The standard deviation of the weight that confident cancer gets by distance."""
_SUPPORT_UM2 = (10_000, 30_000)
"""The weighted area of confident cancer at which the bar starts to drop, and at which it is down."""
_HALVINGS = 3


def outlined(patterns: SparseMap, probabilities: SparseMap, calibration: Calibration) -> SparseMap:
    """The grade map, from the likeliest pattern of each tissue pixel and the calibrated probabilities."""
    benign = {cell: cv2.extractChannel(probabilities[cell], 0) for cell in patterns.chunks}
    confident = SparseMap(patterns.extent, patterns.mpp, (1,))
    for cell, chunk in patterns.chunks.items():
        confident[cell] = ((benign[cell] < 128) & (chunk > 0))[..., None] * np.uint8(255)
    for _ in range(_HALVINGS):
        confident = confident.halved()

    extent = calibration.extent_probability
    drop = max(0, math.log((1 - extent) / extent) - calibration.offsets.get("cancer", 0))
    sigma, grades = _NEARBY_UM / confident.mpp, {}
    for cell, chunk in patterns.chunks.items():
        core = cell.scaled(0.5**_HALVINGS)
        around = core.grown(math.ceil(3 * sigma))
        density = cv2.GaussianBlur(confident[around].astype(np.float32) / 255, (0, 0), sigma)[core.within(around)]
        support = np.interp(density * 2 * math.pi * _NEARBY_UM**2, _SUPPORT_UM2, (0, 1)).astype(np.float32)
        bar: Array = cv2.resize(255 / (1 + np.exp(-drop * support)), (CHUNK, CHUNK))
        grades[cell] = np.where(benign[cell] < bar, chunk, np.minimum(chunk, np.uint8(Grade.BENIGN)))
    return patterns.with_chunks(grades)
