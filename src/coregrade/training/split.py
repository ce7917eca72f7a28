"""Divide examples into training and held-out ones, keeping each patient on one side."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from coregrade.annotations.example import Example
from coregrade.errors import InputError
from coregrade.tables.reader import column_key
from coregrade.training.recipe import Recipe

_HELD_OUT_SPLITS = frozenset({"val", "valid", "validation", "test"})
_TRAINING_SPLITS = frozenset({"", "train", "training"})


def split_examples(
    examples: Sequence[Example], fingerprints: Mapping[Path, str], leave_out: Sequence[str], recipe: Recipe
) -> tuple[list[Example], list[Example]]:
    """Hold out rows that match a `COLUMN=VALUE` rule or whose `split` says so; failing both, a share of patients."""
    held = [_split_holds_out(example) for example in examples]
    for rule in leave_out:
        column, _, value = rule.partition("=")
        matches = [_same(example.columns.get(column_key(column)), value) for example in examples]
        if "=" not in rule or not any(matches):
            raise InputError(f"--leave-out {rule} matches no row. Give it as COLUMN=VALUE, such as fold=0.")
        held = [before or now for before, now in zip(held, matches, strict=True)]
    if not any(held):
        patients = sorted(
            {example.patient for example in examples},
            key=lambda name: hashlib.sha256(f"{recipe.seed} {name}".encode()).digest(),
        )
        chosen = set(patients[: int(len(patients) * recipe.validation_share)])
        held = [example.patient in chosen for example in examples]
    training = [example for example, out in zip(examples, held, strict=True) if not out]
    held_out = [example for example, out in zip(examples, held, strict=True) if out]
    _refuse_overlap(training, held_out, fingerprints)
    return training, held_out


def _split_holds_out(example: Example) -> bool:
    split = example.columns.get("split", "").lower()
    if split not in _HELD_OUT_SPLITS | _TRAINING_SPLITS:
        raise InputError(f"{example.image.name} has the split {split!r}. Use train, validation or test.")
    return split in _HELD_OUT_SPLITS


def _same(cell: str | None, value: str) -> bool:
    return cell is not None and cell.casefold().removesuffix(".0") == value.strip().casefold()


def _refuse_overlap(training: list[Example], held_out: list[Example], fingerprints: Mapping[Path, str]) -> None:
    by_patient = {example.patient.casefold(): example for example in training}
    by_content = {fingerprints[example.image]: example for example in training}
    for example in held_out:
        if other := by_patient.get(example.patient.casefold()):
            raise InputError(
                f"The patient {example.patient} is on both sides of the split: {other.image.name} is trained on, "
                f"and {example.image.name} is held out."
            )
        if other := by_content.get(fingerprints[example.image]):
            raise InputError(
                f"{example.image.name} is held out, but is the same slide as {other.image.name}, which is trained on."
            )
