import hashlib
import json
import shutil

import pytest

from coregrade.errors import ModelError
from coregrade.models.bundle import SHIPPED, BundleCard, load_bundle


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


def test_a_bundle_keeps_its_hash_when_a_later_release_adds_a_setting(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    card = json.loads((folder / "bundle.json").read_text())
    del card["calibration"]["extent_probability"], card["sha256"]
    networks = b"".join(
        (folder / f"{role}.{kind}").read_bytes()
        for role in ("tissue", "grade")
        for kind in ("safetensors", "xml", "bin")
    )
    digest = hashlib.sha256(BundleCard(**card).model_dump_json(exclude_unset=True).encode() + networks).hexdigest()
    (folder / "bundle.json").write_text(json.dumps({**card, "sha256": digest}))
    assert load_bundle(folder).card.sha256 == digest
