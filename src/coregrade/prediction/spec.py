"""The study file of a prediction model. docs/risk.md describes each part."""

from typing import Annotated, Literal

from pydantic import Field

from coregrade.forms import Form
from coregrade.outcomes.spec import Source, Words

Learner = Literal[
    "penalised_logistic", "lasso", "random_forest", "gradient_boosting", "svm", "perceptron", "extreme_learning_machine"
]
Share = Annotated[float, Field(gt=0, lt=1)]
Resamples = Annotated[int, Field(ge=0, le=5000)]


class Validation(Form):
    method: Literal["repeated", "leave_one_out", "splits", "centre"] = "repeated"
    folds: Annotated[int, Field(ge=2, le=20)] = 5
    repeats: Annotated[int, Field(ge=1, le=100)] = 10
    test_shares: Annotated[list[Share], Field(min_length=1, max_length=20)] = [0.2, 0.34, 0.39]
    centre: str = "centre"
    nested: bool = True
    """Tune each learner by cross-validation inside the training folds."""


class Recipe(Form):
    title: str = "Prediction model"
    table: Source = Source()
    outcome: str
    only: dict[str, Words] = {}
    predictors: Words = []
    """Candidates. A name may have a *, for every column that fits."""
    always: Words = []
    signature: Words = []
    """Features that a LASSO joins into one score, which is always in the model."""
    baseline: Words = []
    """The predictors of a simpler model to compare with."""
    selection: Literal["lasso", "mrmr", "screening", "none"] = "lasso"
    screening_p: Share = 0.1
    mrmr_features: tuple[Annotated[int, Field(ge=1)], Annotated[int, Field(ge=1, le=14)]] = (3, 12)
    locked: Literal["firth", "perceptron"] = "firth"
    compare: list[Learner] = []
    validation: Validation = Validation()
    stability_resamples: Resamples = 500
    optimism_resamples: Resamples = 200
    thresholds: Annotated[list[Share], Field(max_length=99)] = [0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5]
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
