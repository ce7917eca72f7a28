"""The parts of a running service, and the one way to change a session."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy.orm import Session

from coregrade.deployment import Deployment
from coregrade.records.audit import audit
from coregrade.records.database import Database, fetch
from coregrade.records.files import shelve_model
from coregrade.records.settling import settle, unfinished_jobs
from coregrade.records.tables import SessionRow
from coregrade.service.decoders import Decoders
from coregrade.settings import Role
from coregrade.workers.broker import Broker


@dataclass(frozen=True, slots=True)
class Actor:
    """Whoever asks for something."""

    id: str | None
    name: str
    full_name: str
    roles: frozenset[Role]


SYSTEM = Actor(None, "coregrade", "coregrade", frozenset())
"""The watcher, and commands run on the service's own machine."""


class Service:
    def __init__(self, deployment: Deployment) -> None:
        self.deployment = deployment
        self.database = Database.of(deployment)
        self.database.migrate()
        self.broker = Broker(deployment)
        self.model = shelve_model(deployment)
        self.decoders = Decoders()
        self.analysing = threading.Lock()
        """One study runs at a time, so that the viewer keeps its share of the processor."""

    @contextmanager
    def changing(self, session_id: str) -> Iterator[tuple[Session, SessionRow]]:
        """After the block, the session is settled, and a worker is woken for each new job."""
        with self.database.writing() as db:
            session = fetch(db, SessionRow, session_id)
            before = unfinished_jobs(db, session)
            yield db, session
            settle(db, session)
            added = unfinished_jobs(db, session) - before
        self.broker.wake(len(added))

    def record(self, actor: Actor, action: str, subject_id: str, session_id: str | None = None) -> None:
        """Add something that changes no row, such as a read, to the audit trail."""
        with self.database.writing() as db:
            audit(db, actor.id, action, subject_id, session_id)

    def close(self) -> None:
        self.decoders.close()
        self.database.close()
