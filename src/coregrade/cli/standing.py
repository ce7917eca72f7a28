"""Show where a service's sessions stand: JSON lines for programs, or a table for people."""

import json
from collections.abc import Sequence
from typing import Any

import typer
from rich import box
from rich.table import Table

from coregrade.cli.terminal import printable, progress_bar, results, say
from coregrade.client.connection import Connection
from coregrade.client.submission import wait_for


def show_standing(connection: Connection, session_ids: Sequence[str], *, wait: bool, as_json: bool) -> None:
    """The exit status is 1 if a slide is held, or if a session that was waited for has no grade."""
    with progress_bar() as show:
        sessions = [
            wait_for(connection, one, show) if wait else connection.call("GET", f"/sessions/{one}")
            for one in session_ids
        ]
    table = Table("Session", "Patient", "State", "Slides", "Result", "Highest", box=box.SIMPLE_HEAD, show_edge=False)
    for session in sessions:
        for slide in session["slides"]:
            if problem := slide["error"] or (
                slide["held_reason"] and f"{slide['name']} is held. {slide['held_reason']}"
            ):
                say(f"{session['accession']}: {problem}", "red")
        if as_json:
            print(json.dumps(_line(connection, session)))
        table.add_row(*("" if cell is None else printable(str(cell)) for cell in _cells(session)))
    if not as_json:
        results.print(table if sessions else "There are no sessions to show.")
    if any(session["state"] == "held" or (wait and session["state"] != "graded") for session in sessions):
        raise typer.Exit(1)


def _line(connection: Connection, session: Any) -> dict[str, Any]:
    """What `grade --json` prints, and for a session without a result, its state as the status."""
    if session["result_id"] and not session["blinded"]:
        result = connection.call("GET", f"/sessions/{session['id']}/result", params={"result_id": session["result_id"]})
        return {"id": session["id"], **result}
    return {"session": session["accession"], "status": session["state"], **session}


def _cells(session: Any) -> list[object]:
    group, total = session["grade_group"], max(session["expected_slides"] or 0, session["slides_counted"])
    verdict = f"Group {group} ({session['gleason']})" if group else "No cancer above the filter" if group == 0 else None
    state, done = session["state"].replace("_", " "), f"{session['slides_done']} of {total}"
    return [session["accession"], session["patient"], state, done, verdict, session["highest_grade_group"] or None]
