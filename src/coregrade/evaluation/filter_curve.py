"""How the area filter trades missed cancer for false alarms, worked out from stored maps."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from dask.base import compute
from dask.delayed import delayed

from coregrade.arrays import Array
from coregrade.clinical.gleason import grade_group
from coregrade.evaluation.cases import Case, Cohort
from coregrade.evaluation.figures import GROUPS
from coregrade.grading.area_filter import find_cancer
from coregrade.grading.areas import Areas, pooled
from coregrade.settings import DEFAULT_FILTER_UM2
from coregrade.stats import agreement
from coregrade.store.slide_store import StoredSlide

FILTERS_UM2 = (1000, 2000, 3000, 5000, 7500, 10_000, 15_000, 20_000, 30_000, 45_000, 70_000, 100_000, 150_000)
Outcome = TypeVar("Outcome")


@dataclass(frozen=True, slots=True)
class FilterCurve:
    measures: dict[str, Array]
    """On the choosing patients, one value for each of FILTERS_UM2."""
    choosing_cases: int
    chosen_um2: float | None
    """None unless both halves hold benign and cancer cases."""
    scored: list[Case]
    """The other patients, as they were graded."""
    scored_with_chosen: list[Case]


def for_each_store(cases: Sequence[Case], work: Callable[[StoredSlide], Outcome]) -> list[list[Outcome]]:
    """`work` on the store of each slide of each case, in parallel, holding a few slides' maps at a time."""
    task = delayed(lambda path: work(StoredSlide(path)))
    return list(compute(*([task(slide.zarr) for slide in case.slides] for case in cases)))


def filter_curve(cohort: Cohort) -> FilterCurve:
    """Choose on half of the patients, by Youden's index and then quadratic kappa, and keep the rest for scoring."""
    cases = cohort.cases
    outcomes = for_each_store(cases, _at_each_filter)
    called = np.array(
        [[pooled_group([areas for areas, _ in slides]) for slides in zip(*case, strict=True)] for case in outcomes]
    )
    truth, chooses = np.array([case.truth for case in cases]), _choosing_half(cases)
    counts = np.array([agreement.confusion(truth[chooses], column, GROUPS) for column in called[chooses].T])
    detection = agreement.predictive_values(agreement.two_by_two(counts, [0], list(range(1, GROUPS))))
    measures = {
        "sensitivity": detection["sensitivity"],
        "specificity": detection["specificity"],
        "exact_group": agreement.accuracy(counts),
        "quadratic_kappa": agreement.kappa(counts, "quadratic"),
    }
    if any(len(set(truth[half] > 0)) < 2 for half in (chooses, ~chooses)):
        return FilterCurve(measures, int(chooses.sum()), None, [], [])
    nearness = -np.abs(np.log(np.array(FILTERS_UM2) / DEFAULT_FILTER_UM2))
    best = int(
        np.lexsort(
            [
                nearness,
                measures["quadratic_kappa"].round(9),
                (measures["sensitivity"] + measures["specificity"]).round(9),
            ]
        )[-1]
    )
    others = np.flatnonzero(~chooses).tolist()
    refiltered = [
        replace(
            cases[i],
            called=int(called[i, best]),
            slides=[
                slide.model_copy(update={"counted_foci": outcome[best][1]})
                for slide, outcome in zip(cases[i].slides, outcomes[i], strict=True)
            ],
        )
        for i in others
    ]
    return FilterCurve(measures, int(chooses.sum()), FILTERS_UM2[best], [cases[i] for i in others], refiltered)


def _at_each_filter(stored: StoredSlide) -> list[tuple[Areas, int]]:
    """The slide's cancer areas and its number of counted foci."""
    cancer = find_cancer(stored.layer("grade"), stored.provenance.join_um)
    return [
        (Areas.of(0, cancer.area_mm2(cancer.counted(size)), stored.classes), cancer.counted_foci(size))
        for size in FILTERS_UM2
    ]


def pooled_group(slides: list[Areas]) -> int:
    areas = pooled(slides)
    return grade_group(areas.score if areas else None)


def _choosing_half(cases: Sequence[Case]) -> Array:
    """Every other patient in order of their highest grade, so that both halves have the same mix."""
    highest: dict[str, int] = {}
    for case in cases:
        highest[case.patient] = max(case.truth, highest.get(case.patient, 0))
    choosing = set(sorted(highest, key=lambda name: (highest[name], hashlib.sha256(name.encode()).digest()))[::2])
    return np.array([case.patient in choosing for case in cases])
