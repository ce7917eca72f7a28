"""`coregrade demo`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from coregrade.cli.grade import grade
from coregrade.cli.study import run

if TYPE_CHECKING:
    from coregrade.service.context import Service


def demo(
    out: Annotated[Path, Option(metavar="DIR", help="Where the slides and results go.")] = Path("coregrade-demo"),
    serve: Annotated[
        bool | None, Option(help="Go on to serve the session for review.", show_default="on a terminal")
    ] = None,
    study: Annotated[bool, Option("--study", help="Write and run a synthetic outcome study instead.")] = False,
) -> None:
    """Draw a synthetic session, grade it, and serve it for review."""
    from coregrade.cli.terminal import say
    from coregrade.demo.session import draw_session
    from coregrade.demo.study import write_study

    if study:
        file = write_study(out / "study")
        say(f"Wrote a synthetic study, whose effects are planted: {file}")
        run(file, out / "study/report")
        return
    say("Drawing a synthetic session. It shows how coregrade works, and says nothing of its accuracy.")
    grade([manifest := draw_session(out / "slides")], out / "results")
    if sys.stdin.isatty() and sys.stdout.isatty() if serve is None else serve:
        _serve(out, manifest)


def _serve(out: Path, manifest: Path) -> None:
    from coregrade.api import pages, server
    from coregrade.cli.terminal import say
    from coregrade.deployment import PREFIX, load_deployment
    from coregrade.service.demo import demo_link

    def invite(service: "Service", address: str) -> None:
        say(f"Review it at {address}{demo_link(service, manifest)}", "bold")
        say("The link works once. Ctrl-C stops the demo.")

    if not pages.are_built():
        say(pages.NOT_BUILT, "yellow")
        return
    for name in [name for name in os.environ if name.upper().startswith(PREFIX)]:
        del os.environ[name]  # The demo's account must never reach a real service's database.
    deployment = load_deployment(data=out / "service", slide_roots=[manifest.parent], port=0)
    server.serve(deployment, with_worker=True, on_ready=invite)
