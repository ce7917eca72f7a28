"""Back up a running service, and restore it onto SQLite or PostgreSQL.

A backup is a folder: the records as one SQLite file, and copies of the uploads, results and models.
"""

import json
import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.deployment import Deployment
from coregrade.errors import InputError, StoreError
from coregrade.records.audit import audit
from coregrade.records.base import new_id
from coregrade.records.database import Database
from coregrade.records.schema import METADATA
from coregrade.store.atomic import flush_to_disk, replacing

_FORMAT_VERSION = 1
_RECORDS = "records.sqlite"
_CONTENTS = "backup.json"
_FOLDERS = ("sessions", "models")
_PASSING = ("workers", "login_attempts")


def back_up(deployment: Deployment, out: Path) -> None:
    """Files are copied after the records, and never change once recorded, so each recorded one is in the backup."""
    if out.exists() or out.resolve().is_relative_to(deployment.data):
        raise InputError(f"{out} exists already, or is inside the data folder. Give a new folder elsewhere.")
    if not (deployment.data / "models").is_dir():
        raise InputError(f"No service keeps its data in {deployment.data}. Pass --data, or set COREGRADE_DATA.")
    with closing(Database.of(deployment)) as live, replacing(out) as draft:
        draft.mkdir(mode=0o700)
        live.migrate()
        with live.writing() as db:
            audit(db, None, "service.backed_up", new_id())
        with closing(Database.at(draft / _RECORDS)) as copy:
            copy.migrate()
            with live.reading() as source, copy.writing() as target:
                _copy_rows(source, target)
        for name in _FOLDERS:
            _copy_files(deployment.data / name, draft / name)
        sizes = {file.relative_to(draft).as_posix(): file.stat().st_size for file in draft.rglob("*") if file.is_file()}
        (draft / _CONTENTS).write_text(json.dumps({"format_version": _FORMAT_VERSION, "sizes": sizes}))
        flush_to_disk(draft)


def restore(deployment: Deployment, backup: Path) -> None:
    """Only into a service with no records. The rows come last and together, so a restore can be run again."""
    _check_whole(backup)
    with closing(Database.of(deployment)) as live, tempfile.TemporaryDirectory(dir=deployment.data) as scratch:
        live.migrate()
        with live.reading() as db:
            if any(db.execute(select(METADATA.tables[name]).limit(1)).first() for name in ("patients", "users")):
                raise InputError("This service has records already. Restore into a new data folder and database.")
        for name in _FOLDERS:
            _copy_files(backup / name, deployment.data / name)
        with closing(Database.at(Path(shutil.copy(backup / _RECORDS, scratch)))) as saved:
            saved.migrate()
            with saved.reading() as source, live.writing() as target:
                _copy_rows(source, target)
                audit(target, None, "service.restored", new_id())


def _check_whole(backup: Path) -> None:
    try:
        contents = json.loads((backup / _CONTENTS).read_bytes())
        if contents["format_version"] > _FORMAT_VERSION:
            raise InputError(f"{backup} was made by a later release of coregrade. Upgrade before you restore it.")
        sizes = contents["sizes"]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(f"{backup} is not a backup: its {_CONTENTS} can't be read.") from error
    for name, size in sizes.items():
        if not (backup / name).is_file() or (backup / name).stat().st_size != size:
            raise StoreError(f"The backup is damaged: {name} is missing or cut off.")


def _copy_rows(source: Session, target: Session) -> None:
    for table in (table for table in METADATA.sorted_tables if table.name not in _PASSING):
        for rows in source.execute(select(table), execution_options={"yield_per": 500}).mappings().partitions():
            target.execute(table.insert(), list(map(dict, rows)))


def _copy_files(source: Path, target: Path) -> None:
    """A file that goes meanwhile was a draft or was erased. Any other failure stops the copy."""

    def unless_gone(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            raise error

    for folder, _, names in os.walk(source, onerror=unless_gone):
        (copy := target / Path(folder).relative_to(source)).mkdir(parents=True, exist_ok=True)
        for name in names:
            try:
                shutil.copy2(Path(folder, name), copy / name)
            except OSError as error:
                unless_gone(error)
