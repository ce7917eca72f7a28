"""The manual's commands run, page by page and in order, on synthetic files."""

import re
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import coregrade
from coregrade.cli.app import app
from coregrade.errors import has_extra
from tests import manual
from tests.conftest import need
from tests.manual import PAGES, blocks, commands
from tests.stack import COREGRADE, Stack, kill, until

PASSWORD = "twelve or more letters"
STAND_INS = {"PATH...": "slides/S1", "DIR": "results", "t2w/": "t2.mha"}
TYPED = {"login": f"everyone\n{PASSWORD}\n", "erase": "y\n"}


@pytest.mark.parametrize("words", [words for page in PAGES for words, _ in commands(page)], ids=" ".join)
def test_a_command_and_its_options_exist(words):
    command, names = get_command(app), iter(words)
    while hasattr(command, "commands"):
        command = command.commands.get(next(names)) or command.commands["run"]
    options = {name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)}
    assert {word for word in words if word.startswith("--")} <= options


class Reader:
    """Someone who types each command. Training is cut to two steps."""

    def __init__(self, stack):
        self.stack, self.api = stack, None

    def type(self, *words):
        words = [STAND_INS.get(word, word).replace("/mnt/", "mnt/") for word in words]
        if words[0] == "serve":
            return self.serve(words[1:])
        if words[0] == "worker":
            self.stack.start(*COREGRADE, *words)
            return until(lambda: self.stack.metric("workers") == 2)
        environment = self.stack.environment | ({"COREGRADE_DATA": "new-data"} if words[0] == "restore" else {})
        words += ["--steps", "2"] * (words[0] == "train")
        done = CliRunner().invoke(app, words, TYPED.get(words[0]), environment, catch_exceptions=False)
        assert done.exit_code == 0, (words, done.output)
        if words[0] == "doctor":
            self.type("submit", "slides/S1", "--patient", "P1")  # Someone to erase.
        return done.stdout

    def serve(self, options):
        if self.api:
            kill(self.api)
        self.api = self.stack.start_api(*options)
        welcome = {"link": self.stack.link("everyone").rpartition("/")[2], "password": PASSWORD}
        self.stack.http.post("/api/welcome", json=welcome).raise_for_status()
        self.stack.http.cookies.clear()

    def open_two_sessions(self):
        """S0 is signed, and S1 only graded."""
        self.type("serve")
        for name in ("S0", "S1"):
            self.type("submit", "slides/S1", "--session", name, "--patient", "P1", "--wait")
        http = self.stack.http
        (session,) = http.post("/api/sessions/search", json={"accession": "S0"}).json()["sessions"]
        path = f"/api/sessions/{session['id']}"
        review = http.get(f"{path}/review").json()
        for slide in review["slides"]:
            http.post(f"/api/slides/{slide['id']}/open")
        stated = {
            one["name"]: {"diagnosis": "adenocarcinoma" if one["cancer_on_map"] else "benign"}
            for one in review["report"]["specimens"]
        }
        review = http.put(f"{path}/review", json={"version": 0, "draft": {"specimens": stated}}).json()
        http.post(f"{path}/sign", json={key: review[key] for key in ("version", "basis")}).raise_for_status()


@pytest.fixture
def reader(tmp_path, slides, cancer_core, monkeypatch):
    manual.write_slides(tmp_path, slides, cancer_core[1])
    manual.write_clinic(tmp_path)
    monkeypatch.chdir(tmp_path)
    with Stack(tmp_path, slide_roots=tmp_path / "slides") as stack:
        yield Reader(stack)


def prepare(page, reader):
    """What the page takes for granted."""
    if page in {"training", "review", "mri"}:
        need(has_extra("torch"), "needs the extra coregrade[torch]")
    if page == "mri":
        need(has_extra("mri"), "needs the extra coregrade[mri]")
        manual.write_scans(Path.cwd())
    if page == "evaluation":
        reader.type("grade", "slides/S1", "slides/S2", "--out", "results")
        Path("held-out-results").symlink_to("results")
        Path("shipped").rename("my-model")
    if page == "review":
        reader.open_two_sessions()


@pytest.mark.parametrize("page", [page for page in PAGES if any(commands(page))], ids=lambda page: page.stem)
def test_a_pages_commands_run(page, reader):
    prepare(page.stem, reader)
    for words, target in commands(page, with_optional=False):
        if not any(word.startswith("masks") for word in words):  # These need the nnU-Net that `make nnunet` trains.
            printed = reader.type(*words)
            assert not target or printed


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.stem)
def test_a_pages_python_runs(page, reader):
    exec("\n".join(blocks(page, "python")), names := {})
    assert names["session"].grade_group == coregrade.read_results("results")[0].grade_group > 0


def test_progression_takes_signed_grades_from_the_service(reader):
    reader.open_two_sessions()
    Path("visits.csv").write_text("patient,session,date,grade,positive_cores\nP1,,2020-01-01,1,1\nP1,S0,2021-01-01,,\n")
    assert '"rapid": "yes"' in reader.type("cohort", "progression", "visits.csv", "--signed", "--json")
    Path("visits.csv").write_text(Path("visits.csv").read_text().replace("S0", "S1"))
    assert '"rapid": null' in reader.type("cohort", "progression", "visits.csv", "--signed", "--json")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
