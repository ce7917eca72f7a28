"""Choose a bundle's offsets from stored probabilities, so that benign tissue and stray patterns don't raise grades."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import numpy as np

from coregrade.arrays import Array
from coregrade.errors import InputError
from coregrade.evaluation.cases import Case, Cohort
from coregrade.evaluation.filter_curve import for_each_store, pooled_group
from coregrade.grading.area_filter import find_cancer
from coregrade.grading.areas import Areas
from coregrade.models.bundle import Bundle, copy_networks, load_bundle, seal_bundle
from coregrade.models.calibration import likeliest_pattern, shifted
from coregrade.models.extent import outlined
from coregrade.store.atomic import refuse_to_overwrite, replacing
from coregrade.store.slide_store import StoredSlide

CANCER_OFFSETS = [step / 4 for step in range(-12, 5)]
G4_OFFSETS = (-0.75, -0.5, -0.25, 0, 0.25, 0.5)
G5_OFFSETS = (-1, -0.5, 0, 0.5)
"""Against pattern 4, so that holding back pattern 4 never favours pattern 5."""

Offsets = dict[str, float]


def calibrate_bundle(bundle: Bundle, cohort: Cohort, out: Path) -> Bundle:
    """Copy `bundle` with offsets that suit `cohort`, which it or its cross-validation twins graded."""
    refuse_to_overwrite(out)
    calibration = bundle.card.calibration.model_copy(update={"offsets": choose_offsets(cohort.cases)})
    with replacing(out) as draft:
        draft.mkdir()
        copy_networks(bundle.folder, draft)
        seal_bundle(draft, bundle.card.model_copy(update={"calibration": calibration}))
    return load_bundle(out)


def choose_offsets(cases: Sequence[Case]) -> Offsets:
    """Cancer first, by Youden's index; then the patterns, by how many cancer cases get their exact group."""
    if seen := [case.name for case in cases if case.in_training_data]:
        raise InputError(f"{seen[0]} was in the model's training data. Calibrate on slides that were left out.")
    truth = np.array([case.truth for case in cases])
    if len(set(truth > 0)) < 2:
        raise InputError("Calibrating needs both benign and cancer cases.")
    found = _groups(cases, [{"cancer": offset} for offset in CANCER_OFFSETS]) > 0
    youden = found[truth > 0].mean(0) - found[truth == 0].mean(0)
    # Averaging neighbours picks the middle of a good stretch, and not one lucky step.
    steady = np.convolve(np.pad(youden, 1, "edge"), [1, 2, 1], "valid").round(9)
    best = np.flatnonzero(steady == steady.max())
    cancer = CANCER_OFFSETS[best[len(best) // 2]]

    pairs = sorted(product(G4_OFFSETS, G5_OFFSETS), key=lambda pair: abs(pair[0]) + abs(pair[1]))
    candidates = [{"cancer": cancer, "g4": g4, "g4_cribriform": g4, "g5": g4 + g5} for g4, g5 in pairs]
    exact = _groups([case for case in cases if case.truth], candidates) == truth[truth > 0, None]
    return candidates[int(exact.sum(0).argmax())]


def _groups(cases: Sequence[Case], candidates: Sequence[Offsets]) -> Array:
    """The grade group of each case under each candidate."""
    areas = for_each_store(cases, lambda stored: list(_areas(stored, candidates)))
    return np.array([[pooled_group(list(slides)) for slides in zip(*case, strict=True)] for case in areas])


def _areas(stored: StoredSlide, candidates: Sequence[Offsets]) -> Iterator[Areas]:
    """Stored probabilities are moved from the offsets that they were made with to each candidate's."""
    made, patterns, probabilities = stored.provenance, stored.layer("grade"), stored.layer("probabilities")
    tissue = {cell: np.nonzero(chunk) for cell, chunk in patterns.chunks.items()}
    values = {cell: probabilities[cell][where].T / np.float32(255) for cell, where in tissue.items()}
    before = made.model_calibration.offsets
    for offsets in candidates:
        change = {name: offsets.get(name, 0) - before.get(name, 0) for name in offsets | before}
        for cell, where in tissue.items():
            moved = shifted(values[cell], stored.classes, change)
            patterns.chunks[cell][where] = likeliest_pattern(moved, stored.classes)
            probabilities.chunks[cell][..., 0][where] = np.round(moved[0] * 255)
        grades = outlined(patterns, probabilities, made.model_calibration.model_copy(update={"offsets": offsets}))
        cancer = find_cancer(grades, made.join_um)
        yield Areas.of(0, cancer.area_mm2(cancer.counted(made.filter_um2)), stored.classes)
