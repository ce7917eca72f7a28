"""One worker process: a Celery consumer, and a thread that rebuilds the queue from the database."""

import logging
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress

from celery import signals
from sqlalchemy import delete

from coregrade.deployment import Deployment
from coregrade.errors import ServiceError
from coregrade.models.bundle import load_bundle
from coregrade.models.device import Device
from coregrade.records import queue
from coregrade.records.base import new_id
from coregrade.records.database import Database, clock
from coregrade.records.tables import WorkerRow
from coregrade.workers.broker import TASK, Broker
from coregrade.workers.runner import LoadedModel, Runner

_SWEEP_S = 2.0
_PATIENCE = 5
logger = logging.getLogger(__name__)


class Worker:
    """It grades one slide at a time, on all of its cores. Run more workers to grade more at once."""

    def __init__(self, deployment: Deployment, device: Device) -> None:
        self._id = new_id()
        self._database = Database.of(deployment)
        self._database.migrate()
        self._broker = Broker(deployment)
        self._model = LoadedModel(load_bundle(deployment.model), device)
        self._runner = Runner(deployment, self._database, self._model)
        self._grading, self._leaving = threading.Lock(), threading.Event()
        self._has_worked, self._unanswered = False, 0

    def run(self) -> None:
        """Until SIGTERM or Ctrl-C, after which the slide in hand is finished."""

        def grade_next() -> None:
            self._unanswered = 0
            self._grade_next()

        celery = self._broker.celery
        celery.task(name=TASK, shared=False)(grade_next)
        signals.setup_logging.connect(lambda **_: None, weak=False)  # Keeps Celery from replacing the log.
        threads = [threading.Thread(target=work, daemon=True) for work in (self._sweep_on, self._stand_in)]
        for thread in threads:
            thread.start()
        logger.info("Worker %s is ready.", self._id)
        # The solo pool has no time limits, but lets a task own a child process. The runner sets the limits.
        quiet = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True, "quiet": True}
        try:
            celery.Worker(pool="solo", concurrency=1, hostname=f"coregrade@{self._id}", **quiet).start()
        finally:
            self._leaving.set()
            for thread in threads:
                thread.join()
            self._model.close()
            with suppress(ServiceError), self._database.writing() as db:
                db.execute(delete(WorkerRow).filter_by(id=self._id))

    def _grade_next(self) -> bool:
        with self._grading:
            try:
                found = self._runner.run_next()
            except Exception:  # Celery would log the message, which may name a slide. The lease brings the job back.
                logger.exception("A job was left unfinished.")
                return False
        self._has_worked |= found
        return found

    def _sweep_on(self) -> None:
        while not self._leaving.is_set():
            try:
                self._sweep()
            except Exception:
                logger.exception("The queue could not be checked.")
            self._leaving.wait(_SWEEP_S)

    def _sweep(self) -> None:
        """Jobs that are due while this worker is idle have lost their messages, or their workers."""
        with self._database.writing() as db:
            db.merge(WorkerRow(id=self._id, host=socket.gethostname(), seen_at=clock(db)))
            due = queue.count_due(db)
        if self._grading.locked():
            return
        self._unanswered = self._unanswered + 1 if due else 0
        self._broker.wake(due)
        if self._has_worked and not due:
            self._has_worked = False
            self._broker.tidy()

    def _stand_in(self) -> None:
        """While no message gets through, take jobs without one."""
        while not self._leaving.wait(_SWEEP_S):
            if self._unanswered >= _PATIENCE:
                logger.warning("The broker delivers nothing, so jobs are taken straight from the database.")
            while self._unanswered >= _PATIENCE and not self._leaving.is_set() and self._grade_next():
                pass


def leave_with_parent() -> None:
    """Stop when standard input closes, as it does however the process that started this one ends."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(3)  # A slide that takes longer goes back to the queue.
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=wait, daemon=True).start()
