"""A locked model: plain JSON with all that applying it needs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd
from pydantic import ValidationError
from scipy.special import expit, softmax

from coregrade.arrays import Array
from coregrade.errors import ModelError
from coregrade.forms import Form, in_words
from coregrade.outcomes.cohort import level_text
from coregrade.outcomes.spec import Column
from coregrade.outcomes.values import folded
from coregrade.stats.models import Z95

MODEL_FILE = "model.json"
SIGNATURE = "signature"


class Input(Form):
    """One term. It is the variable over `per`, or 1 where the variable has `level`."""

    variable: str
    label: str
    level: str | None = None
    per: float = 1
    low: float
    high: float
    """The variable's range in training."""


class Sum(Form):
    inputs: list[Input]
    weights: list[float]
    intercept: float


class Layer(Form):
    weights: list[list[float]]
    """A row for each of its inputs."""
    biases: list[float]


class Locked(Form):
    format_version: Literal[1] = 1
    kind: Literal["logistic", "perceptron"]
    outcome: str
    classes: list[str]
    columns: dict[str, Column]
    """How the variables are read from a table."""
    missing: list[str] = []
    levels: dict[str, list[str]]
    """Of each category, those that training had."""
    inputs: list[Input]
    signature: Sum | None = None
    networks: list[list[Layer]]
    """The model, and for a perceptron its bootstrap twins. Hidden layers are tanh, and a logistic model has none."""
    covariance: list[list[float]] = []
    """Of a logistic model's weights and then its intercept."""

    @classmethod
    def load(cls, path: Path) -> "Locked":
        file = path / MODEL_FILE if path.is_dir() else path
        try:
            model = cls.model_validate_json(file.read_bytes())
            model.risks(np.zeros((1, len(model.inputs))))
        except ValidationError as error:
            raise ModelError(f"{file} is not a locked model: {in_words(error.errors()[0])}") from error
        except (OSError, ValueError, LookupError) as error:
            raise ModelError(f"{file} can't be used as a locked model: {error}") from error
        return model

    def with_signature(self, frame: pd.DataFrame) -> pd.DataFrame:
        if self.signature is None:
            return frame
        return frame.assign(
            **{SIGNATURE: terms_of(self.signature.inputs, frame) @ self.signature.weights + self.signature.intercept}
        )

    def risks(self, x: Array) -> tuple[Array, Array, Array]:
        """The probability of each class, and its 95% limits."""
        outputs = [_forward(layers, x) for layers in self.networks]
        if self.kind == "logistic":
            padded = np.column_stack([x, np.ones(len(x))])
            margin = Z95 * np.sqrt(((padded @ np.array(self.covariance)) * padded).sum(1, keepdims=True))
            outputs += [outputs[0] - margin, outputs[0] + margin]
        each = np.array(
            [softmax(one, 1) if one.shape[1] > 1 else np.hstack([expit(-one), expit(one)]) for one in outputs]
        )
        lower, upper = np.percentile(each[1:], [0, 100] if self.kind == "logistic" else [2.5, 97.5], axis=0)
        return each[0], np.minimum(lower, each[0]), np.maximum(upper, each[0])


def terms_of(inputs: Sequence[Input], frame: pd.DataFrame) -> Array:
    x = np.zeros((len(frame), len(inputs)))
    for column, one in zip(x.T, inputs, strict=True):
        values = frame[one.variable]
        column[:] = (
            values.to_numpy(float) / one.per
            if one.level is None
            else values.map(level_text).map(folded) == folded(one.level)
        )
    return x


def _forward(layers: Sequence[Layer], x: Array) -> Array:
    for number, layer in enumerate(layers):
        x = (np.tanh(x) if number else x) @ np.reshape(layer.weights, (x.shape[1], len(layer.biases))) + layer.biases
    return x
