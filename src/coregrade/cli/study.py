"""`coregrade study`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option
from typer.core import TyperGroup

from coregrade.cli.remote import Url
from coregrade.errors import InputError

if TYPE_CHECKING:
    from collections.abc import Sequence

    from coregrade.outcomes.sessions import GradedSession


class _RunsByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_file = args and args[0] not in {*self.commands, "--help"}
        return super().parse_args(ctx, ["run", *args] if is_file else args)


app = typer.Typer(
    cls=_RunsByDefault, no_args_is_help=True, help="Link grades to outcomes: coregrade study FILE --out DIR"
)
Out = Annotated[Path, Option(metavar="DIR", help="Where the report, its figures and its tables go.")]
Where = Annotated[list[str] | None, Option(metavar="COL=VALUE", help="Keep only such rows. Repeatable.")]


def from_service(url: str | None, patients: "Sequence[str]") -> "list[GradedSession]":
    from coregrade.client.connection import Connection
    from coregrade.outcomes.sessions import GradedSession

    with Connection(url) as connection:
        sessions = connection.call("POST", "/studies/grades", {"patients": patients})
    return list(map(GradedSession.model_validate, sessions))


@app.command()
def run(file: Annotated[Path, Argument(help="A study file.")], out: Out, url: Url = None) -> None:
    """Run every analysis that a study file's variables allow. The word run may be left out."""
    from coregrade.cli.terminal import messages, printable, say
    from coregrade.outcomes.api import study

    with messages.status("Analysing"):
        done = study(file, out=out, service=lambda patients: from_service(url, patients))
    for warning in done.warnings:
        say(warning, "yellow")
    left_out = done.tables["listed"]["left_out"].sum() if len(done.tables["listed"]) else 0
    print(
        printable(f"{len(done.tables['analysed'])} patients analysed, {left_out} rows left out. Report: {done.report}")
    )


@app.command()
def survival(
    table: Annotated[Path, Argument(help="CSV, TSV or xlsx, with a row for each patient.")],
    time: Annotated[str, Option(metavar="COL", help="The time to the event or to censoring.")],
    event: Annotated[str, Option(metavar="COL", help="1 or yes for an event, and 0 or no for censoring.")],
    out: Out,
    covariate: Annotated[list[str] | None, Option(metavar="COL", help="Repeatable.")] = None,
    category: Annotated[
        list[str] | None, Option(metavar="COL", help="A covariate whose numbers are categories.")
    ] = None,
    where: Where = None,
    event_value: Annotated[list[str] | None, Option(metavar="TEXT", help="Another word for an event.")] = None,
    censored_value: Annotated[list[str] | None, Option(metavar="TEXT", help="Another word for censoring.")] = None,
    missing: Annotated[list[str] | None, Option(metavar="TEXT", help="Another word for a missing value.")] = None,
    time_unit: Annotated[
        str | None, Option(help="days, weeks, months or years.", show_default="by its name, or months")
    ] = None,
    decimal: Annotated[
        str | None, Option(metavar="MARK", help="A point or a comma, if the table leaves it open.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the model as JSON.")] = False,
) -> None:
    """Fit one Cox model to a table's columns, and draw its curves."""
    from coregrade.cli.terminal import printable, say
    from coregrade.outcomes.spec import Column
    from coregrade.outcomes.survival import Question, run_survival
    from coregrade.outcomes.values import unit_in
    from coregrade.pages.document import number_text, p_text
    from coregrade.store.documents import write_document

    if not (covariate or category):
        raise InputError("Give at least one --covariate.")
    question = Question(
        Column(column=time, unit=time_unit or unit_in(time) or "months"),
        Column(column=event, yes=event_value or [], no=censored_value or []),
        covariate or [],
        category or [],
        {"where": row_filters(where), "missing": missing or [], "decimal": decimal},
    )
    document, summary = run_survival(table, question)
    report = write_document(document, out)
    for message in (
        *(f"{count} left out: {reason}." for reason, count in summary["left_out"].items()),
        *summary["warnings"],
    ):
        say(message, "yellow")
    if as_json:
        print(json.dumps(summary | {"report": str(report)}))
        return
    print(f"{summary['method']} model of {summary['n']} patients, with {summary['events']} events:")
    for term in summary["cox"]:
        hr, lower, upper = (number_text(term[name]) for name in ("hr", "lower", "upper"))
        print(printable(f"  {term['term']}, {term['unit']}: HR {hr} ({lower} to {upper}), p {p_text(term['p'])}"))
    print(printable(f"Report: {report}"))


def row_filters(rules: list[str] | None) -> dict[str, list[str]]:
    filters: dict[str, list[str]] = {}
    for rule in rules or []:
        column, equals, value = rule.partition("=")
        if not equals:
            raise InputError(f"--where {rule} must look like COLUMN=VALUE.")
        filters.setdefault(column, []).append(value)
    return filters
