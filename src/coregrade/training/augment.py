"""Make a crop look as if another lab had stained and scanned it."""

import cv2
import numpy as np
from numpy.random import Generator

from coregrade.arrays import Array, Mask, Rgb
from coregrade.training.tiles import Tile
from coregrade.wsi.colour import from_density, optical_density

# Ruifrok and Johnston's haematoxylin and eosin, and the direction at right angles to both, as columns.
STAINS = np.array([[0.65, 0.70, 0.29], [0.07, 0.99, 0.11], [-0.33, -0.08, 0.94]]).T
UNMIX = np.linalg.inv(STAINS)


def turned_crop(tile: Tile, centre: tuple[float, float], side: int, zoom: float, rng: Generator) -> Tile:
    """A square at any angle, mirrored half of the time. `zoom` is tile pixels for each crop pixel."""
    angle, mirror, stretch = rng.uniform(0, 2 * np.pi), rng.choice([-1, 1]), rng.uniform(0.92, 1.08)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    linear = turn @ np.diag([zoom * mirror * stretch, zoom / stretch])
    to_tile = np.column_stack([linear, centre - linear @ (side / 2, side / 2)])
    inverse, size = cv2.WARP_INVERSE_MAP, (side, side)
    return Tile(
        cv2.warpAffine(tile.pixels, to_tile, size, flags=cv2.INTER_LINEAR | inverse, borderValue=(255, 255, 255)),
        cv2.warpAffine(tile.labels, to_tile, size, flags=cv2.INTER_NEAREST | inverse),
    )


def half_plane(side: int, rng: Generator) -> Mask:
    """One side of a random line, which covers up to about half of a square."""
    angle, steps = rng.uniform(0, 2 * np.pi), np.linspace(-1, 1, side, dtype=np.float32)
    return np.asarray(steps[:, None] * np.sin(angle) + steps * np.cos(angle) > rng.uniform(0, 0.8))


def stain_transfer(source_moment: Array, target_moment: Array) -> Array:
    """The 3 × 3 map of optical density that gives one slide the colours of another. White stays white."""
    return np.asarray(_matrix_power(target_moment, 0.5) @ _matrix_power(source_moment, -0.5))


def restained(pixels: Rgb, transfer: Array, rng: Generator, strength: float = 1.0) -> Rgb:
    """Apply `transfer`, then vary the amount and hue of each stain, and the contrast."""
    amounts = np.diag(np.exp(rng.normal(0, 0.18, 3))) + rng.normal(0, 0.04, (3, 3))
    mix = STAINS @ amounts @ UNMIX @ transfer * strength * np.exp(rng.normal(0, 0.15))
    density = np.maximum(cv2.transform(optical_density(pixels), mix), 1e-4)
    pivot = 0.6 * strength
    return from_density(cv2.pow(density / pivot, float(np.exp(rng.normal(0, 0.15)))) * pivot)


def greyed(pixels: Rgb, rng: Generator) -> Rgb:
    """Leave only shape and texture."""
    return cv2.transform(pixels, np.tile(rng.dirichlet([3, 3, 1]), (3, 1)))


def rescanned(pixels: Rgb, mpp: float, rng: Generator) -> Rgb:
    """Vary the lamp, focus, resolution, noise and compression. Scans go as coarse as 2.6 µm/px."""
    size = pixels.shape[1::-1]
    lamp = np.minimum(1.0, rng.uniform(0.88, 1.06) + rng.normal(0, 0.012, 3))
    pixels = cv2.transform(pixels, np.diag(lamp))
    choice = rng.random()
    if choice < 0.2:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 1.0))
    elif choice < 0.5:
        amount = rng.uniform(0.2, 1.2)
        pixels = cv2.addWeighted(pixels, 1 + amount, cv2.GaussianBlur(pixels, (0, 0), 1.0), -amount, 0)
    if rng.random() < 0.25:
        shrink = min(1.0, mpp / rng.uniform(1.6, 2.6))
        pixels = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.15:
        noise = rng.standard_normal(pixels.shape, np.float32) * rng.uniform(1, 6)
        pixels = (pixels + noise).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.35:
        encoded = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 95))])[1]
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB))
    return cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR)


def _matrix_power(moment: Array, power: float) -> Array:
    """The floor keeps the weakest direction, which is mostly noise, from being blown up."""
    values, vectors = np.linalg.eigh(moment)
    return np.asarray(vectors * (values + 1.5e-3) ** power @ vectors.T)
