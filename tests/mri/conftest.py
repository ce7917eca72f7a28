from importlib.util import find_spec

import pytest

from tests.conftest import need


@pytest.fixture(autouse=True, scope="session")
def mri_extra():
    need(find_spec("SimpleITK"), "needs the extra coregrade[mri]")
