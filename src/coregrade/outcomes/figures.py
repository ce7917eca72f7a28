"""The figures of an outcome study."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from coregrade.clinical.classes import Grade
from coregrade.outcomes.variables import PATTERNS
from coregrade.pages import plots
from coregrade.pages.colours import css_colour
from coregrade.pages.document import number_text, p_text
from coregrade.stats.models import Ratio
from coregrade.stats.survival import Curve, LogRank

_MAX_STEPS = 2000
_ROW_INCHES = 0.23


def kaplan_meier(title: str, curves: Mapping[str, Curve], test: LogRank | None, horizon: float) -> bytes:
    """With intervals, marks for censoring, and the numbers at risk below."""
    table_inches = 0.3 + 0.19 * len(curves)
    figure = plots.new_figure(5.6, height := 3.6 + table_inches)
    plot = plots.styled(figure.add_axes((0.2, (table_inches + 0.5) / height, 0.76, 2.75 / height)))
    ticks = [
        tick for tick in MaxNLocator(6, steps=[1, 1.2, 2.4, 3, 6, 10]).tick_values(0, horizon) if 0 <= tick <= horizon
    ]
    plot.set(
        xlim=(-0.03 * horizon, horizon * 1.01),
        ylim=(0, 1.02),
        xticks=ticks,
        xlabel="Months",
        ylabel="Free of the event",
        title=title,
    )
    below: Any = {"transform": plot.get_xaxis_transform(), "fontsize": 8.5, "va": "center"}
    figure.text(0.01, (table_inches - 0.08) / height, "At risk", fontsize=8.5, va="center", weight="bold")
    for number, (name, curve) in enumerate(curves.items()):
        shown = np.unique(np.linspace(0, len(curve.times) - 1, _MAX_STEPS).round().astype(int))
        times, colour = (
            curve.times[shown],
            plots.LINE_COLOURS[number * (3 if len(curves) == 2 else 1) % len(plots.LINE_COLOURS)],
        )
        plot.step(times, curve.survival[shown], where="post", color=colour)
        plot.fill_between(times, curve.lower[shown], curve.upper[shown], step="post", color=colour, alpha=0.13, lw=0)
        censored = shown[1:][np.diff(curve.survival[shown]) == 0]
        plot.plot(curve.times[censored], curve.survival[censored], "|", color=colour, ms=4, mew=0.6)
        inches = table_inches - 0.08 - 0.19 * (number + 1)
        figure.text(0.01, inches / height, name[:14], fontsize=8.5, va="center", color=colour, weight="bold")
        for tick in ticks:
            plot.text(tick, (inches - table_inches - 0.5) / 2.75, str(curve.at_risk(tick)), ha="center", **below)
    if test:
        p = p_text(test.p)
        plot.text(
            0.03,
            0.05,
            f"Log-rank p {p.replace('<', '< ') if '<' in p else f'= {p}'}",
            transform=plot.transAxes,
            fontsize=9,
        )
    return plots.svg_of(figure)


def forest(groups: Sequence[tuple[str, Sequence[Ratio]]], x_label: str) -> bytes:
    """Each group is a heading, and the ratios below it."""
    rows: list[Any] = [row for title, ratios in groups for row in (title, *ratios)]
    figure = plots.new_figure(9.5, height := 0.75 + _ROW_INCHES * len(rows))
    plot = plots.styled(figure.add_axes((0.47, 0.55 / height, 0.33, _ROW_INCHES * len(rows) / height)))
    ratios = {y: row for y, row in enumerate(rows) if isinstance(row, Ratio)}
    value, lower, upper = np.array([(one.value, one.lower, one.upper) for one in ratios.values()]).T
    span = (
        np.clip(lower.min() / 1.1, min(0.01, value.min() / 2), 0.8),
        np.clip(upper.max() * 1.1, 1.25, max(100, value.max() * 2)),
    )
    plot.set(xscale="log", xlim=span, ylim=(len(rows) - 0.5, -0.5), yticks=[], xlabel=x_label)
    plot.spines["left"].set_visible(False)
    plot.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if span[1] / span[0] < 300 else (1,)))
    plot.xaxis.set(major_formatter=FuncFormatter(lambda x, _: f"{x:g}"), minor_formatter=NullFormatter())
    plot.axvline(1, color="#5a6575", lw=0.8)
    plot.hlines(list(ratios), lower, upper, color=plots.LINE_COLOURS[0])
    plot.plot(value, list(ratios), "s", color=plots.LINE_COLOURS[0], ms=4.5)
    beside: Any = {"transform": plot.get_yaxis_transform(), "fontsize": 9, "va": "center"}
    for y, row in enumerate(rows):
        if isinstance(row, str):
            plot.text(-1.4, y, row[:70], weight="bold", **beside)
        else:
            plot.text(-1.36, y, f"{row.term.label}, {row.term.unit}"[:66], **beside)
            plot.text(1.04, y, ratio_text(row), **beside)
    return plots.svg_of(figure)


def pattern_boxes(frame: pd.DataFrame, splits: Mapping[str, tuple[str, Mapping[float, str]]]) -> bytes:
    """For each split, which has a title and names for its values, the patterns' areas and shares side by side."""
    figure = plots.new_figure(10, height := 0.4 + 2.9 * len(splits))
    margins = {"left": 0.07, "right": 0.99, "top": 1 - 0.45 / height, "bottom": 0.55 / height, "hspace": 0.32}
    grid = figure.subplots(len(splits), 2, squeeze=False, gridspec_kw=margins)
    keys = [key for key in PATTERNS if f"{key}_mm2" in frame and frame[f"{key}_mm2"].notna().any()]
    colours, width = [css_colour(Grade[key.upper()]) for key in keys], 0.8 / len(keys)
    for pair, (name, (title, names)) in zip(grid, splits.items(), strict=True):
        groups = [(names[value], rows) for value, rows in frame.groupby(name)]
        for plot, suffix, y_label in zip(pair, ("mm2", "percent"), ("Area, mm²", "% of the cancer"), strict=True):
            for number, (key, colour) in enumerate(zip(keys, colours, strict=True)):
                values = [rows[f"{key}_{suffix}"].dropna() for _, rows in groups]
                places = np.arange(len(groups)) - 0.4 + width * (number + 0.5)
                style = {
                    "boxprops": {"facecolor": colour},
                    "medianprops": {"color": "#c2185b"},
                    "flierprops": {"ms": 2, "mew": 0.4},
                }
                plot.boxplot(
                    values,
                    positions=places,
                    widths=width * 0.8,
                    patch_artist=True,
                    showcaps=False,
                    manage_ticks=False,
                    **style,
                )
            plots.styled(plot).set(xlabel=title, ylabel=y_label, xlim=(-0.5, len(groups) - 0.5))
            plot.set_xticks(range(len(groups)), [f"{label} (n = {len(rows)})" for label, rows in groups], fontsize=8)
            plot.grid(False, axis="x")
    keys_shown = [
        Patch(facecolor=colour, edgecolor="black", label=PATTERNS[key])
        for key, colour in zip(keys, colours, strict=True)
    ]
    figure.legend(handles=keys_shown, loc="upper center", ncols=len(keys), frameon=False)
    return plots.svg_of(figure)


def ratio_text(ratio: Ratio) -> str:
    return f"{number_text(ratio.value)} ({number_text(ratio.lower)}–{number_text(ratio.upper)})"
