"""Turn the model of the whole cohort into a locked one."""

from collections.abc import Sequence

import numpy as np

from coregrade.arrays import Array
from coregrade.outcomes.cohort import Cohort, level_text
from coregrade.outcomes.spec import Column, Source
from coregrade.prediction.data import Data
from coregrade.prediction.fitted import Learned, Logistic
from coregrade.prediction.locked import SIGNATURE, Input, Layer, Locked, Sum
from coregrade.prediction.spec import Recipe
from coregrade.prediction.validation import quietly

_TWINS = 60


def lock(model: Logistic | Learned, cohort: Cohort, data: Data, source: Source, recipe: Recipe) -> Locked:
    def inputs(columns: Array) -> list[Input]:
        return [_input(column, cohort, data, model) for column in columns]

    if isinstance(model, Logistic):
        used, score = inputs(model.odds.columns), model.signature if data.x.shape[1] in model.odds.columns else None
        signature = score and Sum(
            inputs=inputs(score.columns), weights=score.weights.tolist(), intercept=score.intercept
        )
        networks = [[Layer(weights=model.odds.weights[:, None].tolist(), biases=[model.odds.intercept])]]
        fitted_to = np.column_stack([*([] if model.fitted_to is None else [model.fitted_to]), np.ones(len(data.y))])
        variance = np.prod(model(data.x), axis=1)
        covariance = np.linalg.inv(fitted_to.T * variance @ fitted_to).tolist()
    else:
        rng, untuned = np.random.default_rng([recipe.seed, 4]), type(model.estimator)(**model.estimator.get_params())
        used, signature, covariance, networks = inputs(model.scaled.columns), None, [], [_layers(model)]
        for resample in (data.resampled(rng) for _ in range(_TWINS)):
            quietly(untuned.fit, model.scaled(resample.x), resample.y)
            networks.append(_layers(Learned(model.scaled, untuned, model.classes)))
    variables = [
        one.variable for one in (*used, *(signature.inputs if signature else ())) if one.variable in cohort.variables
    ]
    categories = {one.variable for one in used if one.level is not None}
    return Locked(
        kind="logistic" if covariance else "perceptron",
        outcome=recipe.outcome,
        classes=list(data.classes),
        columns=_needed_columns(variables, cohort, source),
        missing=source.missing,
        levels={name: [level_text(level) for level in sorted(set(cohort.frame[name]))] for name in sorted(categories)},
        inputs=used,
        signature=signature or None,
        networks=networks,
        covariance=covariance,
    )


def _input(column: int, cohort: Cohort, data: Data, model: Logistic | Learned) -> Input:
    if isinstance(model, Logistic) and model.signature and column == data.x.shape[1]:
        scores = model.signature(data.x)
        return Input(variable=SIGNATURE, label="Signature", low=scores.min(), high=scores.max())
    term = data.terms[column]
    variable = cohort.variables[term.variable]
    per = variable.per if term.level is None else 1
    values = data.x[:, column] * per
    return Input(
        variable=term.variable, label=variable.label, level=term.level, per=per, low=values.min(), high=values.max()
    )


def _layers(model: Learned) -> list[Layer]:
    """The scaling is folded into the first layer."""
    (first, *weights), (bias, *biases) = model.estimator.coefs_, model.estimator.intercepts_
    first = first / model.scaled.deviation[:, None]
    pairs = zip([first, *weights], [bias - model.scaled.mean @ first, *biases], strict=True)
    return [Layer(weights=matrix.tolist(), biases=vector.tolist()) for matrix, vector in pairs]


def _needed_columns(variables: Sequence[str], cohort: Cohort, source: Source) -> dict[str, Column]:
    """With their kinds fixed, so that a table of one patient is read as the cohort was."""
    needed = {*variables, "patient"}
    for name, spec in reversed(source.columns.items()):
        needed |= {spec.of} if name in needed and spec.of else set()
    return {
        name: spec.model_copy(update={"kind": cohort.variables[name].read_as} if name in cohort.variables else {})
        for name, spec in source.columns.items()
        if name in needed
    }
