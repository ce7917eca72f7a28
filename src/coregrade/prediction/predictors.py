"""The sections on the predictors: each alone, how steadily it is selected, and how much the models lean on it."""

from collections.abc import Callable, Iterator, Mapping
from importlib.util import find_spec

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from coregrade.arrays import Array
from coregrade.errors import FitError
from coregrade.outcomes.figures import ratio_text
from coregrade.pages import plots
from coregrade.pages.document import Figure, Section, Table, number_text, p_text
from coregrade.prediction.data import Data
from coregrade.prediction.performance import title_of
from coregrade.prediction.validation import MAX_EXPLAINED, variables_of
from coregrade.stats.logistic import fit_firth
from coregrade.stats.models import Design, Ratio

_SHOWN = 25
_MAX_SCREENED = 500
_HIGH_INFLATION = 5
_SHAP_ROWS, _SHAP_BACKGROUND = 60, 15


def fixed_function(data: Data, outcome: str) -> str | None:
    """A small tree that gets every row right, and nearly every row that it hasn't seen, has found a rule."""
    tree, x = DecisionTreeClassifier(criterion="entropy", random_state=0), data.x
    folds = data.folds(10, np.random.default_rng(0))
    errors = sum((tree.fit(x[train], data.y[train]).predict(x[test]) != data.y[test]).sum() for train, test in folds)
    if (
        errors > (len(x) - np.bincount(data.y).max()) / 4
        or tree.fit(x, data.y).score(x, data.y) < 1
        or tree.get_n_leaves() > min(len(x) / 6, 24)
    ):
        return None
    used = dict.fromkeys(data.terms[column].variable for column in np.flatnonzero(tree.feature_importances_).tolist())
    return f"{outcome} is a fixed function of {', '.join(used)}. A model only learns that rule back."


def screening_section(data: Data, outcome: str, selected: Array | None) -> Iterator[Section]:
    """`selected` is each column's share of the resamples."""
    columns = np.setdiff1d(data.columns("predictors", "always"), data.roles["signature"])
    if not (data.is_binary and 0 < len(columns) <= _MAX_SCREENED):
        return
    inflation, found, problems = _inflation(data.x[:, columns]), list[tuple[int, Ratio, float | None]](), []
    for column, factor in zip(columns, inflation, strict=True):
        try:
            found.append(
                (column, fit_firth(Design([data.terms[column]], data.x[:, [column]]), data.y).ratios[0], factor)
            )
        except FitError as error:
            problems.append(str(error))
    found.sort(key=lambda one: one[1].p)
    shares = {
        column: None if selected is None or column in data.roles["always"] else float(selected[column])
        for column in columns
    }
    rows = [
        {
            "term": one.term.name,
            "unit": one.term.unit,
            "ratio": one.value,
            "lower": one.lower,
            "upper": one.upper,
            "p": one.p,
        }
        | {"variance_inflation": factor, "selected_share": shares[column]}
        for column, one, factor in found
    ]
    shown = [
        {"Term": f"{one.term.label}, {one.term.unit}", "Odds ratio (95% CI)": ratio_text(one), "p": p_text(one.p)}
        | {
            "Variance inflation": number_text(factor),
            "Selected in resamples": None if shares[column] is None else f"{shares[column]:.0%}",
        }
        for column, one, factor in found[:_SHOWN]
    ]
    if collinear := [one.term.name for _, one, factor in found if factor and factor > _HIGH_INFLATION]:
        problems.append(f"Variance inflation is over {_HIGH_INFLATION} for {', '.join(collinear[:_SHOWN])}.")
    text = f"Each predictor alone against {outcome}, by Firth's logistic model, on all the patients."
    yield Section("Predictors", text, problems, tables=[Table("predictors", "By rising p", rows, shown)])


def importance_section(
    data: Data, models: Mapping[str, Callable[[Array], Array]], shuffled: Mapping[str, Mapping[str, float]]
) -> Iterator[Section]:
    """`models` were fitted to all the patients."""
    variables = variables_of(data)
    if len(variables) > MAX_EXPLAINED:
        yield Section("Importance", f"It is worked out for up to {MAX_EXPLAINED} predictors.")
        return
    order = sorted(variables, key=lambda name: -max(shuffled[model][name] for model in models))
    rows = [{"variable": name} | {title_of(model): own[name] for model, own in shuffled.items()} for name in order]
    caption = "The rise in the Brier score of unseen patients when a predictor is shuffled."
    figures = [
        Figure(
            "permutation",
            caption,
            _bars(order, {model: shuffled[model] for model in models}, "Rise in the Brier score"),
        )
    ]
    tables, notes = [Table("permutation", "Permutation importance", rows, [])], []
    if find_spec("shap") is None:
        notes.append("SHAP values need the extra coregrade[risk].")
    else:
        sizes = {model: _shap(data, variables, fitted) for model, fitted in models.items()}
        caption = (
            f"SHAP: how far each predictor moves the risk, on average over {min(_SHAP_ROWS, len(data.y))} patients."
        )
        figures.append(Figure("shap", caption, _bars(order, sizes, "Mean absolute SHAP value")))
        tables.append(
            Table(
                "shap",
                "SHAP",
                [{"variable": name} | {title_of(model): own[name] for model, own in sizes.items()} for name in order],
                [],
            )
        )
    yield Section("Importance", "For the locked model, and the best of the others.", notes, figures, tables)


def _inflation(x: Array) -> list[float | None]:
    varies = np.ptp(x, axis=0) > 0
    if not 1 < varies.sum() < len(x) - 1:
        return [None] * x.shape[1]
    factors = np.full(x.shape[1], None)
    factors[varies] = np.diag(np.linalg.inv(np.corrcoef(x[:, varies].T) + 1e-9 * np.eye(varies.sum())))
    return list(factors)


def _shap(data: Data, variables: Mapping[str, Array], model: Callable[[Array], Array]) -> dict[str, float]:
    """A variable is given to SHAP as the number of the row that it is taken from, so its columns move together."""
    import shap

    def risks(sources: Array) -> Array:
        x = np.tile(data.x[0], (len(sources), 1))
        for rows, columns in zip(sources.astype(int).T, variables.values(), strict=True):
            x[:, columns] = data.x[np.ix_(rows, columns)]
        return model(x)

    rows = np.tile(np.random.default_rng(0).permutation(len(data.y))[:, None], len(variables)).astype(float)
    np.random.seed(0)  # SHAP draws from the global generator.
    explainer = shap.KernelExplainer(risks, rows[-_SHAP_BACKGROUND:])
    values = explainer.shap_values(rows[:_SHAP_ROWS], nsamples=2 * len(variables) + 100, l1_reg=False, silent=True)
    return dict(zip(variables, np.abs(values).mean((0, 2)).tolist(), strict=True))


def _bars(order: list[str], values: Mapping[str, Mapping[str, float]], label: str) -> bytes:
    plot, names = plots.new_plot(label, ""), order[:15]
    for number, (model, own) in enumerate(values.items()):
        places = np.arange(len(names)) + (number + 0.5) * 0.8 / len(values) - 0.4
        plot.barh(places, [own[name] for name in names], 0.8 / len(values), label=title_of(model))
    plot.set_yticks(range(len(names)), [name[:28] for name in names], fontsize=8)
    plot.invert_yaxis()
    plot.legend(frameon=False, fontsize=8)
    return plots.svg_of(plot.figure)  # type: ignore[arg-type]
