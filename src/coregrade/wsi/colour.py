"""Stain colour, as optical density."""

import cv2
import numpy as np

from coregrade.arrays import Array, Mask, Rgb

_DENSITY = -np.log(np.maximum(np.arange(256), 4) / 255).astype(np.float32)


def optical_density(pixels: Rgb) -> Array:
    """float32 per channel: 0 for white, and linear in the amount of stain."""
    return cv2.LUT(pixels, _DENSITY)


def from_density(density: Array) -> Rgb:
    return cv2.convertScaleAbs(cv2.exp(-np.maximum(density, 0)), alpha=255)


def stained(pixels: Rgb) -> Mask:
    """Pixels that are pink or purple, rather than grey like glass, dust and padding."""
    red, green, blue = cv2.split(pixels)
    return (cv2.subtract(cv2.max(red, blue), green) > 12) & (green < 232)
