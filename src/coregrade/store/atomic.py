"""Writes that either finish or leave what was there before."""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from coregrade.errors import InputError, StoreError


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a hidden path to write a file or folder at. It takes the place of `target` if the block succeeds."""
    draft, previous = _beside(target)
    try:
        tidy(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        if draft.is_dir() and target.exists():
            target.rename(previous)
        draft.replace(target)
    except OSError as error:
        raise StoreError(f"{target.name} can't be written: {error.strerror or error}.") from error
    finally:
        tidy(target)


def refuse_to_overwrite(folder: Path, content: str = "a model") -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists. Choose a new --out, since {content} is never overwritten.")


def write_text(target: Path, text: str, encoding: str = "utf-8") -> None:
    with replacing(target) as draft:
        draft.write_text(text, encoding=encoding, errors="replace", newline="")


def flush_to_disk(folder: Path) -> None:
    """Make a folder outlast a power cut, before a record says that it exists."""

    def flush(path: Path) -> None:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

    with ThreadPoolExecutor(16) as pool:  # Flushes that wait together share one write of the journal.
        list(pool.map(flush, [*folder.rglob("*"), folder, folder.parent]))


def tidy(target: Path) -> None:
    """Clear up after a write of `target` that was cut short, putting the earlier version back if it was moved."""
    draft, previous = _beside(target)
    if previous.exists() and not target.exists():
        previous.rename(target)
    for leftover in (draft, previous):
        if leftover.is_dir():
            shutil.rmtree(leftover, ignore_errors=True)
        elif leftover.exists():
            leftover.unlink()


def _beside(target: Path) -> tuple[Path, Path]:
    return target.with_name(f".{target.name}.draft"), target.with_name(f".{target.name}.previous")
