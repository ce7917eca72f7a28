"""The settings of one training run."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from coregrade.errors import InputError
from coregrade.models.bundle import Bundle, Calibration, Role

Share = Annotated[float, Field(ge=0, le=1)]


class Recipe(BaseModel):
    """docs/training.md describes each. The tissue network has defaults of its own, below."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    network: Role = "grade"
    encoder: Annotated[str, Field(pattern=r"^\w[\w.]*$")] = "resnet18.a1_in1k"
    pretrained: bool = True
    depth: Annotated[int, Field(ge=3, le=5)] = 4
    decoder_channels: Annotated[int, Field(ge=4, le=512)] = 32
    mpp: Annotated[float, Field(ge=0.25, le=32)] = 1.25
    crop_px: Annotated[int, Field(ge=64, le=512, multiple_of=32)] = 128
    tiles_per_slide: Annotated[int, Field(ge=1)] = 300
    steps: Annotated[int, Field(ge=1)] = 4200
    batch: Annotated[int, Field(ge=2)] = 16
    learning_rate: Annotated[float, Field(gt=0)] = 3e-3
    seed: Annotated[int, Field(ge=0)] = 0
    augment: bool = True
    """Vary stain, sharpness, scale and compression."""
    collage: bool = True
    """Join crops of any class, so that the outline of the labelled area says nothing."""
    coarse_cancer_share: Share = 0.65
    """Of a coarsely labelled region, the most suspicious share that is taught as cancer."""
    coarse_benign_share: Share = 0.1
    """Of the same region, the least suspicious share that is taught as benign."""
    between_glands_um: Annotated[float, Field(ge=0, le=300)] = 100
    """Benign gaps this narrow between cancer glands are ignored, since maps are smoothed across them."""
    site_correction: Annotated[float, Field(ge=0, le=2)] = 0.25
    """How much of each site's odds of cancer the loss is told, so that the network gains nothing from the site."""
    distil_from: str | None = None
    """A larger pretrained timm encoder whose features the network learns to imitate."""
    distil_weight: Annotated[float, Field(ge=0)] = 1.0
    shrink: bool = False
    """Halve the width of the base bundle's network, and teach it to answer as the whole one does."""
    self_train: bool = False
    """Let the base bundle label slides that have only a score, within what that score allows."""
    validation_share: Annotated[float, Field(ge=0, le=0.5)] = 0.1
    """Patients held out for the learning curve, when no split is given."""
    calibration: Calibration = Calibration()
    licence: str | None = None
    """Of the weights. By default it is the base bundle's, whose other network they are joined with."""

    def of_weights(self) -> dict[str, Any]:
        """The settings that shape the weights."""
        return self.model_dump(mode="json", exclude={"calibration", "licence"})


_FINE_TUNING_RATE = 5e-4
_SHRINKING_RATE = 1.5e-3
_TISSUE_DEFAULTS: dict[str, Any] = {"depth": 3, "decoder_channels": 16, "mpp": 8.0, "crop_px": 96, "steps": 3000}


def make_recipe(file: Path | None = None, **overrides: Any) -> Recipe:
    """The defaults, then a TOML file, then each override that isn't None."""
    try:
        settings = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file else {}
        settings |= {name: value for name, value in overrides.items() if value is not None}
        return Recipe(**(_TISSUE_DEFAULTS if settings.get("network") == "tissue" else {}) | settings)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"The training setting {first['loc'][0]} is invalid: {first['msg']}.") from error
    except (OSError, ValueError) as error:
        raise InputError(f"{file} is not a readable TOML recipe: {error}") from error


def inheriting(recipe: Recipe, base: Bundle) -> Recipe:
    """Take the base's architecture and scale. Its calibration and a gentler rate serve unless others were set."""
    card = base.network(recipe.network)
    if "encoder" in recipe.model_fields_set and recipe.encoder != card.architecture.encoder:
        option = "--shrink" if recipe.shrink else "--fine-tune"
        raise InputError(f"{option} keeps the base's encoder, {card.architecture.encoder}. Leave one of them out.")
    rate = _SHRINKING_RATE if recipe.shrink else _FINE_TUNING_RATE
    gentler = {"learning_rate": rate, "calibration": base.card.calibration}
    changes = {name: value for name, value in gentler.items() if name not in recipe.model_fields_set}
    return recipe.model_copy(update={**changes, **card.architecture.model_dump(exclude={"halvings"}), "mpp": card.mpp})
