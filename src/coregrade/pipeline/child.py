"""The process that grades slides for `isolation.SlideProcess`. It takes and gives one JSON value a line."""

import gc
import json
import os
import signal
import sys
import time
from pathlib import Path

from pydantic import TypeAdapter

from coregrade.errors import CoregradeError
from coregrade.models import quiet_openvino  # noqa: F401  (Imported here to keep it out of the loading time.)
from coregrade.models.bundle import load_bundle
from coregrade.models.device import Device
from coregrade.models.runtime import load_runtime
from coregrade.pipeline.isolation import SlideJob
from coregrade.pipeline.slide_job import grade_slide


def serve(device: Device, bundle: Path | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C does.
    # Libraries print to standard output, so the replies get a descriptor of their own.
    replies = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8")
    os.dup2(2, 1)

    def reply(**message: object) -> None:
        print(json.dumps(message), file=replies)

    gc.freeze()  # Or each full collection walks all that was imported.
    started = time.perf_counter()
    try:
        runtime = load_runtime(load_bundle(bundle), device)
    except CoregradeError as error:
        reply(error=str(error))
        return
    reply(loading_s=time.perf_counter() - started)
    jobs = TypeAdapter(SlideJob)
    for line in sys.stdin:
        result = grade_slide(jobs.validate_python(json.loads(line)), runtime, lambda done: reply(progress=done))
        reply(result=result.model_dump(mode="json"))


if __name__ == "__main__":
    serve(Device(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2] else None)
