"""One evaluation, from stored results and a truth table to its report."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from coregrade.evaluation.cases import Cohort, match_cases
from coregrade.evaluation.figures import Figure, grade_figures, summary
from coregrade.evaluation.filter_curve import filter_curve
from coregrade.evaluation.pixels import pixel_figures
from coregrade.evaluation.report import write_evaluation
from coregrade.settings import Unit


@dataclass(frozen=True, slots=True)
class Evaluation:
    cohort: Cohort
    figures: list[Figure]
    chosen_filter_um2: float | None


def evaluate(
    results: Sequence[Path],
    truth: Path,
    out: Path,
    *,
    unit: Unit = Unit.SESSION,
    labels: Sequence[Path] = (),
    classes: Path | None = None,
) -> Evaluation:
    """`labels` are sources as `train` takes them, and add Dice and the window AUC."""
    cohort = match_cases(results, truth, unit)
    figures = [*grade_figures(cohort.cases), *(pixel_figures(cohort.cases, labels, classes) if labels else [])]
    curve = filter_curve(cohort)
    if curve.chosen_um2:
        figures += summary("filter", f"Chosen: {curve.chosen_um2:,.0f} µm²", curve.scored_with_chosen)
        figures += summary("filter", f"As graded: {cohort.filter_um2:,.0f} µm²", curve.scored)
    write_evaluation(out, cohort, figures, curve)
    return Evaluation(cohort, figures, curve.chosen_um2)
