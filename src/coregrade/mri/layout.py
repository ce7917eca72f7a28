"""Lay out labelled cases as nnU-Net's raw datasets, just as `segment` will show them to the models."""

import json
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import SimpleITK as sitk

from coregrade.arrays import Array
from coregrade.mri.cases import SEQUENCES, Case, check_alike
from coregrade.mri.scan import Box, Scan, load_scan
from coregrade.mri.volumes import image_on
from coregrade.store.atomic import refuse_to_overwrite, replacing, write_text
from coregrade.tables.writer import csv_text


def lay_out(cases: Sequence[Case], raw: Path, first_id: int) -> list[Path]:
    """A dataset of glands, and one of lesions from the cases that have such a mask, even an empty one."""
    check_alike(cases, SEQUENCES, "nnU-Net needs the same sequences for every case.")
    members = {"gland": list(cases), "lesions": [case for case in cases if "lesions" in case.files]}
    folders = {
        target: raw / f"Dataset{number:03}_{target.title()}"
        for number, target in enumerate(members, first_id)
        if members[target]
    }
    for folder in folders.values():
        refuse_to_overwrite(folder, "a dataset")
    with ExitStack() as stack:
        drafts = {target: stack.enter_context(replacing(folder)) for target, folder in folders.items()}
        names = {target: {one.patient: f"case{n:05}" for n, one in enumerate(members[target], 1)} for target in drafts}
        for case in cases:
            scan = load_scan(case)
            for target, draft in drafts.items():
                if name := names[target].get(case.patient):
                    _write_case(scan, target, draft, name)
        for target, draft in drafts.items():
            _describe(draft, target, cases[0].sequences, names[target])
    return list(folders.values())


def _write_case(scan: Scan, target: str, folder: Path, name: str) -> None:
    box = scan.box(scan.mask("gland")) if target == "lesions" else (slice(None),) * 3
    _write(scan, scan.mask(target).astype(np.uint8), box, folder / f"labelsTr/{name}.nii.gz")
    for channel, image in enumerate(scan.images.values()):
        _write(scan, np.nan_to_num(image), box, folder / f"imagesTr/{name}_{channel:04}.nii.gz")


def _describe(folder: Path, target: str, sequences: Sequence[str], names: Mapping[str, str]) -> None:
    """`names` is by patient."""
    description = {
        "channel_names": dict(enumerate(sequences)),
        "labels": {"background": 0, target: 1},
        "numTraining": len(names),
        "file_ending": ".nii.gz",
    }
    write_text(folder / "dataset.json", json.dumps(description, indent=1))
    write_text(folder / "cases.csv", csv_text([{"case": name, "patient": patient} for patient, name in names.items()]))


def _write(scan: Scan, values: Array, box: Box, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    sitk.WriteImage(image_on(scan.grid, values)[box[::-1]], file)
