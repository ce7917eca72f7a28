"""Time a Python command, and watch its memory."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

import psutil


class Run(NamedTuple):
    seconds: float
    peak_gb: float
    """Of the process and its children together."""
    output: str


def run(*arguments: object) -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as log:
        started, peak = time.perf_counter(), 0
        process = psutil.Popen([sys.executable, *map(str, arguments)], stdout=output, stderr=log)
        while True:
            with suppress(subprocess.TimeoutExpired, psutil.TimeoutExpired):
                process.wait(0.05)
                break
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]))
        seconds = time.perf_counter() - started
        output.seek(0), log.seek(0)
        if process.returncode:
            sys.exit(output.read() + log.read())
        return Run(seconds, peak / 1e9, output.read())
