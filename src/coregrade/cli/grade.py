"""`coregrade grade` and `coregrade regrade`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from coregrade.models.device import Device
from coregrade.settings import DEFAULT_FILTER_UM2

Paths = Annotated[
    list[Path],
    Argument(
        metavar="PATH...",
        help="Each is one session: a slide, or a folder of slides. Or a table with patient, session and slide.",
    ),
]
SessionName = Annotated[str | None, Option(metavar="ID", help="Pool every PATH into one session.")]
Mpp = Annotated[float | None, Option(metavar="X", help="Microns per pixel, for slides with no usable value.")]
Filter = Annotated[float, Option("--filter", metavar="UM2", help="The smallest focus that counts, in µm².")]
Json = Annotated[bool, Option("--json", help="Print one line of JSON for each session.")]
Model = Annotated[Path | None, Option(metavar="DIR", help="A model bundle, in place of the shipped one.")]
DeviceChoice = Annotated[Device, Option(help="auto takes a GPU if there is one. reference is slow float32 PyTorch.")]


def grade(
    paths: Paths,
    out: Annotated[Path, Option(metavar="DIR", help="Where maps and reports go.")],
    session: SessionName = None,
    mpp: Mpp = None,
    model: Model = None,
    filter_um2: Filter = DEFAULT_FILTER_UM2,
    device: DeviceChoice = Device.AUTO,
    as_json: Json = False,
) -> None:
    """Grade biopsy sessions, and write their maps and reports."""
    from coregrade.pipeline.isolation import SlideProcess

    with SlideProcess(model, device) as process:
        from coregrade.cli.summary import collect, conclude
        from coregrade.cli.terminal import progress_bar
        from coregrade.pipeline.grader import Grader
        from coregrade.pipeline.plan import plan_sessions

        sessions, grader = plan_sessions(paths, session, mpp), Grader(process, filter_um2)
        total = sum(len(planned.slides) for planned in sessions)
        with progress_bar() as show:
            finished = collect(grader.grade(sessions, out, lambda name, done: show(name, done, total)), as_json)
    conclude(finished, as_json)


def regrade(
    results: Annotated[Path, Argument(metavar="DIR", help="The --out folder of grade, or one session in it.")],
    filter_um2: Filter = DEFAULT_FILTER_UM2,
    out: Annotated[Path | None, Option(metavar="DIR", help="Write a copy here, and leave DIR as it is.")] = None,
    as_json: Json = False,
) -> None:
    """Apply another area filter to stored results, without running a network."""
    from coregrade.cli.summary import collect, conclude
    from coregrade.cli.terminal import messages
    from coregrade.pipeline.regrader import regrade_sessions

    with messages.status("Regrading"):
        finished = list(regrade_sessions(results, filter_um2, out))
    conclude(collect(finished, as_json), as_json)
