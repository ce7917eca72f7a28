"""Labels from an earlier model, for slides that have only a slide score."""

from dataclasses import dataclass

import cv2
import numpy as np

from coregrade.annotations.example import Layer
from coregrade.annotations.labels import Label
from coregrade.arrays import Labels
from coregrade.models.runtime import Runtime
from coregrade.wsi.geometry import Box
from coregrade.wsi.slide import Slide

_SURELY_CANCER = 0.7
_SURELY_BENIGN = 0.2


@dataclass(frozen=True)
class Predicted(Layer):
    """The model says only where cancer is. Its pattern comes from the score, and doubtful pixels stay unlabelled."""

    slide: Slide
    teacher: Runtime
    allowed: Label

    def paint(self, labels: Labels, box_px: Box) -> None:
        mpp, bounds = self.teacher.bundle.card.grade.mpp, self.slide.pyramid.bounds
        box = box_px.shifted(-bounds.left, -bounds.top).scaled(self.slide.mpp_x / mpp, self.slide.mpp_y / mpp)
        padded = Box(0, 0, *(-(-length // 32) * 32 for length in box.size)).shifted(box.left, box.top).grown(32)
        benign = cv2.blur(self.teacher.grade(self.slide.read(padded, mpp).pixels)[0], (5, 5))
        cancer = 1 - cv2.resize(cv2.resize(benign, padded.size)[box.within(padded)], labels.shape[::-1])
        labels[:] = np.select([cancer > _SURELY_CANCER, cancer < _SURELY_BENIGN], [self.allowed, Label.BENIGN])
