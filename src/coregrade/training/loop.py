"""The optimisation loop, with checkpoints to resume from."""

import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numpy as np
import torch
from torch import nn
from torch.optim.swa_utils import update_bn
from torch.utils.data import DataLoader, Dataset

from coregrade.errors import ModelError
from coregrade.models.export import round_kernels
from coregrade.models.network import Network
from coregrade.training.batches import Batches
from coregrade.training.lesson import Lesson
from coregrade.training.losses import Distillation

CHECKPOINT_STEPS = 100
VALIDATION_BATCHES = 8
SETTLING_BATCHES = 40

Curve = list[dict[str, Any]]
"""A row for each checkpoint: step, training_loss and validation_loss."""


def fit(network: Network, lesson: Lesson, checkpoint: Path, device: str, on_step: Callable[[int], None]) -> Curve:
    """Train `network` in place, going on from `checkpoint` if that exists."""
    recipe = lesson.recipe
    parts = nn.ModuleDict({"network": network})
    if recipe.distil_from:
        deepest = network.body.decoder.mlp_stage[0].in_channels
        parts["distil"] = Distillation(recipe.distil_from, deepest, pretrained=recipe.pretrained)
    parts.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(parts.parameters(), weight_decay=0.02, fused=True)
    curve: Curve = []
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device, weights_only=True)
        parts.load_state_dict(saved["weights"])
        optimiser.load_state_dict(saved["optimiser"])
        curve = saved["curve"]

    steps = range(curve[-1]["step"] if curve else 0, recipe.steps)
    loaders = min(12, os.cpu_count() or 1) if device == "cuda" else 0
    batches = DataLoader(cast(Dataset[Any], lesson.training), batch_size=None, sampler=steps, num_workers=loaders)
    recent = []
    for step, (pixels, labels) in zip(steps, batches, strict=True):
        optimiser.param_groups[0]["lr"] = recipe.learning_rate * _schedule((step + 1) / (recipe.steps + 1))
        pixels = pixels.to(device)
        with _low_precision(device):
            features = network.train().features(pixels)
            logits = network.logits(features)
            imitation = parts["distil"](pixels, features[-1]) if recipe.distil_from else 0
            answers = lesson.answers(labels.to(device), step)
        loss = lesson.loss(logits, answers)
        optimiser.zero_grad()
        (loss + recipe.distil_weight * imitation).backward()
        optimiser.step()
        recent.append(loss.item())
        if not math.isfinite(recent[-1]):
            raise ModelError(f"Training diverged at step {step + 1}. Lower the learning_rate.")
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == recipe.steps:
            held_out = _validation_loss(network, lesson, device)
            curve.append({"step": step + 1, "training_loss": float(np.mean(recent)), "validation_loss": held_out})
            recent.clear()
            draft = checkpoint.with_suffix(".partial")
            torch.save({"weights": parts.state_dict(), "optimiser": optimiser.state_dict(), "curve": curve}, draft)
            draft.replace(checkpoint)
        on_step(step + 1)
    _settle(network, lesson.training, device)
    return curve


def _settle(network: Network, batches: Batches, device: str) -> None:
    """Round the weights for int8, and measure the batch statistics again to make up for that."""
    round_kernels(network)
    pixels = (torch.from_numpy(batches[step][0]) for step in range(min(SETTLING_BATCHES, len(batches))))
    update_bn(pixels, network, torch.device(device))


def _schedule(progress: float) -> float:
    """A short warm-up, then a cosine down to nothing."""
    return min(progress / 0.05, (1 + math.cos(math.pi * progress)) / 2)


def _low_precision(device: str) -> torch.autocast:
    """bfloat16 only where the hardware has it, since emulating it is slower than float32."""
    native = torch.cuda.is_bf16_supported(False) if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device, torch.bfloat16, enabled=native)


def _validation_loss(network: Network, lesson: Lesson, device: str) -> float | None:
    if lesson.validation is None:
        return None
    losses = []
    for step in range(VALIDATION_BATCHES):
        pixels, labels = (torch.from_numpy(array).to(device) for array in lesson.validation[step])
        with torch.no_grad(), _low_precision(device):
            logits, answers = network.logits(network.eval().features(pixels)), lesson.answers(labels, step)
        losses.append(lesson.loss(logits, answers).item())
    return float(np.mean(losses))
