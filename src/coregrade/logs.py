"""The service's log. It holds opaque ids and code locations, and never a name that a user or a file gave."""

import logging
import traceback
from typing import Any

_TRUSTED = ("coregrade", "uvicorn.error", "celery", "kombu")
"""Readers of slides and tables log file names, so other libraries are not heard."""


class _Formatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """An exception's message may quote a file name or a row, so only its type and stack are shown."""
        return f"{''.join(traceback.format_tb(ei[2], limit=-12))}{ei[0].__name__}"


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    handler.addFilter(lambda record: record.name.startswith(_TRUSTED))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("coregrade").setLevel(logging.INFO)
    logging.captureWarnings(True)
