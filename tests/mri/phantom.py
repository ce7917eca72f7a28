"""Synthetic MRI: an ellipsoid gland with a round lesion, beside three reference tissues."""

import json

import numpy as np
from typer.testing import CliRunner

from coregrade.cli.app import app

SHAPE, SPACING = (14, 100, 100), (0.8, 0.8, 3.0)
_Z, _Y, _X = (
    (index - (size - 1) / 2) * step for index, size, step in zip(np.indices(SHAPE), SHAPE, SPACING[::-1], strict=True)
)


def ball(radius_mm, x=0, y=0, z=1.5):
    return (_X - x) ** 2 + (_Y - y) ** 2 + (_Z - z) ** 2 < radius_mm**2


def save(file, values, origin=(0, 0, 0), spacing=SPACING):
    import SimpleITK as sitk

    image = sitk.GetImageFromArray(values.astype(np.uint8 if values.dtype == bool else np.float32))
    image.SetSpacing(spacing)
    image.SetOrigin(origin)
    file.parent.mkdir(parents=True, exist_ok=True)
    sitk.WriteImage(image, file)
    return file


def phantom(folder, seed=0, contrast=0.5, gain=1.0):
    """The files, by their options' names. The lesion is darker on T2 and ADC by `contrast`."""
    rng = np.random.default_rng(seed)
    gland, lesion = ball(rng.uniform(15, 19)), ball(rng.uniform(5, 7), *rng.uniform(-4, 4, 2))
    masks = {"muscle": ball(5, -33, 33), "femoral_head": ball(5, 33, 33), "bladder": ball(5, 0, -34)}
    t2 = 200 + 200 * gland * (1 - contrast * lesion) - 120 * masks["muscle"] + 200 * masks["femoral_head"]
    images = {
        "t2": gain * (t2 + 600 * masks["bladder"] + rng.normal(0, 10, SHAPE)),
        "adc": 1400 * (1 - contrast * lesion) + rng.normal(0, 40, SHAPE),
        "high_b": gain * (20 + 10 * gland + 30 * contrast * lesion - 10 * masks["muscle"] + rng.normal(0, 1, SHAPE)),
    }
    images["dce"] = images["high_b"] + gain * rng.normal(0, 1, SHAPE)
    volumes = images | masks | {"gland": gland, "lesions": lesion}
    return {name: save(folder / f"{name}.mha", values) for name, values in volumes.items()}


def invoke(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def features(files, *more, only=("t2", "adc", "high_b", "dce", "gland", "lesions")):
    options = [word for name in only if name in files for word in (f"--{name.replace('_', '-')}", files[name])]
    return json.loads(invoke("mri", "features", "--json", *options, *more).stdout)
