"""A picture of the gland and its lesions on each sequence, to check a case by eye."""

import cv2
import numpy as np

from coregrade.arrays import Array, Rgb
from coregrade.mri.scan import Scan

_TITLES = {"t2": "T2", "adc": "ADC", "high_b": "High b", "dce": "DCE"}
_GLAND, _LESION, _TEXT = (86, 180, 233), (255, 159, 0), (255, 255, 255)
_PANEL_PX, _SLICES = 300, 5


def overlay_png(scan: Scan, gland: Array, lesions: Array) -> bytes:
    """A row for each sequence. The slices span the gland, and include the one with most lesion."""
    box = scan.box(gland | lesions, 15)
    filled = np.flatnonzero(gland.any(axis=(1, 2)))
    slices = np.quantile(filled, np.linspace(0.1, 0.9, _SLICES), method="nearest")
    if lesions.any():
        most = lesions.sum(axis=(1, 2)).argmax()
        slices[np.abs(slices - most).argmin()] = most
    rows = []
    for sequence, image in scan.images.items():
        window = np.nanpercentile(image[box], [0.5, 99.5])
        panels = []
        for z in np.unique(slices):
            at = (z, *box[1:])
            grey = np.interp(np.nan_to_num(image[at]), window, [0, 255]).astype(np.uint8)
            panels.append(_panel(grey, gland[at], lesions[at], f"{_TITLES[sequence]}, slice {z + 1}"))
        rows.append(np.hstack(panels))
    legend = np.zeros((28, rows[0].shape[1], 3), np.uint8)
    _write(legend, "Gland", 8, _GLAND)
    _write(legend, "Counted lesions" if lesions.any() else "No counted lesion", 70, _LESION)
    return cv2.imencode(".png", np.vstack([*rows, legend])[..., ::-1])[1].tobytes()


def _panel(grey: Array, gland: Array, lesions: Array, title: str) -> Rgb:
    def enlarged(values: Array, interpolation: int) -> Array:
        zoom = _PANEL_PX / values.shape[1]
        return cv2.resize(values.astype(np.uint8), None, fx=zoom, fy=zoom, interpolation=interpolation)

    panel = cv2.cvtColor(enlarged(grey, cv2.INTER_CUBIC), cv2.COLOR_GRAY2RGB)
    for mask, colour in ((gland, _GLAND), (lesions, _LESION)):
        outlines, _ = cv2.findContours(enlarged(mask, cv2.INTER_NEAREST_EXACT), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        cv2.drawContours(panel, outlines, -1, colour, 1, cv2.LINE_AA)
    panel = cv2.copyMakeBorder(panel, 26, 0, 2, 2, cv2.BORDER_CONSTANT)
    _write(panel, title, 6, _TEXT)
    return panel


def _write(picture: Rgb, text: str, x: int, colour: tuple[int, int, int]) -> None:
    cv2.putText(picture, text, (x, 19), cv2.FONT_HERSHEY_SIMPLEX, 0.5, colour, 1, cv2.LINE_AA)
