"""From the grade network's raw probabilities to steady ones.

Cancer is smoothed over about a gland. The pattern is smoothed over several glands, and only among cancer
pixels, because a pattern is a property of a group of glands and stray pixels must not raise the grade.
"""

import math
from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from coregrade.arrays import Array, Labels
from coregrade.clinical.classes import Grade
from coregrade.models.bundle import Calibration

_TINY = 1e-6


def reach_px(calibration: Calibration, mpp: float) -> int:
    """How far around a pixel `calibrated` looks."""
    return math.ceil(3 * (calibration.cancer_smoothing_um + calibration.pattern_smoothing_um) / mpp)


def calibrated(raw: Array, classes: Sequence[Grade], calibration: Calibration, mpp: float) -> Array:
    """float32 (classes, height, width) from `raw` of that shape, which is 0 outside tissue. Benign is first."""
    benign, cancer = (_smoothed(plane, calibration.cancer_smoothing_um / mpp) for plane in (raw[0], raw[1:].sum(0)))
    cancer = cancer / (benign + cancer + _TINY)
    patterns = np.stack(
        [_smoothed(plane * cancer, calibration.pattern_smoothing_um / mpp) + _TINY for plane in raw[1:]]
    )
    steady = np.concatenate([1 - cancer[None], patterns * (cancer / patterns.sum(0))])
    return shifted(steady, classes, calibration.offsets)


def shifted(probabilities: Array, classes: Sequence[Grade], offsets: Mapping[str, float]) -> Array:
    """Add `Calibration.offsets` to the log-odds of probabilities that are shaped (classes, ...)."""
    odds = probabilities[1:].sum(0) * math.exp(offsets.get("cancer", 0))
    cancer = odds / (odds + probabilities[0] + _TINY)
    patterns = np.stack(
        [
            (plane + _TINY**2) * math.exp(offsets.get(grade.key, 0))
            for grade, plane in zip(classes[1:], probabilities[1:], strict=True)
        ]
    )
    return np.concatenate([1 - cancer[None], patterns * (cancer / patterns.sum(0))])


def likeliest_pattern(probabilities: Array, classes: Sequence[Grade]) -> Labels:
    """The class that each column of (classes, pixels) has if it is cancer. Both kinds of G4 vote as one."""
    among, patterns = probabilities[1:], np.array([grade.pattern for grade in classes[1:]])
    if len(set(patterns)) < len(patterns):
        of_pattern = (patterns[:, None] == patterns).astype(np.float32) @ among
        among = np.where(of_pattern == of_pattern.max(0), among, -1)
    return np.asarray(np.array(classes[1:], np.uint8)[among.argmax(0)])


def _smoothed(plane: Array, sigma_px: float) -> Array:
    return cv2.GaussianBlur(plane, (0, 0), sigma_px, borderType=cv2.BORDER_CONSTANT) if sigma_px else plane
