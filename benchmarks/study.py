"""Time a full outcome report, and collecting stored sessions. The patients are synthetic."""

import json
import tempfile
import time
from pathlib import Path

import coregrade
from benchmarks.processes import run
from benchmarks.table import row
from coregrade.demo.session import draw_session
from coregrade.demo.study import write_study
from coregrade.outcomes.sessions import collect_sessions


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for patients in (1000, 10_000):
            study = write_study(folder / "study", patients)
            seconds = run("-m", "coregrade", "study", study, "--out", folder / "report").seconds
            row(f"A study of {patients:,} patients", f"{seconds:.1f} s", target="10 s" if patients == 1000 else "")

        (session,) = coregrade.grade(draw_session(folder / "slides"), out=folder / "graded")
        saved = json.loads(session.report.with_name("session.json").read_text())
        text = json.dumps(saved | {"slides": saved["slides"] * 4, "specimens": saved["specimens"] * 4}, indent=1)
        for number in range(10_000):
            (own := folder / f"results/{number}").mkdir(parents=True)
            (own / "session.json").write_text(text)
        started = time.perf_counter()
        count = len(collect_sessions(folder / "results"))
        row(f"Collect {count:,} sessions of twelve slides", f"{time.perf_counter() - started:.1f} s", target="20 s")
