"""Input past each stated limit is refused by a process that may use only 1 GB."""

import resource
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from coregrade.demo.tiff import write_tiff


def capped(*arguments):
    return subprocess.run(
        [sys.executable, *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30)),
        capture_output=True,
        text=True,
    )


def crowded_folder(folder, slide):
    for number in range(81):
        (folder / f"{number}.tiff").symlink_to(slide)
    return ["grade", folder]


def wide_slide(folder, _):
    return ["grade", write_tiff(folder / "wide.tiff", np.zeros((16, 130_000, 3), np.uint8), 2.0, levels=1)]


def huge_picture(folder, _):
    Image.new("1", (20_000, 20_000)).save(folder / "huge.png")
    return ["grade", folder / "huge.png", "--mpp", "1"]


def table(content):
    def write(folder, _):
        with (folder / "t.csv").open("w") as file:
            file.write(content) if content else file.truncate(2**32)
        return ["grade", folder / "t.csv"]

    return write


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (crowded_folder, "80"),
        (wide_slide, "250 mm"),
        (huge_picture, "100"),
        (table(""), "64 MB"),
        (table("patient,session,slide\n" + "a,b,c\n" * 3_000_000), "500,000 rows"),
        (table("patient,session,slide," + ",".join(f"c{n}" for n in range(100_000)) + "\na,b,c\n"), "2,000 columns"),
    ],
    ids=["folder", "slide", "picture", "bytes", "rows", "columns"],
)
def test_a_refusal_names_its_limit(tmp_path, slides, make, limit):
    (folder := tmp_path / "in").mkdir()
    done = capped("-m", "coregrade", *make(folder, slides / "benign.tiff"), "--out", tmp_path / "out")
    assert done.returncode in {1, 2}
    assert limit in " ".join((done.stdout + done.stderr).split())
    assert "Traceback" not in done.stderr


def test_a_huge_annotation_file_is_refused_unread(tmp_path):
    """Through the reader, since the commands that take one need PyTorch or a service."""
    with (tmp_path / "a.geojson").open("w") as file:
        file.truncate(2**32)
    script = "import sys, coregrade.annotations.reader as r; r.read_annotations(r.Path(sys.argv[1]), r.Box(0, 0, 9, 9))"
    assert "InputError: a.geojson is over the limit of 256 MB" in capped("-c", script, tmp_path / "a.geojson").stderr
