"""Time the upgrading paper's whole analysis on 100 synthetic patients with 14 predictors."""

import tempfile
import tomllib
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.processes import run
from benchmarks.table import row


def main() -> None:
    rng = np.random.default_rng(0)
    table = pd.DataFrame(np.column_stack([rng.normal(size=(100, 8)), rng.random((100, 6)) < 0.3])).add_prefix("x")
    table["upgraded"] = table["x0"] + table["x8"] + rng.logistic(size=100) > 1.7
    compare = tomllib.loads(Path("examples/upgrading.toml").read_text())["compare"]
    with tempfile.TemporaryDirectory() as folder:
        table.to_csv(Path(folder, "t.csv"), index=False)
        Path(folder, "r.toml").write_text(
            f'outcome = "upgraded"\npredictors = "x*"\ncompare = {compare}\ntable.file = "t.csv"'
        )
        seconds = run("-m", "coregrade", "risk", "fit", Path(folder, "r.toml"), "--out", Path(folder, "out")).seconds
        row("The upgrading analysis of 100 patients", f"{seconds:.0f} s", target="60 s")
