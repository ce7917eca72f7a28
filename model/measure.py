"""Calibrate the finished runs, and print the model card's figures: `python -m model.measure`."""

from pathlib import Path

import numpy as np
from scipy.stats import binomtest

import coregrade
from coregrade.clinical.classes import Grade
from coregrade.evaluation.cases import match_cases
from coregrade.evaluation.run import evaluate
from coregrade.evaluation.thresholds import calibrate_bundle
from coregrade.models.bundle import load_bundle
from coregrade.settings import Unit
from coregrade.stats import agreement
from coregrade.stats.bootstrap import Estimate, resampled
from coregrade.store.results import SessionResult
from model import slides
from model.runs import BUILD, DATA, FOLDS

RESULTS = BUILD / "results"


def graded(paths: list[Path], model: str, name: str, mpp: float | None = None) -> list[SessionResult]:
    return coregrade.grade(*paths, out=RESULTS / model / name, model=BUILD / model, mpp=mpp)


def figures(folders: list[Path], name: str, labels: list[Path], classes: Path | None = None) -> dict[tuple, Estimate]:
    done = evaluate(folders, slides.TRUTH, RESULTS / name, labels=labels, classes=classes)
    return {(figure.subset, figure.measure): figure.estimate for figure in done.figures}


def calibrated(model: str, folds: list[str]) -> str:
    """A copy of `model` with the offsets that suit the out-of-fold results of `folds`."""
    name = f"{model}-calibrated"
    if not (BUILD / name).exists():
        for fold in folds:
            graded(slides.panda(fold), f"fold-{fold}", "mosaics")
        cohort = match_cases([RESULTS / f"fold-{fold}/mosaics" for fold in folds], slides.TRUTH, Unit.SESSION)
        calibrate_bundle(load_bundle(BUILD / model), cohort, BUILD / name)
    print(f"{name}: {load_bundle(BUILD / name).card.calibration.offsets}")
    return name


def count(hits: list[bool]) -> str:
    interval = binomtest(sum(hits), len(hits)).proportion_ci()
    return f"{sum(hits)} of {len(hits)} ({interval.low:.0%} to {interval.high:.0%})"


def out_of_fold(models: dict[str, str]) -> None:
    for fold, model in models.items():
        graded(slides.panda(fold), model, "mosaics")
    folders = [RESULTS / model / "mosaics" for model in models.values()]
    cases = match_cases(folders, slides.TRUTH, Unit.SESSION).cases
    cancer, benign = [case for case in cases if case.truth], [case for case in cases if not case.truth]
    print("Cancer slides found:", count([case.called > 0 for case in cancer]))
    print("Exact group:", count([case.called == case.truth for case in cancer]))
    print("With counted G5:", count([bool(case.slides[0].area_mm2.g5) for case in cancer]))
    print("Benign slides cleared:", count([case.called == 0 for case in benign]))
    first = {path.stem for path in slides.panda("0")}
    print("Benign slides of fold 0 cleared:", count([case.called == 0 for case in benign if case.name in first]))
    for name, is_flagged in (("flagged", True), ("not flagged", False)):
        print(
            f"Wrong group, {name}:",
            count([case.called != case.truth for case in cases if bool(case.flags) == is_flagged]),
        )
    measured = figures(folders, "evaluation", [DATA / "panda"])
    for key in (("All", "false_foci"), ("All", "auc"), ("karolinska", "window_auc")):
        print(*key, measured[key])


def whole_slides(models: list[str]) -> None:
    for model in models:
        print(model, {session.session[:8]: session.gleason for session in graded(slides.panda(""), model, "whole")})
        print(
            "  Dice:",
            figures([RESULTS / model / "whole"], f"{model}/dice", [DATA / "panda"])["All", "dice_cancer"].value,
        )
        (section,) = graded([slides.SECTION], model, "section", slides.SECTION_MPP)
        print(f"  Benign section: {section.area_mm2.cancer / section.area_mm2.tissue:.0%} called cancer")


def fast_path(model: str) -> None:
    plain = coregrade.grade(
        *slides.panda(""), out=RESULTS / model / "reference", model=BUILD / model, device="reference"
    )
    for pair in zip(graded(slides.panda(""), model, "whole"), plain, strict=True):
        quick, exact = (
            labels[labels.extent] for labels in (coregrade.open_maps(one.slides[0].zarr).layer("grade") for one in pair)
        )
        print(f"{pair[0].session[:8]} agrees with float32 on {(quick == exact)[(quick > 0) | (exact > 0)].mean():.1%}")


def stability(models: dict[str, str]) -> None:
    truth = {
        case.name: case.truth
        for case in match_cases([RESULTS / m / "mosaics" for m in models.values()], slides.TRUTH, Unit.SESSION).cases
    }
    kept: dict[str, dict[str, bool]] = {}
    for fold, model in models.items():
        before = coregrade.read_results(RESULTS / model / "mosaics")
        for change in (slides.turned, slides.restained, slides.compressed):
            copies = [slides.altered_copy(path, change, BUILD / "altered") for path in slides.panda(fold)]
            after = {session.session: session.grade_group for session in graded(copies, model, change.__name__)}
            kept.setdefault(change.__name__, {}).update(
                {one.session: after[one.session] == one.grade_group for one in before}
            )
    kept["all three"] = {name: all(same[name] for same in kept.values()) for name in truth}
    for change, same in kept.items():
        cancer, benign = ([same[name] for name in truth if bool(truth[name]) == side] for side in (True, False))
        print(f"Grade unchanged, {change}: cancer {count(cancer)}, benign {count(benign)}")


def tma_kappa(model: str) -> None:
    """A patch that isn't graded counts as called benign."""
    classes, pairs = [Grade.BENIGN, Grade.G3, Grade.G4, Grade.G5], []
    for truth, name in enumerate(("benign", "G3", "G4", "G5")):
        for session in graded(sorted((DATA / "patches" / name).glob("tma_*")), model, f"tma-{name}", 0.46):
            grades = session.slides[0].zarr and coregrade.open_maps(session.slides[0].zarr).layer("grade")
            pairs.append((truth, np.argmax([grades.area_mm2(grade) for grade in classes]) if grades else 0))
    truth, called = np.array(pairs).T
    counts = resampled(range(len(pairs)), lambda weights: agreement.confusion(truth, called, len(classes), weights))
    print("TMA quadratic kappa:", Estimate.of(agreement.kappa(counts, "quadratic")), counts[0].astype(int).tolist())


if __name__ == "__main__":
    by_fold = {fold: calibrated(f"fold-{fold}", [other for other in FOLDS if other != fold]) for fold in FOLDS}
    out_of_fold(by_fold)
    whole_slides([*by_fold.values(), final := calibrated("final", list(FOLDS))])
    fast_path(final)
    stability(by_fold)
    tma_kappa(calibrated("without-tma", list(FOLDS)))
