"""The pages, which are built from `web/` when the package is."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import PlainTextResponse

STATIC = Path(__file__).with_name("static")
NOT_BUILT = (
    "The pages were not built, since Node.js was missing when coregrade was installed. "
    "Install Node.js 20 or later, and install coregrade again. The API and the commands work without them."
)


def are_built() -> bool:
    return (STATIC / "index.html").is_file()


def add_pages(app: FastAPI) -> None:
    """They hold no data, so they need no login."""
    if are_built():
        app.frontend("/", directory=STATIC, fallback=None)
    else:
        app.get("/", include_in_schema=False)(lambda: PlainTextResponse(NOT_BUILT, 501))
