"""Drawn pen, dust and padding, which teach the tissue network what is not tissue."""

from typing import Any

import cv2
import numpy as np
from numpy.random import Generator

from coregrade.arrays import Array, Labels, Rgb
from coregrade.clinical.classes import Tissue
from coregrade.training.augment import half_plane

_INKS = np.array(
    [
        (15, 15, 15),
        (45, 35, 20),
        (20, 50, 150),
        (50, 120, 200),
        (20, 130, 100),
        (60, 190, 165),
        (215, 25, 40),
        (225, 70, 80),
        (205, 45, 70),
        (225, 95, 115),
    ]
)


def with_artefacts(pixels: Rgb, classes: Labels, rng: Generator) -> tuple[Rgb, Labels]:
    """`classes` holds `Tissue` values, and comes back with the pen and padding marked."""
    side = len(pixels)
    light, classes = pixels.astype(np.float32), classes.copy()
    if rng.random() < 0.5:
        light[half_plane(side, rng)] *= rng.uniform(0.85, 1) + rng.normal(0, 0.008, 3)  # A coverslip's edge.
    if rng.random() < 0.4:
        light *= _residue(side, rng)
    if rng.random() < 0.5:
        light *= _dust(side, rng)[..., None]
    if rng.random() < 0.5:
        cover = _stroke(side, rng)
        ink = (rng.choice(_INKS) * np.exp(rng.normal(0, 0.1, 3))).clip(4, 250) / 255
        light *= np.exp(np.log(ink) * (cover * rng.uniform(0.55, 1.3))[..., None])
        inked = cv2.blur(cover, (5, 5)) > 0.22
        classes[inked] = np.where(classes[inked] == Tissue.TISSUE, Tissue.INKED_TISSUE, Tissue.PEN)
    if rng.random() < 0.2:
        padding = np.zeros((side, side), bool)
        padding[: rng.integers(side // 8, side), : rng.integers(side // 8, 2 * side)] = True
        padding = np.rot90(padding, int(rng.integers(4)))
        light[padding], classes[padding] = rng.choice([0, 0, 128, 255]), Tissue.GLASS
    return light.clip(0, 255).astype(np.uint8), classes


def _stroke(side: int, rng: Generator) -> Array:
    """How much ink covers each pixel, from 0 to 1: a curve, sometimes streaked like a dry pen's."""
    start, bend, end = rng.uniform(-0.3, 1.3, (3, 2)) * side
    along = np.linspace(0, 1, 16)[:, None]
    curve = (1 - along) ** 2 * start + 2 * along * (1 - along) * bend + along**2 * end
    stroke = np.zeros((side, side), np.uint8)
    cv2.polylines(stroke, [curve.astype(np.int32)], False, (255,), int(np.exp(rng.uniform(np.log(5), np.log(side)))))
    texture = 1 + _grain(side, rng) * rng.choice([0.03, 0.15])
    if rng.random() < 0.5:
        streaks = _grain(side, rng, (side // 12, rng.integers(side // 4, side))) + 0.5 * _grain(side, rng)
        texture *= np.rot90(streaks * rng.uniform(0.3, 1.5) + rng.uniform(0.3, 1), int(rng.integers(2))).clip(0, 1)
    return np.asarray(
        cv2.GaussianBlur(stroke.astype(np.float32) / 255 * texture, (0, 0), rng.choice([0.4, 0.7, 1.5, 3]))
    )


def _residue(side: int, rng: Generator) -> Array:
    """The share of light let through by mottled glue or smears, which are grey, blue or yellow but never pink."""
    amount = (_grain(side, rng, (4, 4)) + _grain(side, rng) * rng.uniform(0.2, 1.5)).clip(0, 2.5) * rng.uniform(
        0.02, 0.12
    )
    hue = 1 + np.array([0.3, 0.15, -0.4]) * rng.uniform(-1, 1)
    return np.asarray(np.exp(-amount[..., None] * hue))


def _grain(side: int, rng: Generator, cells: tuple[Any, Any] | None = None) -> Array:
    return cv2.resize(rng.standard_normal(cells or rng.integers(3, side // 2, 2), np.float32), (side, side))


def _dust(side: int, rng: Generator) -> Array:
    """The share of light let through by grey specks, fibres and the rims of bubbles."""
    shade = np.full((side, side), 255, np.uint8)
    for _ in range(rng.integers(1, 10)):
        x, y = rng.integers(0, side, 2).tolist()
        is_rim = rng.random() < 0.25
        axes = rng.integers(1, side // 2 if is_rim else 6, 2).tolist()
        cv2.ellipse(
            shade, (x, y), axes, rng.uniform(0, 180), 0, 360, (int(rng.integers(40, 230)),), 1 if is_rim else -1
        )
    return np.asarray(cv2.GaussianBlur(shade, (0, 0), rng.uniform(0.4, 1.5)) / np.float32(255))
