"""Chunks that are written once and seldom read. Past a size, they wait in a temporary file and not in memory."""

import tempfile
import threading
import weakref
from collections.abc import Iterator, MutableMapping
from functools import cached_property
from typing import BinaryIO, NamedTuple

import numpy as np

from coregrade.arrays import Array
from coregrade.wsi.geometry import Box

_IN_MEMORY_BYTES = 48 * 2**20


class _Place(NamedTuple):
    start: int
    size: int
    shape: tuple[int, ...]


class Spool(MutableMapping[Box, Array]):
    """Of uint8 arrays. What it is given, and what it gives, is read-only."""

    def __init__(self) -> None:
        self._held: dict[Box, Array | _Place] = {}
        self._room = _IN_MEMORY_BYTES
        self._turn = threading.Lock()

    @cached_property
    def _file(self) -> BinaryIO:
        file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    def __setitem__(self, cell: Box, chunk: Array) -> None:
        with self._turn:
            self._room -= chunk.size
            if self._room >= 0:
                chunk.flags.writeable = False
                self._held[cell] = chunk
            else:
                self._held[cell] = _Place(self._file.seek(0, 2), chunk.size, chunk.shape)
                self._file.write(chunk.tobytes())

    def __getitem__(self, cell: Box) -> Array:
        if not isinstance(held := self._held[cell], _Place):
            return held
        with self._turn:
            self._file.seek(held.start)
            return np.frombuffer(self._file.read(held.size), np.uint8).reshape(held.shape)

    def __delitem__(self, cell: Box) -> None:
        del self._held[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._held

    def __iter__(self) -> Iterator[Box]:
        return iter(self._held)

    def __len__(self) -> int:
        return len(self._held)
