"""Every training run behind the shipped model and its card: `python -m model.runs [NAME...]`.

Each is one `coregrade train` command, and a grade model is a wide run that is then shrunk.
A finished run is skipped and an interrupted one resumes.
"""

import json
import subprocess
import sys
from pathlib import Path

DATA = Path("../shared/data")
LABELS = Path("model/labels")
BUILD = Path("build/model")
FOLDS = ("0", "1", "2")

_SOURCES = [DATA / "panda", DATA / "patches", LABELS / "model-labelled-benign.csv"]
_UNSEEN = ["image=original", "image=whole, low resolution", "picture=section"]
_LEFT_OUT = {
    **{f"fold-{fold}": [f"fold={fold}", *_UNSEEN] for fold in FOLDS},
    "without-tma": ["site=tma", *_UNSEEN],
    "final": _UNSEEN[:2],
}
_CRIBRIFORM = [LABELS / "cribriform.csv", "--classes", LABELS / "mask-values.csv"]
TRIAL_STEPS = 700
TRIALS = {
    "baseline": {},
    "no-augmentation": {"augment": False},
    "no-collage": {"collage": False},
    "plain-loss": {"coarse_cancer_share": 1, "coarse_benign_share": 0},
    "full-site-correction": {"site_correction": 1},
    "distilled": {"distil_from": "vit_small_patch14_dinov2.lvd142m"},
    "self-trained": {"self_train": True},
    "cribriform": {},
}


def train(name: str, sources: list, leave_out: list[str], base: str | None = "tissue", **settings: object) -> None:
    if (BUILD / name).exists():
        return
    BUILD.mkdir(parents=True, exist_ok=True)
    recipe = BUILD / f"{name}.toml"
    recipe.write_text(
        "".join(
            f"{key} = {json.dumps(value)}\n"
            for key, value in {"validation_share": 0, "between_glands_um": 0, **settings}.items()
        )
    )
    options = [
        "--recipe",
        recipe,
        "--out",
        BUILD / name,
        "--work",
        BUILD / "work",
        *(["--base", BUILD / base] if base else []),
    ]
    rules = [part for rule in leave_out for part in ("--leave-out", rule)]
    subprocess.run([Path(sys.executable).with_name("coregrade"), "train", *sources, *options, *rules], check=True)


def run(name: str) -> None:
    match name.split("-", 1):
        case ["tissue"]:
            train(name, [DATA / "panda"], ["fold=0", *_UNSEEN[:2]], base=None, network="tissue")
        case ["wide", rest]:
            train(name, _SOURCES, _LEFT_OUT[rest])
        case _ if name in _LEFT_OUT:
            run(f"wide-{name}")
            train(name, _SOURCES, _LEFT_OUT[name], base=f"wide-{name}", shrink=True, steps=6000)
        case ["trial", "self-trained"]:
            unseen = ["fold=0", "image=original", "picture=section"]
            train(name, _SOURCES, unseen, base="trial-baseline", steps=TRIAL_STEPS, **TRIALS["self-trained"])
        case ["trial", trial]:
            sources = _SOURCES + (_CRIBRIFORM if trial == "cribriform" else [])
            train(name, sources, ["fold=0", *_UNSEEN], steps=TRIAL_STEPS, **TRIALS[trial])
        case _:
            sys.exit(f"There is no run named {name}.")


if __name__ == "__main__":
    for chosen in sys.argv[1:] or ["tissue", *_LEFT_OUT]:
        run(chosen)
