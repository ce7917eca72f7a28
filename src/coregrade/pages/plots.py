"""Plots in the page style, drawn without pyplot's global state."""

import io
import warnings
from collections.abc import Sequence
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from coregrade.pages.html import data_uri

LINE_COLOURS = ["#0072b2", "#009e73", "#e69f00", "#d55e00", "#7a2048", "#56b4e9"]
_STYLE: Any = {"svg.fonttype": "none", "svg.hashsalt": "coregrade"}
"""Users' text stays text, in a figure and in its file, and the same figure gives the same bytes."""


def new_figure(width_inches: float, height_inches: float) -> Figure:
    return Figure(figsize=(width_inches, height_inches))


def new_plot(x_label: str, y_label: str) -> Axes:
    return styled(Figure(figsize=(5, 3.8), layout="constrained").add_subplot(xlabel=x_label, ylabel=y_label))


def styled(plot: Axes) -> Axes:
    plot.set_prop_cycle(color=LINE_COLOURS[::3] + LINE_COLOURS[1::3] + LINE_COLOURS[2::3] + ["#cc79a7", "#555555"])
    plot.spines[["top", "right"]].set_visible(False)
    plot.grid(color="#e6e8ec")
    plot.set_axisbelow(True)
    return plot


def svg_of(figure: Figure) -> bytes:
    for text in figure.findobj(Text):
        text.set_parse_math(False)
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings(action="ignore"):  # The reader's fonts draw the text.
        figure.savefig(svg := io.BytesIO(), format="svg", metadata={"Date": None})
    return svg.getvalue()


def plot_uri(plot: Axes) -> str:
    assert isinstance(plot.figure, Figure)
    return data_uri("image/svg+xml", svg_of(plot.figure))


def flow_diagram(steps: Sequence[tuple[str, Sequence[str]]]) -> bytes:
    """Boxes from top to bottom, each with what leaves the flow below it."""
    lines = [(text, bool(number)) for box, exits in steps for number, text in enumerate([box, *exits])]
    figure = new_figure(5.5, 0.42 * len(lines) + 0.2)
    plot = figure.add_axes((0, 0, 1, 1), xlim=(0, 1), ylim=(len(lines) - 0.3, -0.7))
    plot.axis("off")
    plot.plot([0.18, 0.18], [0, len(lines) - 1], color="#1c2430", lw=1)
    for y, (text, is_exit) in enumerate(lines):
        if is_exit:
            plot.annotate(text[:60], (0.18, y), (0.28, y), va="center", fontsize=9, arrowprops={"arrowstyle": "<-"})
        else:
            plot.text(0.18, y, text, ha="center", va="center", weight="bold", bbox={"boxstyle": "round", "fc": "white"})
    return svg_of(figure)
