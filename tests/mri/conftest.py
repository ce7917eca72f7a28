import pytest

from coregrade.errors import has_extra
from tests.conftest import need


@pytest.fixture(autouse=True, scope="session")
def mri_extra():
    need(has_extra("mri"), "needs the extra coregrade[mri]")
