"""Make the calibrated final run the shipped model: `python -m model.ship`."""

import shutil
from pathlib import Path

from coregrade.models.bundle import SHIPPED, load_bundle
from coregrade.store.atomic import replacing
from model.runs import BUILD

if __name__ == "__main__":
    with replacing(SHIPPED) as draft:
        shutil.copytree(load_bundle(BUILD / "final-calibrated").folder, draft)
        shutil.copyfile(Path(__file__).with_name("NOTICE"), draft / "NOTICE")
