"""Batches of crops. Each follows from the seed and its step alone, so a resumed run sees the same ones."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from coregrade.annotations.labels import ANY_TISSUE, TOPICS, Label, teaches
from coregrade.arrays import Array, Labels, Rgb
from coregrade.clinical.classes import Grade, Tissue
from coregrade.models.bundle import OUTPUT_STRIDE
from coregrade.training import augment
from coregrade.training.artefacts import with_artefacts
from coregrade.training.cutting import OVERSAMPLING
from coregrade.training.losses import PRIOR_STEPS
from coregrade.training.recipe import Recipe
from coregrade.training.tiles import PackedExample, Tile, TilePack

_TOPIC_SHARES = {
    None: 0.15,
    Grade.BENIGN: 0.48,
    Grade.G3: 0.24,
    Grade.G4: 0.2,
    Grade.G4_CRIBRIFORM: 0.08,
    Grade.G5: 0.08,
}


class Batches(ABC):
    """Indexed by step. Gives uint8 pixels, and labels at the network's output resolution.

    To shrink a network, the labels are the same crops before they were rescanned, for the teacher to look at.
    """

    def __init__(self, pack: TilePack, examples: Sequence[PackedExample], sites: Sequence[str], recipe: Recipe) -> None:
        self._pack, self._examples, self._recipe = pack, examples, recipe
        self._tile_ids = np.concatenate([example.tile_ids for example in examples])
        self._owners = np.repeat(np.arange(len(examples)), [len(example.tile_ids) for example in examples])
        slides_at = Counter(sites)
        self._stain_odds = np.cumsum([1 / slides_at[site] for site in sites])

    def __len__(self) -> int:
        return self._recipe.steps

    def __getitem__(self, step: int) -> tuple[Rgb, Labels]:
        rng = np.random.default_rng([self._recipe.seed, step])
        clean, pixels = [], []
        for _ in range(self._recipe.batch):
            clean.append(sample := self._sample(rng))
            pixels.append(self._rescanned(sample.pixels, rng))
        centres = slice(OUTPUT_STRIDE // 2, None, OUTPUT_STRIDE)
        return np.stack(pixels), np.stack(
            [s.pixels if self._recipe.shrink else s.labels[centres, centres] for s in clean]
        )

    @abstractmethod
    def _sample(self, rng: Generator) -> Tile: ...

    def _rescanned(self, pixels: Rgb, rng: Generator) -> Rgb:
        return augment.rescanned(pixels, self._recipe.mpp, rng)

    def _transfer(self, tile_index: int, rng: Generator) -> Array:
        """Mostly the colours of another slide, with every site equally likely, so colour says nothing."""
        if rng.random() < 0.15:
            return np.eye(3)
        own, other = self._examples[self._owners[tile_index]], self._examples[_draw(self._stain_odds, rng)]
        return augment.stain_transfer(own.stain_moment, other.stain_moment)


class GradeBatches(Batches):
    """Classes come in fixed shares, and a large slide or site weighs less than its area.

    Labels have two channels: the `Label`, and the log-odds of cancer at the crop's site, in PRIOR_STEPS from 128.
    """

    def __init__(self, pack: TilePack, examples: Sequence[PackedExample], sites: Sequence[str], recipe: Recipe) -> None:
        super().__init__(pack, examples, sites, recipe)
        weights = np.concatenate([e.areas / np.maximum(e.areas.sum(0), 1) ** 0.35 for e in examples])
        self._site_of_tile = np.unique(sites, return_inverse=True)[1][self._owners]
        of_site = np.column_stack([np.bincount(self._site_of_tile, column) for column in weights.T])
        weights = weights / np.sqrt(np.maximum(of_site, 1e-9))[self._site_of_tile]
        self._odds = {
            grade: np.cumsum(column, dtype=float)
            for grade, column in zip(TOPICS, weights.T, strict=True)
            if column.any()
        }
        self._topic_odds = np.cumsum([_TOPIC_SHARES[topic] for topic in self._odds])
        self.classes = [topic for topic in self._odds if topic]
        self._prior_codes = (self._site_log_odds() * recipe.site_correction * PRIOR_STEPS + 128).astype(np.uint8)

    def _site_log_odds(self) -> Array:
        """For each tile, how much likelier its site is to give a cancer crop than a benign one."""
        site_of_tile = self._site_of_tile
        drawn = np.zeros((2, site_of_tile.max() + 1))
        for topic, odds in self._odds.items():
            drawn[int(topic != Grade.BENIGN)] += (
                np.bincount(site_of_tile, np.diff(odds, prepend=0)) / odds[-1] * _TOPIC_SHARES[topic]
            )
        benign, cancer = drawn / np.maximum(drawn.sum(1, keepdims=True), 1e-9) + 0.01
        return np.asarray(np.log(cancer / benign).clip(-3.5, 3.5)[site_of_tile])

    def _sample(self, rng: Generator) -> Tile:
        sample, side = self._crop(rng), self._recipe.crop_px
        if self._recipe.collage:
            white = cv2.blur(cv2.extractChannel(sample.pixels, 1), (5, 5)) > 250
            blank = cv2.dilate(white.view(np.uint8), np.ones((9, 9), np.uint8)) > 0  # Leaves no white seam.
            blank &= cv2.erode(sample.labels[..., 0], np.ones((9, 9), np.uint8)) == 0
            replaced = blank | augment.half_plane(side, rng) if rng.random() < 0.25 else blank
            if replaced.mean() > 0.08 and rng.random() < 0.8:
                other = self._crop(rng)
                sample.pixels[replaced], sample.labels[replaced] = other.pixels[replaced], other.labels[replaced]
            if rng.random() < 0.2:
                edge = augment.half_plane(side, rng)
                sample.pixels[edge], sample.labels[edge] = rng.choice([255, 255, 245, 235, 0]), 0
        return sample

    def _rescanned(self, pixels: Rgb, rng: Generator) -> Rgb:
        if not self._recipe.augment:
            return pixels
        return super()._rescanned(augment.greyed(pixels, rng) if rng.random() < 0.15 else pixels, rng)

    def _crop(self, rng: Generator) -> Tile:
        grade = list(self._odds)[_draw(self._topic_odds, rng)]
        index = _draw(self._odds[grade], rng)
        tile = self._pack.tile(int(self._tile_ids[index]))
        zoom = OVERSAMPLING * (np.exp(rng.uniform(-0.22, 0.18)) if self._recipe.augment else 1)
        crop = augment.turned_crop(tile, self._centre(tile, grade, rng), self._recipe.crop_px, zoom, rng)
        pixels = (
            augment.restained(crop.pixels, self._transfer(index, rng), rng) if self._recipe.augment else crop.pixels
        )
        return Tile(pixels, np.dstack([crop.labels, np.full_like(crop.labels, self._prior_codes[index])]))

    def _centre(self, tile: Tile, grade: Grade | None, rng: Generator) -> tuple[float, float]:
        """Favour places deep inside the class and rich in nuclei, since stroma is quickly learned."""
        step = 8
        darkness = 255 - tile.pixels[::step, ::step, 0].astype(np.float32)
        wanted = teaches(tile.labels[::step, ::step], grade) * darkness
        side = int(self._recipe.crop_px * OVERSAMPLING / step)
        odds = cv2.blur(wanted, (side, side), borderType=cv2.BORDER_CONSTANT).astype(float) ** 6 + 1e-9
        y, x = divmod(_draw(np.cumsum(odds), rng), odds.shape[1])
        return (x + rng.random()) * step, (y + rng.random()) * step


class TissueBatches(Batches):
    """Labels are `Tissue` values."""

    def _sample(self, rng: Generator) -> Tile:
        side = self._recipe.crop_px
        pixels, classes = np.full((side, side, 3), 255, np.uint8), np.zeros((side, side), np.uint8)
        for _ in range(rng.choice([0, 1, 2, 4], p=[0.06, 0.54, 0.25, 0.15])):
            crop = self._crop(rng)
            free = classes == Tissue.GLASS
            pixels[free] = crop.pixels[free]
            classes[free & (crop.labels == ANY_TISSUE)] = Tissue.TISSUE
            classes[free & (crop.labels == Label.PEN)] = Tissue.PEN
        return Tile(*with_artefacts(pixels, classes, rng))

    def _crop(self, rng: Generator) -> Tile:
        index = int(rng.integers(len(self._tile_ids)))
        tile = self._pack.tile(int(self._tile_ids[index]))
        y, x = divmod(_draw(np.cumsum((tile.labels != Label.GLASS) + 1e-3), rng), tile.labels.shape[1])
        zoom = OVERSAMPLING * np.exp(rng.uniform(-1.1, 0.6))
        crop = augment.turned_crop(tile, (x, y), self._recipe.crop_px, zoom, rng)
        strength = rng.uniform(0.25, 0.7) if rng.random() < 0.3 else 1.0  # Faded and pale tissue must be found too.
        return Tile(augment.restained(crop.pixels, self._transfer(index, rng), rng, strength), crop.labels)


def _draw(cumulative: Array, rng: Generator) -> int:
    return int(np.searchsorted(cumulative, rng.random() * cumulative[-1], side="right"))
