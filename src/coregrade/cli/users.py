"""`coregrade user`: accounts, from the service's own machine. It needs no login, so it lets a lost admin in."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from coregrade.cli.service import Data
from coregrade.settings import Role

if TYPE_CHECKING:
    from coregrade.service.context import Service

app = typer.Typer(no_args_is_help=True, help="Manage accounts, on the service's own machine.")
Name = Annotated[str, Argument(metavar="NAME")]


@app.command()
def add(
    name: Name,
    role: Annotated[list[Role] | None, Option(help="Repeatable.")] = None,
    full_name: Annotated[str | None, Option(help="What reports are signed with.")] = None,
    data: Data = None,
) -> None:
    """Add an account, and print the one-time link that sets its password."""
    from coregrade.forms import filled
    from coregrade.service import users
    from coregrade.service.context import SYSTEM

    with _service(data) as service:
        users.add_user(service, SYSTEM, filled(users.UserForm, name=name, full_name=full_name, roles=role or []))
    link(name, data)


@app.command()
def link(name: Name, data: Data = None) -> None:
    """Print a one-time link that sets an account's password."""
    from coregrade.api.server import address_of
    from coregrade.service import users
    from coregrade.service.context import SYSTEM

    with _service(data) as service:
        address = address_of(service.deployment, service.deployment.port)
        print(address + users.new_link(service, SYSTEM, users.find_user(service, name).id))


@app.command()
def token(name: Name, data: Data = None) -> None:
    """Print a new API token of an account, for COREGRADE_TOKEN."""
    from coregrade.service import tokens, users
    from coregrade.service.context import SYSTEM

    with _service(data) as service:
        print(tokens.create_token(service, SYSTEM, users.find_user(service, name).id, "Made on the server").secret)


@contextmanager
def _service(data: Path | None) -> Iterator["Service"]:
    from coregrade.deployment import load_deployment
    from coregrade.service.context import Service

    with closing(Service(load_deployment(data=data))) as service:
        yield service
