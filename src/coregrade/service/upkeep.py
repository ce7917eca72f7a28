"""What the API's process does unasked: watch the scanner's folder, and clear up."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sqlalchemy import delete

from coregrade.records.accounts import TokenRow
from coregrade.records.base import now
from coregrade.records.database import clock
from coregrade.records.queue import WORKER_SILENCE
from coregrade.records.tables import WorkerRow
from coregrade.service.context import Service
from coregrade.service.erasure import finish_erasures
from coregrade.service.uploads import drop_stale_uploads
from coregrade.service.watcher import Watcher

_CLEAR_UP_S = 600
_MAX_WATCH_PAUSE_S = 10
logger = logging.getLogger(__name__)


@contextmanager
def upkeep(service: Service) -> Iterator[None]:
    leaving, deployment = threading.Event(), service.deployment

    def repeat(name: str, chore: Callable[[], None], pause_s: float) -> None:
        while not leaving.is_set():
            try:
                chore()
            except Exception:
                logger.exception("%s failed, and will be tried again. `coregrade doctor` may say why.", name)
            leaving.wait(pause_s)

    chores: list[tuple[str, Callable[[], None], float]] = [("Clearing up", partial(clear_up, service), _CLEAR_UP_S)]
    if deployment.watch:
        pause_s = min(deployment.watch_quiet_s / 2, _MAX_WATCH_PAUSE_S)
        chores.append(("Watching", Watcher(service, deployment.watch).look, pause_s))
    # Starts the decoders, so that the first slide that is viewed needn't wait for them.
    threading.Thread(target=service.decoders.run, args=[int], daemon=True).start()
    for chore in chores:
        threading.Thread(target=repeat, args=chore, daemon=True).start()
    try:
        yield
    finally:
        leaving.set()


def clear_up(service: Service) -> None:
    finish_erasures(service)
    with service.database.writing() as db:
        db.execute(delete(TokenRow).where(TokenRow.expires_at < now()))
        db.execute(delete(WorkerRow).where(WorkerRow.seen_at < clock(db) - WORKER_SILENCE))
    drop_stale_uploads(service)
