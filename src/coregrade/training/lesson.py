"""What a network is to learn: its classes, its loss and its batches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor

from coregrade.clinical.classes import Grade, Tissue
from coregrade.errors import InputError
from coregrade.models.network import Network
from coregrade.training.batches import Batches, GradeBatches, TissueBatches
from coregrade.training.dataset import Prepared
from coregrade.training.losses import GradeLoss, tissue_loss
from coregrade.training.recipe import Recipe
from coregrade.training.tiles import TilePack

Kind = TypeVar("Kind", bound=Batches)


@dataclass(frozen=True, slots=True)
class Lesson:
    recipe: Recipe
    classes: list[str]
    loss: Callable[[Tensor, Tensor], Tensor]
    """Of the network's logits and the answers."""
    training: Batches
    validation: Batches | None
    teacher: Network | None = None

    def answers(self, labels: Tensor, step: int) -> Tensor:
        """The labels, or a teacher's logits. It sees each batch at another turn, so its pupil learns their mean."""
        if self.teacher is None:
            return labels
        turned = labels.rot90(step, (1, 2)).contiguous()
        with torch.no_grad():
            return self.teacher.logits(self.teacher.features(turned)).rot90(-step, (2, 3))


def plan_lesson(
    recipe: Recipe,
    pack: TilePack,
    training: Sequence[Prepared],
    held_out: Sequence[Prepared],
    inherited: Sequence[Grade],
) -> Lesson:
    """The grade network gets the classes that the labels hold, and those `inherited` from a base."""

    def batches(kind: type[Kind]) -> tuple[Kind, Kind | None]:
        def of(examples: Sequence[Prepared], settings: Recipe) -> Kind:
            return kind(pack, [one.packed for one in examples], [one.example.site for one in examples], settings)

        plain = recipe.model_copy(update={"augment": False, "collage": False})
        return of(training, recipe), of(held_out, plain) if held_out else None

    if recipe.network == "tissue":
        names = [value.name.lower() for value in Tissue if value != Tissue.UNREAD]
        return Lesson(recipe, names, tissue_loss, *batches(TissueBatches))
    taught, checked = batches(GradeBatches)
    classes = sorted({*taught.classes, *inherited})
    names = [grade.key for grade in classes]
    if Grade.BENIGN not in classes or not {Grade.G3, Grade.G4, Grade.G5} & set(classes):
        found = ", ".join(names) or "no single class"
        raise InputError(f"Training needs benign tissue and one of g3, g4 and g5, but the labels hold {found}.")
    if Grade.G4_CRIBRIFORM in classes and Grade.G4 not in classes:
        raise InputError("The labels hold cribriform G4 but no other G4, so the two can't be told apart.")
    return Lesson(recipe, names, GradeLoss(classes, recipe), taught, checked)
