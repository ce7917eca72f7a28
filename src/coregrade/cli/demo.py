"""`coregrade demo`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from coregrade.cli.grade import grade


def demo(
    out: Annotated[Path, Option(metavar="DIR", help="Where the slides and results go.")] = Path("coregrade-demo"),
) -> None:
    """Draw a synthetic session and grade it."""
    from coregrade.cli.terminal import say
    from coregrade.demo.session import draw_session

    say("Drawing a synthetic session. It shows how coregrade works, and says nothing of its accuracy.")
    grade([draw_session(out / "slides")], out / "results")
