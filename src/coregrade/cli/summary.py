"""Show sessions as they finish: JSON lines for programs, or a table for people."""

from collections.abc import Iterable, Sequence

import typer
from rich import box
from rich.table import Column, Table

from coregrade.cli.terminal import printable, results, say
from coregrade.reports.wording import verdict
from coregrade.store.names import TABLE_FILE
from coregrade.store.results import Graded, SessionResult, Status

_SESSIONS_SHOWN_BY_SLIDE = 5


def collect(sessions: Iterable[SessionResult], as_json: bool) -> list[SessionResult]:
    finished = []
    for session in sessions:
        finished.append(session)
        for problem in filter(None, (slide.error for slide in session.slides)) if session.slides else [session.error]:
            say(f"{session.session}: {problem}", "red")
        for note in (*(f"{slide.name} was set aside: {slide.reason}." for slide in session.set_aside), *session.notes):
            say(f"{session.session}: {note}", "yellow")
        if as_json:
            print(session.model_dump_json(ensure_ascii=True), flush=True)
    return finished


def conclude(sessions: Sequence[SessionResult], as_json: bool) -> None:
    if not as_json:
        results.print(_table(sessions))
        report = sessions[0].report
        assert report
        where = report if len(sessions) == 1 else report.parent.parent / "<session>" / report.name
        results.print(
            printable(f"Report: {where}"),
            printable(f"Table:  {report.parent.parent / TABLE_FILE}"),
            sep="\n",
            soft_wrap=True,
        )
    if any(session.status != Status.GRADED for session in sessions):
        raise typer.Exit(1)


def _table(sessions: Sequence[SessionResult]) -> Table:
    numbers = (Column(title, justify="right") for title in ("Highest\ngroup", "Cancer\nmm²", "Small\nfoci", "Flags"))
    table = Table(
        Column("Session", no_wrap=True, max_width=max(16, results.width - 64)),
        Column("Result", no_wrap=True),
        *numbers,
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        show_edge=False,
    )
    for session in sessions:
        flags = sum(len(slide.flags) for slide in session.slides)
        table.add_row(
            *_cells(session.session, session, session.highest_grade_group, session.subthreshold_foci, flags),
            style="bold",
        )
        if len(session.slides) > 1 and len(sessions) <= _SESSIONS_SHOWN_BY_SLIDE:
            for slide in session.slides:
                table.add_row(*_cells(f"  {slide.name}", slide, None, slide.subthreshold_foci, len(slide.flags)))
    return table


def _cells(name: str, graded: Graded, highest: int | None, small_foci: int | None, flags: int) -> list[str]:
    cancer = f"{graded.area_mm2.cancer:.2f}" if graded.area_mm2 and graded.status == Status.GRADED else None
    return [
        "" if cell is None else printable(str(cell))
        for cell in (name, verdict(graded), highest, cancer, small_foci, flags or None)
    ]
