"""Time the service's queue beside `coregrade grade`, and its list of sessions."""

import os
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks import big_slide
from benchmarks.table import row
from coregrade.records.base import new_id
from coregrade.records.tables import PatientRow, SessionRow
from coregrade.tables.writer import csv_text
from tests.lab import another_scan
from tests.stack import Stack, postgres_server, until

SLIDES = 48
LISTED_SESSIONS = 100_000


def write_manifest(folder: Path, panda: Path, count: int) -> Path:
    """Real PANDA slides, four to a session."""
    sources = sorted((panda / "train_images").iterdir(), key=lambda path: -path.stat().st_size)[:12]
    rows = [
        {"patient": n // 4, "session": n // 4, "slide": str(another_scan(sources[n % 12], folder / f"{n}.tiff"))}
        for n in range(count)
    ]
    (folder / "manifest.csv").write_text(csv_text(rows))
    return folder / "manifest.csv"


def queue_seconds(folder: Path, url: str | None, manifest: Path, cores: list[int | None]) -> float:
    """From sending the manifest to the last result, with the workers already started."""
    with Stack(folder, url, slide_roots=manifest.parent) as stack:
        stack.start_api("--no-worker")
        for core in cores:
            stack.start_worker(core)
        until(lambda: stack.metric("workers") == len(cores))
        time.sleep(1)
        started = time.perf_counter()
        stack.http.post("/api/manifests", content=manifest.read_bytes()).raise_for_status()
        while stack.http.get("/api/sessions", params={"state": "grading", "limit": 1}).json()["sessions"]:
            time.sleep(0.25)
        return time.perf_counter() - started


def command_seconds(folder: Path, manifest: Path) -> float:
    """With the model already loaded, as a worker's is."""
    from coregrade.pipeline.grader import Grader
    from coregrade.pipeline.isolation import SlideProcess
    from coregrade.pipeline.plan import plan_sessions

    with SlideProcess() as process:
        grader = Grader(process)
        process.wait_until_ready()
        started = time.perf_counter()
        list(grader.grade(plan_sessions([manifest]), folder))
        return time.perf_counter() - started


def listing_ms(folder: Path, url: str | None) -> dict[str, float]:
    """The 95th percentile of each kind of request, over synthetic rows."""
    with Stack(folder, url) as stack:
        rng, patients = np.random.default_rng(0), [new_id() for _ in range(LISTED_SESSIONS)]
        groups = rng.choice(6, LISTED_SESSIONS, p=[0.5, 0.2, 0.15, 0.08, 0.05, 0.02]).tolist()
        sessions = [
            {"patient_id": patient, "accession": f"S{n}", "key": f"s{n}", "search": f"s{n}\np{n}", "model": ""}
            | {"filter_um2": 0, "state": "graded", "highest_grade_group": group, "rank": 16 - group}
            for n, (patient, group) in enumerate(zip(patients, groups, strict=True))
        ]
        with stack.service.database.writing() as db:
            db.execute(PatientRow.__table__.insert(), [{"id": one, "code": one, "key": one} for one in patients])
            db.execute(SessionRow.__table__.insert(), sessions)
        stack.start_api("--no-worker")
        searches = {
            "first page": lambda n: {},
            "deep page": lambda n: {"after": f"16-{patients[n * 900]}"},
            "filtered": lambda n: {"state": ["held", "graded"], "min_grade_group": n % 6},
            "text search": lambda n: {"text": f"{n * 997}x"[: 3 + n % 4]},
        }
        timed = {}
        for name, search in searches.items():
            times = [
                stack.http.post("/api/sessions/search", json=search(n)).raise_for_status().elapsed for n in range(100)
            ]
            timed[name] = statistics.quantiles([one.total_seconds() * 1000 for one in times], n=20)[-1]
        return timed


def main() -> None:
    first, second = sorted(os.sched_getaffinity(0))[:2]
    with tempfile.TemporaryDirectory() as scratch, postgres_server() as new_database:
        folder = Path(scratch)
        manifest = write_manifest(folder / "slides", big_slide.PANDA, SLIDES)
        command = SLIDES * 3600 / command_seconds(folder / "command", manifest)
        embedded, redis, one, two = (
            SLIDES * 3600 / queue_seconds(folder / str(number), url, manifest, cores)
            for number, (url, cores) in enumerate(
                [(None, [None]), *((new_database(), cores) for cores in ([None], [first], [first, second]))]
            )
        )
        for name, rate in (("The embedded queue", embedded), ("Redis and PostgreSQL", redis)):
            row(name, f"{rate:,.0f} slides an hour", f"{command:,.0f} by `grade`", "90%")
        row("Two one-core workers", f"{two:,.0f} an hour, {two / one:.2f} times", f"{one:,.0f} by one", "1.8 times")
        for name, url in (("SQLite", None), ("PostgreSQL", new_database())):
            *pages, search = listing_ms(folder / name, url).values()
            measured = f"{max(pages):.0f} ms; {search:.0f} ms with a text search"
            row(f"List {LISTED_SESSIONS:,} sessions on {name}, p95", measured, target="100 ms")
