"""The worker that `coregrade serve` starts beside the API."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from coregrade.deployment import PREFIX, Deployment

_RESTART_S = 2
logger = logging.getLogger(__name__)


@contextmanager
def embedded_worker(deployment: Deployment) -> Iterator[None]:
    """Keep one worker running for as long as the block lasts."""
    environment = os.environ | {f"{PREFIX}DATA": str(deployment.data), f"{PREFIX}MODEL": str(deployment.model or "")}
    command = [sys.executable, "-P", "-m", "coregrade", "worker", "--embedded"]
    leaving = threading.Event()

    def keep_running() -> None:
        while not leaving.is_set():
            with subprocess.Popen(command, stdin=subprocess.PIPE, env=environment, start_new_session=True) as worker:
                while worker.poll() is None and not leaving.wait(0.2):
                    pass
            if not leaving.wait(_RESTART_S):
                logger.warning("The worker ended with status %s. Starting another.", worker.returncode)

    keeper = threading.Thread(target=keep_running, daemon=True)
    keeper.start()
    try:
        yield
    finally:
        leaving.set()
        keeper.join()
