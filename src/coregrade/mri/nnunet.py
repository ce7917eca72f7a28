"""Run a trained nnU-Net v2."""

import io
import pickle
from collections.abc import Mapping
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import torch

from coregrade.arrays import Array
from coregrade.errors import InputError, ModelError
from coregrade.mri.cases import ALIASES, SEQUENCES
from coregrade.tables.reader import column_key

_CHECKPOINT = "checkpoint_final.pth"
_SEQUENCE_OF = {alias: name for name in SEQUENCES for alias in (name, *ALIASES.get(name, ()))}


class Segmenter:
    """A folder with plans.json, dataset.json and its folds. nnU-Net's chatter is kept off standard output."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if not (
            folds := sorted(file.parent.name.removeprefix("fold_") for file in folder.glob(f"fold_*/{_CHECKPOINT}"))
        ):
            raise ModelError(f"{folder} is not a trained nnU-Net: it has no fold_*/{_CHECKPOINT}.")
        with redirect_stdout(io.StringIO()):
            from nnunetv2.inference.predict_from_raw_data import nnUNetPredictor

            device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
            self._predictor = nnUNetPredictor(device=device, allow_tqdm=False)
            try:
                self._predictor.initialize_from_trained_model_folder(str(folder), folds, _CHECKPOINT)
            except (OSError, RuntimeError, KeyError, ValueError, EOFError, pickle.UnpicklingError) as error:
                raise ModelError(f"{folder} can't be loaded as an nnU-Net: {error}") from error
        channels = self._predictor.dataset_json["channel_names"]
        names = [column_key(channels[number]) for number in sorted(channels, key=int)]
        if unknown := [name for name in names if name not in _SEQUENCE_OF]:
            raise ModelError(f"{folder} has a channel named {unknown[0]}. The names are: {', '.join(SEQUENCES)}.")
        self.sequences = [_SEQUENCE_OF[name] for name in names]

    def __call__(self, images: Mapping[str, Array], spacing_mm: tuple[float, ...]) -> Array:
        """Every label but the background, so that a model of zones gives the gland."""
        if missing := [name for name in self.sequences if name not in images]:
            raise InputError(f"The model {self.folder} needs a {missing[0]} volume, and the case has none.")
        channels = np.nan_to_num(np.stack([images[name] for name in self.sequences]))
        with redirect_stdout(io.StringIO()):
            return np.asarray(self._predictor.predict_single_npy_array(channels, {"spacing": list(spacing_mm)}) > 0)
