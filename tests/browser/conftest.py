from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browsing import logged_in_page, wait_for_slide
from tests.lab import another_scan
from tests.stack import Stack, token_for, until

_NUMBERS = count()
expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def stack(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    with Stack(folder, slide_roots=folder) as running:
        token_for(running.service, "colleague", "pathologist")
        running.start_api()
        yield running


@pytest.fixture
def new_page(chromium, stack):
    pages = []
    yield lambda name="everyone": pages.append(logged_in_page(chromium, stack, name)) or pages[-1]
    for page in pages:
        page.context.close()
    assert [error for page in pages for error in page.errors] == []


@pytest.fixture
def new_session(stack, slides):
    """Grade a session of one slide for each of specimens A, B and so on, and give its path in the API."""

    def make(*files, **form):
        name = f"S{next(_NUMBERS)}"
        session = {"patient": name, "accession": name, "expected_slides": len(files), **form}
        path = f"/api/sessions/{stack.http.post('/api/sessions', json=session).json()['id']}"
        for specimen, file in zip("ABC", files, strict=False):
            own = (
                another_scan(slides / f"{file}.tiff", stack.folder / name / f"{file}.tiff")
                if isinstance(file, str)
                else file
            )
            stack.http.post(f"{path}/slides", json={"path": str(own), "specimen": specimen}).raise_for_status()
        until(lambda: stack.http.get(path).json()["result_id"])
        return path

    return make


@pytest.fixture
def reviewing(new_page):
    def open_review(path, name="everyone"):
        page = new_page(name)
        page.goto(f"/#/review/{path.rpartition('/')[2]}")
        wait_for_slide(page)
        return page

    return open_review
