"""Commands that talk to a service: `login`, `submit`, `status`, `cancel`, `retry` and `erase`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from coregrade.cli.grade import Json, Mpp, Paths, SessionName

Url = Annotated[str | None, Option(help="The service.", show_default="COREGRADE_URL, or the last login's")]
Wait = Annotated[bool, Option("--wait", help="Wait for the results, and exit as grade does.")]
Accession = Annotated[str, Argument(metavar="SESSION")]


def login(
    name: Annotated[str, Option(prompt=True, help="Your account. The password is asked for.")], url: Url = None
) -> None:
    """Log in to a service, and keep a token for the other commands."""
    from coregrade.cli.terminal import say
    from coregrade.client.connection import Connection

    with Connection(url) as connection:
        connection.log_in(name, typer.prompt("Password", hide_input=True))
        say(f"Logged in to {connection.url}.")


def submit(
    paths: Paths,
    patient: Annotated[str | None, Option(metavar="ID", help="Whose slides these are, unless a table says.")] = None,
    session: SessionName = None,
    mpp: Mpp = None,
    urgent: Annotated[bool, Option("--urgent", help="Grade these first.")] = False,
    expect: Annotated[int | None, Option(metavar="N", help="A session is complete at N slides.")] = None,
    more: Annotated[bool, Option("--more", help="More slides will come, so give no result yet.")] = False,
    by_path: Annotated[bool, Option("--by-path", help="Don't upload: the service reads the same paths.")] = False,
    rescan: Annotated[bool, Option("--rescan", help="These replace the session's slides of the same names.")] = False,
    blinded: Annotated[bool, Option("--blinded", help="Hide the AI from each reader until they grade.")] = False,
    wait: Wait = False,
    url: Url = None,
    as_json: Json = False,
) -> None:
    """Queue biopsy sessions on a service. Run it again to resume after an interruption."""
    from coregrade.cli.standing import show_standing
    from coregrade.cli.terminal import progress_bar
    from coregrade.client import submission
    from coregrade.client.connection import Connection
    from coregrade.errors import InputError
    from coregrade.pipeline.plan import plan_sessions

    sessions = plan_sessions(paths, session, mpp)
    for planned in sessions:
        if patient and planned.patient not in {None, patient}:
            raise InputError(f"--patient is {patient}, but the table gives {planned.name} to {planned.patient}.")
        planned.patient = planned.patient or patient
    submission.check_sendable(sessions)
    options = submission.Options(urgent, expect, more, by_path, rescan, blinded)
    with Connection(url) as connection:
        with progress_bar() as show:
            ids = [submission.submit(connection, planned, options, show) for planned in sessions]
        show_standing(connection, ids, wait=wait, as_json=as_json)


def status(
    sessions: Annotated[list[str] | None, Argument(metavar="[SESSION]...", show_default="the top 50")] = None,
    wait: Wait = False,
    url: Url = None,
    as_json: Json = False,
) -> None:
    """Show how far sessions have got. With --wait and no name, wait for all that are being graded."""
    from coregrade.cli.standing import show_standing
    from coregrade.client.connection import Connection

    with Connection(url) as connection:
        if sessions:
            found = [connection.session_named(name) for name in sessions]
        else:
            found = (
                [*connection.sessions(state=["grading"])] if wait else connection.call("GET", "/sessions")["sessions"]
            )
        show_standing(connection, [session["id"] for session in found], wait=wait, as_json=as_json)


def cancel(session: Accession, url: Url = None) -> None:
    """Stop grading a session."""
    _steer(session, "cancel", url)


def retry(
    session: Accession,
    new_model: Annotated[
        bool, Option("--new-model", help="Grade every slide with the service's present model and filter.")
    ] = False,
    url: Url = None,
) -> None:
    """Queue a session's failed and cancelled slides again."""
    _steer(session, "regrade" if new_model else "retry", url)


def erase(
    patient: Annotated[str, Argument(metavar="PATIENT")],
    yes: Annotated[bool, Option("--yes", help="Don't ask first.")] = False,
    url: Url = None,
) -> None:
    """Delete a patient's sessions, uploads, results and reports from a service, for good."""
    from coregrade.cli.terminal import printable, say
    from coregrade.client.connection import Connection
    from coregrade.errors import NotFoundError

    with Connection(url) as connection:
        if not (sessions := list(connection.sessions(patient=patient))):
            raise NotFoundError(f"The service has no patient named {patient}.")
        if not yes:
            typer.confirm(printable(f"Erase {', '.join(one['accession'] for one in sessions)} for good?"), abort=True)
        erased = connection.call("DELETE", f"/patients/{sessions[0]['patient_id']}")
    say(f"Sessions erased: {erased['sessions']}. Earlier backups still hold them.")
    for path in map(Path, erased["left_in_place"]):
        say(f"Left in place, since it is the lab's own file: {path}", "yellow")


def _steer(accession: str, action: str, url: str | None) -> None:
    from coregrade.cli.standing import show_standing
    from coregrade.client.connection import Connection

    with Connection(url) as connection:
        session = connection.call("POST", f"/sessions/{connection.session_named(accession)['id']}/{action}")
        show_standing(connection, [session["id"]], wait=False, as_json=False)
