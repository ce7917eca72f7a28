"""Train each variation briefly without fold 0, and print the model card's table of them: `python -m model.trials`."""

import sys

import numpy as np

import coregrade
from model import slides
from model.measure import RESULTS, figures, graded
from model.runs import DATA, LABELS, TRIALS, run


def mean_cancer_probability(session) -> float:
    probabilities = coregrade.open_maps(session.slides[0].zarr).layer("probabilities")
    values = probabilities[probabilities.extent]
    return 1 - np.mean(values[values.any(2), 0]) / 255


def measure(trial: str) -> None:
    run(model := f"trial-{trial}")
    mosaics = graded(slides.panda("0"), model, "mosaics")
    measured = figures([RESULTS / model / "mosaics"], f"{model}/evaluation", [DATA / "panda"])
    (cancer,) = graded(slides.panda("")[:1], model, "whole")
    (benign,) = graded([slides.SECTION], model, "section", slides.SECTION_MPP)
    cells = (
        measured["karolinska", "window_auc"].value,
        measured["All", "auc"].value,
        *map(mean_cancer_probability, (cancer, benign)),
    )
    print(f"| {trial} |", " | ".join(f"{cell:.2f}" for cell in cells), "|", flush=True)
    if mosaics[0].area_mm2.g4_cribriform is not None:
        marked = figures(
            [RESULTS / model / "mosaics"], f"{model}/marked", [LABELS / "cribriform.csv"], LABELS / "mask-values.csv"
        )
        print("Cribriform Dice:", marked["All", "dice_g4_cribriform"].value)


if __name__ == "__main__":
    print("| Trial | Window AUC | Slide AUC | Unseen cancer slide | Unseen benign section |\n|---|---|---|---|---|")
    for chosen in sys.argv[1:] or TRIALS:
        measure(chosen)
