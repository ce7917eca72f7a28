import json
import shutil

import numpy as np
import pytest

from coregrade.clinical.classes import Grade
from coregrade.errors import ModelError
from coregrade.models.bundle import SHIPPED, Calibration, load_bundle
from coregrade.models.calibration import calibrated, labelled

ALL_CLASSES = list(Grade)[1:]


def test_the_shipped_bundle_is_small_credited_and_on_the_fast_path():
    card = load_bundle().card
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) < 25e6
    assert "CC BY-NC-SA 4.0" in card.licence and "CC BY-NC-SA 4.0" in (SHIPPED / "NOTICE").read_text()
    assert card.grade.precision == "int8"


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda folder, card: (folder / "grade.bin").write_bytes(b"0"), "does not match its hash"),
        (lambda folder, card: (folder / "tissue.safetensors").unlink(), "tissue.safetensors can't be read"),
        (lambda folder, card: card["grade"].update(mpp=2), "does not match its hash"),
        (lambda folder, card: card["grade"]["training"].update(steps=0), "invalid at grade.training.steps"),
    ],
)
def test_a_damaged_or_untrained_bundle_never_loads(tmp_path, harm, cause):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    card = json.loads((folder / "bundle.json").read_text())
    harm(folder, card)
    (folder / "bundle.json").write_text(json.dumps(card))
    with pytest.raises(ModelError, match=cause):
        load_bundle(folder)


@pytest.mark.parametrize(
    ("probabilities", "grade"),
    [
        ((0.4, 0.3, 0.1, 0.1, 0.1), Grade.G3),
        ((0.6, 0.4, 0, 0, 0), Grade.BENIGN),
        ((0, 0.4, 0.25, 0.35, 0), Grade.G4_CRIBRIFORM),
    ],
)
def test_patterns_outweigh_benign_together_and_both_kinds_of_g4_vote_as_one(probabilities, grade):
    assert labelled(np.reshape(probabilities, (5, 1, 1)), np.ones((1, 1), bool), ALL_CLASSES) == grade


def test_a_stray_high_grade_speck_takes_its_neighbours_pattern():
    raw, tissue = np.zeros((5, 200, 200), np.float32), np.ones((200, 200), bool)
    raw[1] = 1
    raw[:, 95:105, 95:105] = np.reshape([0, 0, 0, 0, 1], (5, 1, 1))
    assert (labelled(calibrated(raw, tissue, ALL_CLASSES, Calibration(), 4), tissue, ALL_CLASSES) == Grade.G3).all()
