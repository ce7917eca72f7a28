"""An evaluation as one HTML page and CSV tables."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
from sklearn.calibration import calibration_curve
from sklearn.metrics import roc_curve

from coregrade.evaluation.cases import Case, Cohort
from coregrade.evaluation.figures import GROUPS, Figure
from coregrade.evaluation.filter_curve import FILTERS_UM2, FilterCurve
from coregrade.pages.html import render
from coregrade.pages.plots import new_plot, plot_uri
from coregrade.stats.agreement import confusion
from coregrade.store.atomic import write_text
from coregrade.tables.writer import csv_text

PAGE_FILE = "evaluation.html"
TITLES = {
    "ppv": "PPV",
    "npv": "NPV",
    "auc": "AUC",
    "false_foci": "False foci per 100 mm²",
    "window_auc": "Cancer AUC on windows",
    "dice_g3": "Dice G3",
    "dice_g4": "Dice G4",
    "dice_g4_cribriform": "Dice cribriform",
    "dice_g5": "Dice G5",
}


def title(measure: str) -> str:
    return TITLES.get(measure, measure.replace("_", " ").capitalize())


def figure_rows(figures: Sequence[Figure]) -> list[dict[str, object]]:
    return [
        {"table": f.table, "subset": f.subset, "cases": f.cases, "measure": f.measure, **asdict(f.estimate)}
        for f in figures
    ]


def write_evaluation(out: Path, cohort: Cohort, figures: Sequence[Figure], curve: FilterCurve) -> None:
    cases = cohort.cases
    counts = confusion(
        np.array([case.truth for case in cases]), np.array([case.called for case in cases]), GROUPS
    ).tolist()
    tables: dict[str, dict[tuple[str, int], dict[str, Figure]]] = {}
    for figure in figures:
        tables.setdefault(figure.table, {}).setdefault((figure.subset, figure.cases), {})[figure.measure] = figure
    sheets = {
        "figures": figure_rows(figures),
        "confusion": [
            {"pathologist": truth, **{f"model_{called}": n for called, n in enumerate(row)}}
            for truth, row in enumerate(counts)
        ],
        "cases": [_case_row(case) for case in cases]
        + [{"name": name, "left_out": reason} for name, reason in cohort.left_out],
        "filter_curve": [
            {
                "filter_um2": size,
                **{name: None if np.isnan(values[n]) else float(values[n]) for name, values in curve.measures.items()},
            }
            for n, size in enumerate(FILTERS_UM2)
        ],
    }
    for name, rows in sheets.items():
        write_text(out / f"{name}.csv", csv_text(rows))
    page = render(
        "evaluation",
        "evaluation.html",
        cohort=cohort,
        patients=len({case.patient for case in cases}),
        seen=[case.name for case in cases if case.in_training_data],
        models=sorted({made.model_sha256[:12] for case in cases for made in case.provenances}),
        counts=counts,
        tables=tables,
        measure_title=title,
        curve=curve,
        score_plots=_score_plots(cases),
        filter_plots=[
            _filter_plot(curve, pair) for pair in (("sensitivity", "specificity"), ("exact_group", "quadratic_kappa"))
        ],
    )
    write_text(out / PAGE_FILE, page)


def _case_row(case: Case) -> dict[str, object]:
    return {
        "name": case.name,
        "patient": case.patient,
        "hospital": case.hospital,
        "pathologist": case.truth,
        "model": case.called,
        "cancer_score": case.cancer_score,
        "flags": " ".join(case.flags),
        "in_training_data": case.in_training_data,
    }


def _score_plots(cases: Sequence[Case]) -> list[str]:
    cancer, score = [case.truth > 0 for case in cases], [case.cancer_score for case in cases]
    if len(set(cancer)) < 2:
        return []
    roc, reliability = (
        new_plot("1 – specificity", "Sensitivity"),
        new_plot("Mean cancer score of a fifth of the cases", "Share with cancer"),
    )
    roc.plot(*roc_curve(cancer, score)[:2])
    reliability.plot(*calibration_curve(cancer, score, n_bins=5, strategy="quantile")[::-1], marker="o")
    for plot in (roc, reliability):
        plot.plot([0, 1], [0, 1], color="grey", linestyle=":")
    return [plot_uri(roc), plot_uri(reliability)]


def _filter_plot(curve: FilterCurve, measures: Sequence[str]) -> str:
    plot = new_plot("Area filter, µm²", "")
    for measure in measures:
        plot.plot(FILTERS_UM2, curve.measures[measure], marker=".", label=title(measure))
    if curve.chosen_um2:
        plot.axvline(curve.chosen_um2, color="grey", linestyle=":", label="Chosen")
    plot.set(xscale="log", ylim=(0, 1.03))
    plot.xaxis.set_major_formatter("{x:,.0f}")
    plot.legend()
    return plot_uri(plot)
