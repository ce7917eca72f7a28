"""Time `coregrade grade`, with start-up, on inputs of other kinds and sizes."""

import json
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks import big_slide
from benchmarks.processes import run
from benchmarks.table import row
from coregrade.clinical.classes import Grade
from coregrade.demo.drawing import draw_core
from coregrade.demo.tiff import write_tiff
from coregrade.grading.assessment import SlideMaps, assess
from coregrade.tables.writer import csv_text
from coregrade.wsi.slide import Slide
from coregrade.wsi.sparse import SparseMap
from tests.lab import another_scan
from tests.mrxs import write_mrxs


def grade(title: str, path: Path, target: str = "") -> None:
    with tempfile.TemporaryDirectory(dir=big_slide.FOLDER) as out:
        done = run("-m", "coregrade", "grade", path, "--out", out, "--json")
    tissue = sum(json.loads(line)["area_mm2"]["tissue"] for line in done.output.splitlines())
    row(f"{title}, {tissue:,.0f} mm²", f"{done.seconds:.1f} s, {done.peak_gb:.2f} GB", target=target)


def specks() -> None:
    """Of two patterns, too far apart to be joined."""
    grades = np.full((4000, 5000), Grade.BENIGN, np.uint8)
    grades[::20, ::20], grades[::40, ::20] = Grade.G3, Grade.G4
    sparse = SparseMap.of(grades, 4)
    started = time.perf_counter()
    found = assess(SlideMaps(sparse, sparse, sparse, sparse, list(Grade)[1:], 50), 15_000).findings
    row(f"Filter a synthetic map with {len(found):,} specks", f"{time.perf_counter() - started:.1f} s")


def batch(folder: Path) -> Path:
    small = write_tiff(folder / "small.tiff", draw_core(900, seed=1)[0], 1.0)
    rows = [
        {"patient": n // 10, "session": n // 10, "slide": another_scan(small, folder / f"batch/{n}.tiff")}
        for n in range(1000)
    ]
    (folder / "batch.csv").write_text(csv_text(rows))
    return folder / "batch.csv"


def main() -> None:
    core = next((big_slide.PANDA / "train_images").glob(f"{big_slide.CORES[0]}*"))
    grade("Cold start on one biopsy core", core)
    grade("JPEG 2000", big_slide.variant("jpeg2000"))
    grade("No pyramid", big_slide.variant("flat"))
    grade("Ten times the tissue", big_slide.variant("tenfold"), "1.5 GB")
    specks()
    with tempfile.TemporaryDirectory(dir=big_slide.FOLDER) as scratch, Slide(core) as slide:
        pixels = slide.read(slide.extent(1), 1).pixels
        canvas = write_mrxs(Path(scratch, "glass.mrxs"), pixels, 1.0, (40, 80), (96, 200))
        grade("An MRXS canvas of 25 × 51 mm", canvas)
        grade("1,000 small synthetic slides", batch(Path(scratch)))
