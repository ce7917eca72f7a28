"""Connect to SQLite or PostgreSQL, and migrate it.

Writers take turns on both, so each sees all that the last one did, and no rule needs a lock of its own.
A write must therefore be short: hash, copy and grade outside it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, create_engine, event, func, make_url, select, text
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.orm import Session

from coregrade.deployment import Deployment
from coregrade.errors import InputError, NotFoundError, ServiceError
from coregrade.records.base import Base, now

Row = TypeVar("Row", bound=Base)
_WRITER_LOCK = 0x636F7265
_PRAGMAS = ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        options: dict[str, Any] = {} if self.is_sqlite else {"pool_pre_ping": True}
        connecting = {"isolation_level": None} if self.is_sqlite else {"connect_timeout": 5}
        self.engine = create_engine(url, hide_parameters=True, max_overflow=40, connect_args=connecting, **options)
        if self.is_sqlite:
            event.listen(self.engine, "connect", _tune_sqlite)

    @classmethod
    def of(cls, deployment: Deployment) -> "Database":
        deployment.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        if deployment.database_url is None:
            return cls.at(deployment.data / "records.sqlite")
        try:
            url = make_url(deployment.database_url.get_secret_value())
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.get_backend_name() not in {"postgres", "postgresql"}:
            raise InputError("COREGRADE_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME.")
        return cls(url.set(drivername="postgresql+psycopg"))

    @classmethod
    def at(cls, file: Path) -> "Database":
        file.touch(mode=0o600)
        return cls(URL.create("sqlite", database=str(file)))

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One unchanging view of the records."""
        with self._session() as db:
            if self.is_sqlite:
                db.execute(text("BEGIN"))
            else:
                db.connection(execution_options={"isolation_level": "REPEATABLE READ"})
            yield db

    @contextmanager
    def writing(self) -> Iterator[Session]:
        with self._session() as db:
            if self.is_sqlite:
                db.execute(text("BEGIN IMMEDIATE"))
            else:  # A writer whose machine freezes loses its turn.
                timeout = func.set_config("idle_in_transaction_session_timeout", "30s", True)
                db.execute(select(timeout, func.pg_advisory_xact_lock(_WRITER_LOCK)))
            yield db
            db.commit()

    def migrate(self, revision: str = "head") -> None:
        """Bring the tables up to date, all at once or not at all."""
        from alembic import command, config, util

        settings = config.Config()
        settings.set_main_option("script_location", "coregrade.records:migrations")
        with self.writing() as db:
            settings.attributes["connection"] = db.connection()
            try:
                command.upgrade(settings, revision)
            except util.CommandError as error:
                raise ServiceError(f"The database is from a later coregrade ({error}). Upgrade this one.") from error

    def forget_deleted(self) -> None:
        """SQLite's log keeps old copies of rows until it is emptied."""
        if self.is_sqlite:
            with self.engine.connect() as connection:
                connection.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _session(self) -> Iterator[Session]:
        try:
            with Session(self.engine, expire_on_commit=False) as db:
                yield db
        except OperationalError as error:
            raise ServiceError(f"The database can't be used: {str(error.orig).splitlines()[0]}") from error


def clock(db: Session) -> datetime:
    """The database's time, so that leases hold between machines whose clocks differ."""
    if db.get_bind().dialect.name == "sqlite":
        return now()
    moment: datetime = db.execute(select(func.clock_timestamp())).scalar_one()
    return moment.astimezone(UTC)


def fetch(db: Session, table: type[Row], row_id: str) -> Row:
    if (row := db.get(table, row_id)) is None:
        raise NotFoundError(f"There is no such {table.__name__.removesuffix('Row').lower()}.")
    return row


def _tune_sqlite(connection: Any, _: object) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
