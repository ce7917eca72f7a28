"""A logistic model as scales of points."""

from dataclasses import dataclass

import numpy as np
from matplotlib.ticker import LogLocator, MaxNLocator
from scipy.special import logit

from coregrade.arrays import Array
from coregrade.pages import plots
from coregrade.prediction.locked import Input, Locked

_RISKS = (0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)
_CHARACTER_WIDTH = 1.3
"""In points of the scale."""


@dataclass(frozen=True, slots=True)
class Scale:
    name: str
    label: str
    ticks: dict[str, float]
    """Points, or for the risk, total points."""


def scales_of(model: Locked) -> tuple[list[Scale], Scale]:
    """One for each variable, of which the strongest runs from 0 to 100 points; and the risk."""
    ((layer,),) = model.networks
    odds: dict[str, dict[str, float]] = {name: dict.fromkeys(levels, 0.0) for name, levels in model.levels.items()}
    for one, (weight,) in zip(model.inputs, layer.weights, strict=True):
        ticks = {one.level: 1} if one.level is not None else _ticks(one, model)
        odds.setdefault(one.variable, {}).update({text: weight * value / one.per for text, value in ticks.items()})
    lowest = {name: min(own.values()) for name, own in odds.items()}
    per_point = max(max(own.values()) - lowest[name] for name, own in odds.items()) / 100
    labels = {one.variable: one.label for one in model.inputs}
    scales = [
        Scale(name, labels[name], {text: (value - lowest[name]) / per_point for text, value in own.items()})
        for name, own in odds.items()
    ]
    totals = {f"{risk:g}": float(logit(risk) - layer.biases[0] - sum(lowest.values())) / per_point for risk in _RISKS}
    return scales, Scale(
        "risk", f"Risk of {model.outcome}", {text: at for text, at in totals.items() if 0 <= at <= _most(scales)}
    )


def draw(scales: list[Scale], risk: Scale) -> bytes:
    totals = MaxNLocator(10, steps=[1, 2, 5, 10]).tick_values(0, _most(scales))
    rows = [(Scale("", "Points", {str(at): at for at in range(0, 101, 10)}), 1.0), *((scale, 1.0) for scale in scales)]
    rows += [(scale, 100 / totals[-1]) for scale in (Scale("", "Total points", {f"{at:g}": at for at in totals}), risk)]
    figure = plots.new_figure(9.5, 0.62 * len(rows) + 0.2)
    plot = figure.add_axes((0, 0, 1, 1), xlim=(-32, 105), ylim=(len(rows) - 0.4, -0.7))
    plot.axis("off")
    for y, (scale, shrink) in enumerate(rows):
        ticks = sorted((points * shrink, text) for text, points in scale.ticks.items())
        plot.text(
            -31,
            y,
            scale.label[:28],
            va="center",
            fontsize=9.5,
            weight="normal" if scale.name in {"", "risk"} else "bold",
        )
        plot.plot([x for x, _ in ticks], [y] * len(ticks), "|-", color="#1c2430", lw=0.9, ms=6)
        free_from = [-np.inf, -np.inf]
        for x, text in ticks:  # A label goes below if it has no room above, and is left out if it has none there.
            half = _CHARACTER_WIDTH * (len(text[:16]) + 0.5) / 2
            if (side := next((side for side in (0, 1) if x - half >= free_from[side]), None)) is not None:
                plot.text(x, y + (0.33 if side else -0.15), text[:16], ha="center", fontsize=8)
                free_from[side] = x + half
    return plots.svg_of(figure)


def _most(scales: list[Scale]) -> float:
    return sum(max(scale.ticks.values()) for scale in scales)


def _ticks(one: Input, model: Locked) -> dict[str, float]:
    """Round values that span the training range. A logarithm is labelled in its variable's own units."""
    spec = model.columns.get(one.variable)
    if spec and (spec.kind == "binary" or spec.at_least is not None):
        return {"No": 0, "Yes": 1}
    if spec and spec.log2:
        values: Array = np.asarray(LogLocator(subs=(1, 2, 5)).tick_values(2**one.low, 2**one.high))
        first, last = np.searchsorted(values, 2**one.low, "right") - 1, np.searchsorted(values, 2**one.high)
        return {f"{value:g}": float(np.log2(value)) for value in values[max(first, 0) : last + 1]}
    locator = MaxNLocator(8, steps=[1, 2, 5, 10], integer=one.low % 1 == one.high % 1 == 0)
    return {f"{value:g}": float(value) for value in locator.tick_values(one.low, one.high)}
