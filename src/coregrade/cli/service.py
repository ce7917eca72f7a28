"""Commands that run on a service's own machines: `serve`, `worker`, `doctor`, `backup` and `restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from coregrade.cli.grade import DeviceChoice, Model
from coregrade.models.device import Device
from coregrade.settings import DEFAULT_PORT

if TYPE_CHECKING:
    from coregrade.service.context import Service

Data = Annotated[
    Path | None,
    Option(metavar="DIR", help="Where the service keeps its data.", show_default="COREGRADE_DATA, or your data folder"),
]


def serve(
    data: Data = None,
    host: Annotated[str | None, Option(help="Any but loopback needs TLS.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, Option(help="0 takes any free one.", show_default=str(DEFAULT_PORT))] = None,
    root: Annotated[
        list[Path] | None, Option(metavar="DIR", help="Slides may be submitted by path from here. Repeatable.")
    ] = None,
    watch: Annotated[Path | None, Option(metavar="DIR", help="A scanner's folder to take slides from.")] = None,
    model: Model = None,
    worker: Annotated[
        bool | None, Option(help="Run a worker too.", show_default="unless COREGRADE_BROKER_URL is set")
    ] = None,
) -> None:
    """Run the service: its pages, its API and a worker."""
    from coregrade.api import server
    from coregrade.deployment import load_deployment
    from coregrade.logs import start_logging

    deployment = load_deployment(data=data, host=host, port=port, slide_roots=root, watch=watch, model=model)
    start_logging()
    with_worker = deployment.broker_url is None if worker is None else worker
    server.serve(deployment, with_worker=with_worker, on_ready=announce)


def announce(service: "Service", address: str) -> None:
    from coregrade.api import pages
    from coregrade.cli.terminal import say
    from coregrade.service.users import first_link

    link = first_link(service)
    say(f"coregrade is at {address}, with its data in {service.deployment.data}. Ctrl-C stops it.")
    if not pages.are_built():
        say(pages.NOT_BUILT, "yellow")
    if link:
        say(f"Set the password of the account admin with this one-time link: {address}{link}", "bold")


def worker(
    data: Data = None,
    device: DeviceChoice = Device.AUTO,
    embedded: Annotated[bool, Option("--embedded", hidden=True)] = False,
) -> None:
    """Grade a service's slides. Run one on each machine or GPU."""
    from coregrade.deployment import load_deployment
    from coregrade.logs import start_logging
    from coregrade.workers.worker import Worker, leave_with_parent

    start_logging()
    if embedded:
        leave_with_parent()
    Worker(load_deployment(data=data), device).run()


def doctor(
    data: Data = None, here: Annotated[bool, Option("--here", help="Ask for a worker on this machine.")] = False
) -> None:
    """Check a service's storage, database, broker, workers, model and network."""
    from coregrade.cli.terminal import printable, results
    from coregrade.deployment import load_deployment
    from coregrade.service.doctor import examine

    checks = list(examine(load_deployment(data=data), worker_here=here))
    for check in checks:
        line = f"{'ok' if check.is_well else 'FAIL':<6}{check.part:<12}{printable(check.message)}"
        results.print(line, style=None if check.is_well else "red", soft_wrap=True)
    if not all(check.is_well for check in checks):
        raise typer.Exit(1)


def backup(out: Annotated[Path, Argument(metavar="DIR", help="A new folder.")], data: Data = None) -> None:
    """Copy a service's records, uploads, results and models. It may go on running."""
    from coregrade.cli.terminal import say
    from coregrade.deployment import load_deployment
    from coregrade.service.backup import back_up

    back_up(load_deployment(data=data), out)
    say(f"Backed up to {out}. It holds patient data, and leaves out slides under the slide roots.")


def restore(source: Annotated[Path, Argument(metavar="DIR", help="A backup.")], data: Data = None) -> None:
    """Fill a new service from a backup."""
    from coregrade.cli.terminal import say
    from coregrade.deployment import load_deployment
    from coregrade.service import backup

    backup.restore(deployment := load_deployment(data=data), source)
    say(f"Restored into {deployment.data}. Slides that were being graded will be graded again.")
