"""Open slides in other processes, so that a decoder that crashes or hangs doesn't take the API with it."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError
from importlib import import_module
from typing import Any, ParamSpec, TypeVar

import loky

from coregrade.errors import StoppedError

_LIMIT_S = 60
_MAX_PROCESSES = 4
Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Decoders:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool: Any = None

    def run(self, task: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        """A crash fails every call in flight, so each gets a second try."""
        for _ in range(2):
            with self._lock:
                processes = min(loky.cpu_count(), _MAX_PROCESSES)
                pool = self._pool = self._pool or loky.ProcessPoolExecutor(processes, initializer=_prepare)
            try:
                answer: Answer = pool.submit(task, *args, **kwargs).result(_LIMIT_S)
                return answer
            except (BrokenExecutor, CancelledError, TimeoutError, loky.process_executor.ShutdownExecutorError):
                self._stop(pool)
        raise StoppedError("The slide crashed or hung its decoder. The file may be damaged.")

    def close(self) -> None:
        self._stop(self._pool)

    def _stop(self, pool: Any) -> None:
        with self._lock:
            if pool is not None and pool is self._pool:
                self._pool = None
                pool.shutdown(kill_workers=True)


def _prepare() -> None:
    """Decoders print file names, which must stay out of the log. A process also leaves when the API has gone."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    parent = os.getppid()
    import_module("coregrade.service.review.tiles")

    def watch() -> None:
        while os.getppid() == parent:
            threading.Event().wait(1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
