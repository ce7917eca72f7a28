"""Lesions as connected regions, and how well two masks agree by the surveillance paper's rules."""

import numpy as np
from scipy import ndimage

from coregrade.arrays import Array

NEGLIGIBLE_ML = 0.1
_OVERLAP_DICE = 0.1


def regions(mask: Array, voxel_ml: float) -> tuple[Array, list[float]]:
    """Regions that aren't negligible, numbered from 1 by falling size, and their volumes in mL."""
    numbered, count = ndimage.label(mask, np.ones((3, 3, 3)))
    volumes = np.bincount(numbered.ravel(), minlength=count + 1) * voxel_ml
    kept = [
        number for number in np.argsort(-volumes, kind="stable") if number and volumes[number] > NEGLIGIBLE_ML - 1e-9
    ]
    new_number = np.zeros(count + 1, np.int32)
    new_number[kept] = np.arange(1, len(kept) + 1)
    return new_number[numbered], volumes[kept].tolist()


def dice(one: Array, other: Array) -> float:
    return float(2 * np.count_nonzero(one & other) / (np.count_nonzero(one) + np.count_nonzero(other)))


def lesion_agreement(grade_groups: Array, found: Array, voxel_ml: float) -> dict[str, float | None]:
    """`grade_groups` is the true mask. A missed lesion scores 0, and the index lesion is the largest above 3+3."""
    either = (grade_groups > 0) | found
    truth, true_ml = regions(grade_groups > 0, voxel_ml)
    guess, guess_ml = regions(found, voxel_ml)
    truth, guess, grade_groups = truth[either], guess[either], grade_groups[either]
    scores, significant, matched = [], [], set()
    for number in range(1, len(true_ml) + 1):
        lesion = truth == number
        overlapping = [one for one in np.unique(guess[lesion]) if one and dice(lesion, guess == one) > _OVERLAP_DICE]
        matched.update(overlapping)
        scores.append(dice(lesion, np.isin(guess, overlapping)))
        if 2 <= grade_groups[lesion].max() <= 5:
            significant.append(scores[-1])
    return {
        "index_lesion_dice": significant[0] if significant else None,
        "mean_lesion_dice": float(np.mean(scores)) if scores else None,
        "true_lesions": len(scores),
        "missed_lesions": scores.count(0),
        "false_lesions": len(guess_ml) - len(matched),
    }
