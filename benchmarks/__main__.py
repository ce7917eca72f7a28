"""`make bench`: print one table. `python -m benchmarks speed sizes` runs only some parts."""

import argparse
from importlib import import_module

from benchmarks import big_slide
from benchmarks.table import HEADER

PARTS = ["speed", "sizes", "service", "viewer", "study", "risk", "mri"]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
if not big_slide.PANDA.is_dir():
    parser.error(f"The benchmarks need the public slides in {big_slide.PANDA}.")
parts = parser.parse_args().parts or PARTS
print(HEADER)
for part in parts:
    import_module(f"benchmarks.{part}").main()
