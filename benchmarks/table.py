"""The one table that every benchmark adds its rows to."""

HEADER = "| Job | Measured | Baseline | Target |\n|---|---|---|---|"


def row(job: str, measured: str, baseline: str = "", target: str = "") -> None:
    print(f"| {job} | {measured} | {baseline} | {target} |", flush=True)
