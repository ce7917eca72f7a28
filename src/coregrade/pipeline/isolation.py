"""Grade slides in a child process, so that one that crashes or hangs its decoder fails alone.

The child is a plain subprocess. `multiprocessing` would import the caller's script again, and so make every
user of the library guard their script with `if __name__ == "__main__"`.

This module imports nothing heavy, so a command can start the child first, and both can then import at once.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from coregrade.errors import ModelError, StoppedError
from coregrade.models.device import Device
from coregrade.pipeline.progress import Progress
from coregrade.store.atomic import tidy
from coregrade.wsi.scale import Scale

if TYPE_CHECKING:
    from coregrade.store.results import SlideResult

SILENCE_LIMIT_S = 600.0


@dataclass(frozen=True, slots=True)
class SlideJob:
    slide: Path
    fingerprint: str
    scale: Scale
    store: Path
    filter_um2: float


class SlideProcess:
    """Loads a bundle, or the shipped one, once. After a crash, the next slide gets a new child."""

    def __init__(self, model: Path | None = None, device: Device = Device.AUTO) -> None:
        self.model = model and model.absolute()
        self._command = [sys.executable, "-P", "-m", "coregrade.pipeline.child", device, str(self.model or "")]
        self._loading_s: float | None
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def grade(self, job: SlideJob, progress: Progress) -> "SlideResult":
        """Raises `StoppedError` if the child ends without a result."""
        from coregrade.store.results import SlideResult

        self.wait_until_ready()
        assert self._child.stdin
        try:
            with suppress(BrokenPipeError):
                self._child.stdin.write(
                    json.dumps(asdict(job), default=lambda path: str(path.absolute())).encode() + b"\n"
                )
                self._child.stdin.flush()
            while "progress" in (message := self._receive()):
                progress(message["progress"])
        except BaseException:
            self.close()
            tidy(job.store)
            raise
        if "result" in message:
            stored = {"name": job.slide.name, "zarr": message["result"]["zarr"] and job.store}
            return SlideResult.model_validate(message["result"] | stored)
        self.close()
        tidy(job.store)
        raise StoppedError(f"Grading {job.slide.name} {message['error']}")

    def interrupt(self) -> None:
        """Stop the slide in hand. Another thread may call this."""
        self._child.kill()

    def wait_until_ready(self) -> float:
        """Returns the seconds that the child took to load the model, after its imports."""
        if self._loading_s is not None and self._child.poll() is not None:
            self.close()
            self._start()
        if self._loading_s is None:
            if "error" in (message := self._receive()):
                raise ModelError(f"The model could not be loaded: {message['error']}")
            self._loading_s = float(message["loading_s"])
        return self._loading_s

    def close(self) -> None:
        self._child.kill()
        self._child.wait()
        for stream in filter(None, (self._child.stdin, self._child.stdout, self._log)):
            with suppress(BrokenPipeError):
                stream.close()

    def _start(self) -> None:
        self._loading_s = None
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        self._child = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log, env=environment
        )

    def _receive(self) -> dict[str, Any]:
        """The child's next message, or an error that says how it ended."""
        assert self._child.stdout
        watchdog = threading.Timer(SILENCE_LIMIT_S, self._child.kill)
        watchdog.start()
        try:
            line = self._child.stdout.readline()
            timed_out = watchdog.finished.wait(0 if line else 0.1)
        finally:
            watchdog.cancel()
        if line.endswith(b"\n"):
            return dict(json.loads(line))
        if timed_out:
            return {"error": f"made no progress for {SILENCE_LIMIT_S:g} s, and was stopped."}
        if (status := self._child.wait()) < 0:
            return {"error": f"crashed (signal {-status}). The file may be damaged, or memory may have run out."}
        self._log.seek(0)
        last_words = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
        return {"error": f"stopped: {last_words or f'exit status {status}'}"}
