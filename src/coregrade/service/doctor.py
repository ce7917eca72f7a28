"""Check each part of a deployment, from the machine that this runs on."""

import os
import shutil
import socket
import ssl
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sqlalchemy import inspect, select

from coregrade.deployment import Deployment, is_loopback
from coregrade.errors import CoregradeError, InputError, ServiceError
from coregrade.models.bundle import load_bundle
from coregrade.records import queue
from coregrade.records.database import Database
from coregrade.records.tables import SessionRow
from coregrade.workers.broker import Broker

_LOW_DISK_GB = 2


@dataclass(frozen=True, slots=True)
class Check:
    part: str
    is_well: bool
    message: str


def examine(deployment: Deployment, *, worker_here: bool = False) -> Iterator[Check]:
    checks: list[tuple[str, Callable[[Deployment], str]]] = [
        ("storage", _storage),
        ("database", _database),
        ("broker", _broker),
        ("workers", partial(_workers, host=socket.gethostname() if worker_here else None)),
        ("model", lambda settings: f"{load_bundle(settings.model).card.sha256[:12]} is whole."),
        ("network", check_exposure),
        *(("slide root", partial(_root, root=root)) for root in deployment.roots),
    ]
    for part, check in checks:
        try:
            yield Check(part, True, check(deployment))
        except (CoregradeError, OSError) as error:
            yield Check(part, False, str(error))


def check_exposure(deployment: Deployment) -> str:
    """Refuse to send patient data over a network in the clear."""
    if deployment.tls_cert:
        try:
            ssl.create_default_context(ssl.Purpose.CLIENT_AUTH).load_cert_chain(deployment.tls_cert, deployment.tls_key)
        except OSError as error:
            raise InputError(f"COREGRADE_TLS_CERT and COREGRADE_TLS_KEY can't be used: {error}") from error
        return "TLS is on."
    if deployment.proxy:
        return "A proxy provides TLS."
    if not is_loopback(deployment.host):
        raise InputError(
            f"Serving on {deployment.host} needs TLS. Set COREGRADE_TLS_CERT and COREGRADE_TLS_KEY, or set "
            "COREGRADE_PROXY to the address of a proxy that provides it."
        )
    return "Only this machine can connect."


def _storage(deployment: Deployment) -> str:
    if not deployment.data.is_dir():
        raise ServiceError(f"{deployment.data} does not exist. `coregrade serve` makes it.")
    tempfile.TemporaryFile(dir=deployment.data).close()
    if (free_gb := shutil.disk_usage(deployment.data).free / 1e9) < _LOW_DISK_GB:
        raise ServiceError(f"{deployment.data} has only {free_gb:.1f} GB free.")
    return f"{deployment.data} is writable, with {free_gb:,.0f} GB free."


def _database(deployment: Deployment) -> str:
    with closing(Database.of(deployment)) as database, database.reading() as db:
        if not inspect(db.connection()).has_table(SessionRow.__tablename__):
            raise ServiceError("The database has no tables. `coregrade serve` makes them.")
        model = db.scalar(select(SessionRow.model).order_by(SessionRow.id.desc()).limit(1))
        if model and not deployment.bundle_folder(model).is_dir():
            raise ServiceError(f"The records don't belong with {deployment.data}. Is the shared storage mounted?")
        return f"{'SQLite' if database.is_sqlite else 'PostgreSQL'} answers."


def _broker(deployment: Deployment) -> str:
    (broker := Broker(deployment)).check()
    return "The embedded broker answers." if broker.is_embedded else "Redis answers."


def _workers(deployment: Deployment, host: str | None) -> str:
    _database(deployment)
    with closing(Database.of(deployment)) as database, database.reading() as db:
        workers, due = [one for one in queue.live_workers(db) if host in {None, one.host}], queue.count_due(db)
    if not workers:
        raise ServiceError(
            f"None is running{' here' * bool(host)}, with {due} slides waiting. Start `coregrade worker`."
        )
    return f"{len(workers)} running, with {due} slides waiting."


def _root(_: Deployment, root: Path) -> str:
    with os.scandir(root):
        return f"{root} is readable."
