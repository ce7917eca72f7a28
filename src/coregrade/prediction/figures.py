"""The plots of a validation: ROC, calibration and decision curves."""

from collections.abc import Mapping
from dataclasses import asdict

import numpy as np
from matplotlib.axes import Axes
from sklearn.metrics import roc_curve

from coregrade.arrays import Array
from coregrade.pages import plots
from coregrade.pages.document import Figure
from coregrade.stats import diagnostic


def roc(outcome: Array, risks: Mapping[str, Array]) -> Figure:
    """The first model is the locked one."""
    plot = plots.new_plot("1 \N{MINUS SIGN} specificity", "Sensitivity")
    for number, (title, own) in enumerate(risks.items()):
        known = ~np.isnan(own)
        false, true, _ = roc_curve(np.broadcast_to(outcome, own.shape)[known], own[known])
        plot.plot(false, true, label=title, lw=1 if number else 2.2)
    plot.plot([0, 1], [0, 1], ":", color="grey")
    plot.legend(frameon=False, fontsize=8)
    return _figure("roc", "ROC curves.", plot)


def calibration(outcome: Array, risk: Array) -> Figure:
    plot = plots.new_plot("Predicted risk", "Observed share")
    order = np.argsort(risk)[: np.sum(~np.isnan(risk))]
    for group in np.array_split(order, int(np.clip(len(order) // 25, 2, 10))):
        seen = list(asdict(diagnostic.exact_share(outcome[group])).values())
        plot.plot([risk[group].mean()] * 3, seen, "-o", markevery=[0], color=plots.LINE_COLOURS[0])
    plot.plot([0, 1], [0, 1], ":", color="grey")
    return _figure("calibration", "The locked model, in groups of equal size, with exact intervals.", plot)


def decision(thresholds: Array, benefits: Mapping[str, Array]) -> Figure:
    plot = plots.new_plot("Threshold", "Net benefit")
    for number, (name, benefit) in enumerate(benefits.items()):
        style = {"color": "grey", "ls": "--"} if name == "Treat all" else {}
        plot.plot(thresholds, benefit, label=name, lw=1 if number else 2.2, **style)  # type: ignore[arg-type]
    plot.axhline(0, color="black", lw=0.8, label="Treat none")
    plot.set_ylim(-0.2 * (top := 1.1 * max(benefits["Treat all"][0], 0.02)), top)
    plot.legend(frameon=False, fontsize=8)
    return _figure("decision-curve", "Decision curves.", plot)


def _figure(name: str, caption: str, plot: Axes) -> Figure:
    return Figure(name, caption, plots.svg_of(plot.figure))  # type: ignore[arg-type]
