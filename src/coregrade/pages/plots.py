"""Plots in the page style, drawn without pyplot's global state."""

import io

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from coregrade.pages.html import data_uri

_OKABE_ITO = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]


def new_plot(x_label: str, y_label: str) -> Axes:
    plot = Figure(figsize=(5, 3.8), layout="constrained").add_subplot(xlabel=x_label, ylabel=y_label)
    plot.set_prop_cycle(color=_OKABE_ITO)
    plot.spines[["top", "right"]].set_visible(False)
    plot.grid(color="#e6e8ec")
    return plot


def plot_uri(plot: Axes) -> str:
    svg = io.BytesIO()
    assert isinstance(plot.figure, Figure)
    plot.figure.savefig(svg, format="svg", metadata={"Date": None})
    return data_uri("image/svg+xml", svg.getvalue())
