"""Check the GPU against float32 on the CPU, and time it: `python -m benchmarks.cuda SLIDE...`."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from coregrade.errors import CoregradeError
from coregrade.models.device import Device
from coregrade.pipeline.grader import Grader
from coregrade.pipeline.isolation import SlideProcess
from coregrade.pipeline.plan import plan_sessions
from coregrade.store.slide_store import StoredSlide
from coregrade.wsi.sparse import SparseMap

LEAST_AGREEMENT = 0.99


def graded(slides: list[Path], device: Device) -> tuple[dict[str, SparseMap], float]:
    """Each slide's unfiltered map, and the seconds that they took with the model loaded."""
    with tempfile.TemporaryDirectory() as out, SlideProcess(device=device) as process:
        grader = Grader(process)
        process.wait_until_ready()
        started = time.perf_counter()
        results = [slide for session in grader.grade(plan_sessions(slides), Path(out)) for slide in session.slides]
        seconds = time.perf_counter() - started
        if failed := [slide.error for slide in results if slide.error]:
            sys.exit(failed[0])
        return {slide.name: StoredSlide(slide.zarr).layer("grade") for slide in results}, seconds


def agreement(one: SparseMap, other: SparseMap) -> float:
    pairs = np.stack([(one[cell], other[cell]) for cell in {*one.chunks, *other.chunks}], axis=1)
    return float(np.equal(*pairs)[pairs.any(axis=0)].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slides", type=Path, nargs="+")
    parser.add_argument("--device", type=Device, default=Device.CUDA)
    options = parser.parse_args()
    try:
        (fast, seconds), (reference, _) = (graded(options.slides, one) for one in (options.device, Device.REFERENCE))
    except CoregradeError as error:
        sys.exit(str(error))
    worst = min(agreement(fast[name], reference[name]) for name in fast)
    print(f"{len(fast) * 3600 / seconds:,.0f} slides an hour. At worst, {worst:.2%} of a slide's labels agree.")
    sys.exit(worst < LEAST_AGREEMENT)


if __name__ == "__main__":
    main()
