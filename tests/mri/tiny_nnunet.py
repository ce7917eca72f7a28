"""Train two tiny nnU-Nets on the three public cases, and run them through `mri segment`. It proves the wiring only."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

DATA = Path(__file__).resolve().parents[3] / "shared/data/mri"
WORK = Path("build/nnunet").absolute()
SPACING_MM = {"Dataset501_Gland": [3, 3, 3], "Dataset502_Lesions": [3, 1.5, 1.5]}
PATCH = {"Dataset501_Gland": [16, 48, 48], "Dataset502_Lesions": [8, 16, 16]}


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def train(dataset):
    """nnU-Net's own planner and trainer, with a coarse grid, a narrow network and a few hundred steps."""
    import torch
    from nnunetv2.experiment_planning import plan_and_preprocess_api as api
    from nnunetv2.run.run_training import get_trainer_from_args

    ids, file = [int(dataset[7:10])], WORK / "preprocessed" / dataset / "nnUNetPlans.json"
    api.extract_fingerprints(ids, num_processes=1, check_dataset_integrity=True, verbose=False)
    api.plan_experiments(ids)
    plans = json.loads(file.read_text())
    tiny = plans["configurations"]["3d_fullres"]
    tiny |= {"spacing": SPACING_MM[dataset], "patch_size": PATCH[dataset], "batch_size": 2}
    tiny["architecture"]["arch_kwargs"] |= {
        "n_stages": 4,
        "features_per_stage": [8, 16, 32, 32],
        "kernel_sizes": [[3, 3, 3]] * 4,
        "strides": [[1, 1, 1], [1, 2, 2], [2, 2, 2], [2, 2, 2]],
        "n_conv_per_stage": [2] * 4,
        "n_conv_per_stage_decoder": [1] * 3,
    }
    file.write_text(json.dumps(plans))
    api.preprocess(ids, configurations=["3d_fullres"], num_processes=[1])
    torch.manual_seed(0)
    torch.set_num_threads(1)
    trainer = get_trainer_from_args(dataset, "3d_fullres", "all", "nnUNetTrainerNoDA", device=torch.device("cpu"))
    trainer.num_epochs, trainer.num_iterations_per_epoch, trainer.num_val_iterations_per_epoch = 8, 50, 2
    trainer.run_training()
    return trainer.output_folder_base


def main():
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    os.environ.update({f"nnUNet_{part}": str(WORK / part) for part in ("raw", "preprocessed", "results")})
    os.environ.update(nnUNet_n_proc_DA="1")
    rows = [
        f"{case.name},{next(case.glob('t2w.*'))},{case}/gland_ai_bosma22b.nii.gz,{case}/lesion_expert.nii.gz"
        for case in sorted(DATA.glob("ProstateX-*"))
    ]
    (manifest := WORK / "cases.csv").write_text("\n".join(["patient,t2,gland,lesions", *rows]))
    mri = (sys.executable, "-m", "coregrade", "mri")
    run(*mri, "layout", manifest, "--out", WORK / "raw")
    gland, lesions = map(train, SPACING_MM)
    run(*mri, "segment", manifest, "--gland-model", gland, "--lesion-model", lesions, "--out", WORK / "masks")
    for row in map(json.loads, run(*mri, "features", WORK / "masks/manifest.csv", "--json").splitlines()):
        print({name: row[name] for name in ("patient", "gland_dice", "index_lesion_dice", "gland_ml", "lesion_count")})
        assert float(row["gland_dice"]) >= 0.8


if __name__ == "__main__":
    main()
