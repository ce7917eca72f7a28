"""Time the features of a public case, from three sequences, with its overlay."""

import statistics
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path

from benchmarks.processes import run
from benchmarks.table import row
from coregrade.mri.batch import case_features
from coregrade.mri.cases import Case
from coregrade.mri.deep import Encoder

CASE = Path("../shared/data/mri/ProstateX-0000")
NAMES = {"t2": "t2w", "adc": "adc", "high_b": "hbv", "gland": "gland", "lesions": "lesion_expert"}


def main() -> None:
    case, encoder = Case("case", {key: next(CASE.glob(f"{name}*")) for key, name in NAMES.items()}), Encoder()
    with tempfile.TemporaryDirectory() as out:
        options = [f"--{key.replace('_', '-')}={file}" for key, file in case.files.items()]
        jobs: dict[str, Callable[[], object]] = {
            "MRI features, a case of a manifest": lambda: case_features(case, Path(out)),
            "The same, with deep features": lambda: case_features(case, Path(out), encoder),
            "MRI features of one case, by the command": lambda: run(
                "-m", "coregrade", "mri", "features", *options, "--out", out
            ),
        }
        for name, job in jobs.items():
            row(name, f"{statistics.median(timeit.repeat(job, number=1, repeat=5)):.2f} s", target="2 s")
