"""The `coregrade` command."""

import io
import signal
import sys
from typing import Annotated

import typer

from coregrade.cli import demo, evaluate, grade, train
from coregrade.errors import CoregradeError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (grade.grade, grade.regrade, demo.demo, train.train, evaluate.evaluate, evaluate.calibrate):
    app.command()(command)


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
