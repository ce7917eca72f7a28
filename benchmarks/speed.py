"""`make bench`: time coregrade beside TIAToolbox on one large slide."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks import big_slide

CONTENDERS = {
    "coregrade": "coregrade, whole job",
    "shipped": "TIAToolbox, the same network",
    "fpn": "TIAToolbox, FPN-ResNet18",
}


def run_once(name: str, slide: Path) -> tuple[float, float, float]:
    """Seconds without and with start-up, and the peak memory in GB of the process and its children together."""
    with tempfile.TemporaryDirectory(dir=slide.parent) as scratch, tempfile.TemporaryFile("w+") as log:
        started, peak = time.perf_counter(), 0
        command = [sys.executable, "-m", "benchmarks.contenders", name, slide, Path(scratch, "out")]
        process = psutil.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]))
            time.sleep(0.05)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read())
        return float(process.stdout.read().split()[-1]), time.perf_counter() - started, peak / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--panda", type=Path, default=Path("../shared/data/panda"))
    parser.add_argument("--slide", type=Path, default=Path("build/bench/slide.tiff"), help="built if it is missing")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if not options.slide.exists():
        if not (options.panda / "train_images").is_dir():
            sys.exit(
                f"The slide is built from PANDA cores, and {options.panda} has none. Pass --panda, or your own --slide."
            )
        big_slide.build(options.slide, options.panda)

    print("| Pipeline | Job | Ratio | With start-up | Ratio | Peak memory |\n|---|---|---|---|---|---|")
    ours = None
    for name, title in CONTENDERS.items():
        jobs, totals, peaks = zip(*(run_once(name, options.slide) for _ in range(options.runs)), strict=True)
        job, total = statistics.median(jobs), statistics.median(totals)
        ours = ours or (job, total)
        times = f"{job:.1f} s | {job / ours[0]:.1f} | {total:.1f} s | {total / ours[1]:.1f}"
        print(f"| {title} | {times} | {max(peaks):.2f} GB |", flush=True)


if __name__ == "__main__":
    main()
