import os
from contextlib import ExitStack, closing
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

from coregrade.api import pages
from coregrade.clinical.classes import Grade
from coregrade.demo.drawing import Focus, draw_core
from coregrade.demo.tiff import write_tiff
from coregrade.errors import has_extra
from coregrade.models.bundle import load_bundle
from coregrade.models.device import Device
from coregrade.pipeline.grader import Grader
from coregrade.pipeline.isolation import SlideProcess
from coregrade.pipeline.plan import plan_sessions
from coregrade.workers.runner import LoadedModel
from tests import browsing, stack
from tests.lab import Lab

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def need(is_present, reason):
    """Skip where something optional is absent. CI must have everything."""
    if not is_present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def data():
    folder = Path(__file__).resolve().parents[2] / "shared/data"
    need(folder.is_dir(), "needs the public data in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def torch_extra():
    need(has_extra("torch"), "needs the extra coregrade[torch]")


@pytest.fixture(scope="session")
def tiatoolbox_extra():
    need(find_spec("tiatoolbox"), "needs the extra coregrade[tiatoolbox]")


@pytest.fixture(scope="session")
def cancer_core():
    """Synthetic pixels at 1 µm/px, and the classes that were drawn."""
    return draw_core(2400, [Focus(Grade.G3, 300, 1300), Focus(Grade.G4, 1600, 2200)], seed=5)


@pytest.fixture(scope="session")
def benign_core():
    return draw_core(1800, seed=6)


@pytest.fixture(scope="session")
def slides(tmp_path_factory, cancer_core, benign_core):
    """A folder named S1 with two synthetic slides. Tests must not change it."""
    folder = tmp_path_factory.mktemp("slides") / "S1"
    write_tiff(folder / "cancer.tiff", cancer_core[0], 1.0)
    write_tiff(folder / "benign.tiff", benign_core[0], 1.0)
    return folder


@pytest.fixture(scope="session")
def grader():
    with SlideProcess() as process:
        yield Grader(process)


@pytest.fixture
def grade(grader, tmp_path):
    """Grade one session into tmp_path/out, with a model that stays loaded between tests."""

    def run(*paths, **options):
        (session,) = grader.grade(plan_sessions(paths, **options), tmp_path / "out")
        return session

    return run


@pytest.fixture(scope="session")
def graded(grader, slides, tmp_path_factory):
    """The result of S1. Tests must not change it."""
    (session,) = grader.grade(plan_sessions([slides]), tmp_path_factory.mktemp("graded"))
    return session


@pytest.fixture(scope="session")
def new_database():
    need(stack.POSTGRES, "needs PostgreSQL")
    with stack.postgres_server() as make:
        yield make


@pytest.fixture(scope="session")
def redis():
    need(stack.REDIS, "needs Redis")


@pytest.fixture(scope="session")
def loaded_model():
    with closing(LoadedModel(load_bundle(), Device.CPU)) as model:
        yield model


@pytest.fixture
def new_lab(tmp_path, slides, loaded_model):
    with ExitStack() as labs:

        def make(name="lab", **settings):
            made = Lab(tmp_path / name, slides, loaded_model, **settings)
            labs.callback(made.service.close)
            return made

        yield make


@pytest.fixture
def lab(new_lab):
    return new_lab().open()


@pytest.fixture(params=["sqlite", "postgresql"])
def any_lab(request, new_lab):
    """A lab on each database."""
    url = request.getfixturevalue("new_database")() if request.param == "postgresql" else None
    return new_lab(database_url=url).open()


@pytest.fixture(scope="session")
def chromium():
    need(browsing.CHROMIUM and pages.are_built(), "needs Chromium, and Node.js to build the pages")
    with browsing.browser() as launched:
        yield launched
