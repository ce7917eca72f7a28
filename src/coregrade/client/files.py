"""Save a service's reports, annotations and training set, and send it corrections."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from coregrade.client.connection import Connection
from coregrade.client.submission import Progress
from coregrade.errors import InputError, NotFoundError
from coregrade.store.atomic import replacing, write_text
from coregrade.store.names import safe_name
from coregrade.tables.writer import csv_text

_SUFFIXES = {"qupath": "geojson", "asap": "xml", "tiatoolbox": "db"}


def save_exports(
    connection: Connection, accession: str, kinds: Sequence[str], version: int | None, out: Path
) -> Iterator[Path]:
    session = connection.call("GET", f"/sessions/{connection.session_named(accession)['id']}")
    for kind in kinds:
        for name, path, query in _exports(connection, session, kind, {} if version is None else {"version": version}):
            stem, suffix = name.rsplit(".", 1)
            with replacing(file := out / f"{safe_name(stem)}.{suffix}") as draft:
                draft.write_bytes(connection.send("GET", path, params=query).content)
            yield file


def save_training_set(connection: Connection, out: Path, progress: Progress) -> int:
    if out.exists() and any(out.iterdir()):
        raise InputError(f"{out} is not empty. Choose a new --out.")
    if not (examples := connection.call("GET", "/training-set")):
        raise NotFoundError("No slide can be trained on yet. One counts once it has been opened and its report signed.")
    with replacing(out) as draft:
        draft.mkdir(mode=0o700)
        for done, example in enumerate(examples):
            progress("Saving labels", done, len(examples))
            labels = connection.send("GET", f"/training-set/{(slide_id := example.pop('slide_id'))}").content
            example |= {"annotations": f"{safe_name(slide_id)}.geojson", "site": "reviewed"}
            (draft / example["annotations"]).write_bytes(labels)
        write_text(draft / "index.csv", csv_text(examples))
    return len(examples)


def send_corrections(
    connection: Connection, accession: str, name: str, file: Path, *, replace: bool
) -> tuple[int, str | None]:
    """How many regions were added, and the slide's score after them."""
    here = f"/sessions/{connection.session_named(accession)['id']}"
    slide_id = next((one["id"] for one in connection.call("GET", here)["slides"] if one["name"] == name), None)
    if slide_id is None:
        raise NotFoundError(f"{accession} has no slide named {name}.")
    regions = connection.call("POST", f"/slides/{slide_id}/regions", content=file.read_bytes())
    review = connection.call("GET", f"{here}/review")
    store = next(one["store"] for one in review["slides"] if one["id"] == slide_id)
    own = review["draft"]["slides"].get(slide_id, {"regions": {}}) | {"store": store}
    if replace:
        artefacts = {key: one for key, one in own["regions"].items() if one["label"] == "artefact"}
        own |= {"cleared": True, "foci": {}, "regions": artefacts}
    own["regions"] |= {f"{time.time_ns() // 10**6}-{number:05}": region for number, region in enumerate(regions)}
    review["draft"]["slides"][slide_id] = own
    saved = connection.call("PUT", f"{here}/review", {"version": review["version"], "draft": review["draft"]})
    return len(regions), next(one["gleason"] for one in saved["slides"] if one["id"] == slide_id)


def _exports(
    connection: Connection, session: Any, kind: str, version: dict[str, int]
) -> Iterator[tuple[str, str, Any]]:
    """The name, route and query of each file."""
    report, name = f"/sessions/{session['id']}/report", session["accession"]
    if kind in _SUFFIXES:
        for slide in session["slides"]:
            if slide["role"] == "counted" and slide["status"] in {"graded", "incomplete"}:
                yield (
                    f"{name} {slide['name']}.{_SUFFIXES[kind]}",
                    f"/slides/{slide['id']}/annotations",
                    {"format": kind},
                )
    elif kind == "specimen-pdfs":
        for number, specimen in enumerate(connection.call("GET", report, params=version)["specimens"], 1):
            yield f"{name} {specimen['name']}.pdf", f"{report}.pdf", version | {"specimen": number}
    else:
        yield f"{name}.{'pdf' if kind == 'pdf' else 'fhir.json'}", f"{report}.{kind}", version
