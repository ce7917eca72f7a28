"""The `coregrade` command."""

import io
import signal
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from coregrade.cli import demo, evaluate, export, grade, mri, remote, risk, service, study, train, users
from coregrade.errors import CoregradeError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
_PANELS: dict[str, list[Callable[..., None]]] = {
    "Grade": [grade.grade, grade.regrade, demo.demo],
    "Models": [train.train, evaluate.evaluate, evaluate.calibrate],
    "Run a service": [service.serve, service.worker, service.doctor, service.backup, service.restore],
    "Use a service": [remote.login, remote.submit, remote.status, remote.cancel, remote.retry, remote.erase],
    "Reviewed sessions": [export.export, export.correct, export.export_training],
}
for panel, commands in _PANELS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(command)
app.add_typer(study.app, name="study", rich_help_panel="Research")
app.add_typer(risk.app, name="risk", rich_help_panel="Research")
app.add_typer(risk.cohort, name="cohort", rich_help_panel="Research")
app.add_typer(mri.app, name="mri", rich_help_panel="Research")
app.add_typer(users.app, name="user", rich_help_panel="Run a service")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"coregrade {version('coregrade')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Grade prostate biopsies from whole-slide images."""


def main() -> None:
    """Exits with 0 on success, 1 if a session has no grade, 2 on a refusal and 130 when interrupted."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clear up as after Ctrl-C.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A terminal without µ or ² must not stop a run.
    try:
        app()
    except (CoregradeError, OSError) as error:
        from coregrade.cli.terminal import say

        say(f"Error: {error}", "red")
        sys.exit(2)
