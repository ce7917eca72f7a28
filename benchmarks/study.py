"""Time a full outcome report, and collecting stored sessions. The patients are synthetic."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import coregrade
from coregrade.demo.session import draw_session
from coregrade.demo.study import write_study
from coregrade.outcomes.sessions import collect_sessions


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for patients in (1000, 10_000):
            study, started = write_study(folder / "study", patients), time.perf_counter()
            subprocess.run(
                [sys.executable, "-m", "coregrade", "study", study, "--out", folder / "report"],
                check=True,
                capture_output=True,
            )
            print(f"A full report on {patients:,} patients, with start-up: {time.perf_counter() - started:.1f} s")

        (session,) = coregrade.grade(draw_session(folder / "slides"), out=folder / "graded")
        saved = json.loads(session.report.with_name("session.json").read_text())
        text = json.dumps(saved | {"slides": saved["slides"] * 4, "specimens": saved["specimens"] * 4}, indent=1)
        for number in range(10_000):
            (own := folder / f"results/{number}").mkdir(parents=True)
            (own / "session.json").write_text(text)
        started = time.perf_counter()
        count = len(collect_sessions(folder / "results"))
        print(f"Collecting {count:,} sessions of twelve slides: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
