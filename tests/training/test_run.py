from dataclasses import replace

import pytest

import coregrade
from coregrade.annotations.labels import G4, Label
from coregrade.clinical.classes import Grade
from coregrade.errors import InputError
from coregrade.models.bundle import load_bundle
from coregrade.training.dataset import Sources
from coregrade.training.recipe import make_recipe

pytestmark = pytest.mark.usefixtures("torch_extra")
TINY = {"encoder": "test_resnet", "pretrained": False, "crop_px": 64, "batch": 8, "mpp": 2.0, "learning_rate": 0.01}


def train(sources, out, progress=lambda *_: None, fine_tune=False, **settings):
    from coregrade.training.run import Run, train

    return train(Run(sources, make_recipe(**settings), out, fine_tune=fine_tune), progress)


def test_a_lab_trains_its_own_encoder_and_classes_and_grades_with_them(lab, slides, cancer_core, tmp_path):
    bundle = train(lab, tmp_path / "model", steps=250, augment=False, **TINY)
    assert bundle.card.grade.classes == ["benign", "g3", "g4", "g4_cribriform"]
    assert bundle.card.tissue == load_bundle().card.tissue
    assert (tmp_path / "model/learning.csv").read_text().count("\n") == 4

    benign, cancer = coregrade.grade(slides, out=tmp_path / "out", model=bundle.folder)[0].slides
    assert (benign.provenance.in_training_data, cancer.provenance.in_training_data) == (False, True)
    assert cancer.area_mm2.cancer == pytest.approx((cancer_core[1] > Grade.BENIGN).sum() / 1e6, rel=0.35)
    assert cancer.area_mm2.g5 is None and cancer.area_mm2.g4_cribriform is not None
    with pytest.raises(InputError, match="never overwritten"):
        train(lab, tmp_path / "model", steps=1, **TINY)


def test_an_interrupted_run_resumes_to_the_same_weights(lab, tmp_path, monkeypatch):
    def interrupt(stage, done, total):
        if (stage, done) == ("Training", 7):
            raise KeyboardInterrupt

    monkeypatch.setattr("coregrade.training.loop.CHECKPOINT_STEPS", 5)
    settings, steps = {"network": "tissue", "steps": 10, "distil_from": "test_resnet", **TINY, "mpp": 8.0}, []
    with pytest.raises(KeyboardInterrupt):
        train(lab, tmp_path / "a", interrupt, **settings)
    assert not (tmp_path / "a").exists()
    train(lab, tmp_path / "a", lambda stage, done, total: stage == "Training" and steps.append(done), **settings)
    train(lab, tmp_path / "b", **settings)
    assert steps == [6, 7, 8, 9, 10]
    assert (tmp_path / "a/tissue.safetensors").read_bytes() == (tmp_path / "b/tissue.safetensors").read_bytes()


def test_fine_tuning_on_self_labelled_slides_keeps_what_the_base_knew(slides, tmp_path):
    (tmp_path / "t.csv").write_text(f"slide,gleason\n{slides}/cancer.tiff,3+4\n{slides}/benign.tiff,0+0\n")
    sources, base = Sources([tmp_path / "t.csv"]), load_bundle().card.grade
    with pytest.raises(InputError, match="but the labels hold benign"):
        train(sources, tmp_path / "model", steps=1, **TINY)
    tuned = train(sources, tmp_path / "model", fine_tune=True, self_train=True, steps=2, batch=4, crop_px=96).card.grade
    assert (tuned.architecture, tuned.classes) == (base.architecture, base.classes)
    assert len(set(tuned.training.fingerprints) - set(base.training.fingerprints)) == 2


def test_a_shrunk_network_has_half_the_channels_and_starts_from_what_its_base_knew(lab, slides, graded, tmp_path):
    from coregrade.models.network import load_network

    base, shrunk = load_bundle(), train(lab, tmp_path / "model", shrink=True, steps=60, batch=8, augment=False)
    wide, narrow = (sum(map(len, load_network(one, "grade").body.encoder.parameters())) for one in (base, shrunk))
    assert narrow * 2 == wide
    assert shrunk.card.grade.classes == base.card.grade.classes
    assert set(shrunk.card.grade.training.fingerprints) > set(base.card.grade.training.fingerprints)
    (session,) = coregrade.grade(slides, out=tmp_path / "out", model=shrunk.folder)
    assert session.area_mm2.cancer == pytest.approx(graded.area_mm2.cancer, rel=0.4)
    with pytest.raises(InputError, match="one at a time"):
        train(lab, tmp_path / "both", fine_tune=True, shrink=True)


def test_channels_that_repeat_others_are_dropped_without_loss():
    import torch

    from coregrade.models.bundle import Architecture
    from coregrade.models.narrowing import channel_sets
    from coregrade.models.network import Network
    from coregrade.training.shrinking import halved

    torch.manual_seed(0)
    pixels = torch.randint(256, (8, 96, 96, 3), dtype=torch.uint8)
    wide = Network(Architecture(encoder="resnet18", depth=4, decoder_channels=8), 3).eval()
    for channels in channel_sets(wide.body):
        for convolution, norm in channels.makers:
            convolution.weight.data[1::2] = convolution.weight.data[::2]
            norm.weight.data.fill_(1)
    expected = wide.logits(wide.features(pixels))
    narrow = halved(wide, pixels)
    assert narrow.features(pixels)[-1].shape[1] == 128
    assert (narrow.logits(narrow.features(pixels)) - expected).abs().max() < 0.02 * expected.std()
    with pytest.raises(InputError, match="Only a plain ResNet"):
        Network(Architecture(encoder="test_resnet", depth=4, decoder_channels=8, halvings=1), 3)


def test_bad_labels_are_refused_before_any_step(lab, tmp_path):
    stages = set()
    with pytest.raises(InputError, match=r"mask\.png: the class name '1' is unknown"):
        train(replace(lab, classes=None), tmp_path / "model", lambda stage, *_: stages.add(stage), **TINY)
    assert "Training" not in stages


def test_the_loss_teaches_only_what_each_label_knows():
    import torch

    from coregrade.training.losses import GradeLoss

    def pull_towards_benign(label):
        """For ten pixels, from the least suspicious to the most."""
        logits = torch.zeros(1, 4, 1, 10)
        logits[0, 0, 0] = torch.linspace(1, -1, 10)
        labels = torch.tensor([int(label), 128], dtype=torch.uint8).expand(1, 1, 10, 2)
        GradeLoss([Grade.BENIGN, Grade.G3, Grade.G4, Grade.G5], recipe)(logits.requires_grad_(), labels).backward()
        return (-logits.grad[0, 0, 0].sign()).tolist()

    recipe = make_recipe(coarse_cancer_share=0.55, coarse_benign_share=0.15)
    assert pull_towards_benign(0) == [0] * 10
    assert pull_towards_benign(Label.BENIGN) == [1] * 10
    assert pull_towards_benign(G4) == [-1] * 10
    assert pull_towards_benign(G4 | Label.COARSE) == [1, 1, 0, 0, 0, -1, -1, -1, -1, -1]
