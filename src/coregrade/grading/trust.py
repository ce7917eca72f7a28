"""A slide's confidence, and plain reasons for a closer look."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from coregrade.clinical.classes import CANCER, Tissue
from coregrade.clinical.gleason import grade_group
from coregrade.grading.areas import Areas
from coregrade.grading.assessment import Assessment, SlideMaps
from coregrade.grading.quality import Quality

LOW_CONFIDENCE = 0.6
_MAX_COARSENESS = 1.05
_MAX_BLURRED_SHARE = 0.25
_MAX_INKED_MM2 = 0.015
_MAX_COLOUR_DISTANCE = 0.15
_LITTLE_TISSUE_MM2 = 0.5
_NOTABLE_SHARE_OF_FILTER = 1 / 3
_FILTER_CHANGE = 0.25


@dataclass(frozen=True, slots=True)
class Flag:
    code: str
    message: str


def confidence(maps: SlideMaps, assessment: Assessment, quality: Quality) -> float:
    """From 0 to 1: how sure the network is that there is cancer or none, times how sure it is of the patterns.

    It ranks slides for review. It is not the probability that the grade is right.
    """
    if not assessment.areas.cancer:
        return 1 - quality.cancer_score
    patterns = np.array([grade.pattern for grade in maps.classes])
    agreeing = total = 0.0
    for grade in CANCER:
        for cell, mask in assessment.counted.where(grade).chunks.items():
            summed = np.array([cv2.mean(plane, mask)[0] for plane in cv2.split(maps.probabilities[cell])])
            summed *= cv2.countNonZero(mask)
            agreeing += float(summed[patterns == grade.pattern].sum())
            total += float(summed[patterns > 0].sum())
    return quality.cancer_score * agreeing / max(total, 1)


def scan_flags(maps: SlideMaps, quality: Quality, coarseness: float) -> Iterator[Flag]:
    """Reasons that lie in the scan. `coarseness` is its microns per pixel over the model's."""
    if coarseness > _MAX_COARSENESS:
        yield Flag("coarse_scan", f"The scan is {coarseness:.2g} times coarser than the model's own scale.")
    if quality.blurred_share > _MAX_BLURRED_SHARE:
        yield Flag("blur", f"{quality.blurred_share:.0%} of the tissue is blurred.")
    if (inked := maps.tissue.area_mm2(Tissue.INKED_TISSUE)) >= _MAX_INKED_MM2:
        yield Flag("pen", f"Pen or ink covers {inked:.2f} mm² of tissue, which was not graded.")
    if quality.colour_distance > _MAX_COLOUR_DISTANCE:
        yield Flag("colour", "The stain's colour is unlike that of the training slides.")
    if (tissue := maps.tissue.area_mm2(Tissue.TISSUE)) < _LITTLE_TISSUE_MM2:
        yield Flag("little_tissue", f"There is only {tissue:.2f} mm² of tissue.")


def grade_flags(maps: SlideMaps, assessment: Assessment, sureness: float) -> Iterator[Flag]:
    """Reasons that lie in what was found."""
    filter_um2, areas = assessment.filter_um2, assessment.areas
    largest = max((found.area_um2 for found in assessment.findings if found.kind == "subthreshold"), default=0)
    if largest and largest >= filter_um2 * _NOTABLE_SHARE_OF_FILTER:
        yield Flag("subthreshold_focus", f"A focus of {largest:,.0f} µm² is below the filter and was not counted.")
    absorbed = sum(found.area_um2 for found in assessment.findings if found.kind == "absorbed")
    if absorbed > filter_um2:
        yield Flag(
            "absorbed_pattern",
            f"Small pieces of a higher pattern add up to {absorbed:,.0f} µm², and were counted as a lower one.",
        )
    for other in (filter_um2 * (1 - _FILTER_CHANGE), filter_um2 * (1 + _FILTER_CHANGE)):
        cancer_mm2 = assessment.cancer.area_mm2(assessment.cancer.counted(other))
        group = grade_group(Areas.of(areas.tissue, cancer_mm2, maps.classes).score)
        if group != grade_group(areas.score):
            yield Flag("filter_sensitive", f"A filter of {other:,.0f} µm² would give grade group {group}.")
            break
    if sureness < LOW_CONFIDENCE:
        yield Flag("low_confidence", "The network is unsure of this slide.")
