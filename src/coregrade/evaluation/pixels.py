"""Compare stored maps with masks and outlines: Dice by class, and cancer AUC on windows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from coregrade.annotations.example import Example, open_example
from coregrade.annotations.labels import ANY_CANCER, G4, OF_PATTERN, ClassNames, Label
from coregrade.annotations.sources import find_examples
from coregrade.arrays import Array
from coregrade.clinical.classes import Grade
from coregrade.errors import InputError
from coregrade.evaluation.cases import Case
from coregrade.evaluation.figures import ALL, Figure
from coregrade.evaluation.filter_curve import for_each_store
from coregrade.stats.agreement import ratio
from coregrade.stats.bootstrap import Estimate, resampled
from coregrade.stats.discrimination import weighted_auc
from coregrade.store.slide_store import StoredSlide
from coregrade.wsi.files import fingerprint

WINDOW_UM = 256
_CLASSES = {
    "benign": (Label.BENIGN, [Grade.BENIGN]),
    "cancer": (ANY_CANCER, [Grade.G3, Grade.G4, Grade.G4_CRIBRIFORM, Grade.G5]),
    "g3": (OF_PATTERN[3], [Grade.G3]),
    "g4": (G4, [Grade.G4, Grade.G4_CRIBRIFORM]),
    "g4_cribriform": (Label.G4_CRIBRIFORM, [Grade.G4_CRIBRIFORM]),
    "g5": (OF_PATTERN[5], [Grade.G5]),
}
_ALLOWED = np.arange(256) & int(ANY_CANCER | Label.BENIGN)


@dataclass(frozen=True, slots=True)
class Overlap:
    """Of one slide."""

    dice_parts: Array
    """For each class: twice the overlap, and the sum of both areas."""
    window_is_cancer: Array
    window_score: Array


def pixel_figures(cases: Sequence[Case], labelled: Sequence[Path], classes: Path | None) -> Iterator[Figure]:
    """Slides are matched to their labels by content, so names needn't agree."""
    names = ClassNames(classes)
    examples = {
        fingerprint(example.image): example for example in find_examples(labelled, names) if example.is_labelled
    }

    def compare(stored: StoredSlide) -> Overlap | None:
        example = examples.get(stored.provenance.slide_fingerprint)
        return _overlap(stored, example, names) if example else None

    slides = [
        (case, found) for case, own in zip(cases, for_each_store(cases, compare), strict=True) for found in own if found
    ]
    if not slides:
        raise InputError("None of the slides given with --labels is among the evaluated results.")
    hospitals = sorted({case.hospital for case, _ in slides})
    yield from _subset_figures(ALL, slides)
    for hospital in hospitals if len(hospitals) > 1 else []:
        yield from _subset_figures(
            hospital or "Not stated", [slide for slide in slides if slide[0].hospital == hospital]
        )


def _subset_figures(subset: str, slides: list[tuple[Case, Overlap]]) -> Iterator[Figure]:
    patients, overlaps = [case.patient for case, _ in slides], [found for _, found in slides]
    parts = np.array([found.dice_parts for found in overlaps])
    dice = resampled(patients, lambda weights: ratio(*np.tensordot(weights, parts, 1).T))
    for name, values in zip(_CLASSES, dice.T, strict=True):
        yield Figure("pixels", subset, len(slides), f"dice_{name}", Estimate.of(values))
    owner = np.repeat(np.arange(len(overlaps)), [len(found.window_score) for found in overlaps])
    is_cancer = np.concatenate([found.window_is_cancer for found in overlaps])
    auc = weighted_auc(is_cancer, np.concatenate([found.window_score for found in overlaps]))
    yield Figure(
        "pixels",
        subset,
        len(slides),
        "window_auc",
        Estimate.of(resampled(patients, lambda weights: auc(weights[owner]))),
    )


def _overlap(stored: StoredSlide, example: Example, names: ClassNames) -> Overlap:
    """Labels that leave a class open, such as cancer of an unknown pattern, don't count for or against it."""
    counted, probabilities = stored.layer("counted"), stored.layer("probabilities")
    side = round(WINDOW_UM / counted.mpp)
    pairs, windows = np.zeros((256, len(Grade))), []
    with open_example(example, names) as slide:
        # Only squares of about 2 mm in which the tissue network found something are compared.
        for box in sorted(
            {square for cell in counted.chunks for square in (cell & counted.extent).cells(8 * side)}, key=repr
        ):
            called = counted[box]
            if not called.any():
                continue
            labels = slide.labels(box, counted.mpp)
            # A coarse label covers glass as well, so it counts only on tissue.
            labels[(called == Grade.BACKGROUND) & ((labels & int(Label.COARSE) > 0) | (labels == Label.BENIGN))] = 0
            pairs += np.bincount((labels.astype(int) * len(Grade) + called).ravel(), minlength=pairs.size).reshape(
                pairs.shape
            )
            known = (_ALLOWED[labels] > 0) & (called > 0)
            planes = (
                known,
                known & (_ALLOWED[labels] & int(Label.BENIGN) == 0),
                known * (1 - probabilities[box][..., 0] / 255),
            )
            windows.append(np.array(planes, float).reshape(3, 8, side, 8, side).sum((2, 4)).reshape(3, -1))
    area, cancer, score = np.hstack([np.empty((3, 0)), *windows])
    # A window counts when half of it is labelled tissue, and that is either free of cancer or a quarter cancer.
    usable = (area >= side**2 / 2) & ((cancer == 0) | (cancer >= area / 4))
    parts = [
        _dice_parts(pairs, *sides) if set(sides[1]) & set(stored.classes) else (0, 0) for sides in _CLASSES.values()
    ]
    return Overlap(np.array(parts), cancer[usable] > 0, score[usable] / area[usable])


def _dice_parts(pairs: Array, label: Label, grades: list[Grade]) -> tuple[float, float]:
    surely, surely_not = ((_ALLOWED > 0) & (_ALLOWED & ~int(label) == 0), (_ALLOWED > 0) & (_ALLOWED & int(label) == 0))
    overlap = pairs[surely][:, grades].sum()
    return 2 * overlap, pairs[surely].sum() + overlap + pairs[surely_not][:, grades].sum()
