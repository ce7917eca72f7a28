"""`coregrade mri`."""

import json
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from coregrade.errors import InputError, require_extra

if TYPE_CHECKING:
    from coregrade.mri.batch import Result
    from coregrade.mri.cases import Case

app = typer.Typer(no_args_is_help=True, help="Segment prostate MRI, and measure features for risk fit.")
Manifest = Annotated[Path | None, Argument(help="A table with a row of files for each patient.")]
Volume = Annotated[
    Path | None, Option(metavar="PATH", help="NIfTI, MHA, NRRD or a DICOM folder.", rich_help_panel="One case")
]
MaskFile = Annotated[Path | None, Option(metavar="PATH", help="A mask.", rich_help_panel="One case")]
Lines = Annotated[bool, Option("--json", help="Print one line of JSON for each case.")]


class Pretraining(StrEnum):
    SLIDES = "slides"
    IMAGENET = "imagenet"


@app.callback()
def _needs_extra() -> None:
    require_extra("mri", "MRI")


@app.command()
def features(
    manifest: Manifest = None,
    t2: Volume = None,
    adc: Volume = None,
    high_b: Volume = None,
    dce: Volume = None,
    gland: MaskFile = None,
    lesions: MaskFile = None,
    muscle: MaskFile = None,
    femoral_head: MaskFile = None,
    bladder: MaskFile = None,
    out: Annotated[Path | None, Option(help="A folder for features.csv and the overlay pictures.")] = None,
    deep: Annotated[Pretraining | None, Option(help="Add deep features, from an encoder trained on this.")] = None,
    model: Annotated[Path | None, Option(help="The bundle of that encoder, in place of the shipped one.")] = None,
    join: Annotated[list[Path] | None, Option(metavar="TABLE", help="Add this table's columns, by patient.")] = None,
    as_json: Lines = False,
) -> None:
    """Measure the lesions, or the gland where there are none. The exit status is 1 if a manifest's case fails."""
    from coregrade.mri.batch import case_features
    from coregrade.mri.cases import REFERENCE_TISSUES, check_alike, read_manifest

    references = {"muscle": muscle, "femoral_head": femoral_head, "bladder": bladder}
    one = _one_case(manifest, t2=t2, adc=adc, high_b=high_b, dce=dce, gland=gland, lesions=lesions, **references)
    if join and not manifest:
        raise InputError("--join needs a manifest.")
    cases = read_manifest(manifest, ["gland"], join or []) if manifest else one
    check_alike(cases, REFERENCE_TISSUES, "Features that are normalised in different ways can't be compared.")
    encoder = None
    if deep:
        from coregrade.mri.deep import Encoder

        encoder = Encoder(deep == Pretraining.IMAGENET, model)
    _run(cases, partial(case_features, out=out, encoder=encoder), out and out / "features.csv", as_json, bool(one))


@app.command()
def segment(
    gland_model: Annotated[Path, Option(metavar="FOLDER", help="A trained nnU-Net that you trust.")],
    out: Annotated[Path, Option(help="A new folder for the masks, and a manifest.csv that lists them.")],
    manifest: Manifest = None,
    lesion_model: Annotated[Path | None, Option(metavar="FOLDER", help="Another, for the gland's box.")] = None,
    t2: Volume = None,
    adc: Volume = None,
    high_b: Volume = None,
    dce: Volume = None,
    gland: MaskFile = None,
    lesions: MaskFile = None,
    as_json: Lines = False,
) -> None:
    """Find the gland and its lesions. Where a case comes with masks, give the Dice against them."""
    from coregrade.mri.cases import read_manifest
    from coregrade.mri.nnunet import Segmenter
    from coregrade.mri.segment import segment_case
    from coregrade.store.atomic import refuse_to_overwrite

    one = _one_case(manifest, t2=t2, adc=adc, high_b=high_b, dce=dce, gland=gland, lesions=lesions)
    cases = read_manifest(manifest) if manifest else one
    refuse_to_overwrite(out, "a mask")
    finder = Segmenter(lesion_model) if lesion_model else None
    work = partial(segment_case, out=out, gland_model=Segmenter(gland_model), lesion_model=finder)
    _run(cases, work, out / "manifest.csv", as_json, bool(one))


@app.command()
def layout(
    manifest: Annotated[Path, Argument(help="A table of cases with their masks.")],
    out: Annotated[Path, Option(help="The folder that nnUNet_raw names.")],
    first_id: Annotated[int, Option(min=1, max=998, help="The glands' dataset. The lesions' is the next.")] = 501,
) -> None:
    """Lay out labelled cases for nnU-Net's training."""
    from coregrade.cli.terminal import printable
    from coregrade.mri.cases import read_manifest
    from coregrade.mri.layout import lay_out

    for folder in lay_out(read_manifest(manifest, ["gland"]), out, first_id):
        print(printable(str(folder)))


def _one_case(manifest: Path | None, **options: Path | None) -> list["Case"]:
    """The case that the options give, named after its folder, or none if there is a manifest."""
    from coregrade.mri.cases import Case

    files = {name: path for name, path in options.items() if path}
    if bool(manifest) == bool(files) or (files and "t2" not in files):
        raise InputError("Give either a manifest, or one case with --t2 and its other files.")
    return [Case(files["t2"].absolute().parent.name, files)] if files else []


def _run(
    cases: Sequence["Case"], work: Callable[["Case"], "Result"], table: Path | None, as_json: bool, is_one: bool
) -> None:
    from coregrade.cli.terminal import progress_bar, say
    from coregrade.mri.batch import each_case
    from coregrade.store.atomic import write_text
    from coregrade.tables.writer import csv_text

    rows = []
    with progress_bar() as show:
        for row in each_case(cases, work):
            if "error" in row:
                if is_one:
                    raise InputError(str(row["error"]))
                say(f"{row['patient']}: {row['error']}", "red")
            elif isinstance(row.get("gland_dice"), float):  # One that a manifest brings along is text.
                say(f"{row['patient']}: gland Dice {row['gland_dice']:.3f}")
            rows.append(row)
            show("Cases", len(rows), len(cases))
            if as_json:
                print(json.dumps(row), flush=True)
    if table:
        write_text(table, csv_text(rows))
        say(f"Table: {table}")
    elif not as_json:
        print(csv_text(rows), end="")
    if any("error" in row for row in rows):
        raise typer.Exit(1)
