"""Time coregrade beside its peers on one large slide."""

import statistics
import tempfile
from pathlib import Path

from benchmarks import big_slide
from benchmarks.processes import run
from benchmarks.table import row

RUNS = {"coregrade": 7, "network": 3, "tiatoolbox": 3, "loop": 3, "fpn": 1}
PEERS = {
    "tiatoolbox": ("TIAToolbox 2.1.3, the same network", "20 times"),
    "loop": ("A tuned PyTorch loop, the same network", "3 times"),
    "fpn": ("TIAToolbox, FPN-ResNet18 at 1 µm/px", ""),
}


def timed(contender: str) -> tuple[float, float, float]:
    """Median seconds without and with start-up, and the peak memory in GB."""
    done = []
    for _ in range(RUNS[contender]):
        with tempfile.TemporaryDirectory(dir=big_slide.FOLDER) as scratch:
            done.append(run("-m", "benchmarks.contenders", contender, big_slide.standard(), Path(scratch, "out")))
    job = statistics.median(float(one.output.split()[-1]) for one in done)
    return job, statistics.median(one.seconds for one in done), max(one.peak_gb for one in done)


def main() -> None:
    big_slide.standard()
    job, total, peak = timed("coregrade")
    row("Grade the large slide", f"{job:.1f} s ({total:.1f} s), {peak:.2f} GB", target="1 GB")
    network = timed("network")[0]
    row("Its grade network alone", f"{network:.1f} s, which is {network / job:.0%} of the job")
    for name, (title, target) in PEERS.items():
        peer_job, peer_total, peer_peak = timed(name)
        baseline = f"{peer_job:.1f} s ({peer_total:.1f} s), {peer_peak:.2f} GB"
        row(title, f"{peer_job / job:.1f} times ({peer_total / total:.1f})", baseline, target)
