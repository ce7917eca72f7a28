"""A model bundle: a folder with both networks, and a card that says what they are."""

import hashlib
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from coregrade.clinical.classes import Grade
from coregrade.errors import ModelError

SHIPPED = Path(__file__).parent / "shipped"
CARD_FILE = "bundle.json"
OUTPUT_STRIDE = 4
"""Input pixels for each output pixel, along one side."""
MAX_HALVINGS = 3

Role = Literal["tissue", "grade"]
ROLES: tuple[Role, ...] = ("tissue", "grade")


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Architecture(_Strict):
    encoder: Annotated[str, Field(pattern=r"^\w[\w.]*$")]
    """A timm model name."""
    depth: Annotated[int, Field(ge=3, le=5)]
    decoder_channels: Annotated[int, Field(ge=4, le=512)]
    halvings: Annotated[int, Field(ge=0, le=MAX_HALVINGS)] = 0
    """How often `train --shrink` has halved the encoder's channels."""


class TrainingData(_Strict):
    """What a network has seen, so that an evaluation can say when it is tested on the same slides."""

    sources: list[str]
    fingerprints: list[str]
    recipe: dict[str, Any]
    steps: Annotated[int, Field(gt=0)]
    stains: list[tuple[float, float, float]]
    """Mean optical density of the stained pixels of each of up to 200 slides."""


class NetworkCard(_Strict):
    classes: Annotated[list[str], Field(min_length=2)]
    mpp: Annotated[float, Field(ge=0.25, le=32)]
    architecture: Architecture
    precision: Literal["int8", "float"]
    """Of the exported graph. It is int8 only where that agreed with the weights."""
    training: TrainingData


class Calibration(_Strict):
    """How the grade network's probabilities become labels."""

    offsets: dict[str, float] = {}
    """Added to the log-odds of cancer (`cancer`), or of one pattern among the patterns (`g4`, say)."""
    cancer_smoothing_um: Annotated[float, Field(ge=0, le=100)] = 48
    extent_probability: Annotated[float, Field(gt=0, lt=1)] = 0.3
    """Before offsets, the probability down to which confident cancer is outlined."""
    pattern_smoothing_um: Annotated[float, Field(ge=0, le=400)] = 200


class BundleCard(_Strict):
    format_version: Literal[1] = 1
    sha256: str = ""
    licence: str
    join_um: Annotated[float, Field(ge=0, le=200)] = 50
    calibration: Calibration = Calibration()
    tissue: NetworkCard
    grade: NetworkCard


@dataclass(frozen=True, slots=True)
class Bundle:
    folder: Path
    card: BundleCard

    @property
    def grade_classes(self) -> list[Grade]:
        return [Grade[name.upper()] for name in self.card.grade.classes]

    @property
    def map_mpp(self) -> float:
        """Microns per pixel of the maps that this bundle makes."""
        return self.card.grade.mpp * OUTPUT_STRIDE

    def network(self, role: Role) -> NetworkCard:
        return self.card.tissue if role == "tissue" else self.card.grade


def network_files(folder: Path, role: Role) -> tuple[Path, Path, Path]:
    """The weights, the OpenVINO graph and the graph's constants."""
    return folder / f"{role}.safetensors", folder / f"{role}.xml", folder / f"{role}.bin"


def load_bundle(folder: Path | None = None) -> Bundle:
    """Open a bundle, or the shipped one, and check it against its hash."""
    folder = (folder or SHIPPED).absolute()
    try:
        card = BundleCard.model_validate_json((folder / CARD_FILE).read_bytes())
        actual = _digest(folder, card)
    except OSError as error:
        raise ModelError(f"{folder} is not a model bundle: {Path(error.filename).name} can't be read.") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise ModelError(
            f"{folder / CARD_FILE} is invalid at {'.'.join(map(str, first['loc']))}: {first['msg']}"
        ) from error
    if actual != card.sha256:
        raise ModelError(f"{folder} does not match its hash, so it was changed or damaged after training.")
    return Bundle(folder, card)


def seal_bundle(folder: Path, card: BundleCard) -> Bundle:
    """Write the card, with its hash, beside networks that are already in `folder`."""
    whole = BundleCard.model_validate_json(card.model_dump_json())
    sealed = whole.model_copy(update={"sha256": _digest(folder, whole)})
    (folder / CARD_FILE).write_text(sealed.model_dump_json(indent=1) + "\n", encoding="utf-8")
    return Bundle(folder, sealed)


def copy_networks(source: Path, target: Path, roles: Iterable[Role] = ROLES) -> None:
    for role in roles:
        for file in network_files(source, role):
            shutil.copyfile(file, target / file.name)


def _digest(folder: Path, card: BundleCard) -> str:
    """Only what the card's file states is hashed, so a setting added by a later release breaks no bundle."""
    digest = hashlib.sha256(card.model_dump_json(exclude={"sha256"}, exclude_unset=True).encode())
    for role in ROLES:
        for file in network_files(folder, role):
            digest.update(file.read_bytes())
    return digest.hexdigest()
