"""Learning curves, saved in the bundle as a table and a page."""

from pathlib import Path

from coregrade.pages.html import render
from coregrade.pages.plots import new_plot, plot_uri
from coregrade.tables.writer import csv_text
from coregrade.training.loop import Curve
from coregrade.training.recipe import Recipe


def write_curves(folder: Path, curve: Curve, recipe: Recipe, trained_on: int, held_out: int) -> None:
    plot = new_plot("Step", "Loss")
    steps = [row["step"] for row in curve]
    plot.plot(steps, [row["training_loss"] for row in curve], marker=".", label="Training, augmented")
    if held_out:
        plot.plot(steps, [row["validation_loss"] for row in curve], marker=".", label="Held out")
    plot.legend()
    page = render(
        "training", "curves.html", plot=plot_uri(plot), recipe=recipe, trained_on=trained_on, held_out=held_out
    )
    (folder / "learning.html").write_text(page, encoding="utf-8")
    (folder / "learning.csv").write_text(csv_text(curve), encoding="utf-8", newline="")
