"""`coregrade evaluate` and `coregrade calibrate`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from coregrade.cli.grade import Model
from coregrade.cli.train import Classes
from coregrade.settings import Unit

Results = Annotated[list[Path], Argument(metavar="RESULTS...", help="Folders that grade wrote.")]
Truth = Annotated[
    Path, Option(metavar="TABLE", help="Pathologists' grades: session or slide, and grade_group or gleason.")
]
By = Annotated[Unit, Option(help="What one row of the truth table grades.")]


def evaluate(
    results: Results,
    truth: Truth,
    out: Annotated[Path, Option(metavar="DIR", help="Where the report and its tables go.")],
    by: By = Unit.SESSION,
    labels: Annotated[
        list[Path] | None, Option(metavar="DATA", help="Masks or outlines, as train takes them, for Dice. Repeatable.")
    ] = None,
    classes: Classes = None,
    as_json: Annotated[bool, Option("--json", help="Print every figure as JSON.")] = False,
) -> None:
    """Compare stored results with pathologists' grades, and draw the filter curve."""
    from coregrade.cli.terminal import messages, say
    from coregrade.evaluation import report, run
    from coregrade.evaluation.figures import ALL

    with messages.status("Evaluating"):
        done = run.evaluate(results, truth, out, unit=by, labels=labels or (), classes=classes)
    cases, left_out = done.cohort.cases, len(done.cohort.left_out)
    if seen := sum(case.in_training_data for case in cases):
        say(
            f"{seen} of {len(cases)} {by}s were in the model's training data, so these figures are optimistic.",
            "yellow",
        )
    if as_json:
        counts = {"cases": len(cases), "left_out": left_out, "in_training_data": seen}
        print(
            json.dumps(
                {**counts, "chosen_filter_um2": done.chosen_filter_um2, "figures": report.figure_rows(done.figures)}
            )
        )
        return
    print(f"{len(cases)} {by}s compared, {left_out} left out.")
    for figure in done.figures:
        if figure.subset == ALL and figure.estimate.value is not None:
            print(f"  {report.title(figure.measure):<24}{figure.estimate}")
    print(f"Report: {out / report.PAGE_FILE}")


def calibrate(
    results: Results,
    truth: Truth,
    out: Annotated[Path, Option(metavar="DIR", help="The new model bundle.")],
    model: Model = None,
    by: By = Unit.SESSION,
) -> None:
    """Set a model's thresholds from graded slides that it wasn't trained on."""
    from coregrade.cli.terminal import messages, say
    from coregrade.evaluation.cases import match_cases
    from coregrade.evaluation.thresholds import calibrate_bundle
    from coregrade.models.bundle import load_bundle

    with messages.status("Calibrating"):
        bundle = calibrate_bundle(load_bundle(model), match_cases(results, truth, by), out)
    offsets = ", ".join(f"{name} {value:+g}" for name, value in bundle.card.calibration.offsets.items())
    say(f"Log-odds offsets: {offsets}. Grade other patients with --model {out} to measure it.")
