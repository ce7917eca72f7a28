"""Agreement between the model's grade groups and the pathologists', with intervals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from coregrade.arrays import Array
from coregrade.evaluation.cases import Case
from coregrade.stats import agreement
from coregrade.stats.bootstrap import Estimate, resampled
from coregrade.stats.discrimination import weighted_auc

GROUPS = 6
ALL = "All"
_DICHOTOMIES = {
    "Benign against cancer": ([0], [1, 2, 3, 4, 5]),
    "Groups 0–1 against 2–5": ([0, 1], [2, 3, 4, 5]),
    "Groups 0–2 against 3–5": ([0, 1, 2], [3, 4, 5]),
    "Cancer only: 1 against 2–5": ([1], [2, 3, 4, 5]),
    "Cancer only: 1–2 against 3–5": ([1, 2], [3, 4, 5]),
}


@dataclass(frozen=True, slots=True)
class Figure:
    """One cell of one table of the report, and one row of its CSV."""

    table: str
    subset: str
    cases: int
    measure: str
    estimate: Estimate


def grade_confusion(cases: Sequence[Case]) -> Array:
    """For the data and each resample, the counts of the pathologist's group (rows) by the model's."""
    truth, called = np.array([(case.truth, case.called) for case in cases]).T
    return resampled(
        [case.patient for case in cases], lambda weights: agreement.confusion(truth, called, GROUPS, weights)
    )


def grade_figures(cases: Sequence[Case]) -> Iterator[Figure]:
    """The higher grade is always the positive class."""
    hospitals = sorted({case.hospital for case in cases})
    yield from summary("overall", ALL, cases)
    for hospital in hospitals if len(hospitals) > 1 else []:
        yield from summary("overall", hospital or "Not stated", [case for case in cases if case.hospital == hospital])

    counts = grade_confusion(cases)
    for group in range(GROUPS):
        table = agreement.two_by_two(counts, [other for other in range(GROUPS) if other != group], [group])
        yield from _figures("group", f"Group {group}", int(counts[0, group].sum()), agreement.predictive_values(table))
    for name, (negative, positive) in _DICHOTOMIES.items():
        table = agreement.two_by_two(counts, negative, positive)
        values = agreement.predictive_values(table) | {
            "accuracy": agreement.accuracy(table),
            "kappa": agreement.kappa(table, "linear"),
        }
        yield from _figures("dichotomy", name, int(table[0].sum()), values)

    subsets = {
        "Not flagged": [case for case in cases if not case.flags],
        "Flagged": [case for case in cases if case.flags],
    }
    subsets |= {
        code: [case for case in cases if code in case.flags]
        for code in sorted({code for case in cases for code in case.flags})
    }
    for name, subset in subsets.items():
        if subset:
            yield from _figures(
                "flags", name, len(subset), {"wrong_group": 1 - agreement.accuracy(grade_confusion(subset))}
            )


def summary(table: str, subset: str, cases: Sequence[Case]) -> Iterator[Figure]:
    counts, patients = grade_confusion(cases), [case.patient for case in cases]
    detection = agreement.predictive_values(agreement.two_by_two(counts, *_DICHOTOMIES["Benign against cancer"]))
    cancer, score = (np.array([case.truth > 0 for case in cases]), np.array([case.cancer_score for case in cases]))
    foci = np.array([sum(slide.counted_foci or 0 for slide in case.slides) for case in cases]) * ~cancer
    area = np.array([sum(slide.area_mm2.tissue for slide in case.slides if slide.area_mm2) for case in cases]) * ~cancer
    values = {
        "sensitivity": detection["sensitivity"],
        "specificity": detection["specificity"],
        "exact_group": agreement.accuracy(counts),
        "linear_kappa": agreement.kappa(counts, "linear"),
        "quadratic_kappa": agreement.kappa(counts, "quadratic"),
        "auc": resampled(patients, weighted_auc(cancer, score)),
        "brier": resampled(patients, lambda weights: np.average((score - cancer) ** 2, weights=weights)),
        "false_foci": resampled(patients, lambda weights: 100 * agreement.ratio(weights @ foci, weights @ area)),
    }
    return _figures(table, subset, len(cases), values)


def _figures(table: str, subset: str, cases: int, values: dict[str, Array]) -> Iterator[Figure]:
    return (Figure(table, subset, cases, measure, Estimate.of(value)) for measure, value in values.items())
