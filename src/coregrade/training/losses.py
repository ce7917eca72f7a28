"""What the networks are taught from exact, vague and coarse labels."""

from collections.abc import Sequence
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from coregrade.annotations.labels import ANY_CANCER, ANY_TISSUE, G4, OF_CLASS, Label
from coregrade.clinical.classes import Grade
from coregrade.models.network import normalised
from coregrade.training.recipe import Recipe

PRIOR_STEPS = 16
_TEMPERATURE = 2


def tissue_loss(logits: Tensor, classes: Tensor) -> Tensor:
    return functional.cross_entropy(logits, classes.long())


def imitation_loss(logits: Tensor, teacher_logits: Tensor) -> Tensor:
    """Hinton's distillation loss. Softened, the teacher's answers also say which classes come second."""
    own, wanted = ((values / _TEMPERATURE).log_softmax(1) for values in (logits, teacher_logits))
    return functional.kl_div(own, wanted, reduction="none", log_target=True).sum(1).mean() * _TEMPERATURE**2


class GradeLoss:
    """Cancer against benign, plus the pattern where there is cancer. The first class is benign.

    A coarse label says that a region holds cancer, not that every pixel is. So only its most suspicious
    pixels are taught as cancer, and its least suspicious as benign.

    Each pixel also comes with its site's log-odds of cancer, which are added to the network's. So the look of
    a hospital that gave only cancer slides is less use as a sign of cancer.
    """

    def __init__(self, classes: Sequence[Grade], recipe: Recipe) -> None:
        of_class = OF_CLASS if Grade.G4_CRIBRIFORM in classes else {**OF_CLASS, Grade.G4: G4}
        self._pattern_bits = torch.tensor([int(of_class[grade]) for grade in classes[1:]], dtype=torch.uint8)
        self._recipe = recipe

    def __call__(self, logits: Tensor, labels: Tensor) -> Tensor:
        logits, (labels, prior) = logits.flatten(2), labels.flatten(1, 2).unbind(2)
        patterns = logits[:, 1:].log_softmax(1)
        log_odds = logits[:, 1:].logsumexp(1) - logits[:, 0]
        benign = labels & int(ANY_TISSUE) == int(Label.BENIGN)
        cancer = (labels & int(ANY_CANCER) > 0) & (labels & int(Label.BENIGN) == 0)
        coarse = cancer & (labels & int(Label.COARSE) > 0)

        rank = _rank_within(log_odds.detach(), coarse)
        cancer = cancer & (~coarse | (rank <= self._recipe.coarse_cancer_share))
        benign = benign | (coarse & (rank > 1 - self._recipe.coarse_benign_share) & ~cancer)
        taught = cancer | benign
        with_site = log_odds + (prior.float() - 128) / PRIOR_STEPS
        detection = functional.binary_cross_entropy_with_logits(with_site, cancer.float(), reduction="none")

        allowed = labels[:, None] & self._pattern_bits.to(labels.device)[:, None] > 0
        pattern = -patterns.masked_fill(~allowed, -30).logsumexp(1)
        return _mean(detection, taught) + 0.5 * _mean(0.95 * pattern - 0.05 * patterns.mean(1), cancer)


class Distillation(nn.Module):
    """Draws the network's deepest features towards a larger encoder's, on a quarter of each batch."""

    def __init__(self, encoder: str, channels: int, *, pretrained: bool) -> None:
        super().__init__()
        any_size: dict[str, Any] = {"dynamic_img_size": True} if encoder.startswith("vit") else {}
        teacher: Any = timm.create_model(
            encoder, pretrained=pretrained, features_only=True, out_indices=(-1,), **any_size
        )
        self._teacher = [teacher.eval().requires_grad_(False)]  # In a list, to stay out of checkpoints.
        self._reduction = teacher.feature_info.reduction()[-1]
        self.project = nn.Sequential(
            nn.Conv2d(channels, 512, 1), nn.GELU(), nn.Conv2d(512, teacher.feature_info.channels()[-1], 1)
        )

    def forward(self, pixels: Tensor, features: Tensor) -> Tensor:
        count, cells = max(1, len(pixels) // 4), features.shape[-1]
        with torch.no_grad():
            scaled = functional.interpolate(
                normalised(pixels[:count]), size=cells * self._reduction, mode="bilinear", antialias=True
            )
            target = self._teacher[0].to(pixels.device)(scaled)[0].float()
        return 1 - functional.cosine_similarity(self.project(features[:count]).float(), target).mean()


def _rank_within(values: Tensor, region: Tensor) -> Tensor:
    """For each sample, the share of `region` that is at least as high as each pixel."""
    order = values.masked_fill(~region, -torch.inf).argsort(1, descending=True)
    return (order.argsort(1) + 1) / region.sum(1, keepdim=True).clamp(min=1)


def _mean(values: Tensor, where: Tensor) -> Tensor:
    return (values * where).sum() / where.sum().clamp(min=1)
