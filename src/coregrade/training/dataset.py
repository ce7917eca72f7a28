"""From the user's sources to checked, packed examples."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from coregrade.annotations.example import Example, open_example
from coregrade.annotations.labels import ClassNames, Label
from coregrade.annotations.sources import find_examples
from coregrade.errors import InputError
from coregrade.models.runtime import Runtime
from coregrade.training.cutting import cut_tiles
from coregrade.training.recipe import Recipe
from coregrade.training.self_training import Predicted
from coregrade.training.split import split_examples
from coregrade.training.tiles import PackedExample, Tile, TilePack
from coregrade.wsi.files import fingerprint

Progress = Callable[[str, int, int], None]
"""Takes the name of a stage, how much of it is done, and its total."""
_PACK_VERSION = 1


@dataclass(frozen=True, slots=True)
class Sources:
    paths: Sequence[Path]
    classes: Path | None = None
    """A table that maps the lab's class names to coregrade's."""
    leave_out: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Prepared:
    example: Example
    fingerprint: str
    key: str
    packed: PackedExample


def prepare(
    sources: Sources, recipe: Recipe, pack: TilePack, teacher: Runtime | None, progress: Progress
) -> tuple[list[Prepared], list[Prepared]]:
    """Training and held-out examples that have tiles. Every file is checked before the first is cut."""
    names = ClassNames(sources.classes)
    examples = [_with_benign_score(example) for example in find_examples(sources.paths, names)]
    fingerprints = {}
    for done, example in enumerate(examples, start=1):
        with open_example(example, names):
            fingerprints[example.image] = fingerprint(example.image)
        progress("Checking", done, len(examples))
    training, held_out = split_examples(examples, fingerprints, sources.leave_out, recipe)

    def tiles(example: Example) -> Iterator[Tile]:
        with open_example(example, names) as labelled:
            if teacher and not example.is_labelled:
                labelled.layers.append(Predicted(labelled.slide, teacher, example.slide_label))
            yield from cut_tiles(labelled, recipe)

    def packed(stage: str, chosen: list[Example]) -> Iterator[Prepared]:
        for done, example in enumerate(chosen, start=1):
            key = _key(example, fingerprints[example.image], sources, recipe, teacher)
            if len((cut := pack.add(key, tiles(example))).tile_ids):
                yield Prepared(example, fingerprints[example.image], key, cut)
            progress(stage, done, len(chosen))

    is_tissue = recipe.network == "tissue"
    usable = [example for example in training if is_tissue or example.is_labelled or (teacher and example.slide_label)]
    if not (prepared := list(packed("Cutting tiles", usable))):
        raise InputError("No labelled tissue is left to train on.")
    return prepared, list(
        packed("Cutting held-out tiles", [example for example in held_out if is_tissue or example.is_labelled])
    )


def _with_benign_score(example: Example) -> Example:
    """A benign slide needs no outlines."""
    return (
        replace(example, label=Label.BENIGN)
        if example.slide_label == Label.BENIGN and not example.is_labelled
        else example
    )


def _key(example: Example, content: str, sources: Sources, recipe: Recipe, teacher: Runtime | None) -> str:
    """Changes whenever the example's tiles would."""
    files = [
        file and fingerprint(file)
        for file in (example.mask, example.annotations, example.annotations and sources.classes)
    ]
    labelling = example.scale, example.label, sorted(example.mask_values.items()), example.coarse_annotations
    taught_by = (teacher.bundle.card.sha256, example.slide_label) if teacher and not example.is_labelled else None
    cutting = recipe.network, recipe.mpp, recipe.crop_px, recipe.tiles_per_slide, recipe.between_glands_um
    return hashlib.sha256(repr((_PACK_VERSION, content, files, labelling, taught_by, cutting)).encode()).hexdigest()
