"""`make chaos`: queue slides, break every part of the service mid-run, and compare with `coregrade grade`."""

import argparse
import json
import os
import signal
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil

from coregrade.clinical.classes import Grade
from coregrade.demo.drawing import Focus, draw_core
from coregrade.demo.tiff import write_tiff
from coregrade.tables.writer import csv_text
from tests.lab import another_scan
from tests.stack import Stack, kill, postgres_server, until

_DONE, _RUNNING = 'jobs{state="done"}', 'jobs{state="running"}'
_FOCI = [[], [Focus(Grade.G3, 200, 900)], [], [Focus(Grade.G4, 300, 1200)], [Focus(Grade.G3, 100, 400)]]


def write_cohort(folder, count):
    """Synthetic slides, four to a session. Their names are marked, to show if one reaches a log."""
    kinds = [write_tiff(folder / f"{n}.tiff", draw_core(1500, foci, n)[0], 1.0) for n, foci in enumerate(_FOCI)]
    rows = [
        {
            "patient": f"private-patient-{n // 4}",
            "session": f"private-session-{n // 4}",
            "slide": str(another_scan(kinds[n % len(kinds)], folder / f"private-slide-{n}.tiff")),
        }
        for n in range(count)
    ]
    (folder / "manifest.csv").write_text(csv_text(rows))
    return folder / "manifest.csv"


def break_production(stack):
    """Yields the name of each blow once it is struck."""
    api, workers = stack.start_api(), [stack.start_worker(), stack.start_worker()]
    yield "started"
    for _ in range(2):
        until(lambda: stack.metric(_RUNNING))
        for worker in workers:
            kill(worker)
        workers = [stack.start_worker(), stack.start_worker()]
        yield "Both workers killed"
    kill(api)
    stack.start_api()
    yield "API killed"
    kill(stack.redis)
    time.sleep(2)
    stack.redis = stack.start_redis()
    yield "Redis restarted empty"


def break_embedded(stack):
    api = stack.start_api()
    yield "started"
    until(lambda: stack.metric(_RUNNING))
    (worker,) = (child for child in psutil.Process(api.pid).children() if "worker" in child.cmdline())
    os.killpg(worker.pid, signal.SIGKILL)
    yield "Embedded worker killed"
    until(lambda: stack.metric(_RUNNING))
    family = psutil.Process(api.pid).children(recursive=True)
    for process in family:
        process.kill()
    kill(api)
    stack.start_api()
    yield "The whole service killed"


def survive(stack, blows, manifest, count):
    """Returns the seconds from each blow until three more slides were done, so that one began after it."""
    next(blows)
    sent = stack.run("submit", manifest, "--by-path")
    assert sent.returncode == 0, sent.stderr
    resumed = []
    for blow in blows:
        struck, done = time.monotonic(), stack.metric(_DONE)
        assert done < count, f"every slide was done before this: {blow}"
        until(lambda: stack.metric(_DONE) >= min(done + 3, count), 60)  # noqa: B023
        resumed.append((blow, time.monotonic() - struck))

    names = sorted({line.split(",")[1] for line in manifest.read_text().splitlines()[1:]})
    served = stack.run("status", *names, "--wait", "--json")
    assert served.returncode == 0, served.stderr
    direct = stack.run("grade", manifest, "--out", stack.folder / "direct", "--json")
    assert _grades(served.stdout) == _grades(direct.stdout) != {}

    trail = stack.http.get("/api/audit", params={"limit": 1000}).json()
    assert list(Counter(one["subject_id"] for one in trail if one["action"] == "slide.graded").values()) == [1] * count
    assert sum(one["action"] == "result.added" for one in trail) == len(names)
    assert len(list(stack.folder.glob("data/sessions/*/results/*"))) == count
    assert "private" not in stack.log
    return resumed


def _grades(lines):
    def own(graded):
        return graded["status"], graded["gleason"], graded["area_mm2"]

    return {
        session["session"]: (own(session), {slide["name"]: own(slide) for slide in session["slides"]})
        for session in map(json.loads, lines.splitlines())
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slides", type=int, default=200)
    count = parser.parse_args().slides
    with tempfile.TemporaryDirectory() as scratch, postgres_server() as new_database:
        manifest = write_cohort(Path(scratch, "slides"), count)
        for name, url, blows in (
            ("Redis and PostgreSQL", new_database(), break_production),
            ("Embedded", None, break_embedded),
        ):
            with Stack(Path(scratch, name), url, slide_roots=manifest.parent) as stack:
                for blow, seconds in survive(stack, blows(stack), manifest, count):
                    print(f"{blow}: work resumed within {seconds:.0f} s.")
            print(f"{name}: {count} slides, none lost or counted twice, with the grades of `coregrade grade`.")


if __name__ == "__main__":
    main()
