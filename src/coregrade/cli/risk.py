"""`coregrade risk` and `coregrade cohort`."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer
from typer import Argument, Option

from coregrade.cli.remote import Url
from coregrade.cli.study import Out, from_service
from coregrade.clinical.progression import VISIT_GRACE_MONTHS
from coregrade.errors import InputError

if TYPE_CHECKING:
    from coregrade.outcomes.sessions import Grade
    from coregrade.outcomes.spec import Source
    from coregrade.pages.document import Document

app = typer.Typer(no_args_is_help=True, help="Risk groups, and prediction models of your own cohort.")
cohort = typer.Typer(no_args_is_help=True, help="Check a cohort's data, and label progression.")
TableArgument = Annotated[Path, Argument(metavar="TABLE", help="CSV, TSV or xlsx.")]
Columns = Annotated[Path | None, Option(metavar="TOML", help="A study file whose table part maps the columns.")]
Lines = Annotated[bool, Option("--json", help="Print one line of JSON for each row, in place of CSV.")]


@app.command()
def score(table: TableArgument, columns: Columns = None, as_json: Lines = False) -> None:
    """Print each patient's D'Amico, Cambridge, NCCN, CAPRA and CAPRA-S, or why he has none."""
    from coregrade.outcomes.spec import Source
    from coregrade.prediction.scoring import score_table

    _print_rows(score_table(table, _source(columns) or Source()), as_json)


@app.command()
def fit(
    file: Annotated[Path, Argument(help="A study file. The papers' recipes are in examples/.")],
    out: Out,
    table: Annotated[Path | None, Option(help="In place of the file that the study file names.")] = None,
) -> None:
    """Build, validate and lock a model of an outcome."""
    from coregrade.cli.terminal import printable, progress_bar
    from coregrade.outcomes.spec import load_spec
    from coregrade.prediction.run import fit_model
    from coregrade.prediction.spec import Recipe
    from coregrade.stats.bootstrap import Estimate

    recipe = load_spec(Recipe, file)
    with progress_bar() as show:
        document = fit_model(recipe, table or _named(file, recipe.table), show)
    for row in document.table("validation"):
        name = "auc" if "auc" in row else "accuracy"
        figure = Estimate(*(cast(float, row[f"{name}{part}"]) for part in ("", "_lower", "_upper")))
        print(printable(f"{row['model']!s:<26}{name.replace('auc', 'AUC')} {figure.in_full()}"))
    _finish(document, out)


@app.command()
def predict(
    model: Annotated[Path, Argument(help="The --out folder of risk fit, or its model.json.")],
    table: TableArgument,
    columns: Columns = None,
    as_json: Lines = False,
) -> None:
    """Print each patient's risk by a locked model, with its interval."""
    from coregrade.prediction import locked, predict

    _print_rows(predict.predict(locked.Locked.load(model), table, _source(columns)), as_json)


@cohort.command()
def progression(
    table: TableArgument,
    results: Annotated[Path | None, Option(metavar="DIR", help="Take the AI's grades from these results.")] = None,
    signed: Annotated[bool, Option("--signed", help="Take the signed grades from the service.")] = False,
    url: Url = None,
    grace: Annotated[float, Option(min=0, max=6, help="Months that a visit may be off its date.")] = VISIT_GRACE_MONTHS,
    columns: Columns = None,
    as_json: Lines = False,
) -> None:
    """Print each patient's course on surveillance, rapid or slow, from a table with a row for each biopsy."""
    from coregrade.outcomes.sessions import collect_sessions
    from coregrade.outcomes.spec import Source
    from coregrade.prediction.surveillance import label_series

    def grades(patients: list[str]) -> "dict[str, tuple[str | None, Grade]]":
        sessions = collect_sessions(results) if results else from_service(url, patients)
        return {one.session.casefold(): (one.patient, one.ai if results else one.signed) for one in sessions}

    if results and signed:
        raise InputError("Give --results or --signed, not both.")
    rows = label_series(table, _source(columns) or Source(), grades if results or signed else None, grace)
    _print_rows(list(rows), as_json)


@cohort.command()
def check(
    table: TableArgument,
    out: Out,
    rules: Annotated[Path | None, Option(metavar="TOML", help="Maps the columns, and adjusts the rules.")] = None,
    second: Annotated[Path | None, Option(metavar="TABLE", help="An independent extraction to compare with.")] = None,
) -> None:
    """Run the data-quality gate. The exit status is 1 if a row fails it."""
    from coregrade.outcomes.spec import load_spec
    from coregrade.prediction.gate import run_gate
    from coregrade.prediction.rules import Gate

    document = run_gate(load_spec(Gate, rules or {}), {"table": table, **({"second": second} if second else {})})
    print(f"{document.record['clean']} of {document.record['rows']} rows are clean.")
    _finish(document, out)
    if document.record["clean"] < document.record["rows"]:
        raise typer.Exit(1)


def _source(file: Path | None) -> "Source | None":
    from coregrade.outcomes.spec import TableOnly, load_spec

    return load_spec(TableOnly, file).table if file else None


def _named(file: Path, source: "Source") -> Path:
    if not source.file:
        raise InputError(f"{file.name} names no table. Pass --table.")
    return file.parent / source.file


def _finish(document: "Document", out: Path) -> None:
    from coregrade.cli.terminal import printable, say
    from coregrade.store.documents import write_document

    for warning in (warning for section in document.sections for warning in section.warnings):
        say(warning, "yellow")
    print(printable(f"Report: {write_document(document, out)}"))


def _print_rows(rows: Iterable[dict[str, Any]], as_json: bool) -> None:
    from coregrade.tables.writer import csv_text

    def flat(value: object) -> object:
        parts = [f"{key}: {text}" for key, text in value.items()] if isinstance(value, dict) else value
        return "; ".join(parts) if isinstance(parts, list) else value

    if as_json:
        print(*map(json.dumps, rows), sep="\n")
    else:
        print(csv_text([{name: flat(value) for name, value in row.items()} for row in rows]), end="")
