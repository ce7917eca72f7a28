"""One training run, from labelled data to a bundle."""

import hashlib
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from coregrade.errors import InputError
from coregrade.models.bundle import (
    MAX_HALVINGS,
    ROLES,
    Architecture,
    Bundle,
    NetworkCard,
    Role,
    TrainingData,
    copy_networks,
    load_bundle,
    seal_bundle,
)
from coregrade.models.device import Device
from coregrade.models.export import export_network
from coregrade.models.network import Network, load_network
from coregrade.models.runtime import load_runtime, uses_cuda
from coregrade.store.atomic import refuse_to_overwrite, replacing
from coregrade.training.curves import write_curves
from coregrade.training.dataset import Prepared, Progress, Sources, prepare
from coregrade.training.lesson import plan_lesson
from coregrade.training.loop import fit
from coregrade.training.losses import imitation_loss
from coregrade.training.recipe import Recipe, inheriting
from coregrade.training.shrinking import halved
from coregrade.training.tiles import TilePack

_SAMPLES = 192
"""Crops that set the int8 ranges, and choose the channels to keep."""
_MAX_STAINS = 200


@dataclass(frozen=True, slots=True)
class Run:
    sources: Sources
    recipe: Recipe
    out: Path
    base: Path | None = None
    """The bundle that gives the other network. None is the shipped one."""
    fine_tune: bool = False
    """Start from the base bundle's own network, and keep its architecture and scale."""
    work: Path | None = None
    """Where tiles and checkpoints are kept. Runs may share it."""
    device: Device = Device.AUTO

    @property
    def work_folder(self) -> Path:
        return self.work or self.out.with_name(f"{self.out.name}.work")


def train(run: Run, progress: Progress = lambda *_: None) -> Bundle:
    """Train one network and write a bundle. The same call goes on from where an interrupted one stopped."""
    refuse_to_overwrite(run.out)
    base, device = load_bundle(run.base), "cuda" if uses_cuda(run.device) else "cpu"
    inherits = run.fine_tune or run.recipe.shrink
    recipe = inheriting(run.recipe, base) if inherits else run.recipe
    architecture = _architecture(run, recipe, base)
    teacher = load_runtime(base, run.device) if recipe.self_train and recipe.network == "grade" else None
    run.work_folder.mkdir(parents=True, exist_ok=True)
    with closing(TilePack(run.work_folder / "tiles.sqlite")) as pack:
        training, held_out = prepare(run.sources, recipe, pack, teacher, progress)
        lesson = plan_lesson(recipe, pack, training, held_out, base.grade_classes if inherits else [])
        samples = [crop for step in range(-(-_SAMPLES // recipe.batch)) for crop in lesson.training[step][0]]
        torch.manual_seed(recipe.seed)
        if recipe.shrink:
            whole, classes = load_network(base, recipe.network), base.network(recipe.network).classes
            network = halved(whole, torch.from_numpy(np.stack(samples)))
            lesson = replace(lesson, classes=classes, loss=imitation_loss, teacher=whole.to(device))
        elif run.fine_tune:
            network = _inherited(base, recipe.network, lesson.classes)
        else:
            network = _fresh(architecture, recipe, lesson.classes)
        checkpoint = run.work_folder / _checkpoint_name(recipe, training, base if inherits else None)
        curve = fit(network, lesson, checkpoint, device, lambda step: progress("Training", step, recipe.steps))

    earlier = base.network(recipe.network).training if inherits or teacher else None
    with replacing(run.out) as draft:
        draft.mkdir()
        copy_networks(base.folder, draft, set(ROLES) - {recipe.network})
        card = NetworkCard(
            classes=lesson.classes,
            mpp=recipe.mpp,
            architecture=architecture,
            precision=export_network(network, samples, draft, recipe.network),
            training=_seen(training, recipe, earlier),
        )
        calibration = recipe.calibration if recipe.network == "grade" else base.card.calibration
        changes = {recipe.network: card, "licence": recipe.licence or base.card.licence, "calibration": calibration}
        seal_bundle(draft, base.card.model_copy(update=changes))
        write_curves(draft, curve, recipe, len(training), len(held_out))
    return load_bundle(run.out)


def _architecture(run: Run, recipe: Recipe, base: Bundle) -> Architecture:
    halvings = base.network(recipe.network).architecture.halvings
    if recipe.shrink and run.fine_tune:
        raise InputError("--shrink learns from the base's network, and --fine-tune from labels. Run one at a time.")
    if recipe.shrink and halvings == MAX_HALVINGS:
        raise InputError(f"The base's network has been shrunk {MAX_HALVINGS} times, which is the limit.")
    if recipe.shrink:
        halvings += 1
    elif not run.fine_tune:
        halvings = 0
    return Architecture(**recipe.model_dump(include=set(Architecture.model_fields)), halvings=halvings)


def _checkpoint_name(recipe: Recipe, training: list[Prepared], start: Bundle | None) -> str:
    """Only the very same run resumes from a checkpoint."""
    run = recipe.of_weights(), [prepared.key for prepared in training], start and start.card.sha256
    return f"{hashlib.sha256(repr(run).encode()).hexdigest()[:16]}.checkpoint"


def _fresh(architecture: Architecture, recipe: Recipe, classes: list[str]) -> Network:
    try:
        return Network(architecture, len(classes), pretrained=recipe.pretrained)
    except (RuntimeError, ValueError, OSError) as error:
        raise InputError(f"The encoder {recipe.encoder} can't be used: {error}") from error


def _inherited(base: Bundle, role: Role, classes: list[str]) -> Network:
    """The base's network. A class that it lacks starts as a copy of G4, or of its last class."""
    known, weights = base.network(role).classes, load_network(base, role).state_dict()
    rows = [known.index(name if name in known else "g4" if "g4" in known else known[-1]) for name in classes]
    network = Network(base.network(role).architecture, len(classes))
    network.load_state_dict(
        {name: value[rows] if "segmentation_head" in name else value for name, value in weights.items()}
    )
    return network


def _seen(training: list[Prepared], recipe: Recipe, earlier: TrainingData | None) -> TrainingData:
    """A network has also seen whatever the one that it learned from has."""
    counts = Counter((p.example.source, p.example.site) for p in training)
    stains = [tuple(np.round(p.packed.stain_mean, 3).tolist()) for p in training] + (earlier.stains if earlier else [])
    sources = [
        f"{source}{f' ({site})' if site else ''}: {count} image{'s' * (count > 1)}"
        for (source, site), count in sorted(counts.items())
    ]
    return TrainingData(
        sources=list(dict.fromkeys(sources + (earlier.sources if earlier else []))),
        fingerprints=sorted({p.fingerprint for p in training} | set(earlier.fingerprints if earlier else [])),
        recipe=recipe.of_weights(),
        steps=recipe.steps,
        stains=stains[:: -(-len(stains) // _MAX_STAINS)],
    )
