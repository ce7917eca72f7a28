"""The manual's commands are ones that the program has, and those that need no data of the user's own run."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from coregrade.cli.app import app
from coregrade.demo.study import write_study

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def commands(page):
    for line in "\n".join(blocks(page, "sh")).replace("\\\n", " ").splitlines():
        for command in re.split("&&|>", line):
            if (words := shlex.split(re.sub(r"[\[\]]", "", command), comments=True))[:1] == ["coregrade"]:
                yield words[1:]


@pytest.mark.parametrize("words", [words for page in PAGES for words in commands(page)], ids=" ".join)
def test_a_command_and_its_options_exist(words):
    command, names = get_command(app), iter(words)
    while hasattr(command, "commands"):
        command = command.commands.get(next(names)) or command.commands["run"]
    options = {name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)}
    assert {word for word in words if word.startswith("--")} <= options


def test_the_readmes_commands_run(tmp_path, slides, monkeypatch):
    for session in ("S1", "S2"):
        shutil.copytree(slides, tmp_path / "slides" / session)
    shutil.copytree(write_study(tmp_path / "study", 120).parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    local = [words for words in commands(PAGES[0]) if words[0] in {"grade", "study"}]
    for words in local:
        assert CliRunner().invoke(app, words, catch_exceptions=False).exit_code == 0
    exec(blocks(PAGES[0], "python")[0], names := {})
    assert len(local) == 2 and names["session"].grade_group and Path("report/report.html").is_file()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
