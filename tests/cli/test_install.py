"""An ordinary install: the base package, outside the checkout, with an empty home folder and no network."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import need

ROOT = Path(__file__).resolve().parents[2]
# As a .pth file, this runs in every Python process of the environment, children included.
WATCHER = """
import os, sys
def watch(event, arguments):
    if event in {"socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto", "urllib.Request"}:
        open(os.environ["ATTEMPTS"], "a").write(event + "\\n")
        raise OSError("blocked")
sys.addaudithook(watch)
open(os.environ["ATTEMPTS"], "a").write("watching\\n")
"""


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_base_install_grades_without_torch_and_makes_no_connection(source, slides, graded, tmp_path):
    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    else:
        need((ROOT / ".git").exists(), "needs a git checkout")
    venv, home = tmp_path / "venv", tmp_path / "home"
    uv("venv", "--python", sys.executable, venv)
    uv(
        "pip",
        "install",
        "--python",
        venv,
        next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}",
    )
    packages = next(venv.glob("lib/*/site-packages"))
    (packages / "watcher.py").write_text(WATCHER)
    (packages / "watcher.pth").write_text("import watcher\n")
    home.mkdir()

    environment = {"PATH": os.defpath, "HOME": home, "ATTEMPTS": tmp_path / "attempts"}
    command = [venv / "bin/coregrade", "grade", slides, "--out", "out", "--json"]
    session = json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))
    assert session["gleason"] == graded.gleason
    assert not (packages / "torch").exists()
    assert (packages / "coregrade/api/static/app.js").exists() or not shutil.which("npm")
    assert (tmp_path / "attempts").read_text().split() == ["watching", "watching"]
    assert not list(home.iterdir())
