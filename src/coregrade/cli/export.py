"""`coregrade export`, `coregrade export-training` and `coregrade correct`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from coregrade.cli.remote import Accession, Url

Out = Annotated[Path, Option(metavar="DIR", help="Where the files go.")]


class Kind(StrEnum):
    PDF = "pdf"
    SPECIMEN_PDFS = "specimen-pdfs"
    FHIR = "fhir"
    QUPATH = "qupath"
    ASAP = "asap"
    TIATOOLBOX = "tiatoolbox"


def export(
    session: Accession,
    out: Out,
    kinds: Annotated[list[Kind] | None, Option("--as", help="Repeatable.", show_default="pdf")] = None,
    version: Annotated[int | None, Option(help="Of the report. 0 is the draft.", show_default="the latest")] = None,
    url: Url = None,
) -> None:
    """Save a session's report or annotations. Each file's path is printed."""
    from coregrade.cli.terminal import printable
    from coregrade.client.connection import Connection
    from coregrade.client.files import save_exports

    with Connection(url) as connection:
        for file in save_exports(connection, session, kinds or [Kind.PDF], version, out):
            print(printable(str(file)))


def export_training(out: Out, url: Url = None) -> None:
    """Save the signed maps as a training set, which `coregrade train DIR` takes."""
    from coregrade.cli.terminal import progress_bar, say
    from coregrade.client.connection import Connection
    from coregrade.client.files import save_training_set

    with Connection(url) as connection, progress_bar() as show:
        count = save_training_set(connection, out, show)
    say(f"Saved the labels of {count} slides. Where the service's slides can be read, run: coregrade train {out}")


def correct(
    session: Accession,
    slide: Annotated[str, Argument(metavar="SLIDE", help="Its name in the session.")],
    file: Annotated[Path, Argument(metavar="FILE", help="QuPath GeoJSON, ASAP XML or ImageScope XML.")],
    replace: Annotated[
        bool, Option("--replace", help="The file holds all of the slide's cancer, so the rest becomes benign.")
    ] = False,
    url: Url = None,
) -> None:
    """Add the regions of an annotation file to a slide's corrections."""
    from coregrade.cli.terminal import say
    from coregrade.client.connection import Connection
    from coregrade.client.files import send_corrections

    with Connection(url) as connection:
        count, gleason = send_corrections(connection, session, slide, file, replace=replace)
    say(f"Added {count} regions. {slide} now shows {gleason or 'no cancer'}.")
