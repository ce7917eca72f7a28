"""`coregrade train`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from coregrade.cli.grade import DeviceChoice
from coregrade.errors import require_extra
from coregrade.models.device import Device

Classes = Annotated[Path | None, Option(metavar="TABLE", help="Maps your class names: columns name and class.")]


class NetworkChoice(StrEnum):
    GRADE = "grade"
    TISSUE = "tissue"


def train(
    data: Annotated[
        list[Path],
        Argument(metavar="DATA...", help="Tables of labelled slides or patches, or PANDA or SICAPv2 folders."),
    ],
    out: Annotated[Path, Option(metavar="DIR", help="The new model bundle.")],
    network: Annotated[NetworkChoice | None, Option(help="Which network to train.", show_default="grade")] = None,
    classes: Classes = None,
    leave_out: Annotated[
        list[str] | None, Option(metavar="COLUMN=VALUE", help="Hold out matching rows. Repeatable.")
    ] = None,
    base: Annotated[
        Path | None, Option(metavar="DIR", help="The bundle that gives the other network.", show_default="shipped")
    ] = None,
    fine_tune: Annotated[bool, Option("--fine-tune", help="Start from the base bundle's weights.")] = False,
    shrink: Annotated[
        bool, Option("--shrink", help="Distil the base bundle's network into one of half the width.")
    ] = False,
    recipe: Annotated[
        Path | None, Option(metavar="TOML", help="Training settings. The options below win over it.")
    ] = None,
    encoder: Annotated[str | None, Option(help="A timm model name.")] = None,
    steps: Annotated[int | None, Option(help="How many batches to train on.")] = None,
    seed: Annotated[int | None, Option(help="Decides the split, the crops and the first weights.")] = None,
    work: Annotated[
        Path | None, Option(metavar="DIR", help="For tiles and checkpoints.", show_default="OUT.work")
    ] = None,
    device: DeviceChoice = Device.AUTO,
) -> None:
    """Train a network on labelled slides. Run it again to resume after an interruption."""
    require_extra("torch", "Training")
    from coregrade.cli.terminal import progress_bar, say
    from coregrade.training import run
    from coregrade.training.dataset import Sources
    from coregrade.training.recipe import make_recipe

    settings = make_recipe(
        recipe, network=network and network.value, encoder=encoder, steps=steps, seed=seed, shrink=shrink or None
    )
    job = run.Run(Sources(data, classes, leave_out or ()), settings, out, base, fine_tune, work, device)
    with progress_bar() as show:
        bundle = run.train(job, show)
    card = bundle.network(settings.network)
    say(f"Trained the {settings.network} network on {'; '.join(card.training.sources)}.")
    say(f"Classes: {', '.join(card.classes)}. Graph: {card.precision}. Learning curves: {out / 'learning.html'}")
    say(f"Grade with --model {out}. The tiles and checkpoint in {job.work_folder} can be deleted.")
