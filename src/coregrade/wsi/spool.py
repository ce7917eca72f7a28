"""Chunks that are written once and seldom read. Past a size, they wait in a temporary file and not in memory."""

import tempfile
import threading
import weakref
from collections.abc import Iterator, MutableMapping

import numpy as np

from coregrade.arrays import Array
from coregrade.wsi.geometry import Box

_IN_MEMORY_BYTES = 48 * 2**20


class Spool(MutableMapping[Box, Array]):
    """Of uint8 arrays. What it gives is read-only."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115
        self._places: dict[Box, tuple[int, int, tuple[int, ...]]] = {}
        self._turn = threading.Lock()
        weakref.finalize(self, self._file.close)

    def __setitem__(self, cell: Box, chunk: Array) -> None:
        with self._turn:
            self._places[cell] = self._file.seek(0, 2), chunk.size, chunk.shape
            self._file.write(chunk.tobytes())

    def __getitem__(self, cell: Box) -> Array:
        start, size, shape = self._places[cell]
        with self._turn:
            self._file.seek(start)
            return np.frombuffer(self._file.read(size), np.uint8).reshape(shape)

    def __delitem__(self, cell: Box) -> None:
        del self._places[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._places

    def __iter__(self) -> Iterator[Box]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
