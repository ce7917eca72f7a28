"""The manual's code blocks, and a folder with synthetic files of the names that they use."""

import json
import re
import shlex
import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from coregrade.demo.study import write_study
from coregrade.models.bundle import SHIPPED
from coregrade.tables.writer import csv_text
from tests.lab import another_scan
from tests.mri.phantom import phantom

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
_QUICK = "validation = { folds = 3, repeats = 1 }\noptimism_resamples = 0\nstability_resamples = 0\n"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def commands(page, with_optional=True):
    """The words of each coregrade command, and the file that its output is sent to."""
    for line in "\n".join(blocks(page, "sh")).replace("\\\n", " ").splitlines():
        for whole in re.sub(r"[\[\]]" if with_optional else r"\[.*\]", "", line).split("&&"):
            command, _, target = whole.partition(">")
            if (words := shlex.split(command, comments=True))[:1] == ["coregrade"]:
                yield words[1:], target.strip()


def write_slides(folder, slides, cancer_classes):
    for name, kind in {"S1/a.svs": "cancer", "S1/b.tiff": "benign", "S2/c.tiff": "benign"}.items():
        another_scan(slides / f"{kind}.tiff", folder / "slides" / name)
    another_scan(slides / "benign.tiff", folder / "slides/S3.tiff")
    Image.fromarray(cancer_classes.astype(np.uint8)).save(folder / "mask.png")
    shutil.copytree(SHIPPED, folder / "shipped")
    square = {"type": "Polygon", "coordinates": [[[0, 0], [900, 0], [900, 900], [0, 900], [0, 0]]]}
    files = {
        "manifest.csv": "patient,session,slide\nP3,S3,slides/S3.tiff\n",
        "truth.csv": "session,gleason\nS1,3+4\nS2,benign\n",
        "slides.csv": "slide,mask\nslides/S1/a.svs,mask.png\n",
        "classes.csv": "name,class\n1,benign\n2,g3\n3,g4\n",
        "edited.geojson": json.dumps({"geometry": square, "properties": {"classification": "g3"}}),
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    (folder / "mnt/scanner").mkdir(parents=True)


def write_clinic(folder):
    """One table serves every command. It has the names of Taylor's columns too, for the upgrading recipe."""
    rng, rows = np.random.default_rng(0), []
    for number in range(80):
        psa, second, stage = round(rng.lognormal(2, 0.4), 1), 3 + number % 2, ("T1c", "T2a", "T2b")[number % 3]
        rows.append(
            {"patient": f"P{number}", "age": (age := rng.integers(50, 75)), "psa": psa, "gleason": f"3+{second}"}
            | {"ct_stage": stage, "positive_cores": 2, "total_cores": 12, "grade": second - 2}
            | {"months": round(rng.exponential(40), 1) + 1, "bcr": rng.integers(2)}
            | {"Sample ID": f"P{number}", "Type": "PRIMARY", "DxAge": age, "PreTxPSA": psa, "ClinT_Stage": stage}
            | {"BxGG1": 3, "BxGG2": second, "PathGG1": 3 + (psa + rng.normal(0, 3) > 9), "PathGG2": 3}
        )
    for name in ("clinic", "other-extraction", "new-patients"):
        (folder / f"{name}.csv").write_text(csv_text(rows))
    write_study(folder, 120)
    (folder / "examples").mkdir()
    for recipe in ROOT.glob("examples/*.toml"):  # With few resamples, to be quick.
        text = re.sub(r"(?m)^(validation|\w+_resamples) = .*", "", recipe.read_text())
        (folder / "examples" / recipe.name).write_text(_QUICK + text)


def write_scans(folder):
    import SimpleITK as sitk

    rng, cases, biopsies = np.random.default_rng(0), [], "patient,date,grade,positive_cores\n"
    for number in range(40):
        is_ill = number % 2
        files = phantom(folder / f"scans/{number}", number, 0.3 + 0.2 * is_ill + rng.normal(0, 0.12))
        facts = {"age": rng.integers(50, 80), "psa": rng.integers(3, 12), "pirads": rng.integers(2, 6)}
        cases.append({"patient": f"P{number}", **facts, "cancer": is_ill, **files})
        biopsies += f"P{number},2020-01-15,1,2\nP{number},2021-01-20,{1 + is_ill},2\n"
    (folder / "cases.csv").write_text(csv_text(cases))
    (folder / "labelled.csv").write_text(csv_text(cases[:2]))
    (folder / "biopsies.csv").write_text(biopsies)
    (folder / "labels.csv").write_text(
        csv_text([{"patient": case["patient"], "rapid": case["cancer"]} for case in cases])
    )
    for kind, name in {"adc": "adc.mha", "gland": "gland.nii.gz", "lesions": "lesions.nii.gz"}.items():
        sitk.WriteImage(sitk.ReadImage(files[kind]), folder / name)
    shutil.copyfile(files["t2"], folder / "t2.mha")
