"""Chromium, for the browser tests and the viewer's benchmark."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
_OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", *_OFFLINE])


def logged_in_page(chromium, stack, name="everyone", size=(1366, 768)):
    """A page of its own browser profile, whose script errors gather in `page.errors`."""
    page = chromium.new_context(base_url=stack.url, viewport={"width": size[0], "height": size[1]}).new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    page.request.post("/api/welcome", data={"link": stack.link(name).rpartition("/")[2]})
    return page


def wait_for_slide(page):
    page.wait_for_selector(".slide[aria-busy=false]")
