"""The demo's three synthetic slides, and their manifest."""

from pathlib import Path

from coregrade.clinical.classes import Grade
from coregrade.demo.drawing import Focus, draw_core
from coregrade.demo.tiff import write_tiff
from coregrade.store.atomic import write_text
from coregrade.tables.writer import csv_text

CORE_LENGTH_UM = 7000
SITES = {
    "left apex": [],
    "left base": [Focus(Grade.G3, 1200, 2400), Focus(Grade.G3, 4300, 5100)],
    "right base": [Focus(Grade.G3, 700, 3400), Focus(Grade.G4, 4200, 5600)],
}


def draw_session(folder: Path) -> Path:
    """Write the slides, and return their manifest."""
    rows = []
    for seed, (site, foci) in enumerate(SITES.items()):
        slide = write_tiff(folder / f"{site.replace(' ', '-')}.tiff", draw_core(CORE_LENGTH_UM, foci, seed)[0], mpp=1.0)
        rows.append(
            {
                "patient": "synthetic",
                "session": "demo",
                "slide": slide.name,
                "specimen": "ABC"[seed],
                "site": site,
                "cores": 1,
            }
        )
    write_text(folder / "manifest.csv", csv_text(rows))
    return folder / "manifest.csv"
