import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import tifffile

COMMAND = Path(sys.executable).with_name("coregrade")


def run(*arguments, **options):
    return subprocess.run([COMMAND, *arguments], capture_output=True, text=True, **options)


def test_json_has_one_line_a_session_and_the_exit_status_tells_of_failures(slides, graded, tmp_path):
    (tmp_path / "[red]bad.svs").write_text("not a slide")
    done = run("grade", "[red]bad.svs", slides, "--out", "out", "--json", cwd=tmp_path)
    bad, good = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert "[red]bad.svs is damaged" in done.stderr
    assert (bad["session"], bad["status"], bad["grade_group"], bad["slides"][0]["status"]) == (
        "[red]bad",
        "incomplete",
        None,
        "failed",
    )
    assert (good["session"], good["status"], good["gleason"]) == ("S1", "graded", graded.gleason)
    assert {"grade_group", "highest_grade_group", "subthreshold_foci"} < good.keys()
    assert list(good["area_mm2"]) == ["tissue", "benign", "g3", "g4", "g4_cribriform", "g5"]
    tissue, *parts = good["area_mm2"].values()
    assert tissue == pytest.approx(sum(filter(None, parts)))
    assert [(s["name"], s["error"], s["zarr"]) for s in good["slides"]][1] == (
        "cancer.tiff",
        None,
        "out/S1/cancer.ome.zarr",
    )

    done = run("regrade", "out/S1", "--filter", "1000000", cwd=tmp_path)
    assert done.returncode == 0
    assert "No cancer above the filter" in done.stdout and "Report: out/S1/report.html" in done.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--mpp", "40"], "outside"),
        (["--filter", "-1"], "area filter"),
        (["--model", "."], "not a model bundle"),
        (["--out", "/dev/null/x"], "can't be written"),
    ],
)
def test_a_refusal_is_one_line_with_exit_status_2(slides, tmp_path, options, cause):
    done = run("grade", slides, "--out", tmp_path, *options)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in line


def test_help_imports_nothing_heavy():
    done = run("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "regrade" in done.stdout and "typer" in imported
    assert not imported & {"numpy", "pydantic", "torch", "openvino", "zarr"}


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_while_writing_leaves_no_half_written_result(slides, tmp_path, sent):
    process = subprocess.Popen(
        [COMMAND, "grade", slides, "--out", tmp_path], stderr=subprocess.PIPE, start_new_session=True
    )
    while process.poll() is None and not (tmp_path / "S1/.benign.ome.zarr.draft").exists():
        time.sleep(0.001)
    os.killpg(process.pid, sent)
    assert (process.communicate()[1], process.returncode) == (b"", 130)
    assert {path.name for path in (tmp_path / "S1").iterdir()} <= {".coregrade", ".lock", "benign.ome.zarr"}


def test_a_disk_that_takes_no_more_fails_the_slide_and_leaves_no_store(slides, tmp_path):
    done = run(
        "grade",
        slides / "cancer.tiff",
        "--out",
        tmp_path,
        "--json",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000,) * 2),
    )
    (slide,) = json.loads(done.stdout)["slides"]
    assert (done.returncode, slide["status"]) == (1, "failed")
    assert "can't be written" in slide["error"]
    assert not list(tmp_path.rglob("*zarr*"))


def test_memory_follows_the_tissue_and_not_the_canvas(cancer_core, tmp_path):
    """A canvas of 80 × 80 mm, whose maps alone would take 4 GB if they were dense."""

    def tiles(shrink):
        core = cancer_core[0][::shrink, ::shrink]
        for y, x in np.ndindex(side // shrink // 512, side // shrink // 512):
            part = core[y * 512 : y * 512 + 512, x * 512 : x * 512 + 512]
            yield (
                np.pad(part, [(0, 512 - len(part)), (0, 512 - part.shape[1]), (0, 0)], constant_values=244)
                if part.size
                else None
            )

    side = 81_920
    with tifffile.TiffWriter(tmp_path / "a.tiff") as tiff:
        for shrink in (1, 8):
            size = {
                "shape": (side // shrink, side // shrink, 3),
                "resolution": (1e4 / shrink,) * 2,
                "resolutionunit": "centimeter",
            }
            tiff.write(
                tiles(shrink), dtype=np.uint8, tile=(512, 512), compression="zlib", subfiletype=int(shrink > 1), **size
            )
    # The peak is taken in a small process of its own, since a child of this one would inherit its peak.
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", measure, COMMAND, "grade", tmp_path / "a.tiff", "--out", tmp_path, "--json"], text=True
    )
    session, peak = output.splitlines()
    assert json.loads(session)["grade_group"] > 0
    assert int(peak) / (2**30 if sys.platform == "darwin" else 2**20) < 1
