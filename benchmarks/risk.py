"""Time the upgrading paper's whole analysis on 100 synthetic patients with 14 predictors."""

import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

import numpy as np
import pandas as pd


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
        started = time.perf_counter()
        command = [sys.executable, "-m", "coregrade", "risk", "fit", "r.toml", "--out", "out"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        print(f"The upgrading analysis, with start-up: {time.perf_counter() - started:.0f} s")


if __name__ == "__main__":
    main()
