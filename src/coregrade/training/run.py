"""One training run, from labelled data to a bundle."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from coregrade.clinical.classes import Grade, Tissue
from coregrade.errors import InputError
from coregrade.models.bundle import ROLES, Bundle, NetworkCard, TrainingData, copy_networks, load_bundle, seal_bundle
from coregrade.models.device import Device
from coregrade.models.export import export_network
from coregrade.models.network import Network, load_network
from coregrade.models.runtime import load_runtime, uses_cuda
from coregrade.store.atomic import refuse_to_overwrite, replacing
from coregrade.training.batches import Batches, GradeBatches, TissueBatches
from coregrade.training.curves import write_curves
from coregrade.training.dataset import Prepared, Progress, Sources, prepare
from coregrade.training.loop import Lesson, fit
from coregrade.training.losses import GradeLoss, tissue_loss
from coregrade.training.recipe import Recipe
from coregrade.training.tiles import TilePack

_EXPORT_SAMPLES = 192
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
    base, recipe = load_bundle(run.base), run.recipe
    device = "cuda" if uses_cuda(run.device) else "cpu"
    if run.fine_tune:
        earlier = base.network(recipe.network)
        recipe = recipe.model_copy(update={**earlier.architecture.model_dump(), "mpp": earlier.mpp})
    run.work_folder.mkdir(parents=True, exist_ok=True)
    with closing(TilePack(run.work_folder / "tiles.sqlite")) as pack:
        teacher = load_runtime(base, run.device) if recipe.self_train and recipe.network == "grade" else None
        training, held_out = prepare(run.sources, recipe, pack, teacher, progress)
        lesson, classes = _lesson(recipe, pack, training, held_out, base.grade_classes if run.fine_tune else [])
        torch.manual_seed(recipe.seed)
        network = _inherited(base, recipe, classes) if run.fine_tune else _fresh(recipe, classes)
        identity = repr(
            (
                recipe.model_dump(exclude={"calibration", "licence"}),
                [p.key for p in training],
                run.fine_tune and base.card.sha256,
            )
        )
        checkpoint = run.work_folder / f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}.checkpoint"
        curve = fit(network, lesson, checkpoint, device, lambda step: progress("Training", step, recipe.steps))
        samples = [crop for step in range(-(-_EXPORT_SAMPLES // recipe.batch)) for crop in lesson.training[step][0]]

    with replacing(run.out) as draft:
        draft.mkdir()
        copy_networks(base.folder, draft, set(ROLES) - {recipe.network})
        card = NetworkCard(
            classes=classes,
            mpp=recipe.mpp,
            architecture=recipe.architecture,
            precision=export_network(network, samples, draft, recipe.network),
            training=_seen(
                training, recipe, base.network(recipe.network).training if run.fine_tune or teacher else None
            ),
        )
        calibration = recipe.calibration if recipe.network == "grade" else base.card.calibration
        changes = {recipe.network: card, "licence": recipe.licence or base.card.licence, "calibration": calibration}
        seal_bundle(draft, base.card.model_copy(update=changes))
        write_curves(draft, curve, recipe, len(training), len(held_out))
    return load_bundle(run.out)


def _lesson(
    recipe: Recipe, pack: TilePack, training: list[Prepared], held_out: list[Prepared], inherited: list[Grade]
) -> tuple[Lesson, list[str]]:
    def batches(examples: Sequence[Prepared], settings: Recipe) -> Batches:
        kind = TissueBatches if recipe.network == "tissue" else GradeBatches
        return kind(pack, [p.packed for p in examples], [p.example.site for p in examples], settings)

    plain = recipe.model_copy(update={"augment": False, "collage": False})
    taught, checked = batches(training, recipe), batches(held_out, plain) if held_out else None
    if not isinstance(taught, GradeBatches):
        return Lesson(recipe, tissue_loss, taught, checked), [
            value.name.lower() for value in Tissue if value != Tissue.UNREAD
        ]
    classes = sorted({*taught.classes, *inherited})
    if Grade.BENIGN not in classes or not {Grade.G3, Grade.G4, Grade.G5} & set(classes):
        found = ", ".join(grade.key for grade in classes) or "no single class"
        raise InputError(
            f"Training needs benign tissue and at least one of g3, g4 and g5, but the labels hold {found}."
        )
    if Grade.G4_CRIBRIFORM in classes and Grade.G4 not in classes:
        raise InputError("The labels hold cribriform G4 but no other G4, so the two can't be told apart.")
    return Lesson(recipe, GradeLoss(classes, recipe), taught, checked), [grade.key for grade in classes]


def _fresh(recipe: Recipe, classes: list[str]) -> Network:
    try:
        return Network(recipe.architecture, len(classes), pretrained=recipe.pretrained)
    except (RuntimeError, ValueError, OSError) as error:
        raise InputError(f"The encoder {recipe.encoder} can't be used: {error}") from error


def _inherited(base: Bundle, recipe: Recipe, classes: list[str]) -> Network:
    """The base's network. A class that it lacks starts as a copy of G4, or of its last class."""
    known, weights = base.network(recipe.network).classes, load_network(base, recipe.network).state_dict()
    rows = [known.index(name if name in known else "g4" if "g4" in known else known[-1]) for name in classes]
    network = Network(recipe.architecture, len(classes))
    network.load_state_dict(
        {name: value[rows] if "segmentation_head" in name else value for name, value in weights.items()}
    )
    return network


def _seen(training: list[Prepared], recipe: Recipe, earlier: TrainingData | None) -> TrainingData:
    """A network has also seen whatever the one that it learned from has."""
    counts = Counter((p.example.source, p.example.site) for p in training)
    stains = [tuple(np.round(p.packed.stain_mean, 3).tolist()) for p in training] + (earlier.stains if earlier else [])
    sources = [
        f"{source}{f' ({site})' if site else ''}: {count} images" for (source, site), count in sorted(counts.items())
    ]
    return TrainingData(
        sources=list(dict.fromkeys(sources + (earlier.sources if earlier else []))),
        fingerprints=sorted({p.fingerprint for p in training} | set(earlier.fingerprints if earlier else [])),
        recipe=recipe.model_dump(mode="json", exclude={"calibration", "licence"}),
        steps=recipe.steps,
        stains=stains[:: -(-len(stains) // _MAX_STAINS)],
    )
